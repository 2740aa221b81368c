//! Whose turn it is, and the end of the campaign.

use super::turn::{Table, Values};
use crate::campaign::*;

/// Gives the next order to whoever is furthest behind in time. An event is answered first, and an
/// explorer for whom no time has passed keeps the turn. Other ties go round the table.
pub fn pass_turn(mut table: Table) {
    let acting = table.step.seat;
    let seats = table.society.members.len() as u8;
    let playing =
        || table.explorers.iter().filter(|(_, expedition, ..)| expedition.phase != Phase::Finished);

    let next = playing().min_by_key(|(explorer, expedition, ..)| {
        let keeps_turn = explorer.seat == acting && explorer.today == table.step.began;
        let round_the_table = (explorer.seat.0 + seats - acting.0 - 1) % seats;
        (expedition.encounter.is_none(), explorer.today, !keeps_turn, round_the_table)
    });
    // With no last day, computer rivals would go on for ever after the people have retired.
    let people_have_left = table.society.last_day.is_none()
        && table.society.people().next().is_some()
        && !playing().any(|(explorer, ..)| table.society.is_person(explorer.seat));

    let next = next.map(|(explorer, ..)| explorer.seat).filter(|_| !people_have_left);
    table.society.active = next;
    if next.is_none() {
        award_prizes(&mut table);
    }
}

fn award_prizes(table: &mut Table) {
    let rules = table.rules.clone();
    for prize in rules.content.prizes.values() {
        let Some(best) = table.society.best_of(prize.category) else { continue };
        let award = Award {
            prize: prize.name.clone(),
            to: best.by,
            find: best.find.name.clone(),
            fame: Fame::of(prize.fame),
        };
        table.with_turn(award.to, |turn| {
            turn.credit(FameSource::Prize, award.fame);
            let values: Values =
                &[("prize", &award.prize), ("name", &award.find), ("fame", &award.fame)];
            turn.report(ReportKind::Prize, &turn.lines().prize, values);
        });
        table.society.awards.push(award);
    }
}
