//! Puzzles whose tours are few enough to meet one by one: long leaps, and many step numbers.

use std::collections::HashSet;

use puzzles::{Control, Error, KnightsTour, Pos, Stop};

type Clues = &'static [((usize, usize), u64)];

/// Each with its count, as the lister of version 0.1.0 finds it.
#[rustfmt::skip]
const CHESS_BOARDS: [(Clues, usize); 2] = [
    (&[((7, 2), 1), ((0, 4), 6), ((6, 1), 21), ((0, 1), 25), ((2, 1), 29), ((2, 7), 37),
       ((1, 6), 39), ((5, 1), 52), ((1, 7), 64)], 4325),
    (&[((3, 1), 1), ((1, 1), 21), ((7, 4), 26), ((0, 7), 30), ((1, 4), 38), ((2, 5), 42),
       ((4, 1), 44), ((6, 0), 47), ((6, 3), 52), ((1, 2), 62)], 217),
];

/// Many times what these puzzles need, and a small part of what a sweep or the solver would.
fn modest() -> Control {
    Control::new().work_budget(20_000_000).memory_limit(10_000_000)
}

#[test]
fn long_leaps_are_counted_by_search() {
    let zebra = KnightsTour::new((10, 10)).leaper((2, 3)).closed();
    assert_eq!(zebra.count_with(&modest()).unwrap(), 80_320);
    let antelope = KnightsTour::new((14, 14)).leaper((3, 4)).closed();
    assert_eq!(antelope.count_with(&modest()).unwrap(), 103_162);
    // These have more steps than a count lists, but the end is in sight.
    assert_eq!(antelope.start((0, 0)).count_with(&modest()).unwrap(), 2 * 103_162);
}

#[test]
fn a_search_goes_on_when_the_sweep_has_no_room() {
    let control = Control::new().memory_limit(100_000);
    assert_eq!(KnightsTour::new((6, 6)).closed().count_with(&control).unwrap(), 9862);
}

#[test]
fn step_numbers_on_the_chess_board_are_counted_and_listed() {
    for (clues, count) in CHESS_BOARDS {
        let puzzle = KnightsTour::new((8, 8)).clues(clues.iter().copied());
        assert_eq!(puzzle.count_with(&modest()).unwrap(), count as u128);

        let mut seen = HashSet::new();
        for tour in puzzle.solutions().unwrap() {
            let path: Vec<Pos> = tour.iter().collect();
            assert_eq!(path.iter().collect::<HashSet<_>>().len(), 64);
            assert!(path.windows(2).all(|pair| tour.leaper().connects(pair[0], pair[1])));
            assert!(
                clues.iter().all(|&(square, step)| path[step as usize - 1] == Pos::from(square))
            );
            assert!(seen.insert(path));
        }
        assert_eq!(seen.len(), count);
    }
}

#[test]
fn limits_stop_a_search() {
    let control = Control::new().work_budget(200_000);
    let zebra = KnightsTour::new((10, 10)).leaper((2, 3)).closed();
    let clued = KnightsTour::new((8, 8)).clues(CHESS_BOARDS[0].0.iter().copied());
    for puzzle in [zebra, clued] {
        assert_eq!(puzzle.count_with(&control), Err(Error::Stopped(Stop::WorkBudget(200_000))));
        let last = puzzle.solutions_with(&control).unwrap().last().unwrap();
        assert_eq!(last.unwrap_err(), Error::Stopped(Stop::WorkBudget(200_000)));
    }
}
