//! Counts that others have found.

use puzzles::{Count, KnightsTour, Leaper, Size, Turn};

/// Checks the rows that `wanted` picks, and tells how many.
fn check(wanted: impl Fn(&KnightsTour) -> bool) -> usize {
    let mut checked = 0;
    for line in include_str!("../data/tour-variant-counts.csv").lines().skip(1) {
        let record: Vec<&str> = line.split(',').collect();
        let board = KnightsTour::new(record[0].parse::<Size>().unwrap());
        let puzzle = record[1].split(' ').fold(board, |puzzle, condition| match condition {
            "king" => puzzle.leapers(Leaper::KING),
            "closed" => puzzle.closed(),
            "half" => puzzle.symmetric(Turn::Half),
            "fundamental" => puzzle.fundamental(),
            _ => panic!("{line}"),
        });
        if wanted(&puzzle) {
            assert_eq!(puzzle.count(), Ok(record[2].parse::<Count>().unwrap()), "{line}");
            checked += 1;
        }
    }
    checked
}

#[test]
fn each_condition_is_one_call() -> Result<(), Box<dyn std::error::Error>> {
    let king = KnightsTour::new((4, 4)).leapers([(0, 1), (1, 1)]);
    assert_eq!(king.closed().count()?.to_string(), "2830");
    assert_eq!(KnightsTour::new((6, 6)).closed().fundamental().count()?.to_string(), "1245");
    assert!(KnightsTour::new((10, 10)).closed().symmetric(Turn::Quarter).solve()?.is_closed());
    Ok(())
}

fn is_slow(puzzle: &KnightsTour) -> bool {
    *puzzle == KnightsTour::new((8, 8)).closed().fundamental()
}

#[test]
fn kings_and_symmetric_and_fundamental_tours() {
    assert_eq!(check(|puzzle| !is_slow(puzzle)), 75);
}

#[test]
#[ignore = "slow: some minutes, and a gigabyte"]
fn the_fundamental_closed_tours_of_the_chess_board() {
    assert_eq!(check(is_slow), 1);
}
