//! Joins a hex that was painted as a river to the water beside it.

use hexx::Hex;

use super::Stretch;
use crate::rules::Gradient;
use crate::terrain::mapper::Mapper;
use crate::terrain::{Direction, Violation, Width};

impl Mapper<'_> {
    /// Makes `hex` flow out by `side`, if `check` allows what comes of it.
    pub(in crate::terrain) fn lead_into(
        &mut self,
        hex: Hex,
        side: Direction,
        check: impl FnOnce(&Self) -> Result<(), Violation>,
    ) -> Result<(), Violation> {
        let before = self.map.stretch(hex).copied();
        let below = self.map.stretch(side.of(hex)).copied();
        let rivers = self.map.rivers().len();
        // A river painted above a source carries that river on.
        let lengthened = below.map(|below| below.river).filter(|&river| {
            before.is_none() && self.map.rivers()[river as usize].stem.last() == Some(&side.of(hex))
        });
        let river = before.map(|it| it.river).or(lengthened).unwrap_or_else(|| {
            let basin = below.map(|below| self.map.rivers()[below.river as usize].basin);
            self.map.add_river(self.rules, vec![hex], basin, 0)
        });
        self.map.set_stretch(Stretch {
            hex,
            flows_to: Some(side),
            width: self.map.hidden_reach(hex).map_or(Width::Stream, |reach| reach.width),
            feature: None,
            gradient: Gradient::Level,
            upstream: before.map_or(1, |it| it.upstream),
            river,
        });
        let checked = check(self);
        match (checked, before) {
            (Ok(()), _) if lengthened.is_some() => {
                self.map.drainage.rivers[river as usize].stem.push(hex)
            }
            (Ok(()), _) => {}
            (Err(_), Some(before)) => self.map.set_stretch(before),
            (Err(_), None) => {
                self.map.remove_stretch(hex);
                self.map.drainage.rivers.truncate(rivers);
            }
        }
        checked
    }
}
