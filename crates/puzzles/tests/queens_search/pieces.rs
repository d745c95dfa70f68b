//! Independence and domination.

use std::collections::BTreeSet;

use puzzles::chess_core::PieceKind::{self, Bishop, King, Knight, Pawn, Queen, Rook};
use puzzles::draw::{Drawing, Format};
use puzzles::{Arrangement, Control, Domination, Error, Independence, Pos, Reason, Size, Stop};
use quickcheck::{Arbitrary, Gen};

use crate::oracle::{below, check};

const PIECES: [PieceKind; 5] = [Queen, Rook, Bishop, Knight, King];

/// On an empty board. A piece in the way attacks on, so it changes neither puzzle.
fn attacks(piece: PieceKind, a: Pos, b: Pos) -> bool {
    let (rows, cols) = (a.row.abs_diff(b.row), a.col.abs_diff(b.col));
    a != b
        && match piece {
            Queen => rows == cols || rows * cols == 0,
            Rook => rows * cols == 0,
            Bishop => rows == cols,
            Knight => rows * cols == 2,
            _ => rows.max(cols) == 1,
        }
}

fn is_independent(piece: PieceKind, squares: &[Pos]) -> bool {
    squares.iter().all(|&a| !squares.iter().any(|&b| attacks(piece, a, b)))
}

#[derive(Clone, Debug)]
struct Case {
    piece: PieceKind,
    size: Size,
    pieces: Option<usize>,
    given: Vec<Pos>,
    blocked: Vec<Pos>,
}

impl Arbitrary for Case {
    fn arbitrary(random: &mut Gen) -> Self {
        let (piece, size) =
            (PIECES[below(random, 5)], Size::new(1 + below(random, 6), 1 + below(random, 5)));
        let mut free: Vec<Pos> = size.positions().collect();
        let mut take = |random: &mut Gen| free.swap_remove(below(random, free.len()));
        let area = size.rows * size.cols;
        // At most 13 squares stay open, so that all their subsets can be tried.
        let blocks = area.saturating_sub(13) + below(random, 2) * below(random, area.min(4));
        let blocked: Vec<Pos> = (0..blocks).map(|_| take(random)).collect();
        let given = (0..below(random, 3).min(area - blocks)).map(|_| take(random)).collect();
        Self {
            piece,
            size,
            pieces: bool::arbitrary(random).then(|| below(random, 9)),
            given,
            blocked,
        }
    }
}

impl Case {
    fn dominates(&self, squares: &[Pos]) -> bool {
        let is_reached = |at| squares.iter().any(|&own| own == at || attacks(self.piece, own, at));
        self.size.positions().all(|at| self.blocked.contains(&at) || is_reached(at))
    }

    /// Those of the size asked for, or else of the size that `best` picks.
    fn solutions(
        &self,
        solves: impl Fn(&[Pos]) -> bool,
        best: fn(usize, usize) -> usize,
    ) -> Vec<Vec<Pos>> {
        let free = self.size.positions().filter(|at| !self.blocked.contains(at));
        let mut all = free.fold(vec![Vec::new()], |sets, at| {
            let with = sets.iter().map(|set| [&set[..], &[at]].concat());
            with.chain(sets.iter().filter(|_| !self.given.contains(&at)).cloned()).collect()
        });
        all.retain(|set| solves(set));
        let size = self.pieces.or(all.iter().map(Vec::len).reduce(best));
        all.retain(|set| Some(set.len()) == size);
        all.sort();
        all
    }
}

macro_rules! assert_answers {
    ($puzzle:ident, $case:expr, $expected:expr) => {{
        let (Case { piece, size, pieces, given, blocked }, expected) = (&$case, $expected);
        let puzzle = $puzzle::new(*piece, *size).place(given).block(blocked);
        let puzzle = pieces.iter().copied().fold(puzzle, $puzzle::pieces);
        let mut listed: Vec<_> =
            puzzle.solutions().unwrap().map(|one| one.squares().to_vec()).collect();
        listed.sort();
        assert_eq!(listed, expected);
        assert_eq!(puzzle.count().unwrap(), expected.len() as u128);
        match puzzle.solve() {
            Ok(one) => assert!(expected.contains(&one.squares().to_vec())),
            Err(error) => assert!(matches!(error, Error::Impossible(_)) && expected.is_empty()),
        }
    }};
}

#[test]
fn every_question_agrees_with_trying_every_subset() {
    fn agrees(case: Case) {
        assert_answers!(Domination, case, case.solutions(|set| case.dominates(set), usize::min));
        if is_independent(case.piece, &case.given) {
            let expected = case.solutions(|set| is_independent(case.piece, set), usize::max);
            assert_answers!(Independence, case, expected);
        } else {
            let error =
                Independence::new(case.piece, case.size).place(&case.given).count().unwrap_err();
            assert!(matches!(error, Error::PiecesAttack { .. } | Error::QueensAttack { .. }));
        }
    }
    check(400, agrees as fn(Case));
}

#[test]
fn the_chess_board_has_its_classic_answers() {
    let most = [(8, 92), (8, 40_320), (14, 256), (32, 2), (16, 281_571)];
    let fewest = [(5, 4860), (8, 33_514_112), (8, 11_664), (12, 2), (9, 3600)];
    for ((piece, most), fewest) in PIECES.into_iter().zip(most).zip(fewest) {
        let (apart, around) = (Independence::new(piece, (8, 8)), Domination::new(piece, (8, 8)));
        assert_eq!((apart.solve().unwrap().len(), apart.count().unwrap().to_u64().unwrap()), most);
        assert_eq!(
            (around.solve().unwrap().len(), around.count().unwrap().to_u64().unwrap()),
            fewest
        );
        let board = around.solve().unwrap().to_board().unwrap();
        assert!(
            board.pieces().all(|(_, own)| own.kind() == piece)
                && board.occupied().len() == fewest.0
        );
    }
}

/// A blocked row beside a board changes nothing, but keeps the formulas from being used.
#[test]
fn formulas_and_long_numbers_agree_with_the_engine() {
    let row = || (0..9).map(|col| (7, col));
    for pieces in [7, 8, 30] {
        let by_formula = Domination::new(Rook, (7, 9)).place([(2, 3)]).pieces(pieces);
        let by_engine = Domination::new(Rook, (8, 9)).place([(2, 3)]).pieces(pieces).block(row());
        assert_eq!(by_formula.count(), by_engine.count());
    }
    // k kings on a line of n squares can stand in (n - k + 1 choose k) ways.
    let kings = Independence::new(King, (1, 299)).pieces(100).count().unwrap();
    assert_eq!(kings.to_string(), "90548514656103281165404177077484163874504589675413336841320");
    let rooks = Independence::new(Rook, (30, 30)).count().unwrap();
    assert_eq!(rooks, (1..=30).product::<u128>());
    assert_eq!(Independence::new(Bishop, (100, 100)).count().unwrap(), 1 << 100);
}

#[test]
fn large_boards_take_no_search() {
    let size = Size::new(200, 200);
    let most = [200, 200, 398, 20_000, 10_000];
    for (piece, most) in PIECES.into_iter().zip(most) {
        let found = Independence::new(piece, size).solve().unwrap();
        assert_eq!(found.len(), most);
        let reach = if matches!(piece, Knight | King) { 300 } else { most };
        let is_safe = |(at, &a): (usize, &Pos)| {
            !found.squares()[at..].iter().take(reach).any(|&b| attacks(piece, a, b))
        };
        assert!(found.squares().iter().enumerate().all(is_safe));
    }
    for (piece, fewest) in [(Rook, 200), (Bishop, 200), (King, 67 * 67)] {
        assert_eq!(Domination::new(piece, size).solve().unwrap().len(), fewest);
    }
    assert!(matches!(Domination::new(Queen, size).solve(), Err(Error::TooLarge { .. })));
}

#[test]
fn conditions_on_middling_boards_are_met() {
    let size = Size::new(40, 45);
    let blocked: Vec<Pos> =
        size.positions().filter(|at| (at.row * 7 + at.col * at.col) % 11 == 3).collect();
    let queens =
        Independence::new(Queen, size).place([(0, 0), (9, 4)]).block(&blocked).solve().unwrap();
    assert!(queens.len() == 40 && is_independent(Queen, queens.squares()));
    assert!(queens.contains((9, 4)) && !blocked.iter().any(|&at| queens.contains(at)));

    let case =
        Case { piece: Queen, size: Size::square(20), pieces: None, given: vec![], blocked: vec![] };
    let queens = Domination::new(Queen, case.size).pieces(12).solve().unwrap();
    assert!(queens.len() == 12 && case.dominates(queens.squares()));

    let kings: BTreeSet<Vec<Pos>> = Independence::new(King, (6, 6))
        .solutions()
        .unwrap()
        .map(|one| one.squares().to_vec())
        .collect();
    assert!(kings.len() == 3600 && kings.iter().all(|set| is_independent(King, set)));
}

#[test]
fn the_best_is_proved_or_the_call_is_stopped() {
    let (puzzle, little) = (Domination::new(Queen, (16, 16)), Control::new().work_budget(20_000));
    let stopped = Error::Stopped(Stop::WorkBudget(20_000));
    assert_eq!(puzzle.solve_with(&little), Err(stopped.clone()));
    assert_eq!(puzzle.count_with(&little), Err(stopped.clone()));
    assert_eq!(puzzle.solutions_with(&little).unwrap().collect::<Vec<_>>(), [Err(stopped)]);

    // With no room for a diagram, the search does all the work, on any number of threads.
    for threads in [1, 3] {
        let cramped = Control::new().memory_limit(100_000).threads(threads);
        assert_eq!(Domination::new(Queen, (8, 8)).count_with(&cramped).unwrap(), 4860);
    }
}

#[test]
fn no_answer_comes_with_its_cause() {
    let why = |outcome: Result<Arrangement, Error>| match outcome {
        Err(Error::Impossible(reason)) => reason,
        other => panic!("{other:?}"),
    };
    let (kings, rooks) = (Independence::new(King, (8, 8)), Domination::new(Rook, (8, 8)));
    assert!(matches!(
        why(kings.clone().pieces(17).solve()),
        Reason::TooManyPieces { most: 16, .. }
    ));
    assert!(matches!(why(rooks.clone().pieces(7).solve()), Reason::TooFewPieces { fewest: 8, .. }));
    assert!(matches!(why(rooks.clone().pieces(usize::MAX).solve()), Reason::TooFewSquares { .. }));
    assert!(matches!(
        why(kings.clone().pieces(0).place([(0, 0)]).solve()),
        Reason::TooManyGiven { .. }
    ));
    assert_eq!(why(Domination::new(Queen, (8, 8)).pieces(4).solve()), Reason::Exhausted);

    let clash = kings.clone().place([(0, 0), (1, 1)]).solve().unwrap_err();
    assert_eq!(clash.to_string(), "the kings on (0,0) and (1,1) attack each other");
    assert_eq!(Domination::new(Pawn, (8, 8)).count(), Err(Error::Pawns));
    assert!(matches!(rooks.clone().block([(8, 0)]).solve(), Err(Error::OffBoard { .. })));
    assert!(matches!(rooks.place([(1, 1)]).block([(1, 1)]).solve(), Err(Error::NotFree { .. })));
    assert!(matches!(
        Independence::new(Rook, (0, usize::MAX)).solve(),
        Err(Error::NoFreeSquare { .. })
    ));
    assert!(matches!(
        Independence::new(Rook, (usize::MAX, 2)).solve(),
        Err(Error::TooLarge { .. })
    ));
    let small = Independence::new(King, (4, 4)).solve().unwrap();
    assert!(matches!(small.to_board(), Err(Error::NotAChessBoard { .. })));
}

#[test]
fn an_arrangement_is_drawn_with_its_own_piece() {
    let puzzle = Domination::new(Knight, (1, 3)).block([(0, 1)]);
    let drawing = Drawing::domination_puzzle(&puzzle)
        .unwrap()
        .with_squares(&puzzle.solve().unwrap())
        .unwrap();
    assert_eq!(drawing.render(Format::Text).unwrap().to_string(), "N # N\n");
    let svg = |piece| {
        let one = Independence::new(piece, (1, 1)).solve().unwrap();
        Drawing::arrangement(&one).render(Format::Svg).unwrap().to_string()
    };
    assert_eq!(PIECES.map(svg).into_iter().collect::<BTreeSet<_>>().len(), PIECES.len());
}
