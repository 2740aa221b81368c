//! Sponsors, outfitting and departure.

use rand::seq::{IteratorRandom, SliceRandom};

use super::turn::{Turn, Values};
use crate::campaign::nation::nation_at;
use crate::campaign::{Companion, Expedition, Funds, Phase, ReportKind, Sponsorship};
use crate::rules::content::{Commission, Goal};

impl Turn<'_> {
    pub fn begin_next_expedition(&mut self) {
        let Expedition { number, port, .. } = *self.expedition;
        *self.expedition = Expedition::new(number + 1, port, self.society.ports[port].hex);
        self.seek_sponsors();
    }

    pub fn seek_sponsors(&mut self) {
        let content = self.content();
        let mut dice = self.dice("sponsors");
        let for_fame = Funds(self.member().fame().0).percent(content.port.funds_per_hundred_fame);
        let for_fame = for_fame.min(Funds::of(content.port.most_funds_for_fame));

        let mut sponsors: Vec<_> = content.sponsors.values().collect();
        sponsors.shuffle(&mut dice);
        let offers = sponsors.into_iter().filter_map(|sponsor| {
            let commissions = sponsor.commissions.iter();
            let possible = commissions.filter(|one| self.land_allows(one)).choose(&mut dice);
            Some(Sponsorship {
                name: sponsor.name.clone(),
                description: sponsor.description.clone(),
                funds: Funds::of(sponsor.funds) + for_fame,
                commission: possible.or(sponsor.commissions.first())?.clone(),
            })
        });
        let offers = offers.take(content.port.sponsors_offered.get().into()).collect();
        self.expedition.offers = offers;
    }

    /// A small land has no deep interior, and too few hexes for one party to map many.
    fn land_allows(&self, commission: &Commission) -> bool {
        const LAND_FOR_EACH_HEX_ASKED: usize = 3;
        let (count, mut land) = (commission.count, self.terrain.land());
        !self.terrain.is_bounded()
            || match commission.goal {
                Goal::Hexes => land.count() >= usize::from(count) * LAND_FOR_EACH_HEX_ASKED,
                Goal::Inland => land.any(|hex| self.terrain.inland(hex) >= count.into()),
                Goal::Finds => true,
            }
    }

    pub fn accept_sponsor(&mut self, offer: usize) {
        let sponsorship = std::mem::take(&mut self.expedition.offers).swap_remove(offer);
        self.explorer.funds += sponsorship.funds;
        self.expedition.phase = Phase::Outfit;
        for _ in 0..self.content().port.companions {
            self.recruit();
        }
        if let Some(preset) = self.content().presets.keys().next() {
            self.apply_preset(preset);
        }
        let Sponsorship { name, funds, commission, .. } = &sponsorship;
        let values: Values =
            &[("sponsor", name), ("funds", funds), ("commission", &commission.text)];
        self.report(ReportKind::Port, &self.lines().sponsored, values);
        self.expedition.sponsorship = Some(sponsorship);
    }

    /// Adds a companion with a trait that none of the others has, if there is room.
    pub fn recruit(&mut self) {
        let content = self.content();
        let mut dice = self.dice("companion");
        let companions = &mut self.expedition.companions;
        let unused =
            content.traits.keys().filter(|&id| companions.iter().all(|one| one.character != *id));
        if let Some(character) = unused.choose(&mut dice)
            && companions.len() < content.port.most_companions.into()
        {
            let name = self.rules.names.roll("person", &mut dice);
            companions.push(Companion { name, character: character.clone() });
        }
    }

    pub fn apply_preset(&mut self, preset: &str) {
        self.expedition.stores = self.outlook().outfit_from(&self.content().presets[preset]);
    }

    pub fn move_to_port(&mut self, port: usize) {
        self.expedition.port = port;
        self.expedition.at = self.society.ports[port].hex;
    }

    pub fn depart(&mut self) {
        let content = self.content();
        self.explorer.funds = self.explorer.funds - self.expedition.stores.cost(content);
        let at = self.expedition.at;
        self.expedition.phase = Phase::Field;
        self.expedition.departed = self.explorer.today;
        self.expedition.morale = i32::from(content.morale.start).min(Expedition::FULL);
        self.expedition.country = nation_at(self.rules, self.seed, at);
        self.expedition.trail.push(at);
        self.member().afield = true;
        self.member().left_from = Some(self.expedition.port);
        self.member().expeditions += 1;
        self.look_around();

        let port = self.society.ports[self.expedition.port].name.clone();
        let people = self.outlook().party().people;
        self.report(
            ReportKind::Departure,
            &self.lines().departed,
            &[("port", &port), ("people", &people)],
        );
        self.spread_news(&self.lines().news_of_departure, &[("port", &port)]);
    }

    pub fn retire(&mut self) {
        self.expedition.phase = Phase::Finished;
        self.report(ReportKind::Port, &self.lines().retired, &[]);
    }
}
