//! The map's shares of each kind, against those that the tables lead to in the long run.

use bevy::prelude::*;

use crate::rules::{KindId, Layer, Rules, Slot, WaterRole, long_run_f64};
use crate::ui::atlas::lens::{self, Lens};
use crate::ui::atlas::playhead::Playhead;
use crate::ui::atlas::table;
use crate::ui::kit::theme::{INK, RULE};
use crate::ui::kit::*;
use crate::view::{Studio, colour};

/// A bar is full at this many times the largest long-run share.
const HEADROOM: f64 = 1.5;

/// Solved once for each set of rules.
#[derive(Resource)]
pub struct LongRun {
    rules: Rules,
    shares: Vec<(Slot, KindId, f64)>,
}

impl LongRun {
    pub fn of(rules: &Rules) -> Self {
        let shares = rules.layers.iter().flat_map(|layer| {
            let solved = long_run_f64(rules, layer).into_iter().flatten();
            solved.map(|(kind, share)| (layer.slot, kind, share))
        });
        Self { rules: rules.clone(), shares: shares.collect() }
    }

    pub fn is_of(&self, rules: &Rules) -> bool {
        self.rules.is(rules)
    }

    fn share(&self, slot: Slot, kind: KindId) -> Option<f64> {
        self.shares.iter().find(|it| (it.0, it.1) == (slot, kind)).map(|it| it.2)
    }
}

pub fn chart(world: &World) -> El {
    let (rules, lens) = (world.resource::<Rules>(), *world.resource::<Lens>());
    let layers = rules.shown_layers();
    (column().gap(5.0).child(choice(Lens::all(rules), &lens, table::look_through)))
        .children(lens.key().map(aside))
        .children(layers.map(|layer| bars(world, layer)))
}

fn bars(world: &World, layer: &Layer) -> El {
    let (head, long_run) = (world.resource::<Playhead>(), world.resource::<LongRun>());
    let mut kinds: Vec<KindId> = layer.in_play().to_vec();
    if layer.slot == Slot::ELEVATION {
        kinds.reverse();
    }
    let placed = |kind: &KindId| head.share(layer.slot, *kind) > 0.0 && !kinds.contains(kind);
    kinds.extend(layer.declared().filter(placed).collect::<Vec<_>>());
    kinds.retain(|&kind| layer[kind].role != WaterRole::Sea);

    let largest =
        kinds.iter().filter_map(|&kind| long_run.share(layer.slot, kind)).reduce(f64::max);
    let full = largest.map_or(1.0, |largest| (largest * HEADROOM).min(1.0));
    let about = match largest {
        Some(_) => {
            "Each bar is a share of the land so far. Its tick is the exact long-run share, \
                    solved from the table. Rivers pull a map a little away from it."
        }
        None => "Shares of the land so far. No exact long-run shares can be solved for this layer.",
    };
    let titles = (row().child(heading(&layer.name).grow()))
        .child(figure(aside("map")))
        .child(figure(aside(if largest.is_some() { "exact" } else { "" })));
    column().child(titles.hint(about)).children(kinds.into_iter().map(|kind| {
        let (share, exact) = (head.share(layer.slot, kind), long_run.share(layer.slot, kind));
        let fill = world.get_resource::<Studio>().map(|it| lens::kind_colour(&it.art, layer, kind));
        let name = row().width(76.0).style(|node| node.overflow = Overflow::clip());
        (row().child(name.child(small(&layer[kind].name).one_line())))
            .child(bar(share / full, exact.map(|exact| exact / full), fill.map_or(RULE, colour)))
            .child(figure(small(percentage(share))))
            .child(figure(small(exact.map(percentage).unwrap_or_default()).faded()))
    }))
}

fn bar(length: f64, tick: Option<f64>, fill: Color) -> El {
    let along = |share: f64| percent(100.0 * share.min(1.0) as f32);
    let bar = El::default().height(11.0).fill(fill).border(RULE);
    let tick = tick.map(|tick| {
        let mark = El::default().width(2.0).height(17.0).fill(INK);
        mark.style(|node| (node.position_type, node.left) = (PositionType::Absolute, along(tick)))
    });
    row().grow().child(bar.style(|node| node.width = along(length))).children(tick)
}

fn figure(words: El) -> El {
    row().width(43.0).justify(JustifyContent::End).child(words.one_line())
}

fn percentage(share: f64) -> String {
    if share > 0.9995 { "100%".to_owned() } else { format!("{:.1}%", share * 100.0) }
}
