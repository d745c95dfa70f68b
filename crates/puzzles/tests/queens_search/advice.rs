//! Advice and grades, against brute force and a slow player.

use puzzles::{Advice, Control, Deduction, Error, Grid, Level, Marks, Mistake, MistakeKind};
use puzzles::{Pos, Queens, RegionQueens, Rule, Stop, Turn};
use quickcheck::{Arbitrary, Gen};

use crate::oracle::{below, check, regions};
use crate::player::{Game, agrees};

/// A puzzle with any number of solutions, and marks that may be wrong.
#[derive(Clone, Debug)]
struct InProgress(Game, Marks);

impl Arbitrary for InProgress {
    fn arbitrary(random: &mut Gen) -> Self {
        let n = 4 + below(random, 4);
        let mut squares = |most: usize| -> Vec<Pos> {
            (0..below(random, most + 1))
                .map(|_| Pos::new(below(random, n), below(random, n)))
                .collect()
        };
        let (given, mut blocked) = (squares(1), squares(2 * n));
        blocked.retain(|square| !given.contains(square));
        let marks = Marks::new().queens(squares(2)).crosses(squares(n));
        if bool::arbitrary(random) {
            return Self(Game::Completion(Queens::new(n).place(given).block(blocked)), marks);
        }
        loop {
            let labels = Grid::from_fn((n, n), |at| (at.row / 2 + at.col + below(random, 2)) % n);
            if let Ok(puzzle) = RegionQueens::new(&labels) {
                return Self(Game::Regions(puzzle.place(given).block(blocked)), marks);
            }
        }
    }
}

#[test]
fn deductions_can_be_checked_and_contradict_no_solution() {
    fn holds(InProgress(game, _): InProgress) {
        let solutions = game.solutions(&Marks::new());
        if solutions.is_empty() {
            assert!(matches!(game.advise(&Marks::new()), Err(Error::Impossible(_))));
            return assert!(matches!(game.grade(), Err(Error::Impossible(_))));
        }
        match (game.play(Marks::new()), game.grade()) {
            ((steps, Advice::Solved), Ok(grade)) => {
                let count =
                    |level| steps.iter().filter(|step| step.level() == level).count() as u64;
                assert_eq!(Level::ALL.map(|level| grade.steps(level)), Level::ALL.map(count));
                assert_eq!(solutions.len(), 1);
            }
            ((_, Advice::Several(one, other)), Err(Error::SeveralSolutions)) => {
                assert!(one != other && solutions.contains(&one) && solutions.contains(&other));
            }
            other => panic!("{other:?}"),
        }
    }
    check(120, holds as fn(InProgress));
}

#[test]
fn a_mark_is_wrong_only_if_no_solution_has_it() {
    fn holds(InProgress(game, marks): InProgress) {
        let solutions = game.solutions(&Marks::new());
        let is_possible = |marks: &Marks| solutions.iter().any(|solution| agrees(marks, solution));
        let mistakes = match game.advise(&marks) {
            Ok(Advice::Mistakes(mistakes)) => mistakes,
            Ok(_) => return assert!(is_possible(&marks)),
            Err(error) => return assert!(solutions.is_empty(), "{error}"),
        };
        assert!(!is_possible(&marks) && !mistakes.is_empty());
        assert!(mistakes.is_sorted_by_key(|mistake| !mistake.is_visible()));
        let only = |squares: &[Pos]| {
            let queens = marks.queen_squares().filter(|at| squares.contains(at));
            Marks::new()
                .queens(queens)
                .crosses(marks.crossed_squares().filter(|at| squares.contains(at)))
        };
        for mistake in &mistakes {
            let squares = mistake.squares();
            assert!(!is_possible(&only(squares)), "{mistake}");
            if *mistake.kind() == MistakeKind::Incompatible {
                let without = |index| [&squares[..index], &squares[index + 1..]].concat();
                assert!((0..squares.len()).all(|index| is_possible(&only(&without(index)))));
            }
        }
        let is_named = |at: Pos| mistakes.iter().any(|mistake| mistake.squares().contains(&at));
        let mut squares = marks.queen_squares().chain(marks.crossed_squares());
        assert!(squares.all(|at| is_named(at) || is_possible(&only(&[at]))));
    }
    check(600, holds as fn(InProgress));
}

#[test]
fn toroidal_and_leaping_queens_are_advised_by_their_own_rules() {
    let wraps = |n: usize, a: Pos, b: Pos| a.row.abs_diff(b.row) + a.col.abs_diff(b.col) == n;
    let leaps = |_, a: Pos, b: Pos| a.row.abs_diff(b.row) * a.col.abs_diff(b.col) == 2;
    for (game, clash) in [
        (Game::Variant(Queens::new(7).toroidal(), wraps), [(0, 0), (1, 6)]),
        (Game::Variant(Queens::new(10).leaper((1, 2)), leaps), [(0, 0), (1, 2)]),
    ] {
        let solution = game.solutions(&Marks::new()).remove(0);
        let opening = Marks::new().queens(solution.queen_squares().take(2));
        assert_eq!(game.play(opening).1, Advice::Solved);
        let Ok(Advice::Mistakes(found)) = game.advise(&Marks::new().queens(clash)) else {
            panic!()
        };
        assert_eq!(found.iter().map(Mistake::kind).collect::<Vec<_>>(), [&MistakeKind::Attack]);
    }
}

#[test]
fn graded_puzzles_get_their_levels() {
    for line in include_str!("../data/region-levels.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let rows: Vec<String> = serde_json::from_value(case["regions"].clone()).unwrap();
        let game = Game::Regions(regions(&rows.join("/")).unwrap());
        assert_eq!(game.grade().unwrap().level().name(), case["level"], "{line}");
        if rows.len() < 8 {
            assert_eq!(game.play(Marks::new()).1, Advice::Solved);
        }
    }
}

#[test]
fn where_one_supposition_is_not_enough_a_chain_has_chains() {
    let is_nested =
        |step: &Deduction| step.chains().flatten().any(|link| *link.rule() == Rule::Refutation);
    // One solution, with as many squares open as blocking one square of each rival allows.
    let answer = Queens::new(11).solve().unwrap();
    let mut puzzle = Queens::new(11);
    while let Some(rival) = puzzle.solutions().unwrap().find(|rival| *rival != answer) {
        let wrong = rival.iter().filter(|at| !answer.contains(at));
        puzzle =
            puzzle.block(wrong.min_by_key(|at| at.row.min(10 - at.row) + at.col.min(10 - at.col)));
    }
    let (game, mut marks) = (Game::Completion(puzzle), Marks::new());
    let (advice, mut nested) = (game.explain(&marks).unwrap(), 0);
    for advice in &advice[..advice.len() - 1] {
        let Advice::Next(step) = advice else { panic!("{advice:?}") };
        game.assert_follows(&marks, step);
        marks.apply(step);
        nested += usize::from(is_nested(step));
    }
    assert!(nested > 0 && marks.queen_squares().eq(&answer), "{nested}");
}

fn sentences(advice: Result<Advice, Error>) -> Vec<String> {
    let Ok(Advice::Mistakes(mistakes)) = advice else { panic!("{advice:?}") };
    mistakes.iter().map(Mistake::to_string).collect()
}

#[test]
fn mistakes_are_told_plainly_and_once() {
    let puzzle = regions("AABB/ACBB/CCDD/CDDA").unwrap().block([(3, 3)]);
    let told = |marks: Marks| sentences(puzzle.advise(&marks));
    assert_eq!(
        told(Marks::new().queens([(0, 2), (0, 3)]).crosses([(2, 0)])),
        ["the queens on c4 and d4 are both in row 4", "a2 is crossed, but it needs a queen"]
    );
    assert_eq!(
        told(Marks::new().queens([(0, 2), (1, 3)])),
        ["the queens on c4 and d3 are both in region B"]
    );
    assert_eq!(told(Marks::new().queens([(0, 0), (1, 1)])), ["the queens on a4 and b3 touch"]);
    assert_eq!(told(Marks::new().queens([(0, 0)])), ["no solution has a queen on a4"]);
    assert_eq!(told(Marks::new().queens([(3, 3)])), ["d1 is blocked, but has a queen"]);
    assert_eq!(
        told(Marks::new().queens([(0, 1)]).crosses([(0, 1)])),
        ["b4 has both a queen and a cross"]
    );
    assert_eq!(
        told(Marks::new().crosses([(3, 0), (3, 1), (3, 2)])),
        ["row 1 is all crossed out, but it needs a queen"]
    );
    assert_eq!(
        sentences(Queens::new(4).advise(&Marks::new().crosses([(0, 1), (3, 1)]))),
        ["each of the marks on b4 and b1 could be right, but no solution has all"]
    );
}

#[test]
fn deductions_are_told_plainly() {
    let puzzle = regions("AABBCCC/AABBBDD/BBBBBDD/BBBDEED/BBFDDDD/FBFGDDD/FFFGGDD").unwrap();
    assert_eq!(puzzle.grade().unwrap().to_string(), "hard (16 easy steps, 1 hard)");
    let told = |step: usize| match &puzzle.explain(&Marks::new()).unwrap()[step] {
        Advice::Next(deduction) => deduction.to_string(),
        other => panic!("{other:?}"),
    };
    assert_eq!(
        [0, 3, 7, 10].map(told),
        [
            "region C fits only in row 7, so the rest of that row is empty",
            "a queen on a5 or b5 would leave no room in region A, so they are empty",
            "columns a, b and c fit only in regions A, B and F, so the rest of those regions is empty",
            "c5 is the only open square of column c, so it has a queen",
        ]
    );
}

#[test]
fn marks_that_belong_elsewhere_are_bad_input() {
    let advise = |marks: Marks| Queens::new(6).advise(&marks).unwrap_err();
    assert!(matches!(advise(Marks::new().crosses([(6, 0)])), Error::OffBoard { .. }));
    assert!(matches!(advise(Marks::new().numbers([((0, 0), 1)])), Error::Conflict { .. }));
    assert!(matches!(Queens::new(6).fundamental().grade(), Err(Error::Conflict { .. })));
    assert_eq!(Queens::new(6).symmetric(Turn::Half).grade(), Err(Error::SeveralSolutions));
}

#[test]
fn boards_of_every_size_get_advice() {
    for n in [0, 1] {
        assert_eq!(Queens::new(n).explain(&Marks::new()).unwrap().len(), n + 1);
    }
    let answer = Queens::new(20_000).seed(1).solve().unwrap();
    let nearly_full = Queens::new(20_000).place(answer.iter().skip(6));
    assert!(matches!(nearly_full.advise(&Marks::new()), Ok(Advice::Next(_))));

    let control = Control::new().memory_limit(100_000_000);
    let too_open = Queens::new(20_000).advise_with(&Marks::new(), &control);
    assert!(matches!(too_open, Err(Error::Stopped(Stop::MemoryLimit(_)))));

    // Each region is the square of one queen, and region 0 has all the rest.
    let answer = Queens::new(70).solve().unwrap();
    let labels = Grid::from_fn((70, 70), |at| if answer.contains(at) { at.row } else { 0 });
    assert_eq!(RegionQueens::new(&labels).unwrap().grade().unwrap().steps(Level::Easy), 70);
}
