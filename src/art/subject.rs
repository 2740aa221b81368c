//! The things that a map shows, as a legend or a tileset lists them.

use smallvec::SmallVec;

use super::{Art, feature_sign, marker_sign};
use crate::rules::{KindId, Ruleset, Slot, WaterRole};
use crate::terrain::{Direction, MarkerKind, Metres, Reach, RiverFeature, Tile, Width};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Subject {
    Kind(Slot, KindId),
    River(Bed),
    Feature(RiverFeature, Bed),
    Peak,
    Marker(MarkerKind),
}

/// The way that water takes through a hex.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bed(pub(super) Reach);

impl Bed {
    pub fn across(width: Width) -> Self {
        let mut inflows = [None; 6];
        inflows[Direction::NorthWest as usize] = Some(width);
        Self(Reach { flows_to: Some(Direction::SouthEast), width, inflows, feature: None })
    }
}

impl Art {
    /// What a hex shows, from the ground up.
    pub fn subjects(&self, tile: &Tile) -> SmallVec<[Subject; 8]> {
        let (mut subjects, in_open_water) = (SmallVec::new(), self.is_open_water(tile));
        if !in_open_water {
            subjects.push(Subject::Kind(Slot::VEGETATION, tile.vegetation));
            subjects.push(Subject::Kind(Slot::ELEVATION, tile.elevation));
            subjects.extend(tile.peak.map(|_| Subject::Peak));
        }
        if !matches!(self.role(tile), WaterRole::Dry | WaterRole::River) {
            subjects.push(Subject::Kind(Slot::WATER, tile.water));
        }
        if let Some(reach) = tile.reach.filter(|_| !in_open_water) {
            let bed = Bed(Reach { feature: None, ..reach });
            subjects.push(Subject::River(bed));
            subjects.extend(reach.feature.map(|feature| match feature {
                RiverFeature::Waterfall(_) => {
                    Subject::Feature(RiverFeature::Waterfall(Metres(0)), bed)
                }
                feature => Subject::Feature(feature, bed),
            }));
        }
        let extras = self.extras.iter().zip(tile.extras).filter(|(look, _)| look.is_shown);
        if self.role(tile) != WaterRole::Sea {
            subjects.extend(extras.map(|(look, kind)| Subject::Kind(look.slot, kind)));
        }
        subjects
    }
}

impl Subject {
    /// The one that stands for it in a legend.
    pub fn typical(self) -> Self {
        match self {
            Self::River(bed) => Self::River(Bed::across(bed.0.width)),
            Self::Feature(feature, _) => Self::Feature(feature, Bed::across(Width::River)),
            _ => self,
        }
    }

    pub fn id(self, rules: &Ruleset) -> &str {
        match self {
            Self::Kind(slot, kind) => &rules.layer(slot)[kind].id,
            Self::River(_) => "river",
            Self::Feature(feature, _) => feature_sign(feature),
            Self::Peak => "peak",
            Self::Marker(kind) => marker_sign(kind),
        }
    }

    pub fn name(self, rules: &Ruleset) -> &str {
        match self {
            Self::Kind(slot, kind) => &rules.layer(slot)[kind].name,
            Self::River(bed) => Self::width_name(bed.0.width),
            Self::Feature(RiverFeature::Cataract, _) => "Cataract",
            Self::Feature(RiverFeature::Waterfall(_), _) => "Falls",
            Self::Feature(RiverFeature::Gorge, _) => "Gorge",
            Self::Feature(RiverFeature::Ford, _) => "Ford",
            Self::Peak => "Summit",
            Self::Marker(kind) => Self::marker_name(kind),
        }
    }

    pub fn heading(self, rules: &Ruleset) -> &str {
        match self {
            Self::Kind(slot, _) => &rules.layer(slot).name,
            Self::River(_) | Self::Feature(..) => "Rivers",
            Self::Peak | Self::Marker(_) => "Places",
        }
    }

    pub fn width_name(width: Width) -> &'static str {
        match width {
            Width::Stream => "Stream",
            Width::River => "River",
            Width::Great => "Great river",
        }
    }

    pub fn marker_name(kind: MarkerKind) -> &'static str {
        match kind {
            MarkerKind::Port => "Port",
            MarkerKind::Village => "Village",
            MarkerKind::Cache => "Cache",
            MarkerKind::Camp => "Last camp",
            MarkerKind::Ruin => "Ruin",
            MarkerKind::Wonder => "Wonder",
            MarkerKind::Source => "Source",
            MarkerKind::Rumour => "Report",
        }
    }
}
