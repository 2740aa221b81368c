//! The means by which a rule reads and changes one explorer's part of the world.

use std::fmt::Display;

use bevy::ecs::prelude::*;
use bevy::ecs::system::SystemParam;
use hexx::Hex;
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use super::post::Post;
use super::upkeep::Alarms;
use crate::campaign::outlook::fill;
use crate::campaign::state::{Country, Seats};
use crate::campaign::{
    Change, Command, Credit, Day, Expedition, Explorer, Fame, FameSource, Journal, Knowledge,
    Member, Outlook, Percent, Phase, Purpose, Report, ReportKind, Roll, Seat, Society, Stakes,
    Stores,
};
use crate::rules::content::{Content, Lines, Role};
use crate::rules::{Rules, Ruleset};
use crate::tables::{keyed_rng, name_hash};
use crate::terrain::{Seed, Terrain};

/// What the systems of one step hand on to one another.
#[derive(Resource, Default)]
pub struct Step {
    pub seat: Seat,
    /// The day on which the order was given.
    pub began: Day,
    pub command: Option<Command>,
    /// How many rings of hexes the party is to see.
    pub sight: Option<u8>,
    pub arrived: bool,
    pub alarms_before: Alarms,
    pub post: Vec<Post>,
    /// The hexes in a lost party's notebook.
    pub forgotten: Vec<Hex>,
    /// Since the last journal entry.
    pub goodwill_gained: i32,
    /// Thrown since the last journal entry.
    rolls: Vec<Roll>,
    /// As they stood at the last journal entry, for a party in the field.
    gauges: Option<Gauges>,
}

impl Step {
    pub fn new(seat: Seat, began: Day, command: Command) -> Self {
        Self { seat, began, command: Some(command), ..Self::default() }
    }
}

struct Gauges {
    today: Day,
    health: i32,
    morale: i32,
    stores: Stores,
}

type Components =
    (&'static mut Explorer, &'static mut Expedition, &'static mut Knowledge, &'static mut Journal);

#[derive(SystemParam)]
pub struct Table<'w, 's> {
    pub rules: Res<'w, Rules>,
    seed: Res<'w, Seed>,
    terrain: Terrain<'w>,
    seats: Res<'w, Seats>,
    country: ResMut<'w, Country>,
    pub society: ResMut<'w, Society>,
    pub step: ResMut<'w, Step>,
    pub explorers: Query<'w, 's, Components>,
}

impl Table<'_, '_> {
    pub fn with_acting(&mut self, play: impl FnOnce(&mut Turn)) {
        self.with_turn(self.step.seat, play);
    }

    pub fn with_turn(&mut self, seat: Seat, play: impl FnOnce(&mut Turn)) {
        let Ok((explorer, expedition, knowledge, journal)) =
            self.explorers.get_mut(self.seats.0[seat.index()])
        else {
            return;
        };
        play(&mut Turn {
            rules: &self.rules,
            seed: &self.seed,
            terrain: &self.terrain,
            country: &mut self.country,
            society: &mut self.society,
            step: &mut self.step,
            explorer: explorer.into_inner(),
            expedition: expedition.into_inner(),
            knowledge: knowledge.into_inner(),
            journal: journal.into_inner(),
        });
    }
}

pub struct Turn<'t> {
    pub rules: &'t Ruleset,
    pub seed: &'t Seed,
    pub terrain: &'t Terrain<'t>,
    pub(in crate::campaign) country: &'t mut Country,
    pub society: &'t mut Society,
    pub step: &'t mut Step,
    pub explorer: &'t mut Explorer,
    pub expedition: &'t mut Expedition,
    pub knowledge: &'t mut Knowledge,
    pub journal: &'t mut Journal,
}

/// The values of a journal line's placeholders.
pub type Values<'v> = &'v [(&'v str, &'v dyn Display)];

impl<'t> Turn<'t> {
    pub fn outlook(&self) -> Outlook<'_> {
        let own = (&*self.explorer, &*self.expedition, &*self.knowledge, &*self.journal);
        Outlook::new(self.rules, self.society, own)
    }

    pub const fn content(&self) -> &'t Content {
        &self.rules.content
    }

    pub const fn lines(&self) -> &'t Lines {
        &self.rules.content.lines
    }

    pub fn member(&mut self) -> &mut Member {
        &mut self.society.members[self.explorer.seat.index()]
    }

    pub fn name(&self) -> String {
        self.society.member(self.explorer.seat).name.clone()
    }

    pub fn begin_step(&mut self) {
        // A change of rules may have removed the event that was waiting.
        if self.outlook().event().is_none() {
            self.expedition.encounter = None;
        }
        self.step.alarms_before = Alarms::of(&self.outlook());
        self.step.gauges = self.gauges();
    }

    /// Fresh dice, keyed on the seed, the explorer, the week, the purpose and a count.
    pub fn dice(&mut self, purpose: &str) -> Xoshiro256PlusPlus {
        self.explorer.throws += 1;
        let Explorer { seat, today, throws, .. } = *self.explorer;
        keyed_rng(&[
            self.seed.value(),
            seat.0.into(),
            today.week().into(),
            name_hash(purpose),
            throws,
        ])
    }

    /// A roll for what the land has in store, which the journal does not show.
    pub fn happens(&mut self, purpose: &str, chance: Percent) -> bool {
        self.d100(purpose) <= chance.0
    }

    /// Rolls the odds that `stakes` showed for `purpose`, if it showed any.
    pub fn roll(&mut self, stakes: &Stakes, purpose: Purpose) -> Option<bool> {
        let chance = stakes.odds.iter().find(|odds| odds.purpose == purpose)?.chance;
        Some(self.roll_chance(purpose, chance))
    }

    pub fn roll_chance(&mut self, purpose: Purpose, chance: Percent) -> bool {
        let roll = Roll { purpose, chance, face: self.d100(purpose.name()) };
        self.step.rolls.push(roll);
        roll.came_about()
    }

    fn d100(&mut self, purpose: &str) -> u8 {
        self.dice(purpose).random_range(1..=100)
    }

    pub fn gain(&mut self, role: Role, count: u32) {
        self.expedition.stores.gain(&self.rules.content, role, count);
    }

    pub fn lose(&mut self, role: Role, count: u32) -> u32 {
        self.expedition.stores.lose(&self.rules.content, role, count)
    }

    /// Gains or loses goods, with food counted in days for the whole party.
    pub fn change_goods(&mut self, role: Role, amount: i32) {
        let count = self.outlook().in_goods(role, amount.unsigned_abs());
        if amount < 0 {
            self.lose(role, count);
        } else {
            self.gain(role, count);
        }
    }

    pub fn change_health(&mut self, by: i32) {
        self.expedition.health = (self.expedition.health + by).clamp(0, Expedition::FULL);
    }

    pub fn change_morale(&mut self, by: i32) {
        let by = self.outlook().morale_change(by);
        self.expedition.morale = (self.expedition.morale + by).clamp(0, Expedition::FULL);
    }

    pub fn credit(&mut self, source: FameSource, fame: Fame) {
        let day = self.explorer.today;
        if fame > Fame(0) {
            self.member().credits.push(Credit { day, source, fame });
        }
    }

    /// Writes a journal entry, with the rolls and the changes since the one before.
    pub fn report(&mut self, kind: ReportKind, line: &str, values: Values) {
        self.write(kind, fill(line, values));
    }

    pub fn write(&mut self, kind: ReportKind, text: String) {
        let is_acting = self.step.seat == self.explorer.seat;
        let (changes, rolls) = if is_acting {
            (self.take_changes(), std::mem::take(&mut self.step.rolls))
        } else {
            Default::default()
        };
        self.journal.0.push(Report {
            seat: self.explorer.seat,
            day: self.explorer.today,
            expedition: self.expedition.number,
            hex: self.expedition.at,
            kind,
            text,
            changes,
            rolls,
        });
    }

    fn gauges(&self) -> Option<Gauges> {
        let Expedition { phase, health, morale, ref stores, .. } = *self.expedition;
        (phase == Phase::Field).then(|| Gauges {
            today: self.explorer.today,
            health,
            morale,
            stores: stores.clone(),
        })
    }

    fn take_changes(&mut self) -> Vec<Change> {
        let now = self.gauges();
        let before = std::mem::replace(&mut self.step.gauges, now);
        let (Some(before), Some(now)) = (before, &self.step.gauges) else { return Vec::new() };
        let gauges = [
            ("Days", now.today.since(before.today).0.into()),
            ("Health", (now.health - before.health).into()),
            ("Morale", (now.morale - before.morale).into()),
            ("Goodwill", std::mem::take(&mut self.step.goodwill_gained).into()),
        ];
        let goods = self.content().goods.iter().map(|(id, good)| {
            (
                good.name.as_str(),
                i64::from(now.stores.count(id)) - i64::from(before.stores.count(id)),
            )
        });
        let changes = gauges.into_iter().chain(goods).filter(|&(_, by)| by != 0);
        changes.map(|(what, by)| Change { what: what.to_owned(), by }).collect()
    }
}
