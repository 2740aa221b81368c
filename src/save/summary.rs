//! What a list of saves shows of each.

use std::fmt;

use bevy::ecs::world::World;
use serde::{Deserialize, Serialize};

use crate::campaign::{Controller, Fame, Member, Outlook, Seat};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    /// Its name, not its id.
    pub scenario: String,
    pub week: u32,
    pub over: bool,
    /// By seat.
    pub explorers: Vec<Standing>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub name: String,
    pub fame: Fame,
    pub human: bool,
}

impl Summary {
    /// `None` where `world` holds no campaign.
    pub fn of(world: &World) -> Option<Self> {
        let Outlook { rules, society, .. } = Outlook::of(world, Seat(0))?;
        let today = |seat| Some(Outlook::of(world, seat)?.explorer.today);
        let last = || society.seats().filter_map(today).max();
        let scenario = rules.scenarios.get(society.scenario());
        let standing = |member: &Member| Standing {
            name: member.name.clone(),
            fame: member.fame(),
            human: member.controller == Controller::Human,
        };
        Some(Self {
            scenario: scenario.map_or(society.scenario(), |scenario| &scenario.name).to_owned(),
            week: society.active.map_or_else(last, today)?.week(),
            over: society.is_over(),
            explorers: society.members.iter().map(standing).collect(),
        })
    }

    /// Such as "Continent, week 12".
    pub fn progress(&self) -> String {
        let ended = if self.over { "ended in " } else { "" };
        format!("{}, {ended}week {}", self.scenario, self.week)
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let standing = |one: &Standing| format!("{} ({} fame)", one.name, one.fame);
        let standings: Vec<_> = self.explorers.iter().map(standing).collect();
        write!(f, "{}: {}", self.progress(), standings.join(", "))
    }
}
