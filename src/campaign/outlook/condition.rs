//! Whether an event, a choice or a discovery fits the party as it stands.

use super::Outlook;
use crate::campaign::Days;
use crate::rules::content::{Condition, Role};

impl Outlook<'_> {
    pub fn meets(&self, condition: &Condition) -> bool {
        self.unmet(condition).is_none()
    }

    /// The first part of `condition` that does not hold.
    pub(super) fn unmet(&self, condition: &Condition) -> Option<Need> {
        let expedition = self.expedition;
        let tagged = |tag: &String| self.here().is_some_and(|here| self.has_tag(here, tag));
        let goodwill = || self.goodwill(expedition.country);

        let wrong_land = !condition.tags.iter().all(tagged)
            || condition.not_tags.iter().any(tagged)
            || !(condition.any_tags.is_empty() || condition.any_tags.iter().any(tagged))
            || condition.inland_at_least.is_some_and(|least| self.inland() < least.into());
        if wrong_land {
            return Some(Need::Country);
        }
        if let Some(&role) = condition.has.iter().find(|&&role| self.party().count(role) == 0) {
            return Some(Need::Good(role));
        }
        if condition.companion && expedition.companions.is_empty() {
            return Some(Need::Companion);
        }
        if condition.profession.as_ref().is_some_and(|id| *id != self.member().profession) {
            return Some(Need::Profession);
        }
        if let Some(least) = condition.goodwill_at_least.filter(|&least| goodwill() < least.into())
        {
            return Some(Need::Goodwill(least));
        }
        let wrong_moment = condition.season.as_ref().is_some_and(|id| id != self.season().0)
            || condition.mode.is_some_and(|mode| mode != expedition.mode)
            || condition.fever.is_some_and(|fever| fever != expedition.fever)
            || condition.health_below.is_some_and(|limit| expedition.health >= limit.into())
            || condition.morale_below.is_some_and(|limit| expedition.morale >= limit.into())
            || condition.goodwill_below.is_some_and(|limit| goodwill() >= limit.into())
            || condition
                .food_weeks_below
                .is_some_and(|limit| self.food_lasts() >= Days::weeks(limit));
        wrong_moment.then_some(Need::Circumstances)
    }

    /// What `condition` needs that the party lacks, in words.
    pub(super) fn lack(&self, condition: &Condition) -> Option<String> {
        let profession =
            condition.profession.as_ref().and_then(|id| self.content().professions.get(id));
        Some(match self.unmet(condition)? {
            Need::Country => "other country".to_owned(),
            Need::Good(role) => self.role_name(role).to_lowercase(),
            Need::Companion => "a companion".to_owned(),
            Need::Profession => {
                format!("a {}", profession.map_or("", |one| &one.name).to_lowercase())
            }
            Need::Goodwill(least) => format!("goodwill of {least}"),
            Need::Circumstances => "other circumstances".to_owned(),
        })
    }
}

pub(super) enum Need {
    Country,
    Good(Role),
    Companion,
    Profession,
    Goodwill(i16),
    Circumstances,
}
