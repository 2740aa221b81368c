//! What time does to a party, and the warnings that come before disaster.

use super::turn::{Table, Turn, Values};
use crate::campaign::{Cause, Days, Fate, Outlook, Phase, ReportKind, Stakes};
use crate::rules::content::{Mode, Role};

/// The troubles that a party is in. Each is announced when it begins.
#[derive(Clone, Copy, Default)]
pub struct Alarms {
    low_food: bool,
    no_food: bool,
    thirst: bool,
    parched: bool,
    unrest: bool,
    peril: bool,
    overloaded: bool,
    fatigue: i32,
    week: u32,
}

impl Alarms {
    pub fn of(outlook: &Outlook) -> Self {
        let (content, expedition) = (outlook.content(), outlook.expedition);
        Self {
            low_food: outlook.food_lasts() <= Days::of(content.food.low_days),
            no_food: outlook.party().count(Role::Food) == 0,
            thirst: expedition.thirst > Days(0),
            parched: expedition.thirst > Days::of(content.food.water_days),
            unrest: expedition.morale < content.morale.unrest.into(),
            peril: outlook.in_peril(),
            overloaded: expedition.trail.len() > 1
                && expedition.mode != Mode::Canoe
                && outlook.days_overloaded_on_land() > Days(0),
            fatigue: outlook.fatigue(),
            week: outlook.explorer.today.week(),
        }
    }
}

pub fn take_stock(mut table: Table) {
    table.with_acting(|turn| {
        if turn.expedition.phase == Phase::Field {
            turn.check_promise();
            turn.sound_alarms();
        }
        let is_late = turn.society.last_day.is_some_and(|last| turn.explorer.today > last);
        if is_late && turn.expedition.phase != Phase::Finished {
            turn.run_out_of_time();
        }
    });
}

impl Turn<'_> {
    /// Stays in this hex for as long as `stakes` said.
    pub fn camp(&mut self, stakes: &Stakes) {
        if stakes.days > Days(0) {
            let outlook = self.outlook();
            let thirsty = outlook.here().is_some_and(|here| outlook.is_thirsty(here));
            self.pass_days(stakes.days, stakes.food, thirsty);
        }
    }

    pub fn spend(&mut self, days: Days) {
        self.camp(&self.outlook().stakes_in_camp(days, None));
    }

    pub fn pass_days(&mut self, days: Days, food: u32, thirsty: bool) {
        let hardship = self.outlook().hardship(days, food, thirsty);
        self.explorer.today = self.explorer.today + days;
        self.expedition.thirst = hardship.thirst;
        self.lose(Role::Food, food);
        self.change_health(-hardship.health);
        self.change_morale(-hardship.morale);
    }

    fn sound_alarms(&mut self) {
        let (before, now) = (self.step.alarms_before, Alarms::of(&self.outlook()));
        if self.expedition.health == 0 {
            // Only a party that has been warned can be lost, and never with a port around it.
            if before.peril && self.society.port_at(self.expedition.at).is_none() {
                return self.lose_expedition(self.cause_of_loss(now));
            }
            self.expedition.health = 1;
        }
        let (content, lines) = (self.content(), self.lines());
        let warnings = [
            (now.low_food && !before.low_food && !now.no_food, &lines.low_food),
            (now.no_food && (self.step.arrived || !before.no_food), &lines.starving),
            (now.thirst && !before.thirst && !now.parched, &lines.thirst),
            (now.parched && (self.step.arrived || !before.parched), &lines.parched),
            (now.unrest && !before.unrest, &lines.unrest),
            (now.peril && (self.step.arrived || !before.peril), &lines.peril),
        ];
        let skins = Days::of(content.food.water_days);
        for (_, line) in warnings.into_iter().filter(|&(sounds, _)| sounds) {
            self.report(ReportKind::Warning, line, &[("days", &skins)]);
        }
        if now.overloaded && !before.overloaded {
            let days = self.outlook().days_overloaded_on_land();
            self.report(ReportKind::Warning, &lines.overloaded, &[("days", &days)]);
        }
        // Only when it begins or doubles, or the journal would speak of little else.
        if now.fatigue.checked_ilog2() > before.fatigue.checked_ilog2() {
            self.report(ReportKind::Camp, &lines.fatigue, &[("health", &now.fatigue)]);
        }
        let (id, season) = content.season_in(now.week);
        if id != content.season_in(before.week).0 {
            let values: Values = &[("season", &season.name), ("description", &season.description)];
            self.report(ReportKind::Camp, &lines.season, values);
        }
    }

    const fn cause_of_loss(&self, alarms: Alarms) -> Cause {
        match alarms {
            Alarms { no_food: true, .. } => Cause::Hunger,
            Alarms { parched: true, .. } => Cause::Thirst,
            _ if self.expedition.fever => Cause::Fever,
            _ => Cause::Hardship,
        }
    }

    fn run_out_of_time(&mut self) {
        let is_afield = self.expedition.phase == Phase::Field;
        if is_afield {
            self.end_journey(Fate::Overdue);
        }
        let has_notes = is_afield || self.expedition.phase == Phase::Publish;
        self.expedition.phase = Phase::Finished;
        self.expedition.encounter = None;
        let line = if has_notes { &self.lines().overdue } else { &self.lines().out_of_time };
        self.report(ReportKind::Port, line, &[]);
    }
}
