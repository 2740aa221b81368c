//! Which motif draws each kind, including a mod's kinds that bring no art.

use super::symbols::{Motif, Symbols};
use crate::rules::{Kind, KindId, Layer, Ruleset, WaterRole};

/// How one kind is drawn.
#[derive(Clone, Debug)]
pub struct Choice {
    pub motif: Motif,
    pub scale: f32,
    /// Whether it is filled with the kind's own colour, and not with the wash that it stands on.
    pub coloured: bool,
    /// The one variant used, where that is what tells kinds apart.
    pub variant: Option<usize>,
}

impl Choice {
    pub fn of(motif: &Motif) -> Self {
        Self { motif: motif.clone(), scale: 1.0, coloured: false, variant: None }
    }
}

/// A layer's choices, by kind.
pub struct Choices(Vec<Option<Choice>>);

impl Choices {
    pub fn get(&self, kind: KindId) -> Option<&Choice> {
        self.0.get(usize::from(kind.0))?.as_ref()
    }

    fn new(
        layer: &Layer,
        symbols: &Symbols,
        fallback: impl Fn(usize, &Kind) -> Option<Choice>,
    ) -> Self {
        let choose = |(index, kind): (usize, &Kind)| {
            let own = symbols.terrain.get(kind.art.as_ref().unwrap_or(&kind.id));
            own.map(Choice::of).or_else(|| fallback(index, kind))
        };
        Self(layer.kinds.iter().enumerate().map(choose).collect())
    }

    /// An elevation borrows the relief of nearest height, drawn larger or smaller to suit.
    pub fn elevation(rules: &Ruleset, symbols: &Symbols) -> Self {
        Self::new(rules.elevation(), symbols, |_, kind| {
            let height = relative_height(rules.elevation(), kind);
            let reliefs = symbols.terrain.values().filter_map(|m| Some((m, height - m.height?)));
            let (motif, above) = reliefs.min_by(|a, b| a.1.abs().total_cmp(&b.1.abs()))?;
            Some(Choice { scale: 1.0 + 2.0 * above.clamp(-0.15, 0.15), ..Choice::of(motif) })
        })
    }

    /// A vegetation borrows the motif that best matches its tags, or else gets a plain pattern.
    pub fn vegetation(rules: &Ruleset, symbols: &Symbols) -> Self {
        Self::new(rules.vegetation(), symbols, |index, kind| {
            let fits = |motif: &&Motif| {
                !motif.tags.is_empty() && motif.tags.iter().all(|tag| kind.tags.contains(tag))
            };
            let best = symbols.terrain.values().filter(fits).max_by_key(|motif| motif.tags.len());
            best.map(Choice::of).or_else(|| numbered(symbols, "pattern", index))
        })
    }

    pub fn water(rules: &Ruleset, symbols: &Symbols) -> Self {
        Self::new(rules.water(), symbols, |_, kind| {
            let role = match kind.role {
                WaterRole::Spring => "spring",
                WaterRole::Marsh => "marsh",
                _ => return None,
            };
            symbols.terrain.get(role).map(Choice::of)
        })
    }

    /// A kind of a mod's own layer gets a badge, but for the layer's starting kind: the usual one.
    pub fn extra(layer: &Layer, symbols: &Symbols) -> Self {
        if layer.hidden {
            return Self(Vec::new());
        }
        Self::new(layer, symbols, |index, _| {
            let badge = numbered(symbols, "badge", index + 3 * layer.slot.index())?;
            (index != usize::from(layer.start.0)).then_some(Choice { coloured: true, ..badge })
        })
    }
}

fn numbered(symbols: &Symbols, sign: &str, index: usize) -> Option<Choice> {
    Some(Choice { variant: Some(index), ..Choice::of(symbols.signs.get(sign)?) })
}

/// From 0 for the lowest kind of the layer to 1 for the highest.
pub fn relative_height(layer: &Layer, kind: &Kind) -> f32 {
    let count = |test: fn(&i16, &i16) -> bool| {
        layer.in_play().iter().filter(|&&other| test(&layer[other].height, &kind.height)).count()
            as f32
    };
    let (lower, higher) = (count(i16::lt), count(i16::gt));
    if lower + higher == 0.0 { 0.5 } else { lower / (lower + higher) }
}
