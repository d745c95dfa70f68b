//! Counts that others have found.

use puzzles::{Control, Count, KnightsTour};

fn records(csv: &str) -> impl Iterator<Item = Vec<&str>> {
    csv.lines().skip(1).map(|line| line.split(',').collect())
}

/// Checks the boards that `wanted` picks by width, length and closedness, and tells how many.
fn check_totals(wanted: impl Fn(usize, usize, bool) -> bool) -> usize {
    let mut checked = 0;
    for record in records(include_str!("../data/tour-counts.csv")) {
        let (rows, cols): (usize, usize) = (record[0].parse().unwrap(), record[1].parse().unwrap());
        let closed = record[2] == "closed_undirected";
        if wanted(rows, cols, closed) {
            let open = KnightsTour::new((rows, cols));
            let puzzle = if closed { open.closed() } else { open };
            let expected: Count = record[3].parse().unwrap();
            assert_eq!(puzzle.count(), Ok(expected), "{record:?}");
            checked += 1;
        }
    }
    checked
}

#[test]
fn small_and_narrow_boards() {
    let checked = check_totals(|rows, cols, closed| match (rows, closed) {
        (..=4, _) => true,
        (5, true) => cols <= 14 || cols == 22,
        (5, false) => cols <= 8,
        (6, true) => cols <= 8,
        _ => (rows, cols) == (6, 6),
    });
    assert_eq!(checked, 111);
}

#[test]
#[ignore = "slow: some minutes"]
fn boards_up_to_six_wide_and_the_first_seven_wide() {
    let wanted =
        |rows, cols, closed| rows <= 6 || matches!((rows, cols, closed), (7, 7, _) | (7, 8, true));
    assert_eq!(check_totals(wanted), 151);
}

#[test]
#[ignore = "slow: a quarter of an hour, and several gigabytes"]
fn the_famous_numbers_fit_their_memory() {
    const MB: u64 = 1_000_000;
    for (puzzle, bytes, count) in [
        (KnightsTour::new((7, 7)), 100 * MB, 165_575_218_320),
        (KnightsTour::new((7, 8)), 500 * MB, 41_332_850_120_656),
        (KnightsTour::new((8, 8)).closed(), 1000 * MB, 13_267_364_410_532),
        (KnightsTour::new((8, 9)).closed(), 2000 * MB, 7_112_881_119_092_574),
        (KnightsTour::new((8, 8)), 16_000 * MB, 19_591_828_170_979_904),
    ] {
        let control = Control::new().threads(2).memory_limit(bytes);
        assert_eq!(puzzle.count_with(&control).unwrap(), count, "{puzzle:?}");
    }
}

#[test]
fn every_start_of_small_boards() {
    for record in records(include_str!("../data/tour-counts-by-start.csv")) {
        let field = |index: usize| record[index].parse::<usize>().unwrap();
        let puzzle = KnightsTour::new((field(0), field(1))).start((field(2), field(3)));
        assert_eq!(puzzle.count().unwrap(), field(4) as u128, "{record:?}");
    }
}
