//! Hexes that are being inked in or are fading away.

use hexx::Hex;
use rustc_hash::FxHashMap;

const INK_SECONDS: f32 = 0.55;
const FADE_SECONDS: f32 = 1.6;

#[derive(Clone, Copy)]
struct Stroke {
    /// From 0 to 1. It starts outside that range to wait its turn.
    level: f32,
    /// Levels a second.
    rate: f32,
}

#[derive(Default)]
pub struct Inking(FxHashMap<Hex, Stroke>);

impl Inking {
    pub fn ink_in(&mut self, hex: Hex, delay: f32) {
        self.0.insert(hex, Stroke { level: -delay / INK_SECONDS, rate: INK_SECONDS.recip() });
    }

    /// For a hex that has changed, as when a sketch is engraved.
    pub fn go_over(&mut self, hex: Hex) {
        self.0.entry(hex).or_insert(Stroke { level: 0.5, rate: 0.5 / INK_SECONDS });
    }

    pub fn fade(&mut self, hex: Hex) {
        self.0.insert(hex, Stroke { level: 1.0, rate: -FADE_SECONDS.recip() });
    }

    pub fn is_still(&self) -> bool {
        self.0.is_empty()
    }

    pub fn is_fading(&self) -> bool {
        self.0.values().any(|stroke| stroke.rate < 0.0 && stroke.level > 0.0)
    }

    /// A hex that has faded stays at nothing until [`Self::forget_faded`].
    pub fn advance(&mut self, seconds: f32) {
        self.0.retain(|_, stroke| {
            stroke.level += stroke.rate * seconds;
            stroke.rate < 0.0 || stroke.level < 1.0
        });
    }

    /// Whether there were any.
    pub fn forget_faded(&mut self) -> bool {
        let before = self.0.len();
        self.0.retain(|_, stroke| stroke.rate > 0.0);
        self.0.len() < before
    }

    /// The pen goes first.
    pub fn ink(&self, hex: Hex) -> f32 {
        ease(self.level(hex) / 0.6)
    }

    /// The brush follows.
    pub fn wash(&self, hex: Hex) -> f32 {
        ease((self.level(hex) - 0.2) / 0.8)
    }

    fn level(&self, hex: Hex) -> f32 {
        self.0.get(&hex).map_or(1.0, |stroke| stroke.level)
    }
}

fn ease(level: f32) -> f32 {
    let level = level.clamp(0.0, 1.0);
    level * level * (3.0 - 2.0 * level)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hex_waits_then_takes_its_ink_before_its_wash() {
        let mut inking = Inking::default();
        inking.ink_in(Hex::ZERO, 1.0);
        inking.advance(1.0);
        assert!(inking.ink(Hex::ZERO) < 1e-6);
        inking.advance(INK_SECONDS / 2.0);
        assert!(inking.ink(Hex::ZERO) > inking.wash(Hex::ZERO));
        inking.advance(INK_SECONDS);
        assert!(inking.is_still());
    }

    #[test]
    fn skipping_ends_a_fade_with_nothing_showing() {
        let mut inking = Inking::default();
        inking.fade(Hex::ZERO);
        assert!(inking.is_fading());
        inking.advance(f32::INFINITY);
        assert!(!inking.is_fading());
        assert_eq!(inking.ink(Hex::ZERO), 0.0);
        assert!(inking.forget_faded() && inking.is_still());
    }
}
