//! `headwaters fit`: a table that has the long-run shares asked for.

use std::collections::BTreeSet;
use std::io::{self, Write};

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive};

use super::Outcome;
use crate::rules::Layer;
use crate::tables::{Dice, Fit, alternatives, is_any, name_key, quoted, step_in};

#[derive(clap::Args)]
pub struct Args {
    /// The die to roll, such as d12, d20 or d100
    #[arg(long, default_value = "d20")]
    die: String,
    /// The kinds in order, with their shares: Mountains=2,Hills=3,Plains=4
    #[arg(long, value_name = "KIND=SHARE,...")]
    shares: String,
    /// How often a hex keeps its source's kind, from 0 to 1. More makes broader regions
    #[arg(long, default_value_t = 0.7)]
    stay: f64,
}

pub fn run(args: Args) -> Outcome {
    let die: Dice = args.die.parse()?;
    let sides = die.sides().ok_or("--die takes a single die, such as d12, d20 or d100")?;
    if !(0.0..=1.0).contains(&args.stay) {
        return Err("--stay is a chance from 0 to 1, such as 0.7".into());
    }
    let (names, wanted) = parse_shares(&args.shares)?;
    let fit = Fit::new(&wanted, sides, args.stay);

    let mut table = csv::Writer::from_writer(Vec::new());
    table.write_record([die.to_string().as_str()].iter().chain(&names))?;
    for (from, name) in names.iter().enumerate() {
        table.write_field(name)?;
        table.write_record((0..names.len()).map(|to| fit.faces(from, to).to_string()))?;
    }
    io::stdout().write_all(&table.into_inner()?)?;
    Ok(report(&fit, &names, &wanted)?)
}

fn report(fit: &Fit, names: &[&str], wanted: &[BigRational]) -> io::Result<()> {
    let mut out = io::stderr();
    let percent = |share: &BigRational| share.to_f64().unwrap_or(0.0) * 100.0;
    let shares = fit.shares();
    if shares == wanted {
        writeln!(out, "The shares are exact.")?;
    } else {
        let errors = shares.iter().zip(wanted).map(|(got, wanted)| percent(&(got - wanted).abs()));
        let worst = errors.fold(0.0, f64::max);
        writeln!(out, "No one-step table on this die is exact; a larger die comes closer.")?;
        writeln!(out, "This one is off by at most {worst:.2} points:")?;
        for ((name, got), wanted) in names.iter().zip(&shares).zip(wanted) {
            writeln!(out, "  {name}: {:.2}%, for {:.2}%", percent(got), percent(wanted))?;
        }
    }
    let [least, most] = fit.stay().map(|chance| chance * 100.0);
    writeln!(out, "A hex keeps its source's kind {least:.0} to {most:.0} times in 100.")
}

/// The names, and their shares of one.
fn parse_shares(text: &str) -> Result<(Vec<&str>, Vec<BigRational>), String> {
    let (mut names, mut shares) = (Vec::new(), Vec::new());
    let mut seen = BTreeSet::new();
    for pair in text.split(',').filter(|pair| !pair.trim().is_empty()) {
        let parsed = pair.rsplit_once('=').and_then(|(name, n)| Some((name.trim(), decimal(n)?)));
        let (name, share) = parsed.ok_or_else(|| {
            format!("{} is not a kind with a share above zero, such as Hills=3", quoted(pair))
        })?;
        // A spreadsheet would run a name that starts with a sign.
        let is_name = name.starts_with(char::is_alphabetic) && alternatives(name).len() == 1;
        if !is_name || is_any(name) || step_in(name).is_some() {
            return Err(format!("a table would not read {} as the name of a kind", quoted(name)));
        }
        if !seen.insert(name_key(name)) {
            return Err(format!("{} is in --shares twice", quoted(name)));
        }
        names.push(name);
        shares.push(share);
    }
    if !(1..=Layer::MAX_KINDS).contains(&names.len()) {
        return Err(format!("--shares takes from 1 to {} kinds", Layer::MAX_KINDS));
    }
    let total: BigRational = shares.iter().sum();
    Ok((names, shares.iter().map(|share| share / &total).collect()))
}

/// A positive number such as `3`, `14.3` or `20%`, exactly.
fn decimal(text: &str) -> Option<BigRational> {
    let text = text.trim().trim_end_matches('%');
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let digits = format!("{whole}{fraction}").parse::<u64>().ok().filter(|&digits| digits > 0)?;
    let scale = 10_u64.checked_pow(fraction.len().try_into().ok()?)?;
    Some(BigRational::new(BigInt::from(digits), scale.into()))
}
