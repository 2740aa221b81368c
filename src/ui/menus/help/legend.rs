//! The key to the map, drawn with the map's own art.

use bevy::prelude::*;

use super::page::Page;
use crate::art::{Art, Bed, Palette, Subject};
use crate::rules::Rules;
use crate::terrain::{MarkerKind, Metres, RiverFeature, Width};
use crate::ui::kit::*;
use crate::ui::settings::Settings;
use crate::{export, view};

const SIZE: Vec2 = Vec2::new(68.0, 59.0);
/// Pixels for each of the interface's own, which is enough for the largest window.
const DENSITY: f32 = 3.0;

#[derive(Resource)]
pub struct Legend {
    made_from: (Rules, Palette),
    entries: Vec<(Subject, Handle<Image>)>,
}

pub fn paint(world: &mut World) {
    let (rules, palette) =
        (world.resource::<Rules>().clone(), world.resource::<Settings>().palette);
    let is_current =
        |Legend { made_from: (old, colours), .. }: &Legend| old.is(&rules) && *colours == palette;
    if world.get_resource().is_some_and(is_current) {
        return;
    }
    let art = Art::new(&rules, palette);
    let swatch = export::swatches(&art, (SIZE * DENSITY).as_uvec2());
    let mut images = world.resource_mut::<Assets<Image>>();
    let drawn = subjects(&rules).filter(|&subject| !art.specimen(subject, 0).is_blank());
    let entries = drawn.map(|it| (it, images.add(view::image_of(swatch(it, 0).into())))).collect();
    world.insert_resource(Legend { made_from: (rules.clone(), palette), entries });
    redraw(world);
}

fn subjects(rules: &Rules) -> impl Iterator<Item = Subject> {
    use MarkerKind::*;
    use RiverFeature::*;
    let kinds = rules
        .shown_layers()
        .flat_map(|layer| layer.in_play().iter().map(|&kind| Subject::Kind(layer.slot, kind)));
    let rivers = [Width::Stream, Width::River, Width::Great].map(Bed::across).map(Subject::River);
    let features = [Ford, Gorge, Cataract, Waterfall(Metres(0))];
    let features = features.map(|feature| Subject::Feature(feature, Bed::across(Width::River)));
    let places = [Port, Village, Source, Ruin, Wonder, Rumour, Cache, Camp].map(Subject::Marker);
    kinds.chain(rivers).chain(features).chain(places)
}

pub fn chapter(world: &World) -> Page {
    let page = Page::default().says(
        "Colour shows what grows, and ink the lie of the land. Your own notes look like a field sketch, \
         and turn to an engraving once they are published.",
    );
    let Some(Legend { made_from: (rules, _), entries }) = world.get_resource() else { return page };
    let entry = |(subject, image): &(Subject, Handle<Image>)| {
        let picture = El::default().width(SIZE.x).height(SIZE.y).key(format!("{:?}", image.id()));
        let image = image.clone();
        let picture = picture.with(move || ImageNode::new(image.clone()));
        column()
            .width(90.0)
            .align(AlignItems::Center)
            .child(picture)
            .child(small(subject.name(rules)).centred())
    };
    let groups = entries.chunk_by(|a, b| a.0.heading(rules) == b.0.heading(rules));
    groups.fold(page, |page, group| {
        let entries = El::default().wrap().children(group.iter().map(entry));
        page.heading(group[0].0.heading(rules)).add(entries)
    })
}
