//! What a player is told about wrong numbers.

use fastrand::Rng;
use puzzles::{Advice, Error, KnightsTour, Marks, Mistake, MistakeKind, Pos, TourUniqueness, Turn};

use crate::case::{Case, for_seeds, has};

#[test]
fn a_number_is_wrong_only_if_no_solution_has_it() {
    for_seeds(150, |seed| {
        let rng = &mut Rng::with_seed(seed);
        let case = Case::random(rng);
        let solutions = case.solutions();
        let mut marks = Marks::new();
        for _ in 0..rng.usize(1..=3) {
            let step = rng.u64(1..=case.len());
            let source =
                if rng.usize(..4) == 0 { &case.squares } else { rng.choice(&solutions).unwrap() };
            marks.add_number(source[step as usize - 1], step);
        }
        let have = |squares: &[Pos]| {
            let marks = marks.numbered_squares().filter(|(square, _)| squares.contains(square));
            solutions.iter().any(|tour| marks.clone().all(|mark| has(tour, mark)))
        };
        let Advice::Mistakes(found) = case.puzzle().advise(&marks).unwrap() else {
            return assert!(have(&case.squares), "{marks:?} on {case:?}");
        };
        assert!(!found.is_empty() && found.is_sorted_by_key(|mistake| !mistake.is_visible()));
        assert!(found.iter().all(|mistake| !have(mistake.squares())), "{found:?} on {case:?}");
        let is_named = |square| found.iter().any(|mistake| mistake.squares().contains(&square));
        assert!(marks.numbered_squares().all(|(square, _)| have(&[square]) || is_named(square)));
    });
}

#[test]
fn each_clash_has_its_squares_and_its_sentence() {
    //  1 . .
    //  . # .     The one tour runs clockwise.
    //  . . 5
    let ring = KnightsTour::new((3, 3)).leaper((0, 1)).holes([(1, 1)]).closed();
    let ring = ring.start((0, 0)).clues([((0, 1), 2), ((2, 2), 5)]);
    let told = |numbers: &[((usize, usize), u64)]| -> Vec<Mistake> {
        match ring.advise(&Marks::new().numbers(numbers.iter().copied())).unwrap() {
            Advice::Mistakes(found) => found,
            other => panic!("{other:?}"),
        }
    };
    for (numbers, squares, sentence) in [
        (&[((1, 1), 3)][..], &[(1, 1)][..], "3 is on b2, which is a hole"),
        (&[((1, 0), 9)], &[(1, 0)], "9 is on a2, but the numbers run from 1 to 8"),
        (&[((1, 0), 0)], &[(1, 0)], "0 is on a2, but the numbers run from 1 to 8"),
        (&[((2, 2), 7)], &[(2, 2)], "c1 has more than one number: 5, 7"),
        (&[((1, 0), 5)], &[(1, 0), (2, 2)], "5 is on more than one square: a2 and c1"),
        (&[((2, 0), 8)], &[(0, 0), (2, 0)], "1 on a3 is not one move from 8 on a1"),
        (&[((1, 0), 7)], &[(1, 0)], "no solution has 7 on a2"),
    ] {
        let [mistake] = &told(numbers)[..] else { panic!("{sentence}") };
        assert_eq!(mistake.to_string(), sentence);
        assert!(mistake.squares().iter().copied().eq(squares.iter().copied().map(Pos::from)));
    }
    let both = told(&[((1, 0), 7), ((2, 1), 3)]);
    assert!(matches!(both[0].kind(), MistakeKind::NotAMove { step: 2, next: 3, .. }));
    assert!(matches!(both[1].kind(), MistakeKind::WrongNumber { step: 7, .. }));
    assert!(matches!(ring.advise(&Marks::new().numbers([((2, 2), 5)])), Ok(Advice::Next(_))));
}

#[test]
fn marks_of_another_game_or_off_the_board_are_bad_input() {
    let puzzle = KnightsTour::new((5, 5)).start((0, 0));
    for marks in [Marks::new().queens([(1, 1)]), Marks::new().crosses([(1, 1)])] {
        assert!(matches!(puzzle.advise(&marks), Err(Error::Conflict { .. })));
    }
    let off = Marks::new().numbers([((5, 0), 2)]);
    assert!(matches!(puzzle.advise(&off), Err(Error::OffBoard { .. })));
}

#[test]
fn symmetry_is_refused_by_name() {
    let closed = KnightsTour::new((6, 6)).closed();
    let refusal = closed.clone().symmetric(Turn::Half).advise(&Marks::new()).unwrap_err();
    assert_eq!(refusal.to_string(), "symmetric tours cannot be combined with advice");
    let refusal = closed.clone().fundamental().generator().generate().unwrap_err();
    assert_eq!(refusal.to_string(), "fundamental tours cannot be combined with a generator");
    assert!(matches!(
        closed.symmetric(Turn::Quarter).uniqueness(),
        Ok(TourUniqueness::Several(..))
    ));
}
