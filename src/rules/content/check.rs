//! Faults that show only when entries are read together.

use super::{Choice, Companionship, Condition, Content, Event, Outcome, Role, Trigger};
use crate::rules::Loader;

const WIDEST_VIEW: u8 = 8;

struct Checker<'c, 'l> {
    content: &'c Content,
    loader: &'c mut Loader<'l>,
}

pub fn check(content: &Content, loader: &mut Loader) {
    let mut checker = Checker { content, loader };
    checker.essentials();
    for (id, preset) in &content.presets {
        let goods = preset.goods.keys().chain(preset.extras.keys());
        for good in goods.filter(|&good| !content.goods.contains_key(good)) {
            checker.loader.unknown("preset", id, good, "good", content.goods.keys());
        }
    }
    for (id, discovery) in &content.discoveries {
        checker.condition("discovery", id, &discovery.when);
    }
    for (id, event) in &content.events {
        checker.event(id, event);
    }
}

impl Checker<'_, '_> {
    fn essentials(&mut self) {
        let content = self.content;
        let missing = [
            ("season", content.seasons.is_empty(), "a season"),
            ("profession", content.professions.is_empty(), "a profession"),
            ("sponsor", content.sponsors.is_empty(), "a sponsor"),
            ("preset", content.presets.is_empty(), "a preset"),
            ("aim", content.aims.is_empty(), "an aim"),
            ("good", content.usual_good(Role::Food).is_none(), "a good with role = \"food\""),
        ];
        for (section, _, what) in missing.into_iter().filter(|&(_, is_missing, _)| is_missing) {
            if self.loader.may_be_broken(section) {
                continue;
            }
            self.loader.fault(
                section,
                "",
                "",
                format!("a campaign needs {what}, and none is left"),
            );
        }
        for (id, _) in content.sponsors.iter().filter(|(_, one)| one.commissions.is_empty()) {
            self.loader.fault("sponsor", id, "commissions", "a sponsor needs a commission");
        }
        if content.travel.furthest_sight > WIDEST_VIEW {
            self.loader.fault("travel", "furthest_sight", "", format!("the most is {WIDEST_VIEW}"));
        }
    }

    fn condition(&mut self, section: &str, id: &str, condition: &Condition) {
        let Content { seasons, professions, .. } = self.content;
        if let Some(season) = condition.season.as_ref().filter(|&id| !seasons.contains_key(id)) {
            self.loader.unknown(section, id, season, "season", seasons.keys());
        }
        if let Some(one) = condition.profession.as_ref().filter(|&id| !professions.contains_key(id))
        {
            self.loader.unknown(section, id, one, "profession", professions.keys());
        }
    }

    fn event(&mut self, id: &str, event: &Event) {
        self.condition("event", id, &event.when);
        self.loader.require_art(["event", id, &event.family], "art/events/");
        let is_free =
            |choice: &Choice| choice.costs.is_empty() && choice.needs == Condition::default();
        if !event.choices.iter().any(is_free) {
            let message = "an event needs one choice with no `needs` and no `costs`, or a party could be left with none";
            self.loader.fault("event", id, &event.title, message);
        }
        for choice in &event.choices {
            self.condition("event", id, &choice.needs);
            if let Some(chance) = choice.chance.filter(|&chance| chance > 100) {
                let message = "a `chance` is a percentage; write one from 0 to 100";
                self.loader.fault("event", id, &chance.to_string(), message);
            }
            if choice.chance.is_some() != choice.failure.is_some() {
                self.loader.fault(
                    "event",
                    id,
                    &choice.label,
                    "`chance` and `failure` go together: give both or neither",
                );
            }
        }
        for outcome in event.outcomes() {
            self.outcome(id, event, outcome);
        }
        self.placeholders(id, event);
    }

    fn outcome(&mut self, id: &str, event: &Event, outcome: &Outcome) {
        let events = &self.content.events;
        if let Some(sequel) = outcome.then.as_ref().filter(|&sequel| !events.contains_key(sequel)) {
            self.loader.unknown("event", id, sequel, "event", events.keys());
        }
        if outcome.view > WIDEST_VIEW {
            self.loader.fault(
                "event",
                id,
                "view",
                format!("the widest view is {WIDEST_VIEW} hexes"),
            );
        }
        let has_companion =
            event.when.companion || event.choices.iter().any(|one| one.needs.companion);
        if outcome.companion == Some(Companionship::Leaves) && !has_companion {
            self.loader.fault(
                "event",
                id,
                "leaves",
                "there may be nobody to leave: add `when.companion = true`",
            );
        }
    }

    fn placeholders(&mut self, id: &str, event: &Event) {
        let cast = [
            ("explorer", true),
            ("nation", true),
            ("companion", event.when.companion),
            ("village", event.trigger == Trigger::Village),
            ("rival", event.trigger == Trigger::Meeting),
        ];
        let cast: Vec<&str> =
            cast.into_iter().filter_map(|(role, is_there)| is_there.then_some(role)).collect();
        let labels = event.choices.iter().map(|choice| &choice.label);
        let texts = [&event.title, &event.text]
            .into_iter()
            .chain(labels)
            .chain(event.outcomes().map(|one| &one.text));
        let names = texts
            .flat_map(|text| text.split('{').skip(1))
            .filter_map(|rest| Some(rest.split_once('}')?.0));
        for name in names.filter(|name| !cast.contains(name)) {
            self.loader.unknown("event", id, name, "name for this event to speak of", &cast);
        }
    }
}
