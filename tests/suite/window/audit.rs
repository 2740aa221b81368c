//! Faults of a screen that its transcript shows.

use bevy::math::{Rect, Vec2};
use headwaters::ui::{Transcript, Words};

use super::session::rect;

/// Text that is cut off at the side, runs out of the window, lies over other text, or is a raw id.
pub fn faults(screen: &Transcript) -> Vec<String> {
    let window = Rect::from_corners(Vec2::ZERO, screen.size.into());
    let seen = |words: &Words| {
        let area = rect(words.area).inflate(-1.5);
        words.window.map_or(area, |list| area.intersect(rect(list)))
    };
    let mut faults = Vec::new();
    for (index, words) in screen.texts.iter().enumerate().filter(|(_, it)| !seen(it).is_empty()) {
        let (text, area) = (&words.text, seen(words));
        if window.union(area) != window || area.width() + 4.0 < rect(words.area).width() {
            faults.push(format!("{text:?} is cut off"));
        }
        if text.contains(['{', '}']) || (text.contains('_') && !text.contains(['/', '`'])) {
            faults.push(format!("{text:?} has a raw id"));
        }
        let is_over = |other: &&Words| !seen(other).intersect(area).is_empty();
        let others = screen.texts[..index].iter().filter(is_over);
        faults.extend(others.map(|other| format!("{text:?} lies over {:?}", other.text)));
    }
    faults
}
