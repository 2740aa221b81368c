//! Tables and mods, as a modder meets them.

mod advice;
mod books;
mod content;
mod descriptions;
mod dice;
mod faults;
mod fit;
mod fuzz;
mod limits;
mod manual;
mod merging;
mod odds;
mod play;
mod reload;
mod shipped;
mod starts;
mod typing;

use headwaters::rules::{Faults, HexKinds, Layer, Package, RuleFiles, Rules, long_run};
use headwaters::tables::KeyedDice;

const ELEVATION: &str = "tables/elevation.csv";
const VEGETATION: &str = "tables/vegetation.csv";
const WATER: &str = "tables/water.csv";
const NO_WATER: (&str, &str) = (WATER, "d12,Dry\nDry,1 to 12\n");

fn files_with(files: &[(&str, &str)]) -> RuleFiles {
    let mut package = Package::named("trial");
    files.iter().for_each(|(path, text)| package.insert(path, text.as_bytes()));
    RuleFiles::base().with(package)
}

/// The base game with a mod that must load.
fn rules_with(files: &[(&str, &str)]) -> Rules {
    Rules::from_files(files_with(files)).unwrap_or_else(|faults| panic!("{faults}"))
}

/// The faults of a mod that must not load.
fn faults_with(files: &[(&str, &str)]) -> Faults {
    Rules::from_files(files_with(files)).err().unwrap_or_else(|| panic!("{files:?} loaded"))
}

fn layer<'a>(rules: &'a Rules, id: &str) -> &'a Layer {
    rules.layers.iter().find(|layer| layer.id == id).unwrap()
}

/// A line of hexes, each the source of the next.
fn line_of_hexes(rules: &Rules, length: u64) -> Vec<HexKinds> {
    let mut hex = HexKinds::default();
    rules.layers.iter().for_each(|layer| hex[layer.slot] = layer.start);
    let next = |count| {
        let source = hex;
        for layer in &rules.layers {
            hex[layer.slot] = layer.roll(&source, &hex, &mut KeyedDice::new(&[count]));
        }
        hex
    };
    (0..length).map(next).collect()
}

/// A layer's exact shares, such as "low 1/3, high 2/3".
fn exact_shares(rules: &Rules, id: &str) -> String {
    let layer = layer(rules, id);
    let shares = long_run(rules, layer).expect("an exact solution");
    let parts: Vec<_> =
        shares.iter().map(|(k, share)| format!("{} {share}", layer[*k].id)).collect();
    parts.join(", ")
}

/// The chance of each kind from one source, in percent, such as "hills 50, plains 50".
fn odds_from(rules: &Rules, id: &str, source: &str) -> String {
    let layer = layer(rules, id);
    let mut hex = HexKinds::default();
    hex[layer.slot] = layer.find(source).unwrap();
    let odds = layer.odds(&hex, &hex).into_iter();
    let parts: Vec<_> = odds.map(|(k, p)| format!("{} {:.0}", layer[k].id, p * 100.0)).collect();
    parts.join(", ")
}
