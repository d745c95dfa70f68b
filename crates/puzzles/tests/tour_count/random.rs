//! Random mixes of conditions, against brute force.

use std::collections::BTreeMap;

use puzzles::{Leaper, Pos, Size};
use quickcheck::{Arbitrary, Gen, QuickCheck};

use crate::brute_force::Case;

/// Each with a board on which it has some choice.
const PIECES: [((usize, usize), (usize, usize)); 10] = [
    ((1, 2), (5, 5)),
    ((1, 2), (4, 6)),
    ((1, 2), (7, 3)),
    ((0, 1), (4, 5)),
    ((0, 1), (3, 3)),
    ((1, 1), (6, 6)),
    ((0, 2), (7, 7)),
    ((1, 3), (7, 7)),
    ((2, 3), (7, 7)),
    ((2, 4), (9, 9)),
];
const MOST_SQUARES: usize = 20;

fn below(source: &mut Gen, bound: usize) -> usize {
    *source.choose(&(0..bound).collect::<Vec<_>>()).unwrap()
}

/// The longest of a few random walks. Most boards with random holes would have no tour.
fn walk(source: &mut Gen, size: Size, leaper: Leaper, closed: bool) -> Vec<Pos> {
    let most = if below(source, 8) == 0 { 1 + below(source, 6) } else { MOST_SQUARES };
    let attempt = |_| {
        let mut walk = vec![Pos::new(below(source, size.rows), below(source, size.cols))];
        while walk.len() < most {
            let moves = leaper.moves(size, walk[walk.len() - 1]);
            let open: Vec<Pos> = moves.filter(|to| !walk.contains(to)).collect();
            let Some(&next) = source.choose(&open) else { break };
            walk.push(next);
        }
        while closed && walk.len() > 1 && !leaper.connects(walk[0], walk[walk.len() - 1]) {
            walk.pop();
        }
        walk
    };
    (0..4).map(attempt).max_by_key(Vec::len).unwrap()
}

impl Arbitrary for Case {
    fn arbitrary(source: &mut Gen) -> Self {
        let (leaper, size) = *source.choose(&PIECES).unwrap();
        let (leaper, size, closed) = (leaper.into(), Size::from(size), below(source, 3) == 0);
        let mut walk = walk(source, size, leaper, closed);
        // Now and then the walk is spoilt, so that the count is likely to be 0.
        let (a, b) = (below(source, walk.len()), below(source, walk.len()));
        match below(source, 12) {
            0 => walk.swap(a, b),
            1 if walk.len() > 1 => drop(walk.remove(a)),
            _ => {}
        }

        let moves = [0, 0, 0, 1, 1, 2, 5, walk.len()][below(source, 8)].min(walk.len());
        let mut steps: Vec<usize> = (1..=moves).collect();
        steps.extend((below(source, 4) == 0).then_some(walk.len()));
        for _ in 0..[0, 0, 0, 1, 1, 2, 3, 5][below(source, 8)] {
            steps.push(1 + below(source, walk.len()));
        }
        let given: BTreeMap<_, _> = steps.into_iter().map(|step| (step, walk[step - 1])).collect();
        let holes = size.positions().filter(|square| !walk.contains(square)).collect();
        Self { size, leaper, closed, holes, given }
    }
}

fn check(seed: u64, cases: u64) {
    fn agrees(case: Case) {
        assert_eq!(case.puzzle().count(), Ok(case.count().into()), "{case:?}");
        let listed = case.puzzle().solutions().unwrap().count();
        assert_eq!(listed as u128, case.count(), "{case:?}");
    }
    let source = Gen::from_size_and_seed(100, seed);
    let mut checker = QuickCheck::new().rng(source).tests(cases).max_tests(cases);
    checker.quickcheck(agrees as fn(Case));
}

#[test]
fn mixes_of_conditions_agree_with_brute_force() {
    check(1, 1000);
}

#[test]
#[ignore = "slow: a hundred thousand puzzles"]
fn many_more_mixes_agree_with_brute_force() {
    check(2, 100_000);
}

#[test]
fn the_mixes_have_no_tour_one_tour_and_several() {
    let source = &mut Gen::from_size_and_seed(100, 1);
    let counts: Vec<u128> = (0..200).map(|_| Case::arbitrary(source).count()).collect();
    for kind in [0..1, 1..2, 2..10, 10..u128::MAX] {
        let cases = counts.iter().filter(|count| kind.contains(count)).count();
        assert!(cases >= 10, "only {cases} counts in {kind:?}");
    }
}
