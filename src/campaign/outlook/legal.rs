//! The commands worth putting before an explorer.

use std::collections::BTreeMap;

use super::Outlook;
use crate::campaign::{Command, Dealing, Pace, Phase};
use crate::rules::content::Role;
use crate::terrain::Direction;

impl Outlook<'_> {
    /// Single steps, choices, presets and default names. Each is accepted as it is.
    pub fn legal(&self) -> Vec<Command> {
        let mut commands = self.candidates();
        commands.retain(|command| self.check(command).is_ok());
        commands
    }

    /// The legal commands, and those that belong to the moment but are refused.
    pub(super) fn candidates(&self) -> Vec<Command> {
        let expedition = self.expedition;
        match (self.phase(), self.event()) {
            (Phase::Sponsor, _) => {
                let offers = (0..expedition.offers.len()).map(|offer| Command::Sponsor { offer });
                offers.chain([Command::Retire]).collect()
            }
            (Phase::Outfit, _) => self.outfitting(),
            (Phase::Field, Some(event)) => {
                (0..event.choices.len()).map(|choice| Command::Choose { choice }).collect()
            }
            (Phase::Field, None) => self.field_orders(),
            (Phase::Publish, _) => self.publishing(),
            (Phase::Finished, _) => Vec::new(),
        }
    }

    fn outfitting(&self) -> Vec<Command> {
        let content = self.content();
        let mut commands = vec![Command::Depart];
        commands.extend(content.presets.keys().map(|id| Command::Preset { preset: id.clone() }));
        let other_ports =
            (0..self.society.ports.len()).filter(|&port| port != self.expedition.port);
        commands.extend(other_ports.map(|port| Command::Port { port }));
        for (id, good) in &content.goods {
            let (held, lot) = (self.expedition.stores.count(id), u32::from(good.lot.get()));
            let counts = [Some(held + lot), (held > 0).then(|| held.saturating_sub(lot))];
            commands.extend(
                counts.into_iter().flatten().map(|count| Command::Buy { good: id.clone(), count }),
            );
        }
        commands.push(Command::Retire);
        commands
    }

    fn field_orders(&self) -> Vec<Command> {
        let party = self.party();
        let mut commands = Direction::ALL.map(|direction| Command::Move { direction }).to_vec();
        commands.extend(Pace::ALL.map(|pace| Command::Pace { pace }));
        commands.extend(
            (0..self.expedition.sightings.len()).map(|sighting| Command::Study { sighting }),
        );
        commands.extend([Command::Hunt, Command::Rest, Command::Treat]);
        let of_the_moment = [Command::Return, Command::Survey, Command::Butcher, Command::Retreat];
        commands.extend(of_the_moment.into_iter().filter(|command| self.check(command).is_ok()));
        if party.count(Role::Canoe) > 0 || party.burden_on_land().0 > party.carries_on_land {
            commands.push(Command::Cache { goods: self.cache_to_go_on_foot() });
        }
        if party.count(Role::Food) >= 3 * party.people {
            commands.push(Command::Cache {
                goods: self.share_of(Role::Food, party.count(Role::Food) / 3),
            });
        }
        if self.hosts().is_some() {
            let prized = self.price_of(Dealing::PrizedGift).is_some_and(|role| role != Role::Gifts);
            let dealings =
                Dealing::ALL.into_iter().filter(|&one| prized || one != Dealing::PrizedGift);
            commands.extend(dealings.map(|dealing| Command::Deal { dealing }));
        }
        commands
    }

    /// The canoes, and as much food as cannot be carried on land.
    pub fn cache_to_go_on_foot(&self) -> BTreeMap<String, u32> {
        let party = self.party();
        let excess = party.load.saturating_sub(party.carries_on_land);
        let rations = excess.div_ceil(self.ration_weight()).min(u32::MAX.into()) as u32;
        let mut goods = self.share_of(Role::Canoe, u32::MAX);
        goods.extend(self.share_of(Role::Food, rations));
        goods
    }

    /// Up to `count` of the goods held in a role.
    fn share_of(&self, role: Role, mut count: u32) -> BTreeMap<String, u32> {
        let held = self.expedition.stores.held(self.content());
        let shares = held.filter(|(_, good, _)| good.role == role).map(|(id, _, held)| {
            let share = held.min(count);
            count -= share;
            (id.to_owned(), share)
        });
        shares.filter(|&(_, share)| share > 0).collect()
    }

    fn publishing(&self) -> Vec<Command> {
        let mut commands = vec![Command::Publish { withhold_map: false }];
        if !self.knowledge.notes().is_empty() {
            commands.push(Command::Publish { withhold_map: true });
        }
        for (index, find) in self.expedition.finds.iter().enumerate() {
            if find.can_be_named() && !find.named {
                commands.push(Command::Name { find: index, name: find.name.clone() });
            }
            if find.price.is_some() {
                commands.push(Command::Sell { find: index });
            }
        }
        commands
    }
}
