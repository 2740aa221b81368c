//! The inverse of odds: a table that moves one step at a time, from the shares it should give.
//!
//! Such a table has given shares exactly when, between each kind and the next, the faces that lead
//! forward and those that lead back are in the ratio of their shares.

use num_rational::BigRational;
use num_traits::{ToPrimitive, Zero};

use super::{Faces, settled_shares};

/// How much more a wrong share counts than a wrong stickiness.
const SHARE_WEIGHT: f64 = 1000.0;

pub struct Fit {
    sides: usize,
    links: Vec<Link>,
}

/// How many faces lead from one kind to the next, and how many from the next back to it.
#[derive(Clone, Copy, Default)]
struct Link {
    forward: usize,
    back: usize,
}

impl Fit {
    /// `wanted` are positive. `stay` is the chance that a hex keeps its source's kind.
    pub fn new(wanted: &[BigRational], sides: u16, stay: f64) -> Self {
        let sides = usize::from(sides);
        let ratios: Vec<_> = wanted.windows(2).map(|pair| &pair[1] / &pair[0]).collect();
        let search = |links_for: fn(&BigRational, usize) -> Vec<(Link, f64)>| {
            best_links(ratios.iter().map(|ratio| links_for(ratio, sides)), sides, stay)
        };
        // One face each way is always among the near links, and fits on any die.
        let links = search(exact_links).or_else(|| search(near_links)).unwrap_or_default();
        Self { sides, links }
    }

    /// The faces that lead from kind `from` to kind `to`.
    pub fn faces(&self, from: usize, to: usize) -> Faces {
        let before: usize = (0..to).map(|earlier| self.count(from, earlier)).sum();
        Faces::from(before as i32 + 1..=(before + self.count(from, to)) as i32)
    }

    /// The table's own long-run shares.
    pub fn shares(&self) -> Vec<BigRational> {
        let kinds = 0..=self.links.len();
        let row = |from| {
            let chance = |to| BigRational::new(self.count(from, to).into(), self.sides.into());
            kinds.clone().map(|to| (to, chance(to))).filter(|to| !to.1.is_zero()).collect()
        };
        settled_shares(&kinds.clone().map(row).collect::<Vec<_>>()).unwrap_or_default()
    }

    /// The least and the greatest chance that a kind stays as it is.
    pub fn stay(&self) -> [f64; 2] {
        let counts = (0..=self.links.len()).map(|kind| self.count(kind, kind));
        [counts.clone().min(), counts.max()].map(|n| n.unwrap_or(0) as f64 / self.sides as f64)
    }

    fn count(&self, from: usize, to: usize) -> usize {
        let back = from.checked_sub(1).map_or(0, |link| self.links[link].back);
        let forward = self.links.get(from).map_or(0, |link| link.forward);
        match to as isize - from as isize {
            -1 => back,
            0 => self.sides - back - forward,
            1 => forward,
            _ => 0,
        }
    }
}

fn exact_links(ratio: &BigRational, sides: usize) -> Vec<(Link, f64)> {
    let [forward, back] =
        [ratio.numer(), ratio.denom()].map(|n| n.to_usize().unwrap_or(usize::MAX));
    let link = |times| (Link { forward: forward * times, back: back * times }, 0.0);
    (1..=sides / forward.max(back)).map(link).collect()
}

/// Each with the cost of its error.
fn near_links(ratio: &BigRational, sides: usize) -> Vec<(Link, f64)> {
    let ratio = ratio.to_f64().unwrap_or(1.0);
    let nearest = |count: f64| (count.round() as usize).clamp(1, sides);
    let links = (1..=sides).flat_map(|count| {
        let (forward, back) = (nearest(count as f64 * ratio), nearest(count as f64 / ratio));
        [Link { forward, back: count }, Link { forward: count, back }]
    });
    let cost = |link: Link| {
        let error = link.forward as f64 / (link.forward + link.back) as f64 - ratio / (1.0 + ratio);
        SHARE_WEIGHT * error * error
    };
    links.chain([Link { forward: 1, back: 1 }]).map(|link| (link, cost(link))).collect()
}

/// The cheapest choice of one link from each list that leaves no kind with more than `sides` faces.
fn best_links(
    choices: impl Iterator<Item = Vec<(Link, f64)>>,
    sides: usize,
    stay: f64,
) -> Option<Vec<Link>> {
    // The best run of links so far, for each count of faces that its last one leads back by.
    type Runs = Vec<Option<(f64, Vec<Link>)>>;
    let cheapest = |runs: &Runs, forward: usize| {
        let fitting = runs.iter().enumerate().take(sides - forward + 1);
        let costs = fitting.filter_map(|(back, run)| {
            let off = (sides - back - forward) as f64 / sides as f64 - stay;
            run.as_ref().map(|(cost, links)| (cost + off * off, links))
        });
        costs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(cost, links)| (cost, links.clone()))
    };
    let mut runs: Runs = vec![Some((0.0, Vec::new()))];
    for links in choices {
        let mut longer: Runs = vec![None; sides + 1];
        for (link, error) in links {
            let Some((cost, mut run)) = cheapest(&runs, link.forward) else { continue };
            if longer[link.back].as_ref().is_none_or(|best| cost + error < best.0) {
                run.push(link);
                longer[link.back] = Some((cost + error, run));
            }
        }
        runs = longer;
    }
    cheapest(&runs, 0).map(|(_, links)| links)
}
