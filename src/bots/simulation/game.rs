//! Plays one campaign to its end, and counts what happened.

use std::cmp::Reverse;

use bevy::ecs::world::World;

use super::count::{Count, Deed};
use super::tally::Tally;
use crate::bots::choose;
use crate::campaign::*;
use crate::rules::Rules;

/// An explorer that gives this many orders for each day of the calendar has stalled.
const MOST_ORDERS_A_DAY: usize = 10;

/// `entrant` says which of the simulation's explorers has a seat.
pub fn play(
    rules: &Rules,
    setup: Setup,
    entrant: impl Fn(Seat) -> usize,
    tally: &mut Tally,
) -> Result<(), SetupError> {
    let mut world = World::new();
    start(&mut world, rules, setup)?;
    let society = world.resource::<Society>();
    let days = society.last_day.unwrap_or_default().0 as usize;
    for _ in 0..(days + 100) * society.members.len() * MOST_ORDERS_A_DAY {
        let Some(outlook) = Outlook::active(&world) else { break };
        let command = choose(&outlook);
        count_order(&outlook, &command, entrant(outlook.explorer.seat), tally);
        if submit(&mut world, command).is_err() {
            break;
        }
    }
    let society = world.resource::<Society>();
    for outlook in society.seats().filter_map(|seat| Outlook::of(&world, seat)) {
        count_career(&outlook, entrant(outlook.explorer.seat), tally);
    }
    if society.is_over() {
        count_result(rules, society, entrant, tally);
    } else {
        tally.note(Count::Unfinished);
    }
    Ok(())
}

fn count_order(outlook: &Outlook, command: &Command, entrant: usize, tally: &mut Tally) {
    let (content, expedition) = (outlook.content(), outlook.expedition);
    match *command {
        Command::Sponsor { offer } => {
            let sponsor =
                content.sponsors.values().position(|one| one.name == expedition.offers[offer].name);
            sponsor.into_iter().for_each(|sponsor| tally.note(Count::SponsorTaken(sponsor)));
        }
        Command::Depart => {
            for (good, id) in content.goods.keys().enumerate() {
                tally.add(Count::Of(entrant, Deed::Bought(good)), expedition.stores.count(id));
            }
        }
        Command::Choose { choice } => {
            let encounter = expedition.encounter.as_ref();
            if let Some(event) = encounter.and_then(|one| content.events.get_index_of(&one.event)) {
                tally.note(Count::ChoiceTaken { event, choice });
            }
        }
        _ => {}
    }
    if let Some(order) = order_name(outlook, command) {
        tally.note(Count::Of(entrant, Deed::Order(order)));
    }
}

/// `None` for the orders that every expedition gives, and those counted elsewhere.
fn order_name(outlook: &Outlook, command: &Command) -> Option<&'static str> {
    Some(match command {
        Command::Move { .. } => match outlook.expedition.pace {
            Pace::Cautious => "cautious step",
            Pace::Steady => "steady step",
            Pace::Forced => "forced step",
        },
        Command::Hunt => "hunt",
        Command::Rest => "rest",
        Command::Treat => "treat",
        Command::Study { .. } => "study",
        Command::Survey => "survey",
        Command::Cache { .. } => "cache",
        Command::Butcher => "butcher",
        Command::Retreat => "retreat",
        Command::Sell { .. } => "sell",
        Command::Publish { withhold_map: true } => "withhold the map",
        Command::Deal { dealing } => match dealing {
            Dealing::Gift | Dealing::PrizedGift => "give",
            Dealing::Trade => "trade",
            Dealing::Help => "help",
            Dealing::Promise => "carry a message",
            Dealing::HireGuide => "hire a guide",
            Dealing::AskRivers => "ask about rivers",
            Dealing::AskWonders => "ask about wonders",
            Dealing::Record => "write an account",
            Dealing::Seize => "seize",
        },
        _ => return None,
    })
}

fn count_career(outlook: &Outlook, entrant: usize, tally: &mut Tally) {
    for credit in &outlook.member().credits {
        tally.add(Count::Of(entrant, Deed::Fame(credit.source.name())), credit.fame.0);
    }
    for journey in &outlook.explorer.journeys {
        let ending = match journey.fate {
            Fate::Returned => Deed::Fate("returned"),
            Fate::Retreated => Deed::Fate("retreated"),
            Fate::Overdue => Deed::Fate("overdue"),
            Fate::Lost(Cause::Hunger) => Deed::Lost("hunger"),
            Fate::Lost(Cause::Thirst) => Deed::Lost("thirst"),
            Fate::Lost(Cause::Fever) => Deed::Lost("fever"),
            Fate::Lost(Cause::Hardship) => Deed::Lost("hardship"),
            Fate::Lost(Cause::FailedRetreat) => Deed::Lost("failed retreat"),
        };
        let weeks = journey.ended.since(journey.departed).0.div_ceil(DAYS_A_WEEK);
        tally.note(Count::Of(entrant, ending));
        tally.note(Count::Of(entrant, Deed::Lasted(weeks)));
    }
}

fn count_result(
    rules: &Rules,
    society: &Society,
    entrant: impl Fn(Seat) -> usize,
    tally: &mut Tally,
) {
    let winner = society.ranking()[0];
    tally.note(Count::SeatWon(winner.index()));
    tally.note(Count::Of(entrant(winner), Deed::Won));
    for seat in society.seats() {
        if let Some(profession) =
            rules.content.professions.get_index_of(&society.member(seat).profession)
        {
            tally.note(Count::ProfessionPlayed(profession));
            tally.add(Count::ProfessionWon(profession), seat == winner);
        }
    }

    let half_time = Day(society.last_day.unwrap_or_default().0 / 2);
    let fame_at_half_time = |&seat: &Seat| {
        let credits = society.member(seat).credits.iter().filter(|credit| credit.day <= half_time);
        Reverse(credits.map(|credit| credit.fame).sum::<Fame>())
    };
    tally.add(
        Count::HalfTimeLeaderWon,
        society.seats().min_by_key(fame_at_half_time) == Some(winner),
    );

    let is_great_source =
        |one: &&Publication| one.find.key == FindKey::GreatSource { greatest: true };
    if let Some(source) = society.publications.iter().find(is_great_source) {
        tally.note(Count::SourceFound);
        tally.add(Count::SourceOnFirstExpedition, source.expedition == 1);
    }
}
