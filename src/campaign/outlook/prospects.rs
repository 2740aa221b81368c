//! The fame that an expedition would have if it came home now.

use serde::Serialize;

use super::Outlook;
use crate::campaign::Fame;
use crate::rules::content::{Category, Commission, Goal, Stat};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Prospects {
    pub hexes: usize,
    pub map: Fame,
    pub finds: Fame,
    pub anecdotes: Fame,
    pub commission: Fame,
}

impl Prospects {
    pub fn total(&self) -> Fame {
        self.map + self.finds + self.anecdotes + self.commission
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Progress {
    pub done: u32,
    pub wanted: u32,
}

impl Progress {
    pub const fn is_met(self) -> bool {
        self.done >= self.wanted
    }
}

impl<'w> Outlook<'w> {
    pub fn prospects(&self) -> Prospects {
        let hundredths = Fame::of(self.knowledge.notes_worth().min(u32::MAX.into()) as u32);
        let met = self.commission().filter(|(_, progress)| progress.is_met());
        Prospects {
            hexes: self.knowledge.notes().len(),
            map: hundredths.percent(100 + self.party().stat(Stat::Mapping)).percent(1),
            finds: self.expedition.finds.iter().map(|find| find.fame).sum(),
            anecdotes: self.expedition.anecdotes,
            commission: met.map_or(Fame(0), |(commission, _)| Fame::of(commission.fame)),
        }
    }

    /// What a find made here is worth to this explorer: more far inland, and more to a specialist.
    pub fn fame_of(&self, category: Category, base: u32) -> Fame {
        self.fame_inland(category, base, self.inland())
    }

    pub fn fame_inland(&self, category: Category, base: u32, inland: u32) -> Fame {
        let remoteness = match category {
            Category::Source | Category::Crossing => 100,
            _ => self.content().fame.remoteness(inland),
        };
        Fame(base).percent(remoteness).percent(100 + self.favour(category)).max(Fame(1))
    }

    /// The percentage that this explorer's profession adds to finds of a category.
    pub fn favour(&self, category: Category) -> u32 {
        let favour = self.profession().and_then(|profession| profession.favours.get(&category));
        favour.map_or(0, |&percent| percent.into())
    }

    pub fn commission(&self) -> Option<(&'w Commission, Progress)> {
        let expedition = self.expedition;
        let commission = &expedition.sponsorship.as_ref()?.commission;
        let wanted =
            |category| commission.categories.is_empty() || commission.categories.contains(category);
        let done = match commission.goal {
            Goal::Hexes => expedition.hexes_mapped,
            Goal::Inland => expedition.deepest,
            Goal::Finds => {
                expedition.finds.iter().filter(|find| wanted(&find.category)).count() as u32
            }
        };
        Some((commission, Progress { done, wanted: commission.count.into() }))
    }
}
