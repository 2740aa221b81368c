//! Rolls new courses from the open ends of rivers whose hidden parts are not known.

use std::cmp::Reverse;

use hexx::Hex;

use super::course::Course;
use super::reserve::Terms;
use super::walk::{Leg, Step};
use super::{RiverSystem, Stretch};
use crate::rules::{Gradient, KindId, WaterRole};
use crate::tables::{Dice, name_hash};
use crate::terrain::mapper::Mapper;
use crate::terrain::{Direction, RiverFeature, TerrainError, Width, limits};

/// Water that leaves a hex.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flow {
    pub from: Hex,
    pub to: Direction,
    pub width: Width,
    pub feature: Option<RiverFeature>,
}

impl Flow {
    fn below(&self) -> Hex {
        self.to.of(self.from)
    }
}

impl Mapper<'_> {
    pub(in crate::terrain) fn resume_rivers(&mut self, flows: &[Flow]) -> Result<(), TerrainError> {
        // Every stretch belongs to this until the systems can be told apart.
        self.map.drainage.rivers.push(RiverSystem::default());
        let entering: Vec<&Flow> = flows.iter().filter(|flow| self.is_blank(flow.from)).collect();
        for flow in &entering {
            let below = self.map.index.filled(flow.below());
            let below = below.ok_or(TerrainError::Damaged("an inflow leads to a blank hex"))?;
            let water = self.water(WaterRole::River);
            self.map.index.reserve(flow.from, below.elevation, water, WaterRole::River);
        }
        for flow in flows {
            self.lay(flow);
        }

        let is_open = |flow: &&Flow| self.is_blank(flow.below()) && self.map.is_land(flow.below());
        let mut leaving: Vec<&Flow> = flows.iter().filter(is_open).collect();
        // Where several rivers enter one blank hex, the lowest decides its elevation.
        leaving.sort_by_key(|flow| (self.height(self.bed(flow.from)), Reverse(flow.width)));
        leaving
            .retain(|flow| self.is_blank(flow.below()).then(|| self.claim(flow.below())).is_some());
        let count = self.map.filled().len();
        for flow in leaving {
            self.run_down(flow);
            limits::admit(&self.map.index.cells, flow.from, count)?;
        }
        // Only now, so that no river can run down into its own headwaters.
        for flow in entering {
            self.run_up(flow);
        }
        self.map.check_laws(self.rules)?;
        self.map.group_rivers(self.rules);
        Ok(())
    }

    fn lay(&mut self, flow: &Flow) {
        let Flow { from: hex, to, width, feature } = *flow;
        let gradient = Gradient::Level;
        let stretch =
            Stretch { hex, flows_to: Some(to), width, feature, gradient, upstream: 1, river: 0 };
        self.map.set_stretch(stretch);
        let below = self.map.index.cells.at(flow.below());
        if matches!(below.role, WaterRole::Lake | WaterRole::Marsh) && below.stretch.is_none() {
            let (hex, gradient) = (flow.below(), Gradient::End);
            self.map.set_stretch(Stretch {
                hex,
                flows_to: None,
                feature: None,
                gradient,
                ..stretch
            });
        }
    }

    fn run_down(&mut self, flow: &Flow) {
        let (hex, elevation) = (flow.below(), self.bed(flow.from));
        let length = self.length(hex, &self.rules.landscape.settings.downstream_length);
        let joins_up_to = Some(self.height(elevation));
        let trail = self.walk(Leg { joins_up_to, ..Leg::inland(hex, flow.to, length, 0) });
        let first = Step { hex, forks: false };
        let stem: Vec<Step> = trail.steps.iter().rev().copied().chain([first]).collect();
        let terms = Terms {
            fixed: Some((trail.steps.len(), Some(elevation))),
            inflow: self.least_flow(flow.width),
            ..self.terms(self.map.index.kinds(flow.from))
        };
        self.reserve(&Course::new(&stem, trail.joins, 0), terms);
    }

    fn run_up(&mut self, flow: &Flow) {
        let reach = self.map.hidden_reach(flow.from);
        if reach.is_some_and(|reach| reach.inflows.iter().any(Option::is_some)) {
            return;
        }
        let settings = &self.rules.landscape.settings;
        let length = match flow.width {
            Width::Stream => settings.canoe_flow / 2,
            width => self.least_flow(width) / 2 + self.length(flow.from, &settings.upstream_length),
        };
        let leg = Leg::inland(flow.from, flow.to.opposite(), length, 0);
        let stem = self.walk(Leg { from_sea: self.map.inland(flow.from), ..leg }).steps;
        let Some(lowest) = stem.first() else { return };
        let mut course = Course::new(&stem, Direction::between(lowest.hex, flow.from), 0);
        let mut rng = self.map.dice(flow.from, 0).rng(name_hash("rivers/resumed tributaries"));
        self.grow_tributaries(&mut course, &mut rng);
        self.reserve(&course, self.terms(self.map.index.kinds(flow.below())));
    }

    fn bed(&self, hex: Hex) -> KindId {
        self.map.index.cells.at(hex).elevation
    }

    fn length(&self, hex: Hex, dice: &Dice) -> u32 {
        dice.roll(&mut self.map.dice(hex, 0).rng(name_hash("rivers/resumed"))).max(1) as u32
    }

    fn least_flow(&self, width: Width) -> u32 {
        let settings = &self.rules.landscape.settings;
        match width {
            Width::Stream => 1,
            Width::River => settings.canoe_flow,
            Width::Great => settings.great_flow,
        }
    }
}
