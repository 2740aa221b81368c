//! Places near the way that may repay a detour.

use hexx::Hex;

use super::mind::{Mind, best};
use super::thirst::is_dry;
use crate::campaign::{Days, FindKey, Known, RumourOf};
use crate::rules::WaterRole;
use crate::rules::content::Category;
use crate::terrain::RiverFeature;

/// The share of a detour's days that the new land along it does not repay.
const WASTE: f32 = 0.8;

/// A village is not called at again within so many steps.
const LATELY: usize = 8;

impl Mind<'_, '_> {
    /// The best place to call at on the way to `goal`, or on the way home where there is none.
    pub fn best_stop(&self, goal: Option<Hex>) -> Option<Hex> {
        let (at, reckoning) = (self.at(), &self.reckoning);
        let onward = |hex| {
            goal.map_or_else(|| reckoning.days_home(hex), |goal| reckoning.days_between(hex, goal))
        };
        let (direct, home) = (onward(at), reckoning.home);
        let stops =
            self.stops().into_iter().filter(|&(hex, _)| hex != at && self.is_in_bounds(hex));
        let weighed = stops.filter_map(|(hex, worth)| {
            let out = reckoning.days_between(at, hex);
            let round_trip = out + reckoning.days_home(hex);
            let range = self.range_for(worth);
            let thirst = if is_dry(self, hex) {
                self.cost_of_dry_days(self.expedition.thirst, Days(out as u32))
            } else {
                0.0
            };
            let gain = worth - thirst - WASTE * (out + onward(hex) - direct) - 0.1 * out;
            (round_trip <= range.max(home) && gain > 0.0)
                .then_some((hex, gain / (out + reckoning.step)))
        });
        best(weighed).map(|(hex, _)| hex)
    }

    fn stops(&self) -> Vec<(Hex, f32)> {
        let near =
            self.at().range(self.skill.reach.into()).filter_map(|hex| self.knowledge.get(hex));
        let mut stops: Vec<_> =
            near.map(|known| (known.tile.hex, self.worth_of_place(known))).collect();
        stops.retain(|&(_, worth)| worth > 0.0);
        stops.extend(self.lesser_sources());
        stops.extend(self.wonders());
        let camps = self.knowledge.camps.iter();
        stops.extend(camps.map(|camp| {
            (camp.hex, 2.0 * self.worth_of_fame(self.content().fame.last_camp.into()))
        }));
        stops.extend(self.expedition.promise.iter().map(|promise| {
            let peoples = &self.content().peoples;
            let kept = self.worth_of_favour(promise.nation, peoples.promise_kept.into());
            (promise.hex, kept + self.worth_of_goodwill(peoples.promise_broken.into()))
        }));
        stops
    }

    fn worth_of_place(&self, known: &Known) -> f32 {
        let (fame, hex) = (&self.content().fame, known.tile.hex);
        let village =
            self.knowledge.villages.get(&hex).filter(|_| {
                !self.expedition.trail.iter().rev().take(LATELY).any(|&past| past == hex)
            });
        let visit = village.map_or(0.0, |village| self.worth_of_visit(village.nation, hex));
        let landmark = match (known.tile.peak, known.tile.reach.and_then(|reach| reach.feature)) {
            _ if known.visited => None,
            (Some(height), _) => Some((Category::Peak, fame.of_peak(height.0), fame.peak_days)),
            (_, Some(RiverFeature::Waterfall(height))) => {
                Some((Category::Falls, fame.of_falls(height.0), 0))
            }
            _ if self.water_role(&known.tile) == WaterRole::Lake && known.tile.reach.is_some() => {
                Some((Category::Lake, 3 * u32::from(fame.lake_a_hex), 0))
            }
            _ => None,
        };
        let unclaimed = landmark.filter(|&(category, ..)| !self.is_charted_claim(category, hex));
        visit
            + unclaimed.map_or(0.0, |(category, base, days)| {
                self.worth_of_find(category, base, hex) - 1.5 * f32::from(days)
            })
    }

    /// For each river at hand whose source seems near: where to go next, and what that is worth.
    pub fn lesser_sources(&self) -> impl Iterator<Item = (Hex, f32)> {
        let mut mouths: Vec<Hex> =
            self.at().range(1).filter_map(|hex| self.mouth_of(hex)).collect();
        mouths.sort_unstable_by_key(|hex| hex.to_array());
        mouths.dedup();
        // The rivers at ports are weighed as goals.
        mouths.retain(|&mouth| self.society.port_at(mouth).is_none());
        let leads = mouths.into_iter().filter_map(|mouth| self.lead_from(mouth));
        leads.map(|lead| (lead.hex, lead.worth - WASTE * self.reckoning.step * lead.beyond as f32))
    }

    fn wonders(&self) -> impl Iterator<Item = (Hex, f32)> {
        let rumours = self.knowledge.rumours.iter().filter(|rumour| rumour.of == RumourOf::Wonder);
        rumours.filter_map(|rumour| {
            let (id, wonder) =
                self.content().wonders.iter().find(|(_, wonder)| wonder.name == rumour.name)?;
            let is_taken =
                self.is_claimed(|key| matches!(key, FindKey::Wonder(other) if other == id));
            let worth = self.worth_of_find(Category::Wonder, wonder.fame.into(), rumour.hex);
            (!is_taken).then_some((rumour.hex, worth - f32::from(wonder.days)))
        })
    }
}
