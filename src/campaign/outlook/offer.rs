//! A command as it is put to a person: what it is, what it costs and what may come of it.

use serde::Serialize;

use super::wording::{change, fill};
use super::{Outlook, Stakes};
use crate::campaign::{Command, Days, Dealing, Funds};
use crate::rules::content::{Category, Role};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Offer {
    pub command: Command,
    pub group: Group,
    pub label: String,
    pub detail: String,
    pub stakes: Stakes,
    /// Paid whatever comes of it, besides the days and food of the stakes.
    pub costs: Vec<String>,
    /// What comes of it, or of a success where there is a roll.
    pub effects: Vec<String>,
    /// What comes of a failed roll.
    pub setbacks: Vec<String>,
    pub refusal: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Group {
    Port,
    Travel,
    Pace,
    /// What this hex offers and the next may not.
    Opportunity,
    Camp,
    Village,
    Answer,
    Publishing,
}

impl Offer {
    fn says(&mut self, label: impl Into<String>, detail: impl Into<String>) -> &mut Self {
        (self.label, self.detail) = (label.into(), detail.into());
        self
    }

    fn gives<const N: usize>(&mut self, effects: [String; N]) -> &mut Self {
        self.effects.extend(effects);
        self
    }
}

impl Outlook<'_> {
    /// Every command that belongs to the moment. Those that are refused say why.
    pub fn offers(&self) -> Vec<Offer> {
        self.candidates().into_iter().map(|command| self.offer(command)).collect()
    }

    pub fn offer(&self, command: Command) -> Offer {
        let mut offer = Offer {
            command: command.clone(),
            group: group_of(&command),
            label: String::new(),
            detail: String::new(),
            stakes: self.stakes(&command),
            costs: Vec::new(),
            effects: Vec::new(),
            setbacks: Vec::new(),
            refusal: self.check(&command).err().map(|refusal| refusal.to_string()),
        };
        // Only a command that names something which is not there goes without words.
        let _ = self.describe(&command, &mut offer);
        offer
    }

    fn describe<'o>(&self, command: &Command, offer: &'o mut Offer) -> Option<&'o mut Offer> {
        let (content, expedition) = (self.content(), self.expedition);
        Some(match command {
            Command::Sponsor { offer: index } => {
                let sponsor = expedition.offers.get(*index)?;
                let commission = &sponsor.commission;
                let rewards = [
                    (commission.fame > 0).then(|| format!("{} fame", commission.fame)),
                    (commission.funds > 0).then(|| Funds::of(commission.funds).to_string()),
                ];
                let rewards = rewards.into_iter().flatten().collect::<Vec<_>>().join(" and ");
                let terms = format!("{}, for {rewards}", self.goal_text(commission));
                offer
                    .says(&sponsor.name, &sponsor.description)
                    .gives([format!("{} now", sponsor.funds), terms])
            }
            Command::Retire => offer.says("Retire", "Your fame stands, and any rivals play on to the final standings."),
            Command::Port { port } => {
                offer.says(&self.society.ports.get(*port)?.name, "Set out from here.")
            }
            Command::Preset { preset } => {
                let preset = content.presets.get(preset)?;
                offer.says(&preset.name, &preset.description)
            }
            Command::Buy { good, count } => {
                let good = content.goods.get(good)?;
                offer.says(format!("{}: {count}", good.name), &good.description)
            }
            Command::Depart => {
                offer.costs.push(expedition.stores.cost(content).to_string());
                offer.says(
                    "Set out",
                    "Pay and leave. What you do not spend, you keep.",
                )
            }
            Command::Move { direction } => {
                let left = self.health_after(self.leg(self.at(), *direction).as_slice());
                let by = left - expedition.health;
                offer.costs.extend((by < 0).then(|| change("Health", by)));
                offer.says(format!("Go {}", direction.name()), "")
            }
            Command::March { .. } => offer.says("March", "The march stops when something happens."),
            Command::Pace { pace } => {
                let effect = pace.effect(content);
                let points = [
                    ("Time", i16::from(effect.days_percent) - 100),
                    ("Getting lost", effect.lost.into()),
                    ("Forage", effect.forage.into()),
                    ("Fever", effect.fever.into()),
                    ("Discoveries", effect.discovery.into()),
                ];
                let weekly = [("Health", effect.health.into()), ("Morale", effect.morale.into())];
                for (changes, unit) in [(&points[..], "%"), (&weekly[..], " a week")] {
                    let changes = changes.iter().filter(|&&(_, by)| by != 0);
                    offer.effects.extend(changes.map(|&(what, by)| change(what, by) + unit));
                }
                offer.says(pace.name(), "")
            }
            Command::Hunt => {
                let food = self.change_of_goods(Role::Food, content.food.hunt_yield_days.into());
                offer.says("Hunt", "Each stay in a hex leaves less game in it.").gives([food])
            }
            Command::Rest => match self.recovery(&offer.stakes) {
                Some(recovery) => offer
                    .says("Rest", "Mends an injury, and may break a fever. It does most good in a friendly village.")
                    .gives([change("Health", recovery.health), change("Morale", recovery.morale)]),
                None => offer.says("Rest", "Mends an injury, and may break a fever. With too little food, it does no other good."),
            },
            Command::Treat => {
                offer.costs.push(self.change_of_goods(Role::Medicine, -1));
                let health = change("Health", content.health.medicine_heals);
                offer.says("Treat", "Cures fever and injury at once.").gives([health])
            }
            Command::Study { sighting } => {
                let find = &expedition.sightings.get(*sighting)?.find;
                offer
                    .says(format!("Study: {}", find.name), &find.text)
                    .gives([change("Fame", find.fame.0)])
            }
            Command::Survey => {
                offer.says("Survey the fork", "Learn which branch comes from further.")
            }
            Command::Cache { goods } => {
                let named =
                    goods.iter().filter_map(|(id, &count)| Some((content.goods.get(id)?, count)));
                offer
                    .costs
                    .extend(named.map(|(good, count)| change(&good.name, -i64::from(count))));
                let on_foot = *goods == self.cache_to_go_on_foot();
                let label = if on_foot { "Cache what slows us on land" } else { "Cache food" };
                offer.says(label, "It is taken up when the party comes back here, unless robbed.")
            }
            Command::Butcher => {
                offer.costs.push(self.change_of_goods(Role::Animal, -1));
                let food = change(self.role_name(Role::Food), content.food.animal_rations);
                offer.says("Butcher an animal", "").gives([food])
            }
            Command::Retreat => {
                offer.costs.push("All stores and finds".to_owned());
                offer.setbacks.push("The expedition is lost".to_owned());
                let detail = "Drop everything but the map, and make for the nearest port.";
                offer.says("Abandon and retreat", detail).gives(["Home with the map".to_owned()])
            }
            Command::Deal { dealing } => self.describe_dealing(*dealing, offer)?,
            Command::Choose { choice } => {
                let choice = self.event()?.choices.get(*choice)?;
                let costs = choice.costs.iter();
                offer.costs.extend(
                    costs.map(|(&role, &count)| self.change_of_goods(role, -i32::from(count))),
                );
                offer.effects = self.effects(&choice.outcome);
                offer.setbacks =
                    choice.failure.iter().flat_map(|failure| self.effects(failure)).collect();
                let skill =
                    choice.skill.map(|skill| change(skill.name(), self.party().stat(skill)));
                offer.says(self.event_text(&choice.label), skill.unwrap_or_default())
            }
            Command::Return => {
                offer.says("End the expedition", "Pay off the party, leave its stores, and publish.")
            }
            Command::Name { name, .. } => offer.says(format!("Name it {name}"), ""),
            Command::Sell { find } => {
                let find = expedition.finds.get(*find)?;
                offer.costs.push(change("Fame", -i64::from(find.fame.0)));
                let detail = "A collector's cabinet earns no fame, and a rival may yet publish it.";
                offer.says("Sell", detail).gives([find.price?.to_string()])
            }
            Command::Publish { withhold_map } => {
                let prospects = self.prospects();
                offer.costs.push(format!("{} to refit", Days::of(content.port.refit_days)));
                let (label, detail, fame) = if *withhold_map {
                    let detail = "Rivals cannot follow it. It can be published later, if nobody maps it first.";
                    ("Publish, but withhold the map", detail, prospects.total() - prospects.map)
                } else {
                    ("Publish", "Every explorer will have the map.", prospects.total())
                };
                offer.says(label, detail).gives([change("Fame", fame.0)])
            }
        })
    }

    fn describe_dealing<'o>(
        &self,
        dealing: Dealing,
        offer: &'o mut Offer,
    ) -> Option<&'o mut Offer> {
        let peoples = &self.content().peoples;
        let goodwill = |by: i32| change("Goodwill", by);
        let food_days = |days: u8| self.change_of_goods(Role::Food, days.into());
        offer.costs.extend(self.price_of(dealing).map(|role| self.change_of_goods(role, -1)));
        Some(match dealing {
            Dealing::Gift | Dealing::PrizedGift => {
                let role = self.price_of(dealing)?;
                let label = format!("Give {}", self.role_name(role).to_lowercase());
                offer
                    .says(label, "Goodwill lasts between expeditions.")
                    .gives([goodwill(self.gift_goodwill(role))])
            }
            Dealing::Trade => offer.says("Trade for food", "Friends give a better price.").gives([
                change(self.role_name(Role::Food), self.trade_rations()),
                goodwill(peoples.trade_goodwill.into()),
            ]),
            Dealing::Help => {
                let (aim, nation) = (self.hosts_aim()?, [("nation", &self.hosts()?.1.name)]);
                let skill = change(aim.skill.name(), self.party().stat(aim.skill));
                offer.says(fill(&aim.help, &nation), skill).gives([
                    goodwill(peoples.help_goodwill.into()),
                    food_days(peoples.help_food_days),
                ])
            }
            Dealing::Promise => {
                offer.setbacks.push(goodwill(-i32::from(peoples.promise_broken)) + " if broken");
                let time = Days::weeks(peoples.promise_weeks);
                let detail = format!("Take it to another village near by, within {time}.");
                offer
                    .says("Carry a message", detail)
                    .gives([goodwill(peoples.promise_kept.into()) + " if kept"])
            }
            Dealing::HireGuide => {
                offer.says("Hire a guide", "").gives([self.change_of_goods(Role::Guide, 1)])
            }
            Dealing::AskRivers => {
                offer.says("Ask about the rivers", "They know which branches lead to the source.")
            }
            Dealing::AskWonders => offer.says("Ask about wonders", "Some countries have one."),
            Dealing::Record => {
                let fame = self.fame_of(Category::People, self.content().fame.account.into());
                offer
                    .says("Write an account", "Their history, as they tell it.")
                    .gives([change("Fame", fame.0)])
            }
            Dealing::Seize => {
                offer.costs.push(goodwill(-i32::from(peoples.seize_goodwill)));
                offer
                    .costs
                    .push(goodwill(-i32::from(peoples.seize_hearsay)) + " with every other nation");
                offer.setbacks.push(change("Health", -i32::from(peoples.seize_health)));
                offer
                    .says("Seize food", "It will be remembered.")
                    .gives([food_days(peoples.seize_food_days)])
            }
        })
    }
}

const fn group_of(command: &Command) -> Group {
    use Command::*;
    match command {
        Sponsor { .. } | Retire | Port { .. } | Preset { .. } | Buy { .. } | Depart => Group::Port,
        Move { .. } | March { .. } => Group::Travel,
        Pace { .. } => Group::Pace,
        Study { .. } | Survey | Return => Group::Opportunity,
        Hunt | Rest | Treat | Cache { .. } | Butcher | Retreat => Group::Camp,
        Deal { .. } => Group::Village,
        Choose { .. } => Group::Answer,
        Name { .. } | Sell { .. } | Publish { .. } => Group::Publishing,
    }
}
