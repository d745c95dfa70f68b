//! The published counts of the variants, of independence and of domination.

use puzzles::chess_core::PieceKind::{self, Queen};
use puzzles::{Domination, Independence, Queens, Size, Turn};

/// The count for a row's arguments, unless its board is not among the `sides` for its kind of row.
fn count(arguments: &str, sides: impl Fn(usize, [usize; 2]) -> bool) -> Option<String> {
    let words: Vec<&str> = arguments.trim_matches('"').split(' ').collect();
    let size: Size = words[if words[0] == "queens" { 1 } else { 2 }].parse().unwrap();
    let queens = Queens::new(size.rows);
    let counted = |puzzle: Queens, limits| {
        sides(size.cols, limits).then(|| puzzle.count().unwrap().to_string())
    };
    match words[..] {
        // Pólya's theorem answers at once.
        ["queens", _, "--toroidal"] if ![1, 5].contains(&(size.rows % 6)) => {
            counted(queens.toroidal(), [usize::MAX; 2])
        }
        ["queens", _, "--toroidal"] => counted(queens.toroidal(), [17, 23]),
        ["queens", _, "--leaper", "1,2"] => counted(queens.leaper((1, 2)), [14, 19]),
        ["queens", _, "--symmetric", "half"] => counted(queens.symmetric(Turn::Half), [19, 22]),
        ["queens", _, "--symmetric", "quarter"] => {
            counted(queens.symmetric(Turn::Quarter), [25, 29])
        }
        ["domination", "queen", _] => sides(size.cols, [11, 12])
            .then(|| Domination::new(Queen, size).count().unwrap().to_string()),
        ["independence", "queen", _, "--pieces", pieces] => {
            let puzzle = Independence::new(Queen, size).pieces(pieces.parse().unwrap());
            sides(size.cols, [9, 12]).then(|| puzzle.count().unwrap().to_string())
        }
        _ => panic!("unknown row: {arguments}"),
    }
}

/// Checks the rows that `sides` picks by their side, and by the largest that is quick and the
/// largest that is slow. Returns how many those are.
fn check(sides: fn(usize, [usize; 2]) -> bool) -> usize {
    let rows = include_str!("../data/placement-counts.csv").lines().skip(1);
    let check_row = |row: &str| {
        let [_, expected, arguments] = row.rsplitn(3, ',').collect::<Vec<_>>()[..] else {
            panic!()
        };
        count(arguments, sides).map(|count| assert_eq!(count, expected, "{arguments}"))
    };
    rows.filter_map(check_row).count()
}

#[test]
fn the_documented_answers_hold() -> Result<(), Box<dyn std::error::Error>> {
    assert_eq!(Queens::new(13).toroidal().count()?, 4524);
    assert_eq!(Queens::new(10).leaper((1, 2)).count()?, 4);
    assert_eq!(Queens::new(12).symmetric(Turn::Half).count()?, 80);

    assert_eq!(Independence::new(PieceKind::Bishop, (8, 8)).solve()?.len(), 14);
    assert_eq!(Independence::new(PieceKind::Queen, (8, 8)).pieces(5).count()?.to_string(), "46736");
    assert_eq!(Domination::new(PieceKind::Queen, (8, 8)).count()?.to_string(), "4860");
    Ok(())
}

#[test]
fn the_quick_rows_match() {
    assert!(check(|side, [quick, _]| side <= quick) > 140);
}

#[test]
#[ignore = "slow: some minutes"]
fn the_slow_rows_match() {
    assert!(check(|side, [quick, slow]| quick < side && side <= slow) > 40);
}

#[test]
#[ignore = "slow: over an hour of CPU"]
fn the_slowest_rows_match() {
    assert_eq!(check(|side, [_, slow]| side > slow), 3);
}
