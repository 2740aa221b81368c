//! The exact long-run shares of a chain of states, each rolled from the one before.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{One, Zero};

/// For each state, the states that can follow it, each with its chance.
pub type Chain = [Vec<(usize, BigRational)>];

/// None if the shares depend on early luck, or if solving would take more than a few seconds.
pub fn settled_shares(chain: &Chain) -> Option<Vec<BigRational>> {
    let links: Vec<Vec<_>> = chain.iter().map(|row| row.iter().map(|to| to.0).collect()).collect();
    let reach: Vec<_> = (0..chain.len()).map(|state| reachable(&links, state)).collect();
    let lasting: Vec<_> =
        (0..chain.len()).filter(|&to| reach.iter().all(|from| from[to])).collect();
    let weights = balanced_weights(chain, &lasting)?;
    let total: BigInt = weights.iter().sum();
    let mut shares = vec![BigRational::zero(); chain.len()];
    for (state, weight) in lasting.into_iter().zip(weights) {
        shares[state] = BigRational::new(weight, total.clone());
    }
    Some(shares)
}

/// Which states can be reached from `start`, itself included.
pub fn reachable(links: &[Vec<usize>], start: usize) -> Vec<bool> {
    let mut reached = vec![false; links.len()];
    let mut pending = vec![start];
    while let Some(state) = pending.pop() {
        if !std::mem::replace(&mut reached[state], true) {
            pending.extend(links[state].iter().filter(|&&next| !reached[next]));
        }
    }
    reached
}

/// The least number that makes each of these fractions whole.
pub fn common_denominator<'a>(fractions: impl Iterator<Item = &'a BigRational>) -> BigInt {
    fractions.fold(BigInt::one(), |common, fraction| (fraction * &common).denom() * common)
}

/// Whole-number weights under which as much enters each of `states` as leaves it.
fn balanced_weights(chain: &Chain, states: &[usize]) -> Option<Vec<BigInt>> {
    /// That of 255 kinds on a d1000.
    const MAX_WORK: u128 = 255_u128.pow(5) * 10 * 10;
    let (count, last) = (states.len(), states.len().checked_sub(1)?);
    let scale = common_denominator(states.iter().flat_map(|&state| &chain[state]).map(|to| &to.1));
    if (count as u128).pow(5) * u128::from(scale.bits()).pow(2) > MAX_WORK {
        return None;
    }
    let mut balance = vec![vec![BigInt::zero(); count]; count];
    for (from, &state) in states.iter().enumerate() {
        balance[from][from] += &scale;
        for (next, chance) in &chain[state] {
            balance[states.binary_search(next).ok()?][from] -= (chance * &scale).to_integer();
        }
    }

    // Bareiss's elimination keeps to whole numbers. Every state here reaches every other, so no
    // pivot but the last is zero.
    let mut previous = BigInt::one();
    for step in 0..last {
        let (done, below) = balance.split_at_mut(step + 1);
        let pivot = &done[step];
        for row in below {
            for column in step + 1..count {
                row[column] =
                    (&row[column] * &pivot[step] - &row[step] * &pivot[column]) / &previous;
            }
        }
        previous = pivot[step].clone();
    }
    let mut weights = vec![previous; count];
    for step in (0..last).rev() {
        let row = &balance[step];
        let others: BigInt = (step + 1..count).map(|column| &row[column] * &weights[column]).sum();
        weights[step] = -others / &row[step];
    }
    Some(weights)
}
