//! The one place that decides whether a command can be carried out.

use std::collections::BTreeMap;

use super::Outlook;
use crate::campaign::{Command, Expedition, Phase, Refusal, Stores};
use crate::rules::content::{Choice, Event, Role};

pub const LONGEST_NAME: usize = 40;

pub fn is_name(text: &str) -> bool {
    (1..=LONGEST_NAME).contains(&text.trim().chars().count()) && !text.contains(char::is_control)
}

fn require(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal) }
}

impl Outlook<'_> {
    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        require(!self.society.is_over(), Refusal::Over)?;
        match self.phase() {
            Phase::Sponsor | Phase::Outfit => self.check_in_port(command),
            Phase::Field if self.event().is_some() => self.check_answer(command),
            Phase::Field => self.check_in_field(command),
            Phase::Publish => self.check_publishing(command),
            Phase::Finished => Err(Refusal::WrongPhase(Phase::Finished)),
        }
    }

    fn check_in_port(&self, command: &Command) -> Result<(), Refusal> {
        let content = self.content();
        match (self.phase(), command) {
            (_, Command::Retire) => Ok(()),
            (Phase::Sponsor, Command::Sponsor { offer }) => {
                require(*offer < self.expedition.offers.len(), Refusal::NoSuch("sponsor"))
            }
            (Phase::Outfit, Command::Port { port }) => {
                require(*port < self.society.ports.len(), Refusal::NoSuch("port"))
            }
            (Phase::Outfit, Command::Preset { preset }) => {
                require(content.presets.contains_key(preset), Refusal::NoSuch("preset"))
            }
            (Phase::Outfit, Command::Buy { good, count }) => {
                require(content.goods.contains_key(good), Refusal::NoSuch("good"))?;
                require(
                    *count <= Stores::MOST_OF_A_GOOD,
                    Refusal::TooMany(Stores::MOST_OF_A_GOOD),
                )?;
                let mut stores = self.expedition.stores.clone();
                stores.set(good, *count);
                let is_fewer = *count < self.expedition.stores.count(good);
                if is_fewer { Ok(()) } else { self.check_affordable(&stores) }
            }
            (Phase::Outfit, Command::Depart) => {
                self.check_affordable(&self.expedition.stores)?;
                let (load, capacity) = self.party().burden();
                require(load <= capacity, Refusal::Overloaded { load, capacity })?;
                require(self.party().count(Role::Food) > 0, Refusal::NoFood)
            }
            (phase, _) => Err(Refusal::WrongPhase(phase)),
        }
    }

    fn check_affordable(&self, stores: &Stores) -> Result<(), Refusal> {
        let (cost, funds) = (stores.cost(self.content()), self.explorer.funds);
        require(cost <= funds, Refusal::TooDear { cost, funds })
    }

    fn check_answer(&self, command: &Command) -> Result<(), Refusal> {
        let &Command::Choose { choice } = command else { return Err(Refusal::EventPending) };
        let choice = self.event().and_then(|event| event.choices.get(choice));
        self.check_choice(choice.ok_or(Refusal::NoSuch("choice"))?)
    }

    /// An event that offers a choice waits for a party that would have one.
    pub fn is_ripe_for(&self, event: &Event) -> bool {
        let open = event.choices.iter().filter(|choice| self.check_choice(choice).is_ok());
        self.meets(&event.when) && open.count() >= event.choices.len().min(2)
    }

    fn check_choice(&self, choice: &Choice) -> Result<(), Refusal> {
        if let Some(lack) = self.lack(&choice.needs) {
            return Err(Refusal::Needs(lack));
        }
        let mut costs = choice.costs.iter();
        costs
            .try_for_each(|(&role, &count)| self.check_has(role, self.in_goods(role, count.into())))
    }

    fn check_in_field(&self, command: &Command) -> Result<(), Refusal> {
        let expedition = self.expedition;
        match command {
            Command::Move { direction } => {
                require(self.crossing(self.at(), *direction).is_some(), Refusal::Sea)
            }
            Command::March { to } => self.route(*to).map(drop),
            Command::Pace { pace } => require(*pace != expedition.pace, Refusal::SamePace),
            Command::Hunt | Command::Rest => Ok(()),
            Command::Treat => {
                let ailing = expedition.fever || expedition.injured;
                let is_worn = expedition.health + i32::from(self.content().health.medicine_heals)
                    <= Expedition::FULL;
                require(ailing || is_worn || self.in_peril(), Refusal::NobodyIll)?;
                self.check_has(Role::Medicine, 1)
            }
            Command::Study { sighting } => {
                require(*sighting < expedition.sightings.len(), Refusal::NoSuch("sighting"))
            }
            Command::Survey => require(self.is_unsettled_fork(self.at()), Refusal::NoFork),
            Command::Cache { goods } => self.check_cache(goods),
            Command::Butcher => self.check_has(Role::Animal, 1),
            Command::Retreat => {
                require(self.in_peril() || self.party().count(Role::Food) == 0, Refusal::NotInPeril)
            }
            Command::Deal { dealing } => self.check_dealing(*dealing),
            Command::Return => {
                require(self.society.port_at(self.at()).is_some(), Refusal::NotAtPort)?;
                require(self.explorer.today > expedition.departed, Refusal::NotSetOut)
            }
            Command::Choose { .. } => Err(Refusal::NoSuch("event at hand")),
            _ => Err(Refusal::WrongPhase(Phase::Field)),
        }
    }

    fn check_cache(&self, goods: &BTreeMap<String, u32>) -> Result<(), Refusal> {
        require(goods.values().any(|&count| count > 0), Refusal::EmptyCache)?;
        goods.iter().try_for_each(|(id, &count)| {
            let good = self.content().goods.get(id).ok_or(Refusal::NoSuch("good"))?;
            require(!good.role.is_person() && good.role != Role::Animal, Refusal::CannotCache)?;
            let held = self.expedition.stores.count(id);
            require(count <= held, Refusal::Lacks(good.name.to_lowercase()))
        })
    }

    pub(super) fn check_has(&self, role: Role, count: u32) -> Result<(), Refusal> {
        if self.party().count(role) >= count {
            return Ok(());
        }
        Err(Refusal::Lacks(self.role_name(role).to_lowercase()))
    }

    fn check_publishing(&self, command: &Command) -> Result<(), Refusal> {
        let find = |index: usize| self.expedition.finds.get(index).ok_or(Refusal::NoSuch("find"));
        match command {
            Command::Name { find: index, name } => {
                require(find(*index)?.can_be_named(), Refusal::CannotName)?;
                require(is_name(name), Refusal::BadName(LONGEST_NAME))
            }
            Command::Sell { find: index } => {
                require(find(*index)?.price.is_some(), Refusal::NoSpecimen)
            }
            Command::Publish { .. } => Ok(()),
            _ => Err(Refusal::WrongPhase(Phase::Publish)),
        }
    }
}
