//! `headwaters fit`.

use super::{ELEVATION, NO_WATER, exact_shares, odds_from, rules_with};
use crate::program::{headwaters, refuses};

const BASE_SHARES: &str = "Mountains=2,Hills=3,Plains=4,Lowlands=3,Valleys=2";

/// The table, and the report on it.
fn fit(die: &str, shares: &str, stay: &str) -> [String; 2] {
    let arguments = ["fit", "--die", die, "--shares", shares, "--stay", stay];
    let output = headwaters().args(arguments).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
}

#[test]
fn the_base_shares_fit_exactly_and_load_as_printed() {
    for die in ["d12", "d20", "d100", "d7"] {
        let [table, report] = fit(die, BASE_SHARES, "0.7");
        assert!(report.contains("The shares are exact") && !table.contains('-'), "{table}{report}");
        let shares = "valleys 1/7, lowlands 3/14, plains 2/7, hills 3/14, mountains 1/7";
        assert_eq!(
            exact_shares(&rules_with(&[NO_WATER, (ELEVATION, &table)]), "elevation"),
            shares
        );
    }
}

#[test]
fn stay_sets_how_often_a_hex_keeps_its_kind() {
    for (stay, odds) in [("0.9", "hills 90, plains 10"), ("0.25", "hills 25, plains 75")] {
        let [table, _] = fit("d20", "Hills=50%,Plains=50%", stay);
        assert_eq!(odds_from(&rules_with(&[(ELEVATION, &table)]), "elevation", "hills"), odds);
    }
}

#[test]
fn an_inexact_table_says_how_far_off_it_is() {
    let [table, report] = fit("d6", "Hills=1,Plains=9", "0.5");
    assert_eq!(
        exact_shares(&rules_with(&[(ELEVATION, &table)]), "elevation"),
        "plains 6/7, hills 1/7"
    );
    assert!(report.contains("off by at most 4.29 points"), "{report}");
}

#[test]
fn shares_that_make_no_table_are_refused() {
    for (arguments, cause) in [
        (["--die=2d6", "--shares=A=1"], "a single die"),
        (["--die=d2000", "--shares=A=1"], "1,000 sides"),
        (["--stay=1.5", "--shares=A=1"], "from 0 to 1"),
        (["--die=d6", "--shares=A=1,B=0"], "above zero"),
        (["--die=d6", "--shares=A=1,a=2"], "twice"),
        (["--die=d6", "--shares=same=1"], "name of a kind"),
        (["--die=d6", "--shares==1+1=2"], "name of a kind"),
    ] {
        let message = refuses(headwaters().arg("fit").args(arguments));
        assert!(message.contains(cause), "{message}");
    }
}
