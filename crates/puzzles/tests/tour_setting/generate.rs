//! The generator, its batches and the canonical form.

use std::collections::HashSet;

use puzzles::{Advice, Error, KnightsTour, Level, Marks, Pos, Size, TourUniqueness};

use crate::case::{Case, KING, KNIGHT, KNIGHT_AND_FERZ, WAZIR};

#[test]
fn the_documented_tour_puzzle_holds() -> Result<(), Error> {
    let numbered = KnightsTour::new((6, 6)).generator().level(Level::Easy).seed(7).generate()?;
    assert_eq!(numbered.solutions()?.count(), 1);
    assert!(matches!(numbered.advise(&Marks::new())?, Advice::Next(_)));
    Ok(())
}

#[test]
fn every_puzzle_has_one_solution_and_just_its_level() {
    for (leaps, board) in [
        (KNIGHT, KnightsTour::new((6, 6))),
        (KNIGHT, KnightsTour::new((5, 6)).closed()),
        (KNIGHT, KnightsTour::new((6, 6)).holes([(0, 0), (2, 3)])),
        (KING, KnightsTour::new((5, 5)).holes([(2, 2)])),
        (KING, KnightsTour::new((4, 5)).closed()),
        (WAZIR, KnightsTour::new((6, 7))),
        (KNIGHT_AND_FERZ, KnightsTour::new((4, 4))),
    ] {
        let board = board.leapers(leaps.iter().copied());
        for level in Level::ALL {
            for puzzle in board.generator().level(level).batch().unwrap().take(2) {
                let puzzle = puzzle.unwrap();
                assert_eq!(puzzle.clone(), board.clone().clues(puzzle.numbered_squares()));
                assert_eq!(Case::of(&puzzle, leaps).solutions().len(), 1, "{puzzle:?}");
                assert_eq!(puzzle.grade().unwrap().level(), level, "{puzzle:?}");
                assert!(matches!(puzzle.advise(&Marks::new()), Ok(Advice::Next(_))));
            }
        }
    }
}

/// The sets of steps have one, four or sixteen words, and a closed tour runs over their end.
#[test]
fn boards_on_both_sides_of_each_width_of_set() {
    for (size, level) in [
        ((8, 8), Level::Hard),
        ((6, 11), Level::Hard),
        ((16, 16), Level::Easy),
        ((6, 43), Level::Easy),
    ] {
        let puzzle = KnightsTour::new(size).closed().generator().level(level).generate().unwrap();
        let mut marks = Marks::new().numbers(puzzle.numbered_squares());
        for advice in puzzle.explain(&Marks::new()).unwrap() {
            if let Advice::Next(next) = advice {
                assert!(next.level() <= level);
                marks.apply(&next);
            }
        }
        let mut numbers: Vec<_> = marks.numbered_squares().collect();
        numbers.sort_by_key(|&(_, step)| step);
        let report = puzzle.check(numbers.into_iter().map(|(square, _)| square)).unwrap();
        assert!(report.is_valid(), "{report:?}");
    }
}

#[test]
fn the_board_keeps_its_own_numbers_and_both_ends_are_given() {
    let board = KnightsTour::new((6, 6)).after([(0, 0), (1, 2)]).clues([((3, 3), 21)]);
    let clues: Vec<_> = board.generator().generate().unwrap().numbered_squares().collect();
    for given in [((0, 0), 1), ((1, 2), 2), ((3, 3), 21)] {
        assert!(clues.contains(&(given.0.into(), given.1)));
    }
    assert!(clues.iter().any(|&(_, step)| step == 36) && clues.len() <= 15);
}

#[test]
fn a_seed_gives_one_puzzle() {
    let generate = |seed| KnightsTour::new((6, 6)).generator().seed(seed).generate().unwrap();
    assert_eq!(generate(7), generate(7));
    assert_eq!(generate(7), KnightsTour::new((6, 6)).seed(7).generator().generate().unwrap());
    assert_eq!((0..30).map(generate).collect::<HashSet<_>>().len(), 30);
}

#[test]
fn what_cannot_be_made_is_refused() {
    let corridor = KnightsTour::new((1, 6)).leaper((0, 1)).generator();
    assert!(matches!(corridor.generate().unwrap().uniqueness(), Ok(TourUniqueness::Unique(_))));
    let refusal = corridor.level(Level::Expert).generate();
    assert!(matches!(refusal, Err(Error::LevelOutOfReach { level: Level::Expert, .. })));
    for board in [KnightsTour::new((4, 4)), KnightsTour::new((1, 2)).closed()] {
        assert!(matches!(board.generator().generate(), Err(Error::Impossible(_))));
    }
}

/// Each of the eight images of a puzzle with no holes, with its numbers forwards and backwards.
fn images(puzzle: &KnightsTour) -> Vec<KnightsTour> {
    let Size { rows, cols } = puzzle.size();
    let image = |way: u8| {
        let [flips, mirrors, transposes, reverses] = [1, 2, 4, 8].map(|bit| way & bit != 0);
        let swapped = |a, b| if transposes { (b, a) } else { (a, b) };
        let clue = |(Pos { row, col }, step): (Pos, u64)| {
            let row = if flips { rows - 1 - row } else { row };
            let col = if mirrors { cols - 1 - col } else { col };
            (swapped(row, col), if reverses { (rows * cols) as u64 + 1 - step } else { step })
        };
        let board = KnightsTour::new(swapped(rows, cols)).leaper(puzzle.piece());
        board.clues(puzzle.numbered_squares().map(clue))
    };
    (0..16).map(image).collect()
}

#[test]
fn a_batch_has_no_two_alike_and_ends_when_the_board_has_no_more() {
    let mut batch: Vec<_> =
        KnightsTour::new((2, 3)).leaper((0, 1)).generator().batch().unwrap().collect();
    let Some(Err(Error::NoMorePuzzles { found, .. })) = batch.pop() else { panic!("{batch:?}") };
    assert!(found == batch.len() as u64 && found > 1);
    let mut seen = HashSet::new();
    for puzzle in batch.into_iter().map(Result::unwrap) {
        let (images, canonical) = (images(&puzzle), puzzle.canonical().unwrap());
        assert!(!seen.contains(&puzzle) && images.contains(&canonical));
        assert!(images.iter().all(|image| image.canonical().as_ref() == Ok(&canonical)));
        seen.extend(images);
    }
}

#[test]
fn the_canonical_form_moves_holes_and_is_fixed_for_good() {
    let puzzle = KnightsTour::new((6, 5)).holes([(5, 4)]).start((4, 0)).seed(3);
    let canonical = KnightsTour::new((5, 6)).holes([(0, 0)]).clues([((4, 1), 1)]);
    assert_eq!(puzzle.canonical(), Ok(canonical));
}
