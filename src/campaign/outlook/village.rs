//! What a village will do for the party, and on what terms.

use hexx::Hex;

use super::Outlook;
use crate::campaign::{Dealing, FindKey, NationId, Refusal, Relation, Village};
use crate::rules::content::{Aim, Category, Role, Stat};

impl<'w> Outlook<'w> {
    pub fn goodwill(&self, nation: NationId) -> i32 {
        self.explorer
            .relation(nation)
            .map_or(-self.explorer.ill_repute, |relation| relation.goodwill)
    }

    /// The village that the party is in, and its nation.
    pub fn hosts(&self) -> Option<(&'w Village, &'w Relation)> {
        let village = self.knowledge.villages.get(&self.at())?;
        Some((village, self.explorer.relation(village.nation)?))
    }

    pub fn hosts_aim(&self) -> Option<&'w Aim> {
        self.content().aims.get(&self.hosts()?.1.aim)
    }

    /// The good that a dealing hands over.
    pub fn price_of(&self, dealing: Dealing) -> Option<Role> {
        match dealing {
            Dealing::Gift | Dealing::Trade | Dealing::HireGuide => Some(Role::Gifts),
            Dealing::PrizedGift => self.hosts_aim().map(|aim| aim.prizes),
            _ => None,
        }
    }

    /// The goodwill that a gift of this role earns here.
    pub fn gift_goodwill(&self, role: Role) -> i32 {
        let peoples = &self.content().peoples;
        let prized = self.hosts_aim().is_some_and(|aim| aim.prizes == role);
        let worth = if prized { peoples.prized_gift } else { peoples.gift };
        i32::from(worth) * (100 + self.party().stat(Stat::Parley)) / 100
    }

    /// The food that one lot of gifts buys here.
    pub fn trade_rations(&self) -> u32 {
        let goodwill = self.hosts().map_or(0, |(_, relation)| relation.goodwill);
        let percent = (100 + goodwill + self.party().stat(Stat::Parley)).max(0) as u32;
        u32::from(self.content().peoples.trade_rations) * percent / 100
    }

    pub(super) fn check_dealing(&self, dealing: Dealing) -> Result<(), Refusal> {
        let (_, relation) = self.hosts().ok_or(Refusal::NoVillage)?;
        let peoples = &self.content().peoples;
        let (needed, a_visit) = match dealing {
            Dealing::Gift | Dealing::PrizedGift => (i16::MIN, peoples.gifts_a_visit),
            Dealing::Seize => (i16::MIN, 1),
            Dealing::Trade => (peoples.hostile_below, peoples.trades_a_visit),
            Dealing::Help | Dealing::Promise => (peoples.hostile_below, 1),
            Dealing::HireGuide | Dealing::AskRivers => (peoples.welcome, 1),
            Dealing::AskWonders | Dealing::Record => (peoples.trusted, 1),
        };
        match dealing {
            Dealing::PrizedGift
                if self.price_of(dealing).is_none_or(|role| role == Role::Gifts) =>
            {
                return Err(Refusal::NothingPrized);
            }
            Dealing::Promise if self.expedition.promise.is_some() => {
                return Err(Refusal::PromiseOutstanding);
            }
            Dealing::HireGuide if !self.could_use_a_guide() => return Err(Refusal::EnoughGuides),
            Dealing::Record if self.is_recorded(relation.nation) => {
                return Err(Refusal::AlreadyRecorded);
            }
            _ => {}
        }
        let done = self.expedition.dealings.iter().filter(|&&done| done == dealing);
        if done.count() >= a_visit.into() {
            return Err(Refusal::EnoughForOneVisit);
        }
        if relation.goodwill < needed.into() {
            let (needed, goodwill) = (needed.into(), relation.goodwill);
            return Err(Refusal::TooLittleGoodwill { needed, goodwill });
        }
        self.price_of(dealing).map_or(Ok(()), |role| self.check_has(role, 1))
    }

    fn could_use_a_guide(&self) -> bool {
        let guide = self.content().usual_good(Role::Guide);
        guide.is_some_and(|(_, guide)| self.party().count(Role::Guide) < guide.stacks.get().into())
    }

    pub fn is_recorded(&self, nation: NationId) -> bool {
        self.is_claimed(|key| *key == FindKey::People(nation))
    }

    pub fn is_claimed_source(&self, hex: Hex) -> bool {
        self.claims()
            .any(|find| find.category == Category::Source && find.hexes.last() == Some(&hex))
    }

    /// Whether such a find is in print, or in this party's notes.
    pub fn is_claimed(&self, is_it: impl Fn(&FindKey) -> bool) -> bool {
        self.claims().any(|find| is_it(&find.key))
    }
}
