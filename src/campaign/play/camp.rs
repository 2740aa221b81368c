//! What a party does without moving: hunting, resting, physic and caches.

use std::collections::BTreeMap;

use super::turn::Turn;
use crate::campaign::{Cache, Percent, Purpose, ReportKind, Stakes, Stores};
use crate::rules::content::Role;

impl Turn<'_> {
    pub fn hunt(&mut self, stakes: &Stakes) {
        let went_well = self.roll(stakes, Purpose::Hunt) == Some(true);
        if went_well {
            self.change_goods(Role::Food, self.content().food.hunt_yield_days.into());
        }
        self.live_off_the_land(stakes);
        let line = if went_well { &self.lines().good_hunt } else { &self.lines().poor_hunt };
        self.report(ReportKind::Camp, line, &[]);
    }

    pub fn rest(&mut self, stakes: &Stakes) {
        let cured = self.roll(stakes, Purpose::Cure);
        self.expedition.fever = cured == Some(false);
        self.expedition.injured = false;
        if let Some(recovery) = self.outlook().recovery(stakes) {
            self.change_health(recovery.health);
            self.change_morale(recovery.morale);
        }
        self.live_off_the_land(stakes);
        let line = match cured {
            Some(true) => &self.lines().fever_broke,
            Some(false) => &self.lines().fever_lingers,
            None => &self.lines().rested,
        };
        self.report(ReportKind::Camp, line, &[]);
    }

    fn live_off_the_land(&mut self, stakes: &Stakes) {
        self.camp(stakes);
        self.knowledge.amend(self.expedition.at, |known| known.worn = known.worn.saturating_add(1));
    }

    pub fn treat(&mut self) {
        self.lose(Role::Medicine, 1);
        self.expedition.fever = false;
        self.expedition.injured = false;
        self.change_health(self.content().health.medicine_heals.into());
        self.report(ReportKind::Camp, &self.lines().treated, &[]);
    }

    pub fn butcher(&mut self) {
        self.lose(Role::Animal, 1);
        self.gain(Role::Food, self.content().food.animal_rations.into());
        self.report(ReportKind::Camp, &self.lines().butchered, &[]);
    }

    pub fn leave_cache(&mut self, goods: &BTreeMap<String, u32>) {
        let (hex, left) = (self.expedition.at, self.explorer.today);
        let mut stores = self.take_cache().map_or_else(Stores::default, |cache| cache.stores);
        for (good, &count) in goods {
            stores.add(good, count);
            self.expedition.stores.set(good, self.expedition.stores.count(good) - count);
        }
        self.knowledge.caches.push(Cache { hex, left, stores });
        self.report(ReportKind::Camp, &self.lines().cached, &[]);
    }

    /// Takes up any cache in the hex just reached. Robbers take the food, and leave the rest.
    pub fn lift_cache(&mut self, chance: Percent) {
        let Some(mut cache) = self.take_cache() else { return };
        let robbed = self.roll_chance(Purpose::Robbery, chance);
        if robbed {
            cache.stores.lose(self.content(), Role::Food, u32::MAX);
        }
        for (good, &count) in cache.stores.counts() {
            self.expedition.stores.add(good, count);
        }
        let line = if robbed { &self.lines().cache_robbed } else { &self.lines().cache_lifted };
        self.report(ReportKind::Camp, line, &[]);
    }

    fn take_cache(&mut self) -> Option<Cache> {
        let at = self.expedition.at;
        self.knowledge.caches.extract_if(.., |cache| cache.hex == at).next()
    }
}
