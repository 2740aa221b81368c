//! The whole chart in small, with a frame round what the window shows.

use bevy::prelude::*;

use super::backdrop::Backdrop;
use super::shown::{self, Survey};
use super::studio::colour;
use super::{Look, MapHandled, Motion, Studio, Viewport, image_of, space};
use crate::art::Picture;

const PIXELS: UVec2 = UVec2::new(176, 132);
/// The least time between two paintings of a chart that keeps changing.
const REST_SECONDS: f32 = 0.5;

/// Makes a minimap of a node, which should be 4 wide by 3 high. Pressing it moves the camera.
#[derive(Component, Default)]
#[require(ImageNode = ImageNode::default().with_mode(NodeImageMode::Stretch))]
pub struct Minimap {
    area: Option<Rect>,
    stale: bool,
    seconds_unpainted: f32,
}

#[derive(Component)]
pub(super) struct WindowFrame;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(add_frame).add_observer(look::<Press>).add_observer(look::<Drag>);
}

fn add_frame(added: On<Add, Minimap>, mut commands: Commands) {
    let node = Node { position_type: PositionType::Absolute, border: px(1.5).all(), ..default() };
    commands.spawn((WindowFrame, node, Pickable::IGNORE, ChildOf(added.entity)));
}

fn look<E: std::fmt::Debug + Clone + Reflect>(
    event: On<Pointer<E>>,
    minimaps: Query<(&Minimap, &ComputedNode, &UiGlobalTransform)>,
    ui_scale: Res<UiScale>,
    (mut looks, mut handled): (MessageWriter<Look>, MessageWriter<MapHandled>),
) {
    if let Ok((Minimap { area: Some(area), .. }, node, &transform)) = minimaps.get(event.entity) {
        let physical = event.pointer_location.position / node.inverse_scale_factor / ui_scale.0;
        if let Some(share) = node.normalize_point(transform, physical) {
            let share = share.clamp(Vec2::splat(-0.5), Vec2::splat(0.5));
            looks.write(Look::At(space::hex_at(
                area.center() + space::flipped(share) * area.size(),
            )));
            handled.write(MapHandled);
        }
    }
}

pub(super) fn paint(world: &mut World, minimaps: &mut QueryState<(&mut Minimap, &mut ImageNode)>) {
    let &Survey { refreshed, cut, bounds, .. } = world.resource();
    let step = world.resource::<Motion>().step();
    let (mut stale, mut due) = (false, false);
    for (mut minimap, _) in minimaps.iter_mut(world) {
        minimap.stale |= refreshed || minimap.area.is_none();
        if minimap.stale {
            minimap.seconds_unpainted += step;
            stale = true;
            due |= cut || minimap.area.is_none() || minimap.seconds_unpainted > REST_SECONDS;
        }
    }
    if stale {
        world.resource_mut::<Motion>().keep_awake();
    }
    if due {
        let known = bounds.unwrap_or_default().inflate(3.0);
        let pixel = (known.size() / PIXELS.as_vec2()).max_element().max(0.3);
        let area = Rect::from_center_size(known.center(), PIXELS.as_vec2() * pixel);
        let image = image_of(picture(world, area));
        let image = world.resource_mut::<Assets<Image>>().add(image);
        for (mut minimap, mut node) in minimaps.iter_mut(world) {
            *minimap = Minimap { area: Some(area), ..default() };
            node.image = image.clone();
        }
    }
}

fn picture(world: &World, area: Rect) -> Picture {
    let (chart, art) = (shown::chart(world), &world.resource::<Studio>().art);
    let (ocean, pixel) = (world.resource::<Backdrop>().0.as_ref(), area.size() / PIXELS.as_vec2());
    let colour = |x: u32, y: u32| {
        let offset = space::flipped((UVec2::new(x, y).as_vec2() + 0.5) * pixel);
        let hex = space::hex_at(Vec2::new(area.min.x, area.max.y) + offset);
        let chart = chart.as_ref()?;
        let tile = chart.tile(hex).or_else(|| ocean?.tile(hex))?;
        Some(art.far_colour(&tile, chart.finish(hex)))
    };
    let pixels = (0..PIXELS.y).flat_map(|y| (0..PIXELS.x).map(move |x| (x, y)));
    let rgba = pixels.flat_map(|(x, y)| colour(x, y).unwrap_or(art.colours.paper).0).collect();
    Picture { width: PIXELS.x, height: PIXELS.y, rgba }
}

pub(super) fn frame(
    mut frames: Query<(&ChildOf, &mut Node, &mut BorderColor), With<WindowFrame>>,
    minimaps: Query<Ref<Minimap>>,
    (viewport, studio): (Res<Viewport>, Res<Studio>),
) {
    for (parent, mut node, mut border) in &mut frames {
        let Ok(minimap) = minimaps.get(parent.parent()) else { continue };
        if let Some(area) = minimap.area.filter(|_| minimap.is_changed() || viewport.is_changed()) {
            let share =
                |point: Vec2| ((point - area.min) / area.size()).clamp(Vec2::ZERO, Vec2::ONE);
            let (low, high) = (share(viewport.area().min), share(viewport.area().max));
            (node.left, node.right) = (percent(low.x * 100.0), percent((1.0 - high.x) * 100.0));
            (node.bottom, node.top) = (percent(low.y * 100.0), percent((1.0 - high.y) * 100.0));
            *border = BorderColor::all(colour(studio.art.colours.route));
        }
    }
}
