//! Puts the effects of choices into words.

use super::Outlook;
use crate::campaign::{Change, Days};
use crate::rules::content::{Commission, Companionship, Goal, Outcome, Role, Stat, Subject};

/// Replaces each `{placeholder}` that has a value. A value is never read for placeholders.
pub(in crate::campaign) fn fill<K: AsRef<str>, V: ToString>(
    template: &str,
    values: &[(K, V)],
) -> String {
    let mut pieces = template.split('{');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let filled = piece.split_once('}').and_then(|(name, rest)| {
            let (_, value) = values.iter().find(|(key, _)| key.as_ref() == name)?;
            Some(value.to_string() + rest)
        });
        text += &filled.unwrap_or_else(|| format!("{{{piece}"));
    }
    text
}

pub(super) fn change(what: &str, by: impl Into<i64>) -> String {
    Change { what: what.to_owned(), by: by.into() }.to_string()
}

impl<'w> Outlook<'w> {
    pub fn role_name(&self, role: Role) -> &'w str {
        self.content().usual_good(role).map_or("Stores", |(_, good)| &good.name)
    }

    /// A text of the event at hand, with its names filled in.
    pub fn event_text(&self, text: &str) -> String {
        fill(text, self.expedition.encounter.as_ref().map_or(&[], |encounter| &encounter.cast))
    }

    pub(super) fn change_of_goods(&self, role: Role, amount: i32) -> String {
        let count = i64::from(self.in_goods(role, amount.unsigned_abs()));
        change(self.role_name(role), count * i64::from(amount.signum()))
    }

    pub(super) fn effects(&self, outcome: &Outcome) -> Vec<String> {
        let gauges = [
            ("Health", outcome.health.into()),
            ("Morale", self.morale_change(outcome.morale.into())),
            ("Goodwill", outcome.goodwill.into()),
            ("Fame", outcome.fame.into()),
        ];
        let mut effects: Vec<String> =
            (outcome.days > 0).then(|| Days::of(outcome.days).to_string()).into_iter().collect();
        effects.extend(
            gauges.into_iter().filter(|&(_, by)| by != 0).map(|(what, by)| change(what, by)),
        );
        effects
            .extend(outcome.goods.iter().map(|(&role, &by)| self.change_of_goods(role, by.into())));
        let others = [
            outcome.fever.map(|caught| if caught { "Fever" } else { "Fever cured" }),
            outcome.injury.map(|hurt| if hurt { "Injury" } else { "Injury mended" }),
            outcome.companion.map(|change| match change {
                Companionship::Joins => "A new companion",
                Companionship::Leaves => "A companion leaves",
            }),
            outcome.discovery.map(|_| "A discovery"),
            (outcome.view > 0).then_some("A wider view"),
            outcome.report.map(|subject| match subject {
                Subject::Rivers => "A report of the rivers",
                Subject::Wonders => "Word of any wonder",
            }),
            outcome.then.as_ref().map(|_| "More will come of it"),
        ];
        effects.extend(others.into_iter().flatten().map(str::to_owned));
        effects
    }

    /// A change of morale, after the party's spirit has softened a blow.
    pub fn morale_change(&self, by: i32) -> i32 {
        if by < 0 { by * (100 - self.party().stat(Stat::Spirit)) / 100 } else { by }
    }

    /// What a commission asks for, in the terms of the rules.
    pub fn goal_text(&self, commission: &Commission) -> String {
        let count = commission.count;
        match commission.goal {
            Goal::Hexes => format!("Map {count} new hexes"),
            Goal::Inland => format!("Reach {count} hexes inland"),
            Goal::Finds => {
                let finds = if count == 1 { "find" } else { "finds" };
                let names =
                    commission.categories.iter().map(|category| category.name().to_lowercase());
                match names.collect::<Vec<_>>().split_last() {
                    None => format!("Publish {count} {finds}"),
                    Some((only, [])) => format!("Publish {count} {finds}: {only}"),
                    Some((last, rest)) => {
                        format!("Publish {count} {finds}: {} or {last}", rest.join(", "))
                    }
                }
            }
        }
    }
}
