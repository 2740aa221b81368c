//! Gives orders with the mouse, finding each control by what it says.

use headwaters::bots;
use headwaters::campaign::{Command, Outlook};
use hexx::Hex;

use super::session::Session;

/// What the `river` bot would do, within what one or two clicks can order.
pub fn choose(outlook: &Outlook) -> Command {
    match bots::choose(outlook) {
        Command::Buy { .. } => Command::Depart,
        Command::Move { direction } => Command::March { to: direction.of(outlook.at()) },
        Command::Cache { .. } => Command::Cache { goods: outlook.cache_to_go_on_foot() },
        command => command,
    }
}

/// Gives the order, or the part of a march that is in sight, and says which.
pub fn give(session: &mut Session, outlook: &Outlook, command: Command) -> Command {
    let label = outlook.offer(command.clone()).label;
    match &command {
        Command::March { to } => return march(session, outlook, *to),
        Command::Move { direction } => return march(session, outlook, direction.of(outlook.at())),
        Command::Cache { .. } | Command::Butcher => session.click("Stores"),
        Command::Retire | Command::Retreat => session.click(&label),
        _ => {}
    }
    match command {
        Command::Publish { withhold_map: true } => session.click("Withhold the map"),
        Command::Sell { find } => {
            let finds = &outlook.expedition.finds;
            let price = finds[find].price;
            session.click(&format!("Sell for {}", price.unwrap()));
            return Command::Sell { find: finds.iter().position(|it| it.price == price).unwrap() };
        }
        _ => session.click(&label),
    }
    command
}

fn march(session: &mut Session, outlook: &Outlook, to: Hex) -> Command {
    let legs = outlook.route(to).unwrap().legs;
    let furthest =
        |session: &Session| legs.iter().map(|leg| leg.to).rfind(|&hex| session.can_see(hex));
    if furthest(session).is_none() {
        session.press("c");
    }
    let to = furthest(session).unwrap_or_else(|| session.give_up("a panel hides the next hex"));
    session.click_hex(to);
    Command::March { to }
}

pub fn read_dialogs(session: &mut Session) {
    while session.offers("Continue") {
        session.click("Continue");
    }
}
