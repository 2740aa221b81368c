//! Ready-made outfits, and how far an outfit will go.

use serde::Serialize;

use super::Outlook;
use crate::campaign::{Days, Funds, Stores};
use crate::rules::content::{Mode, Preset, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Forecast {
    pub cost: Funds,
    pub load: u64,
    pub capacity: u64,
    pub people: u32,
    pub mode: Mode,
    pub food_lasts: Days,
    /// Hexes out and as many back, in usual country, with no hunting or trade.
    pub range: u32,
}

impl Outlook<'_> {
    pub fn forecast(&self) -> Forecast {
        let (travel, party) = (&self.content().travel, self.party());
        let (load, capacity) = party.burden();
        let overland = 2 * (i32::from(travel.blank_days) + self.days_overloaded((load, capacity)));
        let (mode, out_and_back) = if party.can_paddle() {
            (Mode::Canoe, i32::from(travel.upstream_days) + i32::from(travel.downstream_days))
        } else if party.count(Role::Animal) > 0 {
            (Mode::Animals, overland + 2 * self.best_change_by_riding())
        } else {
            (Mode::Foot, overland)
        };
        let food_lasts = self.food_lasts();
        Forecast {
            cost: self.expedition.stores.cost(self.content()),
            load,
            capacity,
            people: party.people,
            mode,
            food_lasts,
            range: food_lasts.0 / out_and_back.max(1) as u32,
        }
    }

    /// The preset as this explorer can afford it.
    pub fn outfit_from(&self, preset: &Preset) -> Stores {
        let mut goods = Stores::default();
        for (id, &count) in &preset.goods {
            self.buy_up_to(&mut goods, id, count.into());
        }
        let mut outfit = self.fill_with_food(goods.clone()).0;
        for _ in 0..self.content().port.most_extras {
            for (id, &count) in &preset.extras {
                let good = &self.content().goods[id];
                let is_spare =
                    good.role == Role::Gear && goods.count(id) >= good.stacks.get().into();
                let mut richer = goods.clone();
                if !is_spare
                    && self.buy_up_to(&mut richer, id, count.into())
                    && let (filled, true) = self.fill_with_food(richer.clone())
                    && self.is_seated(&filled)
                {
                    (goods, outfit) = (richer, filled);
                }
            }
        }
        outfit
    }

    fn funds_left(&self, stores: &Stores) -> Funds {
        self.explorer.funds - stores.cost(self.content())
    }

    fn is_seated(&self, stores: &Stores) -> bool {
        let party = self.party_with(stores);
        !party.can_paddle() || party.seats >= party.people.into()
    }

    /// Says whether the funds ran to all of it.
    fn buy_up_to(&self, stores: &mut Stores, id: &str, count: u32) -> bool {
        let Some(good) = self.content().goods.get(id) else { return true };
        let lots = self.funds_left(stores).0.checked_div(good.price.into()).unwrap_or(u32::MAX);
        let affordable = lots.saturating_mul(good.lot.get().into());
        stores.add(id, count.min(affordable));
        count <= affordable
    }

    /// Also says whether the funds filled every load.
    pub fn fill_with_food(&self, mut stores: Stores) -> (Stores, bool) {
        let Some((id, food)) = self.content().usual_good(Role::Food) else { return (stores, true) };
        let room = self.room_for_rations(&stores);
        let filled = self.buy_up_to(&mut stores, id, room - room % u32::from(food.lot.get()));
        (stores, filled)
    }
}
