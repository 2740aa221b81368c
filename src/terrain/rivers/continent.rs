//! Rolls all the rivers of a bounded land before any of it is seen, the great ones first.

use hexx::Hex;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt};

use super::Meeting;
use super::course::Course;
use super::reserve::Terms;
use super::walk::{Leg, Step};
use crate::rules::{Scenario, WaterRole};
use crate::tables::{keyed_rng, name_hash};
use crate::terrain::Direction;
use crate::terrain::mapper::Mapper;

/// How many courses are tried for one great river before the land is given up.
const TRIES: u32 = 300;

/// How many places are tried for each lesser river.
const LESSER_TRIES: u32 = 6;

/// What the rivers of one land are drawn from.
struct Survey<'a> {
    scenario: &'a Scenario,
    shore: Vec<Hex>,
    /// The greatest distance from the shore.
    depth: u32,
    rng: Xoshiro256PlusPlus,
}

struct GreatRiver {
    course: Course,
    /// The lowest node at which it parts into two rivers of equal width.
    parting: Option<usize>,
}

impl GreatRiver {
    fn mouth(&self) -> Hex {
        self.course.nodes[0].hex
    }

    fn source(&self) -> Hex {
        self.course.nodes[self.course.stem - 1].hex
    }
}

impl Mapper<'_> {
    /// None where the great rivers do not fit.
    pub(in crate::terrain) fn drain(&mut self, scenario: &Scenario, attempt: u32) -> Option<()> {
        let land = self.map.land.as_ref()?;
        let rng = keyed_rng(&[self.map.seed, name_hash("rivers/continent"), attempt.into()]);
        let mut survey =
            Survey { scenario, shore: land.shore.clone(), depth: land.depth.into(), rng };
        if self.rules.water().produces(WaterRole::River) {
            let shortest_great = self.roll_great_rivers(&mut survey)?;
            self.roll_lesser_rivers(&mut survey, shortest_great.saturating_sub(1));
        }
        self.map.drainage.complete = true;
        Some(())
    }

    /// Returns the length of the shortest.
    fn roll_great_rivers(&mut self, survey: &mut Survey) -> Option<u32> {
        let scenario = survey.scenario;
        let greatest = scenario.greatest_length.roll(&mut survey.rng).max(3) as u32;
        let mut rivers: Vec<GreatRiver> = Vec::new();
        for rank in 0..scenario.great_rivers {
            let length = match rank {
                0 => greatest,
                _ => (scenario.great_length.roll(&mut survey.rng).max(2) as u32).min(greatest - 1),
            };
            let river = (0..TRIES).find_map(|_| self.try_great_river(survey, length, &rivers))?;
            rivers.push(river);
        }
        for river in &mut rivers {
            self.grow_tributaries(&mut river.course, &mut survey.rng);
        }
        for (rank, GreatRiver { course, parting }) in rivers.iter().enumerate() {
            let flows = course.flows();
            let canoe_flow = self.rules.landscape.settings.canoe_flow;
            let without_parting = (flows[0] * 2 / 3).max(canoe_flow + 1).min(flows[0]);
            let great_flow = parting.map_or(without_parting, |node| flows[node]);
            let number = self.reserve(course, Terms { great_flow, ..self.terms(self.map.start) });
            let system = &mut self.map.drainage.rivers[number as usize];
            (system.great, system.greatest) = (true, rank == 0);
        }
        Some(rivers.iter().map(|river| river.course.stem as u32).min().unwrap_or(u32::MAX))
    }

    fn try_great_river(
        &mut self,
        survey: &mut Survey,
        length: u32,
        earlier: &[GreatRiver],
    ) -> Option<GreatRiver> {
        let scenario = survey.scenario;
        let drawn = scenario.drawing.as_ref();
        let drawn_mouths = drawn.map_or(&[][..], |coast| &coast.mouths);
        let mouth = if earlier.len() < drawn_mouths.len() {
            pick(drawn_mouths, &mut survey.rng)?
        } else {
            self.pick_mouth(&survey.shore, &mut survey.rng)?
        };
        let spacing = if drawn_mouths.contains(&mouth) { 0 } else { survey.depth };
        let is_far =
            |source: Hex, port: Hex| source.unsigned_distance_to(port) >= scenario.source_distance;
        if earlier.iter().any(|river| river.mouth().unsigned_distance_to(mouth) < spacing)
            || earlier.first().is_some_and(|greatest| !is_far(greatest.source(), mouth))
        {
            return None;
        }

        let course = self.rise_from_sea(mouth, length, length, survey.rng.random())?;
        let mut river = GreatRiver { course, parting: None };
        let inland = self.map.inland(river.source());
        let is_remote = if earlier.is_empty() {
            let ports = drawn.into_iter().flat_map(|coast| coast.ports.iter().chain(&coast.mouths));
            inland * 2 >= survey.depth.min(length / 2)
                && ports.chain([&mouth]).all(|&port| is_far(river.source(), port))
        } else {
            inland * 3 >= survey.depth.min(length / 2)
        };
        if is_remote && self.part(&mut river, scenario.forks, &mut survey.rng) {
            return Some(river);
        }
        self.release(river.course.hexes());
        None
    }

    /// Adds the forks that make a great river a puzzle: each branch carries a canoe, and is nearly
    /// as long as the stem above it.
    fn part(&mut self, river: &mut GreatRiver, forks: u32, rng: &mut impl Rng) -> bool {
        let canoe_flow = self.rules.landscape.settings.canoe_flow;
        let stem = river.course.stem as u32;
        (1..=forks).all(|fork| {
            let above = stem * fork / (forks + 2) + rng.random_range(0..=stem / 8);
            let length = (above * 2 / 3).max(canoe_flow)..=u32::MAX;
            let above = above.max(length.start() + 1);
            let nearby =
                [0, 1, -1, 2, 3].into_iter().filter_map(|offset| above.checked_add_signed(offset));
            let nodes =
                nearby.filter_map(|above| stem.checked_sub(above + 1)).map(|node| node as usize);
            let upper = river.parting.unwrap_or(usize::MAX);
            river.parting = nodes
                .filter(|node| (2..upper).contains(node))
                .find(|&node| self.fork(&mut river.course, node, length.clone()));
            river.parting.is_some()
        })
    }

    fn roll_lesser_rivers(&mut self, survey: &mut Survey, longest: u32) {
        let Survey { scenario, shore, rng, .. } = survey;
        let shortest = self.rules.landscape.settings.shortest_river.max(2);
        // Only the great rivers show as great.
        let terms = Terms { great_flow: u32::MAX, ..self.terms(self.map.start) };
        for _ in 0..scenario.small_rivers {
            let length = (scenario.small_length.roll(rng).max(0) as u32).max(shortest).min(longest);
            let course = (0..LESSER_TRIES).find_map(|_| {
                self.rise_from_sea(
                    self.pick_mouth(shore, rng)?,
                    shortest.max(length * 2 / 3),
                    length,
                    rng.random(),
                )
            });
            if let Some(mut course) = course {
                self.grow_tributaries(&mut course, rng);
                self.reserve(&course, terms);
            }
        }
        let interior: Vec<Hex> = self.map.land().filter(|&hex| self.map.inland(hex) > 3).collect();
        let meeting = Meeting::rolled(self.map.start).no_longer_than(longest);
        for _ in 0..scenario.inland_rivers {
            (0..LESSER_TRIES)
                .filter_map(|_| pick(&interior, rng))
                .any(|hex| self.is_blank(hex) && self.meet_river(hex, terms.water, meeting));
        }
    }

    /// The most sheltered of a few places, since rivers reach the sea in bays and not at capes.
    fn pick_mouth(&self, shore: &[Hex], rng: &mut impl Rng) -> Option<Hex> {
        (0..3).filter_map(|_| pick(shore, rng)).max_by_key(|&mouth| self.map.shelter(mouth))
    }

    /// Claims a stem upstream from a mouth, or nothing if it would be shorter than `shortest`.
    fn rise_from_sea(
        &mut self,
        mouth: Hex,
        shortest: u32,
        length: u32,
        throw: u32,
    ) -> Option<Course> {
        if !self.is_blank(mouth) || !self.courses_around(mouth).is_empty() {
            return None;
        }
        let sides = (0..6).map(|turn| Direction::North.turned(turn + (throw % 6) as i32));
        let outfall = sides.into_iter().find(|side| {
            !self.map.is_land(side.of(mouth)) && self.map.inland(side.opposite().of(mouth)) > 0
        })?;
        self.claim(mouth);
        let leg = Leg::inland(mouth, outfall.opposite(), length.saturating_sub(1), throw);
        let mut stem = self.walk(Leg { from_sea: 0, ..leg }).steps;
        stem.insert(0, Step { hex: mouth, forks: false });
        let course = Course::new(&stem, Some(outfall), throw);
        if stem.len() < shortest as usize {
            self.release(course.hexes());
            return None;
        }
        Some(course)
    }
}

fn pick(hexes: &[Hex], rng: &mut impl Rng) -> Option<Hex> {
    (!hexes.is_empty()).then(|| hexes[rng.random_range(0..hexes.len() as u32) as usize])
}
