//! Commands at random, legal and not.

use headwaters::campaign::*;
use headwaters::rules::Rules;
use headwaters::tables::keyed_rng;
use headwaters::terrain::Direction;
use hexx::Hex;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::game::Game;

/// Any legal command but retiring, which would cut the campaign short.
pub fn legal_command(outlook: &Outlook, rng: &mut impl Rng) -> Command {
    let mut legal = outlook.legal();
    assert!(!legal.is_empty(), "no legal move while {}", outlook.phase().doing());
    legal.retain(|command| *command != Command::Retire);
    legal.choose(rng).unwrap().clone()
}

fn wild_command(outlook: &Outlook, rng: &mut impl Rng) -> Command {
    let number = *[0, 1, 2, 3, 7, 90, 100_000, u32::MAX].choose(rng).unwrap();
    let index = number as usize;
    let word = ["food", "canoe", "porter", "river", "", " ", "é\n", "{name}"]
        .choose(rng)
        .unwrap()
        .to_string();
    let near = outlook.at() + Hex::new(rng.random_range(-4..=4), rng.random_range(-4..=4));
    let commands = [
        Command::Sponsor { offer: index },
        Command::Port { port: index },
        Command::Preset { preset: word.clone() },
        Command::Buy { good: word.clone(), count: number },
        Command::Depart,
        Command::Move { direction: *Direction::ALL.choose(rng).unwrap() },
        Command::March { to: near },
        Command::March { to: Hex::new(number as i32, i32::MIN) },
        Command::Pace { pace: *Pace::ALL.choose(rng).unwrap() },
        Command::Hunt,
        Command::Rest,
        Command::Treat,
        Command::Study { sighting: index },
        Command::Survey,
        Command::Cache { goods: [(word.clone(), number)].into() },
        Command::Butcher,
        Command::Retreat,
        Command::Deal { dealing: *Dealing::ALL.choose(rng).unwrap() },
        Command::Choose { choice: index },
        Command::Return,
        Command::Name { find: index, name: word },
        Command::Sell { find: index },
        Command::Publish { withhold_map: rng.random() },
    ];
    commands.choose(rng).unwrap().clone()
}

fn assert_sound(outlook: &Outlook) {
    let expedition = outlook.expedition;
    assert!((1..=Expedition::FULL).contains(&expedition.health));
    assert!((0..=Expedition::FULL).contains(&expedition.morale));
    // A stock that had gone below zero would have wrapped round to billions.
    assert!(
        expedition
            .stores
            .counts()
            .values()
            .all(|count| (1..Stores::MOST_OF_A_GOOD).contains(count))
    );
    assert!(outlook.explorer.funds < Funds(100_000));
    assert!(outlook.here().is_some());
    assert!(outlook.event().is_none() || outlook.legal().len() > 1, "an event with no choice");
}

#[test]
fn a_hundred_thousand_commands_leave_every_state_sound() {
    let (rules, mut rng) = (Rules::base(), keyed_rng(&[1]));
    let (mut commands, mut refused, mut campaigns) = (0, 0, 0);
    while commands < 100_000 {
        let scenario = ["short", "continent", "endless", "guided"][campaigns % 4];
        let mut game = Game::new(&rules, scenario, campaigns as u64, 1 + campaigns % 6);
        campaigns += 1;
        for _ in 0..3000 {
            let Some(outlook) = Outlook::active(&game.0) else { break };
            let (seat, legal) = (outlook.explorer.seat, legal_command(&outlook, &mut rng));
            let is_wild = rng.random();
            let command = if is_wild { wild_command(&outlook, &mut rng) } else { legal };
            let offer = outlook.offer(command.clone());
            let (day, entries) = (outlook.explorer.today, outlook.journal.0.len());
            let before = (offer.refusal.is_some() && commands % 200 == 0).then(|| game.state());

            let result = submit(&mut game.0, command.clone());
            assert_eq!(result.as_ref().err().map(Refusal::to_string), offer.refusal);
            assert!(is_wild || result.is_ok(), "{command:?} was listed as legal");
            assert!(
                before.is_none_or(|before| before == game.state()),
                "a refusal changed something"
            );

            let outlook = game.outlook_of(seat.0);
            assert_sound(&outlook);
            assert!(
                outlook.explorer.today == day || outlook.journal.0.len() > entries,
                "an empty turn"
            );
            commands += 1;
            refused += usize::from(result.is_err());
        }
    }
    assert!((20_000..50_000).contains(&refused), "{refused} refused");
}
