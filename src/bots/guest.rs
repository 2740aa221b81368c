//! Dealings in a village.

use hexx::Hex;

use super::camp::chance_of;
use super::mind::{Mind, share};
use crate::campaign::{Command, Dealing, NationId};
use crate::rules::content::{Category, Role};

/// What a nation's welcome is worth: its roofs, and its word on the rivers.
const WELCOME: f32 = 12.0;

impl Mind<'_, '_> {
    pub fn deal(&self) -> Option<Command> {
        let nation = self.hosts()?.1.nation;
        use Dealing::*;
        let in_order = [
            PrizedGift, Gift, Help, Trade, Record, AskRivers, AskWonders, HireGuide, Promise, Seize,
        ];
        in_order.into_iter().find_map(|dealing| {
            let command = self.may(Command::Deal { dealing })?;
            self.wants(dealing, &command, nation).then_some(command)
        })
    }

    fn wants(&self, dealing: Dealing, command: &Command, nation: NationId) -> bool {
        let peoples = &self.content().peoples;
        let stakes = self.stakes(command);
        let price = self.price_of(dealing).map_or(0.0, |role| -self.worth_of_goods(role, -1));
        let food = |days: u8| self.worth_of_goods(Role::Food, days.into());
        let gain = match dealing {
            Dealing::Gift | Dealing::PrizedGift => {
                let goodwill = self.price_of(dealing).map_or(0, |role| self.gift_goodwill(role));
                self.worth_of_favour(nation, goodwill as f32)
            }
            Dealing::Help => {
                let thanks = self.worth_of_favour(nation, peoples.help_goodwill.into());
                chance_of(&stakes) * (thanks + food(peoples.help_food_days))
            }
            Dealing::Trade if self.trade_rations() > self.room_for_food() => 0.0,
            Dealing::Trade => self.worth_of_rations(self.trade_rations() as f32),
            Dealing::Record => {
                self.worth_of_find(Category::People, self.content().fame.account.into(), self.at())
            }
            Dealing::AskRivers | Dealing::AskWonders => return true,
            Dealing::HireGuide => return self.party().count(Role::Guide) == 0,
            Dealing::Promise => {
                let errand = f32::from(peoples.promise_reach) * self.reckoning.step;
                let has_time = self.reckoning.spare() > 2.0 * errand;
                let thanks = self.worth_of_favour(nation, peoples.promise_kept.into());
                return has_time && thanks > 0.6 * errand;
            }
            Dealing::Seize => {
                return self.temper.ruthless
                    && self.reckoning.food_days - self.reckoning.home < 2.0 * self.reckoning.step;
            }
        };
        gain > price + self.cost_of_camp(&stakes)
    }

    /// What more goodwill is worth: its share of all that a nation's trust would bring.
    pub fn worth_of_favour(&self, nation: NationId, goodwill: f32) -> f32 {
        let trusted = f32::from(self.content().peoples.trusted);
        let lacking = trusted - self.goodwill(nation) as f32;
        let to_welcome = f32::from(self.content().peoples.welcome) - self.goodwill(nation) as f32;
        let welcome =
            if to_welcome > 0.0 { WELCOME * (goodwill / to_welcome).min(1.0) } else { 0.0 };
        if lacking <= 0.0 {
            return 0.0;
        }
        // Trust that is still far off may never be earned.
        let progress =
            (goodwill / lacking).min(1.0) * (1.0 - 0.5 * lacking / trusted.max(1.0)).max(0.2);
        progress * self.worth_of_trust(nation, self.at()) + welcome
    }

    fn worth_of_trust(&self, nation: NationId, hex: Hex) -> f32 {
        if self.is_recorded(nation) {
            return 0.0;
        }
        let (content, peoples) = (self.content(), &self.content().peoples);
        let account = self.worth_of_find(Category::People, content.fame.account.into(), hex);
        let wonder = content.wonders.values().next().map_or(0.0, |wonder| {
            let journey = f32::from(peoples.wonder_reach.get()) * self.reckoning.step;
            (self.worth_of_find(Category::Wonder, wonder.fame.into(), hex) - journey).max(0.0)
        });
        (account - f32::from(peoples.account_days)).max(0.0) + share(peoples.wonder_chance) * wonder
    }

    /// What a call at one of a nation's villages may bring.
    pub fn worth_of_visit(&self, nation: NationId, hex: Hex) -> f32 {
        let peoples = &self.content().peoples;
        let goodwill = self.goodwill(nation);
        if goodwill < peoples.hostile_below.into() {
            return 0.0;
        }
        let gifts = self.party().count(Role::Gifts);
        let given = gifts.min(peoples.gifts_a_visit.into()) * u32::from(peoples.gift);
        let earned = given as f32 + share(peoples.help_chance) * f32::from(peoples.help_goodwill);
        let lacking = (i32::from(peoples.trusted) - goodwill).max(1) as f32;
        let trust = 0.5 * (earned / lacking).min(1.0) * self.worth_of_trust(nation, hex);

        let is_welcome = goodwill + given as i32 >= peoples.welcome.into();
        let heals = i32::from(self.content().health.rest_heals) + i32::from(peoples.guest_heals);
        let rest = self.worth_of_health(heals) - self.cost_of(&self.stakes(&Command::Rest));
        let trust = trust + if is_welcome { rest.max(0.0) } else { 0.0 };
        let rations = gifts.min(peoples.trades_a_visit.into()) * u32::from(peoples.trade_rations);
        trust + 0.42 * self.worth_of_rations(rations.min(self.room_for_food()) as f32)
    }
}
