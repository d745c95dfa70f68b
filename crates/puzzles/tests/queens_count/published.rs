//! Empty boards, against the published counts.

use std::ops::RangeInclusive;

use puzzles::{Backend, Control, Error, Queens};

use crate::every_backend;

/// The number of solutions, and of fundamental solutions.
pub(crate) fn published(n: usize) -> (u128, u128) {
    let line = include_str!("../data/queens-counts.csv").lines().nth(n + 1).unwrap();
    let fields: Vec<&str> = line.split(',').collect();
    assert_eq!(fields[0], n.to_string());
    // The table leaves out that the empty solution is one class.
    (fields[1].parse().unwrap(), if n == 0 { 1 } else { fields[2].parse().unwrap() })
}

fn check(sizes: RangeInclusive<usize>, control: &Control) {
    for n in sizes {
        let total = Queens::new(n).count_with(control).unwrap();
        let fundamental = Queens::new(n).fundamental().count_with(control).unwrap();
        assert_eq!((total, fundamental), published(n), "n = {n}, {control:?}");
    }
}

#[test]
fn every_backend_counts_up_to_14() {
    every_backend().for_each(|control| check(0..=14, &control));
}

#[test]
fn threads_do_not_change_the_count() {
    for threads in [2, 7] {
        check(13..=14, &Control::new().threads(threads));
    }
}

#[test]
fn lists_longer_than_a_leaf_are_counted() {
    assert_eq!(Queens::new(15).count(), Ok(published(15).0));
}

#[test]
fn every_backend_counts_16_by_the_method_that_suits_it() {
    every_backend().for_each(|control| check(16..=16, &control));
}

#[test]
#[ignore = "slow: about two minutes"]
fn every_backend_counts_up_to_18() {
    every_backend().for_each(|control| check(15..=18, &control));
}

#[test]
#[ignore = "slow: about two minutes of CPU"]
fn counts_19_and_20() {
    for n in [19, 20] {
        assert_eq!(Queens::new(n).count(), Ok(published(n).0));
    }
}

#[test]
fn a_backend_runs_or_is_refused() {
    for &backend in Backend::ALL {
        let expected =
            if backend.is_available() { Ok(92) } else { Err(Error::BackendUnavailable(backend)) };
        assert_eq!(Queens::new(8).count_with(&Control::new().backend(backend)), expected);
    }
    let better = Backend::ALL.iter().take_while(|&&backend| backend != Backend::best());
    assert!(Backend::best().is_available() && !better.copied().any(Backend::is_available));
}

#[test]
fn an_empty_board_past_the_limit_is_refused() {
    for n in [Queens::MAX_COUNT_N + 1, 1000, usize::MAX] {
        assert!(matches!(Queens::new(n).count(), Err(Error::TooLarge { .. })));
        assert!(matches!(Queens::new(n).fundamental().count(), Err(Error::TooLarge { .. })));
    }
}
