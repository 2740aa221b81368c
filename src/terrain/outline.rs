//! Makes up a coast: land spreads from the centre over a rough field until there is enough of it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use hexx::Hex;
use rand::RngExt;

use super::flood::holes;
use super::grid::Grid;
use super::{ChunkMap, Direction, Sides};
use crate::tables::{keyed_rng, name_hash};

/// Land with about `interior` hexes that do not touch the sea, in one piece and without holes.
/// None where it closed round a sea so wide that filling that would make it too large.
pub(super) fn outline(seed: u64, attempt: u32, interior: u32) -> Option<ChunkMap<()>> {
    let relief = Relief::new(seed, attempt, interior);
    let mut land = ChunkMap::default();
    let mut land_neighbours = Grid::<u8>::default();
    let mut edge = BinaryHeap::from([Reverse((0, 0, 0))]);
    let mut enclosed = 0;
    while enclosed < interior
        && let Some(Reverse((_, q, r))) = edge.pop()
    {
        let hex = Hex::new(q, r);
        land.insert(hex, ());
        enclosed += u32::from(land_neighbours.at(hex) == 6);
        land_neighbours.update_around(hex, |side, count| {
            let next = side.of(hex);
            *count += 1;
            if land.contains(next) {
                enclosed += u32::from(*count == 6);
            } else if *count == 1 {
                edge.push(Reverse((relief.depth(next), next.x, next.y)));
            }
        });
    }
    let mut offshore: Vec<Hex> =
        edge.into_iter().map(|Reverse((_, q, r))| Hex::new(q, r)).collect();
    offshore.sort_unstable_by_key(|hex| (hex.x, hex.y));
    silt_up_creeks(&mut land, &offshore);
    let holes = holes(&offshore, usize::MAX, |hex| land.contains(hex));
    for &hex in &holes {
        land.insert(hex, ());
    }
    (holes.len() as u32 <= interior / 50).then_some(land)
}

/// A creek one hex wide reads as a slip of the pen.
fn silt_up_creeks(land: &mut ChunkMap<()>, offshore: &[Hex]) {
    for &hex in offshore {
        let around = Direction::each(|side| land.contains(side.of(hex)));
        let sides = Sides::matching(&around, |&is_land| is_land);
        if sides.len() >= 5 || (sides.len() == 4 && sides.arcs() == 2) {
            land.insert(hex, ());
        }
    }
}

type Point = [f32; 2];

/// How deep the sea floor lies at each hex. Only exactly rounded arithmetic is used, so that every
/// platform agrees.
struct Relief {
    key: u64,
    /// Roughly the land's radius, in hexes.
    radius: f32,
    /// Round masses of land, as centre and radius, in units of `radius`.
    lobes: Vec<(Point, f32)>,
}

impl Relief {
    /// Wavelength and amplitude, in radii: gulfs, bays, coves.
    const SWELLS: [(f32, f32); 3] = [(0.75, 0.52), (0.32, 0.38), (0.14, 0.17)];

    fn new(seed: u64, attempt: u32, interior: u32) -> Self {
        let mut rng = keyed_rng(&[seed, name_hash("coast"), attempt.into()]);
        let mut lobes = vec![([0.0, 0.0], 0.8)];
        let count = rng.random_range(3..=5_u32) as usize;
        while lobes.len() < count {
            let centre = [(); 2].map(|()| rng.random::<f32>() * 2.2 - 1.1);
            if (0.6..1.1).contains(&distance(centre, [0.0, 0.0])) {
                lobes.push((centre, 0.3 + rng.random::<f32>() * 0.35));
            }
        }
        Self { key: rng.random(), radius: (interior as f32 / 3.6).sqrt() + 1.0, lobes }
    }

    fn depth(&self, hex: Hex) -> i32 {
        let (q, r) = (hex.x as f32 / self.radius, hex.y as f32 / self.radius);
        let point = [q * 0.866_025_4, r + q / 2.0];
        let beyond_lobes = self.lobes.iter().map(|&(centre, size)| distance(point, centre) - size);
        let swell: f32 = (0..)
            .zip(Self::SWELLS)
            .map(|(octave, (length, height))| {
                height * self.noise(octave, point.map(|x| x / length))
            })
            .sum();
        ((beyond_lobes.fold(f32::MAX, f32::min) + swell) * 10_000.0) as i32
    }

    /// Smooth noise between -0.5 and 0.5.
    fn noise(&self, octave: u64, point: Point) -> f32 {
        let [x, y] = point.map(|x| x.floor() as i64);
        let [u, v] = point.map(|x| x - x.floor()).map(|t| t * t * (3.0 - 2.0 * t));
        let corner = |dx: i64, dy: i64| {
            let place = ((x + dx) << 32 ^ (y + dy)) as u64;
            keyed_rng(&[self.key.wrapping_add(octave), place]).random::<f32>() - 0.5
        };
        let blend = |from: f32, to: f32, share: f32| from + (to - from) * share;
        blend(blend(corner(0, 0), corner(1, 0), u), blend(corner(0, 1), corner(1, 1), u), v)
    }
}

fn distance([ax, ay]: Point, [bx, by]: Point) -> f32 {
    ((ax - bx) * (ax - bx) + (ay - by) * (ay - by)).sqrt()
}
