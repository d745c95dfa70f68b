//! Reading and checking people's answers and puzzles.

mod checker;
mod damaged;
mod limits;
mod mutated;
mod placements;
mod printouts;
mod puzzle_files;
mod resaved;
mod round_trip;
mod samples;
mod tours;

use std::fmt::{Debug, Display};

use puzzles::read::ReadError;
use quickcheck::{Arbitrary, Gen, QuickCheck, Testable};

/// A smaller seed makes no smaller case, so it does not shrink.
#[derive(Clone, Debug)]
struct Seed(u64);

impl Arbitrary for Seed {
    fn arbitrary(source: &mut Gen) -> Self {
        Self(u64::arbitrary(source))
    }
}

fn holds(cases: u64, property: impl Testable) {
    QuickCheck::new().rng(Gen::from_size_and_seed(100, 4)).tests(cases).quickcheck(property);
}

fn sentences(faults: &[impl Display]) -> Vec<String> {
    faults.iter().map(ToString::to_string).collect()
}

#[track_caller]
fn refusal<T: Debug>(outcome: Result<T, ReadError>) -> String {
    outcome.unwrap_err().to_string()
}

#[track_caller]
fn only<T: Debug>(outcome: Result<Vec<T>, ReadError>) -> T {
    let [claim] = outcome.unwrap().try_into().unwrap();
    claim
}
