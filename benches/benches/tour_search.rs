//! Tours with conditions: holes, hints, step numbers and listing.

use std::time::Duration;

use benches::timing::{YARDSTICK, compare, spread, time};
use criterion::Criterion;
use puzzles::{Control, Error, KnightsTour, Leaper, Pos, Size};
use quickcheck::Gen;
use serde_json::Value;

const PUZZLES: &str = include_str!("../../crates/puzzles/tests/data/tour-puzzles.jsonl");
const SLOW: &str = include_str!("../../crates/puzzles/tests/data/tour-slow.jsonl");

struct Recorded {
    puzzle: KnightsTour,
    solvable: bool,
    cp_sat: Duration,
}

fn recorded(line: &str) -> Recorded {
    let case: Value = serde_json::from_str(line).unwrap();
    let board: Vec<String> = serde_json::from_value(case["board"].clone()).unwrap();
    let moves: Vec<(usize, usize)> = serde_json::from_value(case["moves"].clone()).unwrap();
    let size = Size::new(board.len(), board[0].len());
    let holes = size.positions().filter(|at| board[at.row].as_bytes()[at.col] == b'#');
    let open = KnightsTour::new(size).holes(holes).after(moves);
    Recorded {
        puzzle: if case["closed"] == true { open.closed() } else { open },
        solvable: case["solvable"] == true,
        cp_sat: Duration::from_secs_f64(case["cp_sat_seconds"].as_f64().unwrap()),
    }
}

fn numbered(line: &str) -> KnightsTour {
    let case: Value = serde_json::from_str(line).unwrap();
    let pair = |value: Value| serde_json::from_value::<(usize, usize)>(value).unwrap();
    let holes = case["holes"].as_array().unwrap().iter().cloned().map(pair);
    let clues: Vec<(usize, usize, u64)> = serde_json::from_value(case["clues"].clone()).unwrap();
    KnightsTour::new(pair(serde_json::json!([case["rows"], case["cols"]])))
        .leaper(pair(case["leaper"].clone()))
        .holes(holes)
        .clues(clues.into_iter().map(|(row, col, step)| ((row, col), step)))
}

/// The time to solve a puzzle that has a tour. It gives up at 2 T, which then shows as T/0.5.
fn time_to_solve(puzzle: &KnightsTour) -> Duration {
    let control = Control::new().time_limit(2 * *YARDSTICK);
    time(|| assert!(matches!(puzzle.solve_with(&control), Ok(_) | Err(Error::Stopped(_)))))
}

fn has_tour(puzzle: &KnightsTour) -> bool {
    match puzzle.solve() {
        Ok(_) => true,
        Err(Error::Impossible(_)) => false,
        Err(error) => panic!("{error}"),
    }
}

/// `count` of the items, each at most once.
fn sample<T: Copy + Ord>(items: &[T], count: usize, random: &mut Gen) -> Vec<T> {
    let mut chosen = std::collections::BTreeSet::new();
    while chosen.len() < count {
        chosen.extend(random.choose(items).copied());
    }
    chosen.into_iter().collect()
}

/// Random holes, `pairs` of each colour.
fn with_holes(size: (usize, usize), pairs: usize, random: &mut Gen) -> KnightsTour {
    let (light, dark): (Vec<Pos>, Vec<Pos>) =
        Size::from(size).positions().partition(|at| (at.row + at.col) % 2 == 0);
    KnightsTour::new(size).holes(sample(&light, pairs, random)).holes(sample(&dark, pairs, random))
}

/// Some steps of a tour. Seeded tours of large boards are regular, so for every other seed the tour
/// is first stirred by Pósa's rotations: its end joins a neighbour, and what follows that turns round.
fn with_clues(size: (usize, usize), clues: usize, seed: u64) -> KnightsTour {
    let (board, random) = (KnightsTour::new(size), &mut Gen::from_size_and_seed(1, seed));
    let mut tour: Vec<Pos> = board.clone().seed(seed).solve().unwrap().iter().collect();
    for _ in 0..seed % 2 * 20 * tour.len() as u64 {
        let moves: Vec<Pos> = Leaper::KNIGHT.moves(size, tour[tour.len() - 1]).collect();
        let pivot = random.choose(&moves).unwrap();
        let after_pivot = tour.iter().rposition(|square| square == pivot).unwrap() + 1;
        tour[after_pivot..].reverse();
    }
    let steps: Vec<(Pos, u64)> = tour.into_iter().zip(1..).collect();
    board.clues(sample(&steps, clues, random))
}

/// Every position of a game on 8x8 that is played at random until the knight is stuck.
fn positions_of_a_game(random: &mut Gen) -> Vec<KnightsTour> {
    let size = Size::square(8);
    let mut options: Vec<Pos> = size.positions().collect();
    let (mut moves, mut positions) = (Vec::new(), Vec::new());
    while let Some(&square) = random.choose(&options) {
        moves.push(square);
        let open = KnightsTour::new(size).after(&moves);
        positions.extend([open.clone().closed(), open]);
        options = Leaper::KNIGHT.moves(size, square).filter(|to| !moves.contains(to)).collect();
    }
    positions
}

fn ratios() {
    let random = &mut Gen::from_size_and_seed(1, 1);
    let cases: Vec<Recorded> = PUZZLES.lines().map(recorded).collect();
    compare(
        "tour-puzzles against CP-SAT's recorded times (target 10x)",
        5,
        || cases.iter().map(|case| case.cp_sat).sum(),
        || time(|| assert!(cases.iter().all(|case| has_tour(&case.puzzle) == case.solvable))),
    );
    let decide = |puzzle: KnightsTour| time(|| has_tour(&puzzle));
    spread("holes 200x200, 2%, open (target T/4)", || {
        (0..40).map(|_| decide(with_holes((200, 200), 400, random)))
    });
    spread("holes 200x200, 2%, closed (target T/4)", || {
        (0..40).map(|_| decide(with_holes((200, 200), 400, random).closed()))
    });
    for (rows, cols, pairs) in [(3, 300, 5), (4, 300, 5), (5, 200, 15)] {
        spread(&format!("holes {rows}x{cols}"), || {
            (0..200).map(|_| decide(with_holes((rows, cols), pairs, random)))
        });
    }
    spread("hint 8x8, every position of random games", || {
        let positions = (0..2000).flat_map(|_| positions_of_a_game(random));
        // The better of two runs, since the worst of so many would otherwise be an interrupt.
        positions.map(|game| time(|| game.hint().unwrap()).min(time(|| game.hint().unwrap())))
    });
    for side in [8, 10] {
        spread(&format!("clues {side}x{side}, 1 to 25 of them"), || {
            (0..100).map(|seed| decide(with_clues((side, side), 1 + seed as usize % 25, seed)))
        });
    }
    spread("clues 20x20, 15% to 25% of them (target T)", || {
        (0..21).map(|seed| time_to_solve(&with_clues((20, 20), 60 + 2 * seed as usize, seed)))
    });
    spread("clues of tour-slow (target T/4, and T for 20x20)", || {
        SLOW.lines().map(|line| time_to_solve(&numbered(line)))
    });
    for width in 3..=8 {
        spread(&format!("narrow {width} wide, 26 to 200 long, 1 to 3 clues (target T/4)"), || {
            let case =
                |index: usize| with_clues((width, 200 - 6 * index), 1 + index % 3, index as u64);
            (0..30).map(move |index| time_to_solve(&case(index)))
        });
    }
}

fn main() {
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    let random = &mut Gen::from_size_and_seed(1, 2);
    let holes = with_holes((40, 40), 30, random);
    let game = KnightsTour::new((8, 8)).after([(0, 0), (2, 1), (4, 2), (5, 4)]);
    let clues = with_clues((8, 8), 8, 1);
    let cycles = KnightsTour::new((6, 6)).closed();
    criterion
        .bench_function("solve 40x40 with holes", |b| b.iter(|| has_tour(&holes)))
        .bench_function("solve 8x8 with clues", |b| b.iter(|| has_tour(&clues)))
        .bench_function("hint 8x8", |b| b.iter(|| game.hint()))
        .bench_function("list closed 6x6", |b| b.iter(|| cycles.solutions().unwrap().count()))
        .final_summary();
    ratios();
}
