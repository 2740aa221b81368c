//! The yardstick that plays any legal command.

use rand::Rng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::campaign::{Command, Outlook, Pace, Phase};
use crate::tables::keyed_rng;
use crate::terrain::hex_key;

pub fn choose(outlook: &Outlook) -> Command {
    let mut rng = dice(outlook);
    // The first draw is for the order itself.
    rng.next_u64();
    // An order that the journal does not record leaves the dice as they were. Each such thing is
    // therefore drawn once and then brought about, or it would be drawn again for ever.
    let settings = match outlook.phase() {
        Phase::Outfit => {
            let port = (0..outlook.society.ports.len()).choose(&mut rng);
            let preset = outlook.content().presets.iter().choose(&mut rng);
            let preset = preset
                .filter(|(_, preset)| outlook.outfit_from(preset) != outlook.expedition.stores);
            vec![
                port.filter(|&port| port != outlook.expedition.port)
                    .map(|port| Command::Port { port }),
                preset.map(|(id, _)| Command::Preset { preset: id.clone() }),
                Some(Command::Depart),
                Some(Command::Retire),
            ]
        }
        _ => vec![Pace::ALL.choose(&mut rng).map(|&pace| Command::Pace { pace })],
    };
    let setting = settings.into_iter().flatten().find(|command| outlook.check(command).is_ok());
    setting.unwrap_or_else(|| any_order(outlook))
}

/// Any legal command that moves the game on.
pub fn any_order(outlook: &Outlook) -> Command {
    let mut legal = outlook.legal();
    legal.retain(|command| !matches!(command, Command::Pace { .. } | Command::Retire));
    legal.choose(&mut dice(outlook)).cloned().unwrap_or(Command::Retire)
}

/// Keyed on what the explorer can see, and so apart from the dice of the game.
fn dice(outlook: &Outlook) -> Xoshiro256PlusPlus {
    let (explorer, entries) = (outlook.explorer, outlook.journal.0.len() as u64);
    let land = outlook.society.ports.first().map_or(0, |port| hex_key(port.hex));
    keyed_rng(&[land, explorer.seat.0.into(), explorer.today.0.into(), entries])
}
