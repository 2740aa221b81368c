//! A party summed up: its numbers, loads and skills.

use super::Outlook;
use crate::campaign::Stores;
use crate::rules::content::{Bonus, Role, Stat};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Party {
    /// Each eats one ration a day.
    pub people: u32,
    /// Without the canoes.
    pub load: u64,
    pub canoe_weight: u64,
    pub carries_on_land: u64,
    pub carries_afloat: u64,
    pub seats: u64,
    counts: [u32; Role::COUNT],
    stats: [i64; Stat::COUNT],
}

impl Party {
    pub const fn count(&self, role: Role) -> u32 {
        self.counts[role as usize]
    }

    pub fn stat(&self, stat: Stat) -> i32 {
        self.stats[stat as usize].clamp(-100, 100) as i32
    }

    /// Animals cannot go by canoe.
    pub const fn can_paddle(&self) -> bool {
        self.count(Role::Canoe) > 0 && self.count(Role::Animal) == 0
    }

    /// The load and what can be borne, in the way that the party would choose to set out.
    pub const fn burden(&self) -> (u64, u64) {
        if self.can_paddle() { (self.load, self.carries_afloat) } else { self.burden_on_land() }
    }

    pub const fn burden_on_land(&self) -> (u64, u64) {
        (self.load + self.canoe_weight, self.carries_on_land)
    }

    fn add_bonus(&mut self, bonus: &Bonus, times: u32) {
        for (&stat, &points) in bonus {
            self.stats[stat as usize] += i64::from(points) * i64::from(times);
        }
    }
}

impl Outlook<'_> {
    /// An event's amount as a count of goods: it gives food in days for the whole party.
    pub fn in_goods(&self, role: Role, amount: u32) -> u32 {
        if role == Role::Food { amount.saturating_mul(self.party().people) } else { amount }
    }

    /// What a ration of the usual food weighs.
    pub(super) fn ration_weight(&self) -> u64 {
        self.content().usual_good(Role::Food).map_or(1, |(_, food)| food.weight.max(1)).into()
    }

    /// The rations that a party with these stores could take on without being slowed.
    pub fn room_for_rations(&self, stores: &Stores) -> u32 {
        let (load, capacity) = self.party_with(stores).burden();
        let room = capacity.saturating_sub(load) / self.ration_weight();
        room.min(Stores::MOST_OF_A_GOOD.into()) as u32
    }

    /// The party as it would be with these stores.
    pub fn party_with(&self, stores: &Stores) -> Party {
        let content = self.content();
        let companions = &self.expedition.companions;
        let leaders = 1 + companions.len() as u32;
        let mut party = Party {
            people: leaders,
            load: 0,
            canoe_weight: 0,
            carries_on_land: u64::from(leaders) * u64::from(content.travel.own_load),
            carries_afloat: 0,
            seats: 0,
            counts: [0; Role::COUNT],
            stats: [0; Stat::COUNT],
        };
        for (_, good, count) in stores.held(content) {
            let total = |each: u16| u64::from(each) * u64::from(count);
            if good.role == Role::Canoe {
                party.canoe_weight += total(good.weight);
                party.carries_afloat += total(good.carries);
                party.seats += total(good.seats.into());
            } else {
                party.load += total(good.weight);
                party.carries_on_land += total(good.carries);
            }
            if good.role.is_person() {
                party.people += count;
            }
            party.counts[good.role as usize] += count;
            party.add_bonus(&good.bonus, count.min(good.stacks.get().into()));
        }
        let traits = companions.iter().filter_map(|one| content.traits.get(&one.character));
        let profession = self.profession().map(|profession| &profession.bonus);
        for bonus in traits.map(|character| &character.bonus).chain(profession) {
            party.add_bonus(bonus, 1);
        }
        party
    }
}
