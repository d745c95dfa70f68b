//! Toroidal, leaping and symmetric queens, mixed with each other and with the other conditions.

use std::collections::{BTreeSet, HashMap, HashSet};

use puzzles::{
    Advice, Control, Error, Leaper, Level, Marks, PartialCount, Placement, Pos, Queens,
    QueensFaultKind, Reason, Shard, Size, Stop, Turn, Uniqueness,
};
use quickcheck::{Arbitrary, Gen};

use crate::oracle::{assert_one_of, assert_solves, assert_witnesses, below, check, sorted};

#[derive(Clone, Debug, Default)]
struct Case {
    n: usize,
    is_toroidal: bool,
    leaper: Option<(usize, usize)>,
    turn: Option<Turn>,
    is_fundamental: bool,
    given: Vec<Pos>,
    blocked: Vec<Pos>,
    seed: Option<u64>,
}

impl Arbitrary for Case {
    fn arbitrary(random: &mut Gen) -> Self {
        let is_toroidal = below(random, 3) == 0;
        let turn = [None, None, Some(Turn::Half), Some(Turn::Quarter)][below(random, 4)];
        let sides: &[usize] = match (is_toroidal, turn) {
            (true, None) => &[0, 1, 4, 5, 7, 7, 9, 11],
            (true, Some(_)) => &[5, 6, 7, 11, 13, 13],
            (false, Some(Turn::Quarter)) => &[1, 4, 5, 7, 8, 12, 13, 13],
            (false, _) => &[2, 4, 5, 6, 7, 8, 9, 10],
        };
        let n = sides[below(random, sides.len())];
        let leaper = bool::arbitrary(random).then(|| (below(random, 5), 1 + below(random, n + 3)));
        let seed = Option::arbitrary(random);
        let mut case = Self { n, is_toroidal, leaper, turn, seed, ..Self::default() };
        if n < 2 || below(random, 3) == 0 {
            case.is_fundamental = bool::arbitrary(random);
            return case;
        }
        // Queens from a solution, or most cases would have none.
        let solutions = case.solutions();
        let model = solutions.get(below(random, solutions.len() + 1));
        for _ in 0..below(random, 3) {
            let row = below(random, n);
            let queen = Pos::new(row, model.map_or_else(|| below(random, n), |model| model[row]));
            if !case.given.iter().any(|&other| case.attack(queen, other)) {
                case.given.push(queen);
            }
        }
        let percent = [0, 2, 10, 30][below(random, 4)];
        let squares = Size::square(n).positions().skip(1).filter(|at| !case.given.contains(at));
        case.blocked = squares.filter(|_| below(random, 100) < percent).collect();
        case
    }
}

impl Case {
    fn puzzle(&self) -> Queens {
        let puzzle = Queens::new(self.n).place(&self.given).block(&self.blocked);
        let puzzle = if self.is_toroidal { puzzle.toroidal() } else { puzzle };
        let puzzle = if self.is_fundamental { puzzle.fundamental() } else { puzzle };
        let puzzle = self.leaper.into_iter().fold(puzzle, Queens::leaper);
        self.seed
            .into_iter()
            .fold(self.turn.into_iter().fold(puzzle, Queens::symmetric), Queens::seed)
    }

    /// Tries each move that a queen has.
    fn attack(&self, a: Pos, b: Pos) -> bool {
        let (rows, cols) = (b.row as i64 - a.row as i64, b.col as i64 - a.col as i64);
        let same =
            |x: i64, y: i64| if self.is_toroidal { (x - y) % self.n as i64 == 0 } else { x == y };
        let either_way = |x, y: usize| same(x, y as i64) || same(-x, y as i64);
        let leaps = |(p, q)| {
            either_way(rows, p) && either_way(cols, q) || either_way(rows, q) && either_way(cols, p)
        };
        rows == 0
            || cols == 0
            || same(rows, cols)
            || same(rows, -cols)
            || self.leaper.is_some_and(leaps)
    }

    fn turned(&self, Pos { row, col }: Pos) -> Pos {
        match self.turn {
            None => Pos::new(row, col),
            Some(Turn::Half) => Pos::new(self.n - 1 - row, self.n - 1 - col),
            Some(Turn::Quarter) => Pos::new(col, self.n - 1 - row),
        }
    }

    /// Whether the newest of these first rows breaks no rule.
    fn may_end_with(&self, columns: &[usize]) -> bool {
        let queens = || columns.iter().copied().enumerate().map(Pos::from);
        let newest = Pos::new(columns.len() - 1, columns[columns.len() - 1]);
        let may_stand =
            |at: Pos| columns.get(at.row).map_or(!columns.contains(&at.col), |&col| col == at.col);
        !self.blocked.contains(&newest)
            && queens().all(|queen| queen == newest || !self.attack(queen, newest))
            && queens()
                .map(|queen| self.turned(queen))
                .chain(self.given.iter().copied())
                .all(may_stand)
    }

    fn solutions(&self) -> Vec<Vec<usize>> {
        let longer = |board: Vec<usize>| {
            let boards = (0..self.n).map(move |col| [&board[..], &[col]].concat());
            boards.filter(|board| self.may_end_with(board))
        };
        let all =
            (0..self.n).fold(vec![Vec::new()], |all, _| all.into_iter().flat_map(longer).collect());
        all.into_iter().filter(|columns| !self.is_fundamental || is_first_image(columns)).collect()
    }

    #[track_caller]
    fn assert_solved_by(&self, placement: &Placement) {
        assert_solves(self.n, placement);
        assert!(self.given.iter().all(|&queen| placement.contains(queen)), "{self:?}");
        assert!(!self.blocked.iter().any(|&square| placement.contains(square)), "{self:?}");
        let reach = self.leaper.map_or(0, |(a, b)| a.max(b));
        for queen in placement {
            assert!(placement.contains(self.turned(queen)), "{self:?}");
            let below = (1..=reach.min(self.n - 1)).map(|rows| (queen.row + rows) % self.n);
            let mut below = below.map(|row| Pos::new(row, placement.columns()[row]));
            assert!(!below.any(|other| self.attack(queen, other)), "{self:?}");
        }
        for slope in [1, self.n - 1].into_iter().filter(|_| self.is_toroidal) {
            let lines = placement
                .iter()
                .map(|at| (at.col as u64 + slope as u64 * at.row as u64) % self.n as u64);
            assert_eq!(lines.collect::<HashSet<_>>().len(), self.n, "{self:?}");
        }
    }
}

fn is_first_image(columns: &[usize]) -> bool {
    let (n, mut image) = (columns.len(), columns.to_vec());
    (0..8).all(|step| {
        image = if step % 2 == 0 {
            image.iter().rev().copied().collect()
        } else {
            (0..n).map(|col| image.iter().position(|&own| own == col).unwrap()).collect()
        };
        columns <= &image[..]
    })
}

#[test]
fn every_question_agrees_with_brute_force() {
    fn agrees(case: Case) {
        let (puzzle, expected) = (case.puzzle(), case.solutions());
        assert_eq!(sorted(puzzle.solutions().unwrap()), expected);
        assert_eq!(puzzle.count(), Ok(expected.len() as u128));
        assert_witnesses(puzzle.uniqueness().unwrap(), &expected);
        assert_one_of(puzzle.solve(), &expected);
    }
    check(400, agrees as fn(Case));
}

#[test]
fn advice_on_a_symmetric_puzzle_loses_no_solution_and_finishes_a_single_one() {
    fn holds(case: Case) {
        let case = Case { is_fundamental: false, turn: case.turn.or(Some(Turn::Half)), ..case };
        let (puzzle, solutions) = (case.puzzle(), case.solutions());
        let Ok(steps) = puzzle.explain(&Marks::new()) else { return assert!(solutions.is_empty()) };
        let mut marks = Marks::new();
        for step in &steps {
            if let Advice::Next(deduction) = step {
                if deduction.level() == Level::Easy {
                    assert_eq!(&puzzle.advise(&marks).unwrap(), step);
                }
                marks.apply(deduction);
            }
        }
        for columns in &solutions {
            assert!(marks.queen_squares().all(|at| columns[at.row] == at.col));
            assert!(marks.crossed_squares().all(|at| columns[at.row] != at.col));
        }
        assert_eq!(steps.last() == Some(&Advice::Solved), solutions.len() == 1);
    }
    check(100, holds as fn(Case));

    // A solution that the turn would change is a mistake.
    let lopsided = Marks::new().queens(&Queens::new(8).walk().run().unwrap());
    let advice = Queens::new(8).symmetric(Turn::Half).advise(&lopsided);
    assert!(matches!(advice, Ok(Advice::Mistakes(_))));
}

#[test]
fn a_check_accepts_just_the_solutions() {
    fn agrees(case: Case) {
        let case = Case { is_fundamental: false, ..case };
        let expected = case.solutions();
        let others =
            Queens::new(case.n).solutions().unwrap().take(30).map(|other| other.columns().to_vec());
        for claim in expected.iter().take(5).cloned().chain(others) {
            let report = case.puzzle().check(claim.iter().copied().enumerate()).unwrap();
            assert_eq!(report.is_valid(), expected.contains(&claim), "{claim:?}");
        }
    }
    check(100, agrees as fn(Case));
}

#[test]
fn a_check_names_each_new_kind_of_fault() {
    let faults = |puzzle: Queens, queens: &[(usize, usize)]| {
        let report = puzzle.check(queens.iter().copied()).unwrap();
        let faults = report.faults().iter();
        let new = faults.filter(|fault| !matches!(fault.kind(), QueensFaultKind::EmptyRows { .. }));
        new.map(ToString::to_string).collect::<Vec<_>>()
    };
    let wraps = "a4 and c2 attack each other along a diagonal";
    assert_eq!(faults(Queens::new(4).toroidal(), &[(0, 0), (2, 2)]), [wraps]);
    let wraps = "a5 and e4 attack each other along a diagonal that wraps round";
    assert_eq!(faults(Queens::new(5).toroidal(), &[(0, 0), (1, 4)]), [wraps]);
    let leap = "a7 and f6 attack each other by a leap";
    assert_eq!(faults(Queens::new(7).toroidal().leaper((1, 2)), &[(0, 0), (1, 5)]), [leap]);
    let turn = "the turn takes b4 to c1, which has no queen";
    assert_eq!(faults(Queens::new(4).symmetric(Turn::Half), &[(0, 1)]), [turn]);
}

#[test]
fn large_boards_are_solved_and_listed() {
    let knight = Some((1, 2));
    for (n, is_toroidal, leaper, turn) in [
        (40, false, knight, None),
        (97, false, Some((2, 3)), Some(Turn::Quarter)),
        (130, false, knight, Some(Turn::Half)),
        (1001, false, None, Some(Turn::Half)),
        (2000, false, knight, Some(Turn::Quarter)),
        (20_000, false, knight, None),
        (20_001, false, None, Some(Turn::Quarter)),
        (20_003, true, None, None),
        (1001, true, knight, Some(Turn::Half)),
        (1105, true, knight, Some(Turn::Quarter)),
    ] {
        let empty = Case { n, is_toroidal, leaper, turn, ..Case::default() };
        let first = empty.puzzle().solve().unwrap();
        empty.assert_solved_by(&first);

        let given = first.iter().take(usize::from(!is_toroidal || turn.is_none())).collect();
        let blocked = first.iter().skip(1).take(usize::from(n > 1000)).collect();
        let case = Case { given, blocked, seed: Some(n as u64), ..empty };
        case.assert_solved_by(&case.puzzle().solve().unwrap());
        let listed: BTreeSet<Placement> = case.puzzle().solutions().unwrap().take(4).collect();
        assert_eq!(listed.len(), 4, "{n}");
        listed.iter().for_each(|placement| case.assert_solved_by(placement));
        assert!(matches!(case.puzzle().uniqueness(), Ok(Uniqueness::Several(..))));
    }
}

#[test]
fn a_large_board_with_few_open_squares_is_counted_and_listed_alike() {
    for (leaper, turn) in
        [(Some((1, 2)), None), (None, Some(Turn::Half)), (Some((1, 3)), Some(Turn::Quarter))]
    {
        let empty = Case { n: 81, leaper, turn, ..Case::default() };
        let models: Vec<Placement> =
            (0..2).map(|seed| empty.puzzle().seed(seed).solve().unwrap()).collect();
        let is_blocked = |at: &Pos| !models.iter().any(|model| model.contains(at));
        let case =
            Case { blocked: Size::square(81).positions().filter(is_blocked).collect(), ..empty };
        let listed: Vec<Placement> = case.puzzle().solutions().unwrap().collect();
        listed.iter().for_each(|placement| case.assert_solved_by(placement));
        assert!(models.iter().all(|model| listed.contains(model)));
        assert_eq!(case.puzzle().count(), Ok(listed.len() as u128));
    }
}

#[test]
fn a_torus_with_no_linear_solution_is_searched() {
    let given = [(0, 0), (1, 2), (2, 7)].map(Pos::from).to_vec();
    let case = Case { n: 23, is_toroidal: true, given, ..Case::default() };
    case.assert_solved_by(&case.puzzle().solve().unwrap());
    let huge = Case { n: 100_003, ..case }.puzzle();
    assert!(matches!(huge.solve(), Err(Error::Stopped(Stop::MemoryLimit(_)))));
}

#[test]
fn theorems_answer_at_once_with_their_reason() {
    let no_work = Control::new().work_budget(100).memory_limit(10_000);
    let why = |puzzle: Queens| {
        assert_eq!(puzzle.count_with(&no_work), Ok(0));
        assert_eq!(puzzle.solutions_with(&no_work).unwrap().count(), 0);
        assert_eq!(puzzle.uniqueness_with(&no_work), Ok(Uniqueness::Unsolvable));
        assert_eq!(puzzle.clone().seed(1).solve_with(&no_work), puzzle.solve_with(&no_work));
        let Err(Error::Impossible(reason)) = puzzle.solve_with(&no_work) else { panic!() };
        reason
    };
    let (huge, half) = (Queens::new(999_999_999), Turn::Half);
    assert!(matches!(why(huge.clone().toroidal()), Reason::TorusSize { factor: 3, .. }));
    assert!(why(Queens::new(8).toroidal()).to_string().contains("Pólya"));
    assert!(matches!(why(huge.clone().symmetric(Turn::Quarter)), Reason::QuarterTurnSize { .. }));
    let centre = Pos::new(499_999_999, 499_999_999);
    let blocked = why(huge.clone().symmetric(half).block([centre]));
    assert!(matches!(blocked, Reason::TurnNeedsBlocked { square, .. } if square == centre));
    assert!(matches!(why(huge.symmetric(half).place([(7, 7)])), Reason::TurnNeedsAttackers { .. }));
}

#[test]
fn what_cannot_serve_a_variant_names_both() {
    for (puzzle, name) in [
        (Queens::new(5).toroidal(), "toroidal queens"),
        (Queens::new(5).leaper(Leaper::KNIGHT), "queens that leap"),
        (Queens::new(5).symmetric(Turn::Half), "symmetric solutions"),
    ] {
        let conflict = |other| format!("{name} cannot be combined with {other}");
        assert_eq!(puzzle.walk().run().unwrap_err().to_string(), conflict("a classroom method"));
        assert_eq!(puzzle.walk().steps().unwrap_err().to_string(), conflict("a classroom method"));
        let record = PartialCount::new(&puzzle, Shard::WHOLE).unwrap_err();
        assert_eq!(record.to_string(), conflict("a count in shards or with a checkpoint"));
        let classic = PartialCount::new(&Queens::new(5), Shard::WHOLE).unwrap();
        assert!(
            classic.check_is_for(&puzzle, Shard::WHOLE).unwrap_err().to_string().contains(name)
        );
    }
    assert!(matches!(Queens::new(5).leaper((0, 0)).solve(), Err(Error::TooSmall { .. })));
    assert!(matches!(Queens::new(35).toroidal().count(), Err(Error::TooLarge { .. })));
    for puzzle in
        [Queens::new(5).toroidal().place([(1, 4)]), Queens::new(5).leaper((1, 2)).place([(1, 2)])]
    {
        assert!(matches!(puzzle.place([(0, 0)]).count(), Err(Error::QueensAttack { .. })));
    }
}

#[test]
fn seeds_reach_every_solution_about_equally() {
    for puzzle in [
        Queens::new(5).toroidal(),
        Queens::new(10).symmetric(Turn::Half),
        Queens::new(11).leaper((1, 2)).fundamental(),
    ] {
        let (solutions, mut drawn) = (puzzle.count().unwrap() as u64, HashMap::<_, u64>::new());
        for seed in 0..30 * solutions {
            *drawn.entry(puzzle.clone().seed(seed).solve().unwrap()).or_default() += 1;
        }
        assert_eq!(drawn.len() as u64, solutions);
        assert!(drawn.values().all(|times| (12..=50).contains(times)), "{drawn:?}");
    }
}

#[test]
fn a_count_is_the_same_on_any_threads_and_stops_at_a_limit() {
    let puzzle = Queens::new(13).leaper((1, 2)).block([(0, 0)]);
    let listed = puzzle.solutions().unwrap().count() as u128;
    for threads in [1, 3] {
        assert_eq!(puzzle.count_with(&Control::new().threads(threads)), Ok(listed));
    }
    let outcome = Queens::new(29).toroidal().count_with(&Control::new().work_budget(50_000));
    assert_eq!(outcome, Err(Error::Stopped(Stop::WorkBudget(50_000))));
}
