//! Choosing a sponsor, and going into print.

use super::mind::{Mind, best};
use crate::campaign::{Command, FindKey, Sponsorship, Status};
use crate::rules::content::{Category, Goal};

/// The fame that a pound is thought to earn, spent on an outfit.
const FAME_A_POUND: f32 = 0.08;

impl Mind<'_, '_> {
    pub fn seek_sponsor(&self) -> Option<Command> {
        if self.reckoning.calendar_days < 2.0 * self.reckoning.step {
            return Some(Command::Retire);
        }
        let offers = self.expedition.offers.iter().enumerate();
        let weighed =
            offers.map(|(offer, terms)| (Command::Sponsor { offer }, self.fame_from(terms)));
        best(weighed).map(|(command, _)| command)
    }

    fn fame_from(&self, terms: &Sponsorship) -> f32 {
        let commission = &terms.commission;
        let hexes_out = (self.reckoning.calendar_days / self.reckoning.step / 2.0).min(13.0);
        let inland = self.temper.inland.map_or(hexes_out, |most| hexes_out.min(most.into()));
        let likely = |&category: &Category| {
            let favoured = if self.favour(category) > 0 { 2.0 } else { 1.0 };
            hexes_out * 0.06 * favoured * self.taste(category)
        };
        let expected = match commission.goal {
            Goal::Hexes => hexes_out * 7.0,
            Goal::Inland => inland,
            Goal::Finds if commission.categories.is_empty() => hexes_out * 0.5,
            Goal::Finds => commission.categories.iter().map(likely).sum(),
        };
        let chance = (expected / f32::from(commission.count.max(1)) - 0.4).clamp(0.0, 0.95);
        let reward = f32::from(commission.fame) + FAME_A_POUND * f32::from(commission.funds);
        FAME_A_POUND * terms.funds.0 as f32 + chance * reward
    }

    /// Sells a specimen whose price will earn more than its fame, while there is time to spend it.
    pub fn publish(&self) -> Command {
        let is_needed = self.commission().is_some_and(|(terms, progress)| {
            terms.goal == Goal::Finds && progress.done == progress.wanted
        });
        let has_time = self.reckoning.calendar_days > 25.0 * self.reckoning.step;
        let sells = self.expedition.finds.iter().position(|find| {
            find.price.is_some_and(|price| FAME_A_POUND * price.0 as f32 > find.fame.0 as f32)
        });
        let sale = sells.filter(|_| has_time && !is_needed).map(|find| Command::Sell { find });
        sale.unwrap_or(Command::Publish { withhold_map: has_time && self.has_a_secret() })
    }

    /// Whether the map would show rivals the way to a great source that is still to be won.
    fn has_a_secret(&self) -> bool {
        let is_own =
            |hex| self.knowledge.get(hex).is_some_and(|known| known.status == Status::Field);
        let is_open = !self.is_claimed(|key| *key == FindKey::GreatSource { greatest: true });
        self.temper.secretive
            && is_open
            && self
                .port_leads()
                .iter()
                .any(|lead| lead.length > 12 && lead.hex.range(1).any(is_own))
    }
}
