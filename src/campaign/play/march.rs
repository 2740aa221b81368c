//! A step to the next hex, and what can go wrong on the way.

use rand::RngExt;

use super::turn::{Turn, Values};
use crate::campaign::nation::nation_at;
use crate::campaign::{Days, Leg, Percent, Purpose, ReportKind, Stakes};
use crate::rules::content::{Mode, Role};
use crate::terrain::{self, Direction};

impl Turn<'_> {
    pub fn march(&mut self, direction: Direction, stakes: &Stakes) {
        let Some(intended) = self.outlook().leg(self.expedition.at, direction) else { return };
        let [lost, fever, desertion] = [Purpose::Lost, Purpose::Fever, Purpose::Desertion]
            .map(|hazard| self.roll(stakes, hazard) == Some(true));
        let diversion = lost.then(|| self.diversion(direction)).flatten();
        let leg = diversion.unwrap_or(intended);
        let robbery = self.outlook().chance_of_robbery(leg.to);

        self.travel(leg);
        if diversion.is_some() {
            let values: Values =
                &[("intended", &direction.name()), ("direction", &leg.direction.name())];
            self.report(ReportKind::Astray, &self.lines().astray, values);
        } else if lost {
            let days = Days::of(self.content().travel.lost_days);
            self.spend(days);
            self.report(ReportKind::Astray, &self.lines().wandered, &[("days", &days)]);
        }
        if fever {
            self.expedition.fever = true;
            self.report(ReportKind::Warning, &self.lines().fever, &[]);
        }
        if desertion {
            self.desert();
        }
        self.lift_cache(robbery);
    }

    /// The step that a lost party takes in place of the one it meant, if it does not just wander.
    fn diversion(&mut self, intended: Direction) -> Option<Leg> {
        if !self.happens("astray", Percent::of(self.content().travel.astray_chance)) {
            return None;
        }
        let turn = if self.dice("which way").random() { 1 } else { -1 };
        self.outlook().leg(self.expedition.at, intended.turned(turn))
    }

    fn travel(&mut self, leg: Leg) {
        self.pass_days(leg.days, leg.food, leg.thirsty);
        let pace = self.expedition.pace.effect(self.content());
        self.change_health(leg.days.at_weekly(pace.health));
        self.change_morale(leg.days.at_weekly(pace.morale));

        let expedition = &mut *self.expedition;
        expedition.at = leg.to;
        expedition.mode = leg.mode;
        expedition.country = nation_at(self.rules, self.seed, leg.to);
        expedition.trail.push(leg.to);
        expedition.sightings.clear();
        expedition.dealings.clear();
        self.step.arrived = true;
        self.look_around();

        let line = match leg.mode {
            Mode::Foot => &self.lines().walked,
            Mode::Canoe => &self.lines().paddled,
            Mode::Animals => &self.lines().rode,
        };
        let land =
            self.terrain.tile(leg.to).map(|tile| terrain::describe(self.rules, self.seed, &tile));
        let values: Values =
            &[("direction", &leg.direction.name()), ("land", &land.unwrap_or_default())];
        self.report(ReportKind::Step, line, values);
    }

    fn desert(&mut self) {
        let hands = [Role::Porter, Role::Guard, Role::Guide];
        let Some(role) = hands.into_iter().find(|&role| self.lose(role, 1) > 0) else { return };
        self.lose(Role::Food, self.content().morale.deserter_takes_days.into());
        let hands = self.outlook().role_name(role).to_lowercase();
        self.report(ReportKind::Warning, &self.lines().desertion, &[("hands", &hands)]);
    }
}
