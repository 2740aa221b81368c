//! Gives a height to each kind that declares none, from its place among those that do.

use num_rational::Ratio;

use super::draft::Draft;
use crate::rules::KindId;

/// `listed` is in the order of the table, which runs downhill unless its known heights climb.
pub fn fill(draft: &mut Draft, listed: &[KindId]) {
    let declared = |kind: KindId| draft.kinds[usize::from(kind.0)].1.height.map(i64::from);
    let known: Vec<_> = (0..).zip(listed).filter_map(|(at, &k)| Some((at, declared(k)?))).collect();
    let climbs = known.first().zip(known.last()).is_some_and(|(first, last)| last.1 > first.1);
    let slope = if climbs { 1 } else { -1 };
    let height_at = |at: i64| {
        let before = known.iter().rfind(|known| known.0 <= at);
        match (before, known.iter().find(|known| known.0 > at)) {
            (Some(a), Some(b)) => Ratio::new((b.1 - a.1) * (at - a.0), b.0 - a.0) + a.1,
            (Some(only), None) | (None, Some(only)) => Ratio::from(only.1 + slope * (at - only.0)),
            (None, None) => Ratio::from(listed.len() as i64 - 1 - at),
        }
    };
    let heights: Vec<_> = (0..listed.len() as i64).map(height_at).collect();
    let mut levels = heights.clone();
    levels.sort();
    levels.dedup();
    let whole = |height: &Ratio<i64>| {
        i16::try_from(height.to_integer()).ok().filter(|_| height.is_integer())
    };
    // Only their order matters, so where they do not fit between whole numbers, count them afresh.
    let heights = heights.iter().map(whole).collect::<Option<Vec<_>>>().unwrap_or_else(|| {
        heights.iter().map(|height| levels.partition_point(|level| level < height) as i16).collect()
    });
    for (kind, height) in listed.iter().zip(heights) {
        draft.kinds[usize::from(kind.0)].0.height = height;
    }
}
