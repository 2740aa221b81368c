//! Where known rivers meet.

use hexx::Hex;

use super::Outlook;
use crate::terrain::{Direction, Width};

impl Outlook<'_> {
    /// Whether branches of one width meet at `hex`, and nobody has said which is the longer.
    pub fn is_unsettled_fork(&self, hex: Hex) -> bool {
        self.widest_branches(hex).count() > 1
            && self.knowledge.forks.iter().all(|fork| fork.hex != hex)
    }

    /// The sides from which the widest rivers enter a known hex.
    fn widest_branches(&self, hex: Hex) -> impl Iterator<Item = Direction> + use<> {
        let widest = self.branches(hex).map(|(_, width)| width).max();
        self.branches(hex).filter(move |&(_, width)| Some(width) == widest).map(|(side, _)| side)
    }

    /// The rivers that enter a known hex.
    pub fn branches(&self, hex: Hex) -> impl Iterator<Item = (Direction, Width)> + use<> {
        let reach = self.knowledge.get(hex).and_then(|known| known.tile.reach);
        let inflows = reach.map_or([None; 6], |reach| reach.inflows);
        Direction::ALL.into_iter().filter_map(move |side| Some((side, inflows[side as usize]?)))
    }
}
