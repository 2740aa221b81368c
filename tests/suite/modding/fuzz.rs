//! Seeded fuzzing of the readers of dice, ranges, tables and whole mods.

use headwaters::rules::{Package, RuleFiles, Rules, long_run};
use headwaters::tables::{Dice, KeyedDice, Table, keyed_rng, pick};
use rand::Rng;

use super::{ELEVATION, VEGETATION, WATER, line_of_hexes};

const TOKENS: &[&str] = &[
    ",",
    ",",
    ";",
    "\t",
    "\n",
    "\r",
    "\"",
    " ",
    "-",
    "–",
    "+",
    "*",
    "%",
    "/",
    "=",
    "[",
    "]",
    "{",
    "}",
    "(",
    ")",
    ".",
    "<",
    ">",
    "d",
    "0",
    "00",
    "1",
    "2",
    "6",
    "12",
    "255",
    "1000",
    "-2147483648",
    "2147483647",
    "99999999999999999999",
    " to ",
    " or ",
    " or less",
    " by ",
    "any",
    "same",
    "up",
    "down 9",
    "Jan",
    "Hills",
    "Sea",
    "River",
    "water",
    "terrain",
    "wilds",
    "height",
    "remove = true",
    "é",
    "İ",
    "🌋",
    "\0",
    "\u{feff}",
];

const SAMPLES: &[(&str, &str)] = &[
    (
        ELEVATION,
        "d12,Mesas,Hills,Plains\nMesas,1-6,7-12,\nHills,1-4,5-8,9+\nPlains,-,3-Jan,4 to 12",
    ),
    (
        VEGETATION,
        "Title\n2d6 by elevation;Hills;any\n4 or less;up;wilds\n5-9;same;Dense\n10+;-1;Forest or Barren",
    ),
    ("tables/wilds.csv", "d%,Result\n01-50,Scrubland\n\"51-60, 96-00\",down 2\n61-95,same"),
    (WATER, "Elevation,Water\nHills,Spring\nany,Dry"),
    ("tables/terrain.csv", "d6,Plain,Marsh\nPlain,1-4,1\nMarsh,5,2-5\nsame,6,6"),
    (
        "terrain.toml",
        "[layer.terrain]\nstart = \"marsh\"\n[elevation.mesas]\nheight = 3\ncolor = \"#abc\"\n[water.lake]\nrole = \"lake\"\ntags = [\"water\", \"lake\"]",
    ),
    ("names.toml", "[names.lake]\npatterns = [\"{a} {river}\"]\nparts = { a = [\"Old\"] }"),
    ("mod.toml", "name = \"Trial\"\nneeds = []"),
    (
        "art/a.svg",
        "<svg xmlns='http://www.w3.org/2000/svg'><g fill='url(#a)'><use href='#a'/></g></svg>",
    ),
];

fn one_of<'a, T>(items: &'a [T], rng: &mut impl Rng) -> &'a T {
    &items[pick(rng, items.len() as u32) as usize]
}

fn gibberish(rng: &mut impl Rng) -> String {
    (0..pick(rng, 6)).map(|_| *one_of(TOKENS, rng)).collect()
}

fn mutated(text: &str, rng: &mut impl Rng) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..=pick(rng, 2) {
        let start = pick(rng, bytes.len() as u32 + 1) as usize;
        let end = bytes.len().min(start + pick(rng, 7) as usize);
        let replacement = match pick(rng, 8) {
            0 => vec![pick(rng, 256) as u8],
            1 => bytes[start..].to_vec(),
            2 => Vec::new(),
            _ => one_of(TOKENS, rng).as_bytes().to_vec(),
        };
        bytes.splice(start..end, replacement);
    }
    bytes
}

fn fuzz_dice(cases: u64) {
    let mut read = 0;
    for case in 0..cases {
        let rng = &mut keyed_rng(&[1, case]);
        let Ok(dice) = format!("{}d6{}", gibberish(rng), gibberish(rng)).parse::<Dice>() else {
            continue;
        };
        assert_eq!(dice.to_string().parse().as_ref(), Ok(&dice));
        assert!((dice.min()..=dice.max()).contains(&dice.roll(rng)), "{dice}");
        read += 1;
    }
    assert!(read > cases / 100);
}

/// A table that loads covers its dice exactly, and a flaw lies within the text.
fn fuzz_tables(cases: u64) {
    let mut read = 0;
    for case in 0..cases {
        let rng = &mut keyed_rng(&[2, case]);
        let text = match case % 2 {
            0 => format!("d10,any\n{},A\n3+,B", gibberish(rng)),
            _ => String::from_utf8_lossy(&mutated(one_of(&SAMPLES[..5], rng).1, rng)).into_owned(),
        };
        match Table::parse("trial", &text) {
            Ok(table) => {
                for column in 0..table.columns.len() {
                    let ways: u64 = table.entries_of(column).iter().map(|entry| entry.ways).sum();
                    let hit = table.roll(column, &mut KeyedDice::new(&[case]));
                    assert_eq!(ways, table.outcomes(), "{text}");
                    assert!(table.columns[column].entries.contains(&hit), "{text}");
                }
                read += 1;
            }
            Err(flaws) => {
                let within = flaws.iter().all(|flaw| text.get(flaw.span.clone()).is_some());
                assert!(!flaws.is_empty() && within, "{text}");
            }
        }
    }
    assert!(read > cases / 100);
}

/// A mod is refused with an error that can be shown, or else rolls only kinds that it has.
fn fuzz_mods(cases: u64) {
    let (base, mut read) = (RuleFiles::base(), 0);
    for case in 0..cases {
        let rng = &mut keyed_rng(&[3, case]);
        let mut package = Package::named("trial");
        SAMPLES.iter().for_each(|(path, text)| package.insert(path, text.as_bytes()));
        if pick(rng, 2) == 0 {
            package.files.remove(one_of(SAMPLES, rng).0);
        }
        let (path, text) = one_of(SAMPLES, rng);
        package.insert(path, &mutated(text, rng));
        match Rules::from_files(base.clone().with(package)) {
            Ok(rules) => {
                let hexes = line_of_hexes(&rules, 50);
                for layer in &rules.layers {
                    assert!(
                        hexes.iter().all(|hex| layer.in_play().contains(&hex[layer.slot])),
                        "{case}"
                    );
                    let shares = long_run(&rules, layer)
                        .map(|s| s.into_iter().map(|s| s.1).reduce(|a, b| a + b));
                    assert!(shares.flatten().is_none_or(|sum| sum.to_string() == "1"), "{case}");
                }
                read += 1;
            }
            Err(faults) => {
                assert!(faults.has_errors() && faults.to_string().contains("error"), "{case}")
            }
        }
    }
    assert!(read > cases / 50);
}

#[test]
fn dice_ranges_and_tables() {
    fuzz_dice(20_000);
    fuzz_tables(10_000);
}

#[test]
fn whole_mods() {
    fuzz_mods(150);
}

#[test]
#[ignore = "takes minutes"]
fn long_every_reader() {
    fuzz_dice(2_000_000);
    fuzz_tables(1_000_000);
    fuzz_mods(10_000);
}
