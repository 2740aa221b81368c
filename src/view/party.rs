//! Parties on the map: a flag that walks its route and leaves a dotted trail.

use bevy::ecs::entity::EntityHashMap;
use bevy::prelude::*;
use hexx::Hex;

use super::overlay::dotted;
use super::quill::{Canvas, Figure, Quill};
use super::shown::Survey;
use super::space::Depth;
use super::{Look, Motion, Studio, Viewport};
use crate::art;

const HEXES_A_SECOND: f32 = 4.0;
/// A party hurries rather than take longer than this over one march.
const LONGEST_MARCH_SECONDS: f32 = 2.5;
const LONGEST_REPLAY_SECONDS: f32 = 8.0;
/// The hexes of trail that are drawn behind a party.
const LONGEST_TRAIL: usize = 300;
/// Flags grow no smaller than they are at this scale of the viewport.
const LEAST_FLAG_SCALE: f32 = 26.0;

/// Spawn one for each party. When its route grows, the party walks the new part.
#[derive(Component, Clone, Debug, Default, PartialEq)]
#[require(Walk)]
pub struct Party {
    /// Picks the colour.
    pub seat: usize,
    /// The hexes walked so far. The party stands on the last.
    pub route: Vec<Hex>,
    /// Whether the camera keeps it in sight as it walks.
    pub followed: bool,
    /// Whether it first appears at the start of its route, and walks it all.
    pub replayed: bool,
}

#[derive(Component, Default)]
pub struct Walk {
    /// How many hexes along the route the flag is.
    along: f32,
    hexes_a_second: f32,
    /// The route's length and last hex when it was last seen.
    end: Option<(usize, Hex)>,
}

impl Walk {
    pub fn has_arrived(&self, party: &Party) -> bool {
        self.along + 1.0 >= party.route.len() as f32
    }

    /// The seconds until the party comes as near to `hex` as it will, if it is on its way.
    pub fn wait_for(&self, party: &Party, hex: Hex) -> Option<f32> {
        let ahead = party.route.iter().enumerate().skip(self.along as usize + 1);
        let (step, _) = ahead.min_by_key(|(_, step)| step.distance_to(hex).max(1))?;
        Some(((step as f32 - self.along - 0.7) / self.hexes_a_second).max(0.0))
    }

    fn set_out(&mut self, party: &Party, cut: bool) {
        let last = party.route.len().saturating_sub(1) as f32;
        let longest = match self.end {
            None if party.replayed => LONGEST_REPLAY_SECONDS,
            Some((length, hex)) if !cut && party.route.get(length - 1) == Some(&hex) => {
                if length == party.route.len() {
                    return;
                }
                LONGEST_MARCH_SECONDS
            }
            _ => {
                self.along = last;
                LONGEST_MARCH_SECONDS
            }
        };
        self.hexes_a_second = HEXES_A_SECOND.max((last - self.along) / longest);
        self.end = party.route.last().map(|&hex| (party.route.len(), hex));
    }
}

pub fn walk(
    mut parties: Query<(Entity, Ref<Party>, &mut Walk)>,
    (studio, viewport, survey): (Res<Studio>, Res<Viewport>, Res<Survey>),
    (mut motion, mut looks): (ResMut<Motion>, MessageWriter<Look>),
    mut canvas: Canvas,
    mut figures: Local<EntityHashMap<[Figure; 2]>>,
    mut drawn_at_scale: Local<f32>,
) {
    for (_, mut gone) in figures.extract_if(|&party, _| !parties.contains(party)) {
        gone.iter_mut().for_each(|figure| canvas.erase(figure));
    }
    let scale = viewport.scale();
    let restyled = std::mem::replace(&mut *drawn_at_scale, scale) != scale || studio.is_changed();
    for (entity, party, mut walk) in &mut parties {
        if party.is_changed() {
            walk.set_out(&party, survey.cut);
        }
        let walking = !walk.has_arrived(&party);
        if walking {
            let last = (party.route.len() - 1) as f32;
            walk.along = last.min(walk.along + walk.hexes_a_second * motion.play());
            if party.followed {
                looks.write(Look::Keep(party.route[walk.along.ceil() as usize]));
            }
        }
        if walking || restyled || party.is_changed() {
            let [trail, flag] = figures.entry(entity).or_default();
            let (dots, stamp) = picture(&party, walk.along, &studio, &viewport);
            let z = |depth: Depth| depth.z() + party.seat as f32 / 100.0;
            canvas.draw(trail, dots, &studio.textures.plain, z(Depth::Trails));
            canvas.draw(flag, stamp, &studio.textures.symbols, z(Depth::Tokens));
            motion.keep_awake();
        }
    }
}

/// The trail and the flag.
fn picture(party: &Party, along: f32, studio: &Studio, viewport: &Viewport) -> (Quill, Quill) {
    let scale = viewport.scale();
    let (mut trail, mut flag) = (Quill::at_scale(scale), Quill::default());
    let step = along as usize;
    if let Some(&hex) = party.route.get(step) {
        let next = party.route.get(step + 1).unwrap_or(&hex);
        let at = art::centre(hex).lerp(art::centre(*next), along.fract());
        let behind = &party.route[step.saturating_sub(LONGEST_TRAIL)..=step];
        let points: Vec<_> = behind.iter().copied().map(art::centre).chain([at]).collect();
        let colours = &studio.art.colours.explorers;
        dotted(&mut trail, &points, colours[party.seat % colours.len()], 0.7, scale);

        let growth = (LEAST_FLAG_SCALE / viewport.apparent_scale()).max(1.0);
        let mut stamp = studio.art.token(hex, party.seat);
        stamp.at = at + (stamp.at - art::centre(hex)) * growth;
        stamp.size *= growth;
        flag.stamp(&stamp, &studio.textures.frames, 1.0);
    }
    (trail, flag)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn eastward(hexes: i32) -> Party {
        Party { route: (0..hexes).map(|q| Hex::new(q, 0)).collect(), ..default() }
    }

    #[test]
    fn a_party_walks_only_what_is_added_to_its_route() {
        let mut walk = Walk::default();
        walk.set_out(&eastward(3), false);
        assert!(walk.has_arrived(&eastward(3)));
        walk.set_out(&eastward(8), false);
        assert_eq!(walk.along, 2.0);
        let wait = |q| walk.wait_for(&eastward(8), Hex::new(q, -1)).unwrap();
        assert!(wait(4) < wait(7));

        let elsewhere = Party { route: vec![Hex::new(9, 9); 12], ..default() };
        walk.set_out(&elsewhere, false);
        assert!(walk.has_arrived(&elsewhere));
    }
}
