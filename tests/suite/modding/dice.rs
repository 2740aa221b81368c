//! Dice: how they are written, and how they fall.

use headwaters::tables::{Dice, DiceError, KeyedDice, keyed_rng, name_hash};

use super::{line_of_hexes, rules_with};

#[test]
fn dice_are_read_as_books_write_them() {
    for (text, written, least, most) in [
        ("d12", "d12", 1, 12),
        ("1D12", "d12", 1, 12),
        ("2d6", "2d6", 2, 12),
        ("d8 + d12", "d8+d12", 2, 20),
        ("d%", "d100", 1, 100),
        ("3d4-2", "3d4-2", 1, 10),
        ("d6-d6", "d6-d6", -5, 5),
        ("-3", "-3", -3, -3),
    ] {
        let dice: Dice = text.parse().unwrap();
        assert_eq!((dice.to_string().as_str(), dice.min(), dice.max()), (written, least, most));
        assert_eq!(dice.ways().iter().sum::<u64>(), dice.outcomes());
    }
    assert_eq!("2d4".parse::<Dice>().unwrap().ways(), [1, 2, 3, 4, 3, 2, 1]);
}

#[test]
fn dice_past_a_limit_are_refused() {
    assert_eq!("3d1000".parse::<Dice>().unwrap().outcomes(), 1_000_000_000);
    for (text, error) in [
        ("d1001", DiceError::Sides),
        ("d0", DiceError::Sides),
        ("3d1000+d2", DiceError::Outcomes),
        ("99999999999999999999d6", DiceError::Outcomes),
        ("d6+99999999999", DiceError::Bonus),
    ] {
        assert_eq!(text.parse::<Dice>(), Err(error), "{text}");
    }
}

#[test]
fn rolls_fall_as_often_as_their_ways() {
    const ROLLS: u64 = 60_000;
    let dice: Dice = "d4+d6-1".parse().unwrap();
    let mut counts = vec![0; dice.ways().len()];
    for key in 0..ROLLS {
        counts[(dice.roll(&mut keyed_rng(&[key])) - dice.min()) as usize] += 1;
    }
    for (count, ways) in counts.into_iter().zip(dice.ways()) {
        let error = f64::from(count) / ROLLS as f64 - ways as f64 / dice.outcomes() as f64;
        assert!(error.abs() < 0.006, "{error}");
    }
}

#[test]
fn two_tables_of_one_hex_roll_independently() {
    let mut pairs = [[0_u32; 6]; 6];
    for hex in 0..36_000 {
        let [a, b] = ["elevation", "vegetation"]
            .map(|table| KeyedDice::new(&[7, hex]).die(name_hash(table), 0, 6) as usize);
        pairs[a - 1][b - 1] += 1;
    }
    assert!(pairs.as_flattened().iter().all(|count| count.abs_diff(1000) < 130), "{pairs:?}");
}

#[test]
fn the_name_hash_is_fnv_1a() {
    assert_eq!(name_hash("foobar"), 0x8594_4171_f739_67e8);
}

#[test]
fn adding_a_table_changes_no_other_roll() {
    let climate = ("tables/climate.csv", "d6,Wet,Arid\nWet,1-5,6\nArid,1,2-6");
    let [plain, modded] = [rules_with(&[]), rules_with(&[climate])].map(|rules| {
        let slots = [rules.elevation().slot, rules.vegetation().slot, rules.water().slot];
        line_of_hexes(&rules, 500).iter().map(|hex| slots.map(|slot| hex[slot])).collect::<Vec<_>>()
    });
    assert_eq!(plain, modded);
}
