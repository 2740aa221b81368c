//! The advice that fits the moment, for a guided first expedition.

use super::Outlook;
use crate::campaign::Phase;
use crate::rules::content::{Category, Lesson, Role};

impl<'w> Outlook<'w> {
    /// `None` outside a guided scenario.
    pub fn lesson(&self) -> Option<&'w Lesson> {
        if !self.society.guided {
            return None;
        }
        let lessons = &self.content().lessons;
        Some(match self.phase() {
            Phase::Sponsor if self.expedition.number > 1 => &lessons.afterwards,
            Phase::Sponsor => &lessons.sponsor,
            Phase::Outfit => &lessons.outfit,
            Phase::Field => self.field_lesson(),
            Phase::Publish => &lessons.publish,
            Phase::Finished => return None,
        })
    }

    fn field_lesson(&self) -> &'w Lesson {
        let (lessons, expedition) = (&self.content().lessons, self.expedition);
        let has_source = expedition.finds.iter().any(|find| find.category == Category::Source);
        let (days_home, food_home) = self.way_home();
        let is_late = self
            .society
            .last_day
            .is_some_and(|last| self.explorer.today + days_home + days_home > last);
        if self.event().is_some() {
            &lessons.event
        } else if expedition.trail.len() < 2 {
            &lessons.first_step
        } else if self.society.port_at(self.at()).is_some() {
            &lessons.at_port
        } else if expedition.fever || expedition.injured || self.in_peril() {
            &lessons.illness
        } else if is_late || self.party().count(Role::Food) < food_home.saturating_mul(2) {
            &lessons.running_short
        } else if !expedition.sightings.is_empty() {
            &lessons.sighting
        } else if self.hosts().is_some() && expedition.dealings.is_empty() {
            &lessons.village
        } else if has_source {
            &lessons.homeward
        } else if self.is_unsettled_fork(self.at()) {
            &lessons.fork
        } else {
            &lessons.follow_river
        }
    }
}
