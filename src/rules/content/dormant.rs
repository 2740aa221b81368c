//! Warns of the events, choices and discoveries that can never come up.

use std::collections::{BTreeMap, BTreeSet};

use super::land::Land;
use super::{Condition, Content, Event, Trigger};
use crate::rules::{Layer, Loader};
use crate::tables::{quoted, reachable};

const MOST_NAMED: usize = 6;

/// Why something can never come up.
pub struct Cause {
    /// What to underline in its entry.
    pub text: String,
    pub reason: String,
    pub remedy: String,
}

impl Cause {
    pub fn new(text: &str, reason: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self { text: text.to_owned(), reason: reason.into(), remedy: remedy.into() }
    }
}

pub fn warn(content: &Content, layers: &[Layer], loader: &mut Loader) {
    let land = Land::new(layers);
    let never = |condition: &Condition| land.bars(condition).or_else(|| bars(condition, content));
    let mut dormant = Vec::new();
    for (id, discovery) in &content.discoveries {
        dormant.extend(never(&discovery.when).map(|cause| ("discovery", id, cause)));
    }
    let causes: Vec<_> = content.events.values().map(|event| event_cause(event, never)).collect();
    let reached = reached_events(content, &causes);
    for (((id, event), cause), reached) in content.events.iter().zip(causes).zip(reached) {
        let unreached = || {
            let remedy = format!("give an outcome of another event `then = \"{id}\"`");
            Cause::new("chain", "no event that can come up leads to it", remedy)
        };
        let cause = cause.or_else(|| (!reached).then(unreached));
        dormant.extend(cause.map(|cause| ("event", id, cause)));
        for cause in event.choices.iter().filter_map(|choice| never(&choice.needs)) {
            if loader.rank_of(["event", id, &cause.text]) > 0 {
                let message = format!("this choice can never be taken: {}", cause.reason);
                loader.warn(["event", id, &cause.text], message, cause.remedy);
            }
        }
    }

    let (inherited, own): (Vec<_>, Vec<_>) = (dormant.into_iter())
        .partition(|(section, id, cause)| loader.rank_of([section, id, &cause.text]) == 0);
    for (section, id, Cause { text, reason, remedy }) in own {
        loader.warn([section, id, &text], format!("this can never come up: {reason}"), remedy);
    }
    warn_once(&inherited, loader);
}

/// A change of terrain can idle dozens of the base game's entries, which is one thing to know.
fn warn_once(dormant: &[(&str, &String, Cause)], loader: &mut Loader) {
    let Some((section, id, first)) = dormant.first() else { return };
    let mut reasons = BTreeMap::<_, usize>::new();
    dormant.iter().for_each(|(.., cause)| *reasons.entry(&cause.reason).or_default() += 1);
    let mut reasons: Vec<_> = reasons.into_iter().collect();
    reasons.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    let reasons =
        reasons.iter().take(MOST_NAMED).map(|(why, count)| format!("{count} because {why}\n"));
    let remedy =
        reasons.collect::<String>() + "the game plays without them, so this needs no remedy";
    let message =
        format!("{} of the base game's events and discoveries can never come up", dormant.len());
    loader.warn([section, id, &first.text], message, remedy);
}

fn event_cause(event: &Event, never: impl Fn(&Condition) -> Option<Cause>) -> Option<Cause> {
    let weightless = event.trigger != Trigger::Chain && event.weight == 0;
    let remedy = "raise the weight, or write `remove = true`";
    never(&event.when).or(weightless.then(|| Cause::new("weight", "its weight is 0", remedy)))
}

/// Which events are drawn, or follow from one that is.
fn reached_events(content: &Content, causes: &[Option<Cause>]) -> Vec<bool> {
    let events = || content.events.values().zip(causes);
    let sequels = |(event, cause): (&Event, &Option<Cause>)| {
        let sequels = event.outcomes().filter_map(|outcome| outcome.then.as_ref());
        sequels
            .filter(|_| cause.is_none())
            .filter_map(|id| content.events.get_index_of(id))
            .collect()
    };
    let mut links: Vec<Vec<usize>> = events().map(sequels).collect();
    let drawn = events().enumerate().filter(|(_, (event, _))| event.trigger != Trigger::Chain);
    links.push(drawn.map(|(index, _)| index).collect());
    reachable(&links, causes.len())
}

/// What no party can meet, on any land.
fn bars(condition: &Condition, content: &Content) -> Option<Cause> {
    let roles: BTreeSet<_> = condition.has.iter().copied().collect();
    if let Some(role) = roles.into_iter().find(|&role| content.usual_good(role).is_none()) {
        let role = format!("{role:?}").to_lowercase();
        let reason = format!("no good has the role {}", quoted(&role));
        return Some(Cause::new(&role, reason, format!("give a good `role = \"{role}\"`")));
    }
    let limits = [
        ("health_below", condition.health_below),
        ("morale_below", condition.morale_below),
        ("food_weeks_below", condition.food_weeks_below),
    ];
    if let Some((field, _)) = limits.into_iter().find(|&(_, limit)| limit == Some(0)) {
        return Some(Cause::new(field, "nothing is below 0", "raise the number"));
    }
    let (least, below) = condition.goodwill_at_least.zip(condition.goodwill_below)?;
    let reason = format!("goodwill cannot be at least {least} and below {below}");
    (least >= below).then(|| Cause::new("goodwill_below", reason, "change one of the two"))
}
