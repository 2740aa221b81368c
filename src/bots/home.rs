//! The ways home: overland to any port, or down the river that the party came up.

use hexx::Hex;

use super::mind::best;
use crate::campaign::Outlook;
use crate::terrain::Width;

/// The days that portages and mishaps add to a step on a river.
pub const RIVER_DELAYS: f32 = 1.3;

pub struct WaysHome {
    /// The usual days for a step overland, and for one down a river in the best way that the party has.
    step: f32,
    descent: f32,
    exits: Vec<Exit>,
}

/// A port, or a river that the party can ride down to one.
#[derive(Clone, Copy)]
struct Exit {
    hex: Hex,
    days: f32,
}

impl WaysHome {
    pub fn of(outlook: &Outlook, step: f32) -> Self {
        let mut ports: Vec<Exit> =
            outlook.society.ports.iter().map(|port| Exit { hex: port.hex, days: 0.0 }).collect();
        if !outlook.party().can_paddle() {
            return Self { step, descent: step, exits: ports };
        }
        let descent = f32::from(outlook.content().travel.downstream_days) + RIVER_DELAYS;
        let mut exits = vec![ports.remove(outlook.expedition.port)];
        let mut next = 0;
        while let Some(&Exit { hex, days }) = exits.get(next) {
            let navigable = outlook.branches(hex).filter(|&(_, width)| width >= Width::River);
            exits.extend(
                navigable.map(|(side, _)| Exit { hex: side.of(hex), days: days + descent }),
            );
            next += 1;
        }
        exits.extend(ports);
        Self { step, descent, exits }
    }

    /// The port or the river to make for.
    pub fn exit_from(&self, hex: Hex) -> Option<Hex> {
        best(self.exits.iter().map(|exit| (exit.hex, -self.days_by(exit, hex)))).map(|(hex, _)| hex)
    }

    pub fn days_from(&self, hex: Hex) -> f32 {
        self.exits.iter().map(|exit| self.days_by(exit, hex)).fold(f32::MAX, f32::min)
    }

    /// How many villages on the nearer part of the way home would take the party in.
    pub fn friendly_villages(&self, outlook: &Outlook) -> usize {
        let (at, welcome) = (outlook.at(), outlook.content().peoples.welcome);
        let home = self.days_from(at);
        let on_the_way = outlook.knowledge.villages.iter().filter(|&(&hex, village)| {
            let out = at.distance_to(hex) as f32 * self.descent;
            hex != at
                && out < 0.6 * home
                && outlook.goodwill(village.nation) >= welcome.into()
                && out + self.days_from(hex) <= home + self.step / 2.0
        });
        on_the_way.count()
    }

    fn days_by(&self, exit: &Exit, from: Hex) -> f32 {
        from.distance_to(exit.hex) as f32 * self.step + exit.days
    }
}
