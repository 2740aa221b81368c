//! The hex that the mouse or the arrow keys point at, and the route to it.

use bevy::ecs::message::MessageCursor;
use bevy::prelude::*;
use hexx::Hex;

use super::desk::{self, Stage};
use super::{moment, orders, playback};
use crate::campaign::{self, Command, Inspection, Outlook, Phase, Refusal};
use crate::terrain::Direction;
use crate::ui::kit::theme::{ACCENT, GILT, RULE};
use crate::ui::kit::{El, redraw};
use crate::view::{self, HexClicked, Hovered, Look, Outlines, Selected};

#[derive(Resource, Default)]
pub struct Aim {
    /// Moved by the arrow keys, until the mouse moves.
    cursor: Option<Hex>,
    /// The hex whose dice are laid out in full.
    pub studied: Option<Hex>,
    pub target: Option<Target>,
}

pub struct Target {
    pub hex: Hex,
    pub route: Result<campaign::Route, Refusal>,
}

pub fn follow_pointer(
    world: &mut World,
    mut moves: Local<MessageCursor<CursorMoved>>,
    mut clicks: Local<MessageCursor<HexClicked>>,
) {
    let has_moved = moves.read(world.resource()).count() > 0;
    let lets_go = has_moved && world.resource_mut::<Aim>().cursor.take().is_some();
    if lets_go || world.is_resource_changed::<Hovered>() {
        redraw(world);
    }
    for click in clicks.read(world.resource()).copied().collect::<Vec<_>>() {
        match click.button {
            PointerButton::Primary => choose(world, click.hex),
            _ => study(world, Some(click.hex)),
        }
        redraw(world);
    }
}

fn choose(world: &mut World, hex: Hex) {
    let outlook = desk::outlook(world);
    match (desk::stage(world), outlook.phase(), outlook.society.port_at(hex)) {
        (Stage::Turn, Phase::Field, _) if hex == outlook.at() => study(world, Some(hex)),
        (Stage::Turn, Phase::Field, _) => {
            world.resource_mut::<Aim>().studied = None;
            orders::give(world, Command::March { to: hex });
        }
        (Stage::Turn, Phase::Outfit, Some(port)) => orders::give(world, Command::Port { port }),
        (Stage::Moment(_), ..) => moment::go_on(world),
        _ => playback::skip(world),
    }
}

/// Lays out a hex's dice, or puts them away if they are out.
pub fn study(world: &mut World, hex: Option<Hex>) {
    let mut aim = world.resource_mut::<Aim>();
    aim.studied = hex.filter(|&hex| aim.studied != Some(hex));
}

/// The hex pointed at, or else the party's.
pub fn hex(world: &World) -> Hex {
    pointed(world).unwrap_or_else(|| desk::outlook(world).at())
}

fn pointed(world: &World) -> Option<Hex> {
    world.resource::<Aim>().cursor.or(world.resource::<Hovered>().0)
}

/// The arrows move a cursor over the map, and Enter marches to it.
pub fn keys(world: &World) -> El {
    use Direction::*;
    // Left and right zigzag, so that the cursor keeps to its row.
    let arrows = [
        (KeyCode::ArrowUp, [North, North]),
        (KeyCode::ArrowDown, [South, South]),
        (KeyCode::ArrowLeft, [SouthWest, NorthWest]),
        (KeyCode::ArrowRight, [SouthEast, NorthEast]),
    ];
    let mut keys = El::default();
    for (key, sides) in arrows {
        keys = keys.on_key(key, move |world| {
            let from = world.resource::<Aim>().cursor.unwrap_or_else(|| desk::outlook(world).at());
            let to = sides[from.x.rem_euclid(2) as usize].of(from);
            world.resource_mut::<Aim>().cursor = Some(to);
            world.write_message(Look::Keep(to));
        });
    }
    let Some(cursor) = world.resource::<Aim>().cursor else { return keys };
    keys.on_key(KeyCode::Enter, move |world| choose(world, cursor))
        .on_key(KeyCode::Escape, |world| world.resource_mut::<Aim>().cursor = None)
}

/// Works out the route, and marks it on the map.
pub fn plot(world: &mut World) {
    let (outlook, stage) = (desk::outlook(world), desk::stage(world));
    let is_marching = stage == Stage::Turn && outlook.phase() == Phase::Field;
    let aim = world.resource::<Aim>();
    let cursor = aim.cursor.filter(|&hex| is_marching && hex != outlook.at());
    let studied = aim.studied.filter(|_| is_marching);
    let hex = pointed(world).filter(|&hex| is_marching && hex != outlook.at());
    let target = hex.map(|hex| Target { hex, route: outlook.route(hex) });

    let legs = target.iter().flat_map(|target| &target.route).flat_map(|route| &route.legs);
    let route = [outlook.at()].into_iter().chain(legs.map(|leg| leg.to)).collect();
    let outlines = match (stage, outlook.phase()) {
        (Stage::Turn, Phase::Outfit) => range(&outlook),
        (Stage::Turn, Phase::Field) => {
            let source = studied.and_then(|hex| source(world, hex));
            blank_nearby(&outlook).chain(source.map(|hex| (hex, GILT))).collect()
        }
        _ => Vec::new(),
    };
    world.resource_mut::<view::Route>().set_if_neq(view::Route(route));
    world.resource_mut::<Selected>().set_if_neq(Selected(cursor.or(studied)));
    world.resource_mut::<Outlines>().set_if_neq(Outlines(outlines));
    let mut aim = world.resource_mut::<Aim>();
    (aim.target, aim.studied) = (target, studied);
}

/// The edge of the unknown, faintly, so that blank paper reads as somewhere to go.
fn blank_nearby(outlook: &Outlook) -> impl Iterator<Item = (Hex, Color)> {
    const REACH: u32 = 3;
    let is_known = |hex: Hex| outlook.knowledge.get(hex).is_some();
    let is_next = move |&hex: &Hex| {
        !is_known(hex)
            && outlook.society.inland(hex).is_some()
            && hex.all_neighbors().into_iter().any(is_known)
    };
    outlook.at().range(REACH).filter(is_next).map(|hex| (hex, RULE.with_alpha(0.45)))
}

/// The hexes at the limit of the outfit's range.
fn range(outlook: &Outlook) -> Vec<(Hex, Color)> {
    const FURTHEST: u32 = 100;
    let ring = outlook.at().ring(outlook.forecast().range.min(FURTHEST));
    let on_land = ring.filter(|&hex| outlook.society.inland(hex).is_some());
    on_land.map(|hex| (hex, ACCENT.with_alpha(0.55))).collect()
}

fn source(world: &World, hex: Hex) -> Option<Hex> {
    match campaign::inspect(world, desk::outlook(world).explorer.seat, hex)? {
        Inspection::Known { provenance, .. } => provenance?.source,
        Inspection::Blank(_) => None,
    }
}
