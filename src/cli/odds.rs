//! `headwaters odds`: the long-run shares of each layer, and what the mods change.

use std::io::{self, Write};

use bevy::ecs::world::World;
use indexmap::IndexMap;
use num_rational::BigRational;
use num_traits::ToPrimitive;
use serde::Serialize;

use super::{Mods, Outcome};
use crate::rules::{HexKinds, Kind, KindId, Layer, Rules, long_run};
use crate::tables::common_denominator;
use crate::terrain::{FillOrder, Filler, Map, MapPlan, TerrainError, begin};

const BAR_WIDTH: f64 = 40.0;
const LARGEST_DENOMINATOR_SHOWN: u32 = 9999;
const SAMPLE_HEXES: usize = 100_000;

#[derive(clap::Args)]
pub struct Args {
    /// Print JSON in place of a bar chart
    #[arg(long)]
    json: bool,
}

struct LayerShares<'a> {
    layer: &'a Layer,
    sampled: bool,
    shares: Vec<(&'a Kind, BigRational)>,
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    layers: IndexMap<&'a str, IndexMap<&'a str, f64>>,
    sampled: Vec<&'a str>,
}

pub fn run(args: Args, mods: &Mods) -> Outcome {
    let rules = mods.rules()?;
    let layers = shares_of(&rules)?;
    let mut out = io::stdout().lock();
    if args.json {
        let json = Json {
            layers: layers.iter().map(|shares| (&*shares.layer.id, shares.by_id())).collect(),
            sampled: layers.iter().filter(|s| s.sampled).map(|s| &*s.layer.id).collect(),
        };
        return Ok(writeln!(out, "{}", serde_json::to_string_pretty(&json)?)?);
    }
    let base = Rules::base();
    let before = if mods.folders.is_empty() { None } else { Some(shares_of(&base)?) };
    for (index, shares) in layers.iter().enumerate() {
        let was = before.as_ref().map(|layers| layers.get(index).map_or(&[][..], |s| &s.shares));
        write!(out, "{}", if index == 0 { "" } else { "\n" })?;
        shares.chart(was, &mut out)?;
    }
    Ok(())
}

fn shares_of(rules: &Rules) -> Result<Vec<LayerShares<'_>>, TerrainError> {
    let mut sample = Vec::new();
    let mut layers = Vec::new();
    for layer in rules.layers_by_slot() {
        let exact = long_run(rules, layer);
        let sampled = exact.is_none();
        if sampled && sample.is_empty() {
            sample = sample_map(rules)?;
        }
        let mut shares = exact.unwrap_or_else(|| shares_in(&sample, layer));
        let declared: Vec<_> = layer.declared().collect();
        shares.sort_by_key(|&(kind, _)| {
            (-i32::from(layer[kind].height), declared.iter().position(|&k| k == kind))
        });
        let shares = shares.into_iter().map(|(kind, share)| (&layer[kind], share)).collect();
        layers.push(LayerShares { layer, sampled, shares });
    }
    Ok(layers)
}

/// Rivers are not rolled hex by hex, so only a real map shows their share.
fn sample_map(rules: &Rules) -> Result<Vec<HexKinds>, TerrainError> {
    let mut world = World::new();
    begin(&mut world, rules, "odds".into(), MapPlan::default())?;
    Filler::new(FillOrder::Random).fill(&mut world, SAMPLE_HEXES - 1);
    let map = Map::of(&world);
    let tiles = map.filled().iter().filter_map(|&hex| map.tile(rules, hex));
    Ok(tiles.map(|tile| tile.kinds()).collect())
}

fn shares_in(sample: &[HexKinds], layer: &Layer) -> Vec<(KindId, BigRational)> {
    let mut counts = vec![0_usize; layer.kinds.len()];
    sample.iter().for_each(|hex| counts[usize::from(hex[layer.slot].0)] += 1);
    let counted = layer.declared().map(|kind| (kind, counts[usize::from(kind.0)]));
    let present = counted.filter(|(kind, count)| *count > 0 || layer.in_play().contains(kind));
    present
        .map(|(kind, count)| (kind, BigRational::new(count.into(), sample.len().into())))
        .collect()
}

impl<'a> LayerShares<'a> {
    fn by_id(&self) -> IndexMap<&'a str, f64> {
        self.shares.iter().map(|(kind, share)| (&*kind.id, rounded(share))).collect()
    }

    /// `before` is the same layer in the base game, where there are mods to compare it with.
    fn chart(
        &self,
        before: Option<&[(&Kind, BigRational)]>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let method = if self.sampled { "sampled from 100,000 hexes" } else { "exact" };
        let hidden = if self.layer.hidden { ", hidden" } else { "" };
        let change = match before {
            Some([]) => ", added by a mod",
            Some(before) if exact_by_id(before) == exact_by_id(&self.shares) => {
                ", as in the base game"
            }
            _ => "",
        };
        writeln!(out, "{} ({method}{hidden}{change})", self.layer.name)?;
        let before = before.filter(|_| change.is_empty());

        let all = self.shares.iter().chain(before.into_iter().flatten());
        let width = all.map(|(kind, _)| kind.name.chars().count()).max().unwrap_or(0);
        let whole = common_denominator(self.shares.iter().map(|(_, share)| share));
        let shows_fractions = !self.sampled && whole <= LARGEST_DENOMINATOR_SHOWN.into();
        for (kind, share) in &self.shares {
            let percent = rounded(share) * 100.0;
            write!(out, "  {:width$}  {percent:5.1}%", kind.name)?;
            if shows_fractions {
                let digits = whole.to_string().len();
                write!(out, "  {:>digits$}/{whole}", (share * &whole).to_integer().to_string())?;
            }
            match before.map(|before| before.iter().find(|was| was.0.id == kind.id)) {
                Some(Some((_, was))) => write!(out, "  was {:5.1}%", rounded(was) * 100.0)?,
                Some(None) => write!(out, "  {:10}", "new")?,
                None => {}
            }
            writeln!(out, "  {}", "█".repeat((rounded(share) * BAR_WIDTH).ceil() as usize))?;
        }
        for (kind, was) in before.into_iter().flatten() {
            if self.shares.iter().all(|now| now.0.id != kind.id) {
                writeln!(out, "  {:width$}    gone  was {:5.1}%", kind.name, rounded(was) * 100.0)?;
            }
        }
        Ok(())
    }
}

fn exact_by_id<'a>(shares: &'a [(&Kind, BigRational)]) -> IndexMap<&'a str, &'a BigRational> {
    shares.iter().map(|(kind, share)| (&*kind.id, share)).collect()
}

fn rounded(share: &BigRational) -> f64 {
    share.to_f64().unwrap_or(0.0)
}
