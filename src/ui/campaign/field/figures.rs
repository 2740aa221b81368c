//! The three numbers that answer "one more hex, or turn for home?"

use bevy::prelude::*;

use crate::campaign::{Days, Fame, Outlook};
use crate::rules::content::Role;
use crate::ui::kit::theme::{BAD, INK};
use crate::ui::kit::*;

const MOST_FINDS_LISTED: usize = 8;

pub fn figures(outlook: &Outlook) -> El {
    let (days_home, food_home) = outlook.way_home();
    let is_short = outlook.party().count(Role::Food) < food_home.max(1);
    let spare = outlook.society.last_day.map(|last| last.since(outlook.explorer.today + days_home));
    let toll = outlook.route_home().map_or(0, |route| outlook.expedition.health - route.health);
    let is_spent = toll > 0 && toll >= outlook.expedition.health;
    let is_late = spare.is_some_and(|spare| spare < Days::weeks(2));
    let food = outlook.content().usual_good(Role::Food).map_or("food", |(id, _)| id);

    let fame = figure(icon("fame", 40.0), outlook.prospects().total(), "fame unpublished", INK);
    let food =
        time(good_icon(outlook.rules, food, 40.0), outlook.food_lasts(), "of food", is_short);
    let port = time(icon("port", 40.0), days_home, "to port", is_late);
    let numbers = row()
        .gap(6.0)
        .child(fame.explained(notes(outlook)))
        .child(food.explained(rations(outlook, food_home)))
        .child(port.explained(way_home(outlook, days_home, toll, spare)));
    let alarms = [
        (outlook.in_peril(), "The party is in peril: if its health runs out, it is lost."),
        (is_short, "The food will not last to port."),
        (is_spent && !is_short, "The party’s health will not last to port."),
        (is_late, "Time is short: notes count only if published by the last week."),
    ];
    let alarms = alarms.into_iter().filter(|&(sounds, _)| sounds);
    let alarms = alarms.map(|(_, words)| text(Face::SmallStrong, words).ink(BAD).centred());
    panel().key("figures").rigid().pad(8.0, 4.0).gap(0.0).child(numbers.centred()).children(alarms)
}

fn figure(icon: El, number: impl ToString, caption: &str, ink: Color) -> El {
    let number = text(Face::Figure, number).one_line().ink(ink);
    let words = column().child(number).child(small(caption).one_line().faded());
    row().gap(7.0).pad(6.0, 2.0).child(icon).child(words)
}

fn time(icon: El, days: Days, of_what: &str, is_alarming: bool) -> El {
    let days = days.to_string();
    let (number, unit) = days.split_once(' ').unwrap_or((&days, ""));
    figure(icon, number, &format!("{unit} {of_what}"), if is_alarming { BAD } else { INK })
}

fn notes(outlook: &Outlook) -> El {
    let (prospects, finds) = (outlook.prospects(), &outlook.expedition.finds);
    let (listed, rest) = finds.split_at(finds.len().min(MOST_FINDS_LISTED));
    let others = [
        (format!("{} more finds", rest.len()), rest.iter().map(|find| find.fame).sum()),
        ("The narrative".to_owned(), prospects.anecdotes),
        ("The commission".to_owned(), prospects.commission),
    ];
    let lines = [(format!("The map, of {} hexes", prospects.hexes), prospects.map)]
        .into_iter()
        .chain(listed.iter().map(|find| (find.name.clone(), find.fame)))
        .chain(others.into_iter().filter(|&(_, fame)| fame > Fame(0)));
    column()
        .children(lines.map(|(what, fame)| entry(small(what), small(fame))))
        .child(aside("It counts once you publish it in a port, if no rival has. Hexes and finds are worth more far inland."))
}

fn rations(outlook: &Outlook, food_home: u32) -> El {
    let party = outlook.party();
    column()
        .child(entry(small("Rations carried"), small(party.count(Role::Food))))
        .child(entry(small("Eaten each day"), small(party.people)))
        .child(entry(small("Gathered in usual country"), small(outlook.forage(None))))
        .child(entry(small("Needed to reach port"), small(food_home)))
        .child(aside("With none left, the party loses health and morale each week."))
}

fn way_home(outlook: &Outlook, days: Days, toll: i32, spare: Option<Days>) -> El {
    column()
        .child(entry(small("By the best known way"), small(days)))
        .children((toll > 0).then(|| entry(small("Health lost on the way"), small(toll))))
        .children(spare.map(|spare| entry(small("Time to spare"), small(spare))))
        .child(aside(format!(
            "At a {} pace, if nothing happens. Any port will do.",
            outlook.expedition.pace.name().to_lowercase()
        )))
}
