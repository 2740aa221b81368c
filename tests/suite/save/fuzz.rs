//! Seeded fuzzing of the save reader, behind checksums that hold.

use std::panic::{self, AssertUnwindSafe};

use headwaters::campaign::{self, Outlook, inspect};
use headwaters::rules::Rules;
use headwaters::save::Recorder;
use headwaters::tables::keyed_rng;
use headwaters::terrain::Chart;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt};
use serde_json::{Value, json};

use super::memory::Memory;
use super::records::{self, HEADER_BYTES, SNAPSHOT};
use super::session::{Session, any_command, fresh_world, setup};
use crate::campaign::game::Game;

/// Saves from early and late in a campaign, each with a little log after its snapshot.
fn samples() -> Vec<Vec<Value>> {
    let sample = |(scenario, commands): (&str, u64)| {
        let memory = Memory::default();
        let record = |history| Recorder::to_file(memory.file(), history);
        let mut session = Session::begin(&Rules::base(), setup(scenario, commands, 2), record);
        (0..commands).for_each(|dice| session.play_unsaved(dice));
        session.play(0..1 + commands % 2);
        records::open(&memory.bytes())
    };
    [("short", 8), ("short", 61), ("short", 90), ("endless", 250)].map(sample).into()
}

/// Changes one value, chosen so that a lone field is as likely as a long list.
fn mutate(value: &mut Value, rng: &mut impl Rng) -> String {
    let goes_deeper = rng.random_ratio(9, 10);
    match value {
        Value::Object(fields) if goes_deeper && !fields.is_empty() => {
            let (key, field) = fields.iter_mut().choose(rng).unwrap();
            return format!(".{key}{}", mutate(field, rng));
        }
        Value::Array(items) if !items.is_empty() => {
            let at = rng.random_range(0..items.len());
            match rng.random_range(0..3) {
                _ if goes_deeper => return format!("[{at}]{}", mutate(&mut items[at], rng)),
                0 => items.clear(),
                1 => items.push(items[at].clone()),
                _ => drop(items.remove(at)),
            }
            return " resized".to_owned();
        }
        Value::Number(number) => {
            let near = number.as_i64().unwrap_or(0) + rng.random_range(-2..=2);
            let far = [0, -1, 7, 255, 65_535, i32::MIN.into(), i32::MAX.into(), u32::MAX.into()];
            *value = json!(if rng.random() { near } else { *far.choose(rng).unwrap() });
        }
        Value::String(_) => {
            let words =
                ["", "{name}", "sponsor", "outfit", "field", "publish", "finished", "north"];
            *value = json!(words.choose(rng));
        }
        Value::Bool(flag) => *flag = !*flag,
        Value::Null => *value = json!(rng.random_range(0..9)),
        _ => *value = Value::Null,
    }
    format!(" = {value}")
}

/// Whether the save loads. If it does, all that the screens show of it must work, and play too.
fn survives(save: &[u8]) -> bool {
    let mut game = Game(fresh_world());
    if let Err(error) = Memory::holding(save).file().load(&mut game.0) {
        assert!(error.to_string().starts_with("game.save: "));
        return false;
    }
    for dice in 0..12 {
        let Some(outlook) = Outlook::active(&game.0) else { break };
        if dice % 6 == 0 {
            serde_json::to_vec(&outlook.view()).unwrap();
            drop((outlook.labels(), outlook.markers()));
            outlook
                .at()
                .range(2)
                .for_each(|hex| drop(inspect(&game.0, outlook.explorer.seat, hex)));
        }
        if outlook.legal() == [campaign::Command::Retire] {
            break;
        }
        game.play(any_command(&game, dice).unwrap());
    }
    true
}

fn fuzz_records(cases: u64) {
    let samples = samples();
    let packed: Vec<Vec<_>> =
        samples.iter().map(|it| it.iter().map(records::pack).collect()).collect();
    let (mut loaded, mut panics) = (0, Vec::new());
    for case in 0..cases {
        let rng = &mut keyed_rng(&[1, case]);
        let sample = rng.random_range(0..samples.len());
        let any = rng.random_range(0..samples[sample].len());
        let at = if rng.random_ratio(9, 10) { SNAPSHOT } else { any };
        let (mut record, mut parts) = (samples[sample][at].clone(), packed[sample].clone());
        let change = mutate(&mut record, rng);
        parts[at] = records::pack(&record);
        match panic::catch_unwind(AssertUnwindSafe(|| survives(&records::seal(&parts.concat())))) {
            Ok(loads) => loaded += u64::from(loads),
            Err(_) => panics.push(format!("case {case}: record {at}{change}")),
        }
    }
    println!("{loaded} of {cases} loaded");
    assert!(panics.is_empty(), "{panics:#?}");
    assert!((cases / 10..cases * 9 / 10).contains(&loaded));
}

fn fuzz_bytes(cases: u64) {
    let memory = Memory::default();
    Session::at(&memory.file(), 1).play(0..5);
    let sound = memory.bytes().split_off(HEADER_BYTES);
    for case in 0..cases {
        let rng = &mut keyed_rng(&[2, case]);
        let mut body = sound.clone();
        // Most of a save's lengths lie in its last bytes.
        let reach = *[2000, body.len()].choose(rng).unwrap();
        let at = body.len() - rng.random_range(1..=reach);
        match rng.random_range(0..3) {
            0 => body[at] = rng.random(),
            1 => body.truncate(at),
            _ => body.insert(at, rng.random()),
        }
        survives(&records::seal(&body));
    }
}

#[test]
fn damaged_records_are_refused_or_play_on() {
    fuzz_records(250);
}

#[test]
fn damaged_bytes_are_refused_or_play_on() {
    fuzz_bytes(300);
}

#[test]
#[ignore = "takes minutes"]
fn long_damaged_saves() {
    fuzz_records(10_000);
    fuzz_bytes(10_000);
}
