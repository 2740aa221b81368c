//! Times the terrain beside its baselines. `docs/performance.md` gives the method.

mod clock;
mod heap;

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;

use bevy::ecs::prelude::*;
use clap::{Parser, ValueEnum};
use clock::seconds;
use headwaters::export::json::{self, MapFile, Rolls};
use headwaters::rules::{KindId, Rules};
use headwaters::terrain::{
    self, Elevation, FillOrder, Filler, MapPlan, Position, Region, Vegetation, Water,
};
use heap::peak_bytes;
use hexx::Hex;
use rustc_hash::FxHashMap;

/// The peer's default map.
const SMALL: Region = Region::Size { columns: 80, rows: 52 };
const MILLION: Region = Region::Size { columns: 1000, rows: 1000 };
const TEN_MILLION: Region = Region::Size { columns: 3200, rows: 3125 };
const ORDERS: [FillOrder; 3] = [FillOrder::Random, FillOrder::Rings, FillOrder::Walk];

#[derive(Parser)]
struct Args {
    /// The parts to run [default: all]
    parts: Vec<Part>,
    /// The program built from benches/peer
    #[arg(long)]
    peer: Option<PathBuf>,
    /// Only fills a map, by its order's number, columns and rows, and prints the time a hex
    #[arg(long, hide = true, num_args = 3)]
    alone: Vec<u32>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    Small,
    Million,
    TenMillion,
    Files,
}

fn main() {
    let args = Args::parse();
    if let [order, columns, rows] = args.alone[..] {
        return println!("{}", per_hex(Region::Size { columns, rows }, ORDERS[order as usize], 1));
    }
    let parts = if args.parts.is_empty() { Part::value_variants() } else { &args.parts };
    for part in parts {
        match part {
            Part::Small => small(args.peer.as_deref()),
            Part::Million => million(),
            Part::TenMillion => ten_million(),
            Part::Files => files(),
        }
    }
}

fn small(peer: Option<&Path>) {
    const MAPS: u64 = 100;
    for order in ORDERS {
        let ours = || (0..MAPS).map(|seed| per_hex(SMALL, order, seed)).sum::<f64>() / MAPS as f64;
        let [ours, peer] =
            medians(5, || [ours(), peer.map_or(0.0, |peer| printed(&mut Command::new(peer)))]);
        print!("4,160 hexes, {order:?}: {ours:.0} ns a hex");
        if peer > 0.0 {
            print!("; the peer takes {peer:.0} ns, {:.1} times as long", peer / ours);
        }
        println!();
    }
    let plan = || MapPlan { scenario: Some("continent".to_owned()), ..MapPlan::default() };
    let all = seconds(|| (0..MAPS).for_each(|seed| drop(begun(seed, plan()))));
    println!("a continent's coast and hidden rivers: {:.1} ms", all * 1e3 / MAPS as f64);
}

fn million() {
    let hexes: Vec<Hex> = Hex::ZERO.spiral_range(0..=600).take(1_000_000).collect();
    for order in ORDERS {
        let bare = || seconds(|| bare(&hexes)) * 1e9 / count(MILLION);
        let [ours, bare] = medians(7, || [per_hex(MILLION, order, 1), bare()]);
        let bytes = peak_bytes(|| filled(MILLION, order, 1)) as f64 / count(MILLION);
        println!(
            "a million, {order:?}: {ours:.0} ns a hex ({:.1} million a second), {:.2} times the \
             {bare:.0} ns of bare spawning; {bytes:.1} bytes a hex at peak",
            1e3 / ours,
            ours / bare,
        );
    }
}

/// Each map has a process to itself, as in `generate`. In a shared one the allocator keeps the
/// pages of a million hexes for the next map, and only ten million would pay for fresh ones.
fn ten_million() {
    for (number, order) in (0..).zip(ORDERS) {
        let alone = |region: Region| {
            let (columns, rows) = region.span().unwrap();
            let mut command = Command::new(std::env::current_exe().unwrap());
            printed(command.arg("--alone").args([number, columns, rows].map(|it| it.to_string())))
        };
        let [one, ten] = medians(5, || [MILLION, TEN_MILLION].map(alone));
        println!("ten million, {order:?}: {:.1} times as long as one", 10.0 * ten / one);
    }
}

fn files() {
    let world = filled(MILLION, FillOrder::Random, 1);
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("map.json");
    let save = || json::write(&world, Rolls::Omitted, &mut File::create(&path).unwrap()).unwrap();
    let load = || {
        let mut world = World::new();
        MapFile::read(&path).unwrap().open(&mut world, &[]).unwrap();
        world
    };
    let [save, load] = medians(3, || [seconds(save), seconds(load)]);
    let megabytes = path.metadata().unwrap().len() / 1_000_000;
    println!("a million as JSON ({megabytes} MB): saved in {save:.2} s, loaded in {load:.2} s");
}

fn begun(seed: u64, plan: MapPlan) -> World {
    let mut world = World::new();
    terrain::begin(&mut world, &Rules::base(), seed.into(), plan).unwrap();
    world
}

fn filled(region: Region, order: FillOrder, seed: u64) -> World {
    let mut world = begun(seed, MapPlan::default());
    let added = Filler::within(region, order).finish(&mut world);
    assert_eq!(Some(added as u64 + 1), region.hex_count());
    world
}

/// Nanoseconds.
fn per_hex(region: Region, order: FillOrder, seed: u64) -> f64 {
    seconds(|| filled(region, order, seed)) * 1e9 / count(region)
}

fn count(region: Region) -> f64 {
    region.hex_count().unwrap() as f64
}

/// The least that any map of entities must do: no dice, no neighbours, one batch.
fn bare(hexes: &[Hex]) -> (World, FxHashMap<Hex, Entity>) {
    let mut world = World::new();
    let kind = KindId(0);
    let bundle = |&hex| (Position(hex), Elevation(kind), Vegetation(kind), Water(kind));
    let index = hexes.iter().copied().zip(world.spawn_batch(hexes.iter().map(bundle))).collect();
    (world, index)
}

fn printed(program: &mut Command) -> f64 {
    String::from_utf8(program.output().unwrap().stdout).unwrap().trim().parse().unwrap()
}

/// Each round takes all its measurements in turn, so that a busy spell falls on all alike.
fn medians<const N: usize>(rounds: usize, round: impl FnMut() -> [f64; N]) -> [f64; N] {
    let mut rounds: Vec<[f64; N]> = std::iter::repeat_with(round).take(rounds).collect();
    std::array::from_fn(|i| {
        rounds.sort_by(|a, b| a[i].total_cmp(&b[i]));
        rounds[rounds.len() / 2][i]
    })
}
