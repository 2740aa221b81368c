//! Which tags a hex can have together, under the tables in play.

use std::collections::BTreeSet;

use super::Condition;
use super::dormant::Cause;
use crate::rules::{Layer, Slot, WaterRole, suggest};
use crate::tables::quoted;

const RIVER_TAGS: [&str; 4] = ["cataract", "waterfall", "gorge", "ford"];
/// The combinations double with each tag, and no real condition has more.
const MOST_COMBINED: usize = 7;

pub struct Land<'a> {
    /// A hex takes one list of tags from each of these.
    parts: Vec<Vec<Vec<&'a str>>>,
    tags: BTreeSet<&'a str>,
}

impl<'a> Land<'a> {
    pub fn new(layers: &'a [Layer]) -> Self {
        let mut parts = vec![vec![vec![], vec!["coast"]]];
        for layer in layers {
            let mut kinds = layer.in_play().to_vec();
            if layer.slot == Slot::WATER && layer.produces(WaterRole::River) {
                let placed = [WaterRole::Spring, WaterRole::Marsh, WaterRole::Lake];
                kinds.extend(placed.into_iter().filter_map(|role| layer.with_role(role)));
                parts.push(RIVER_TAGS.map(|tag| vec![tag]).into_iter().chain([vec![]]).collect());
            }
            let tags = |kind| layer[kind].tags.iter().map(String::as_str).collect();
            parts.push(kinds.into_iter().map(tags).collect());
        }
        let tags = parts.iter().flatten().flatten().copied().collect();
        Self { parts, tags }
    }

    /// Why no hex can meet the condition, if none can.
    pub fn bars(&self, condition: &Condition) -> Option<Cause> {
        let Condition { tags, any_tags, not_tags, .. } = condition;
        let is_absent = |tag: &&String| !self.tags.contains(tag.as_str());
        let none_of_any = any_tags.first().filter(|_| any_tags.iter().all(|tag| is_absent(&tag)));
        if let Some(tag) = tags.iter().find(is_absent).or(none_of_any) {
            let remedy = match suggest::nearest(tag, self.tags.iter().copied()) {
                Some(near) => format!("did you mean `{near}`?"),
                None => "add it to the `tags` of a kind that a table rolls".to_owned(),
            };
            let reason = format!("no kind in play has the tag {}", quoted(tag));
            return Some(Cause::new(tag, reason, remedy));
        }
        let first = tags.iter().chain(any_tags).chain(not_tags).next()?;
        let remedy = "a hex has one kind of each layer; `any_tags` asks for any one of a list";
        (!self.allows(condition)).then(|| Cause::new(first, "no hex fits these tags", remedy))
    }

    /// Each needed tag is a bit, and one more stands for `any_tags`.
    fn allows(&self, Condition { tags, any_tags, not_tags, .. }: &Condition) -> bool {
        let needed = &tags[..tags.len().min(MOST_COMBINED)];
        let bits = |has: &dyn Fn(&String) -> bool| {
            let met = needed.iter().map(has).chain([any_tags.iter().any(has)]);
            met.fold(0_u8, |bits, is_met| bits << 1 | u8::from(is_met))
        };
        let mut possible = BTreeSet::from([0]);
        for part in &self.parts {
            let adds = |own: &Vec<&str>| {
                let has = |tag: &String| own.contains(&tag.as_str());
                (!not_tags.iter().any(has)).then(|| bits(&has))
            };
            let added: BTreeSet<_> = part.iter().filter_map(adds).collect();
            possible = possible.iter().flat_map(|a| added.iter().map(move |b| a | b)).collect();
        }
        possible.contains(&bits(&|_| true))
    }
}
