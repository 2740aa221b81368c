//! Everything that an explorer can order.

use std::collections::BTreeMap;

use hexx::Hex;
use serde::{Deserialize, Serialize};

use super::Pace;
use crate::terrain::{Direction, axial};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case", deny_unknown_fields)]
pub enum Command {
    /// Accepts one of the sponsors on offer.
    Sponsor {
        offer: usize,
    },
    /// Takes no further part in the campaign.
    Retire,
    /// Chooses where to land.
    Port {
        port: usize,
    },
    /// Replaces the outfit with a ready-made one.
    Preset {
        preset: String,
    },
    /// Sets how many of a good the outfit has. All is paid for on departure.
    Buy {
        good: String,
        count: u32,
    },
    Depart,

    Move {
        direction: Direction,
    },
    /// Follows the previewed route until something happens.
    March {
        #[serde(with = "axial")]
        to: Hex,
    },
    Pace {
        pace: Pace,
    },
    Hunt,
    Rest,
    /// Uses medicine.
    Treat,
    /// Studies one of the things sighted in this hex.
    Study {
        sighting: usize,
    },
    /// Gauges the branches of a fork, to learn which comes from further.
    Survey,
    /// Leaves goods here. They are taken up again on the next visit.
    Cache {
        goods: BTreeMap<String, u32>,
    },
    /// Turns a pack animal into food.
    Butcher,
    /// Abandons stores and finds, and makes for the nearest port.
    Retreat,
    Deal {
        dealing: Dealing,
    },
    /// Answers the event at hand.
    Choose {
        choice: usize,
    },
    /// Ends the expedition at this port.
    Return,

    Name {
        find: usize,
        name: String,
    },
    /// Takes funds for a specimen, in place of fame.
    Sell {
        find: usize,
    },
    Publish {
        /// Keeps the map from rivals, and its fame for later.
        #[serde(default)]
        withhold_map: bool,
    },
}

/// What a guest can do in a village.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Dealing {
    Gift,
    /// Gives what this nation values most, where that is not ordinary gifts.
    PrizedGift,
    Trade,
    Help,
    Promise,
    HireGuide,
    AskRivers,
    AskWonders,
    /// Writes an account of the nation.
    Record,
    Seize,
}

impl Dealing {
    pub const ALL: [Self; 10] = [
        Self::Gift,
        Self::PrizedGift,
        Self::Trade,
        Self::Help,
        Self::Promise,
        Self::HireGuide,
        Self::AskRivers,
        Self::AskWonders,
        Self::Record,
        Self::Seize,
    ];
}
