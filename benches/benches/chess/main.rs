//! `chess-core` against cozy-chess: perft, a search, listing and playing moves, SAN and FEN.

mod search;

use std::hint::black_box;

use benches::timing::{compare, time};
use chess_core::{Move, Position};
use cozy_chess::util::{parse_san_move, parse_uci_move};
use criterion::Criterion;
use quickcheck::Gen;
use search::search;

const INITIAL: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

/// Each with its depth in the ratios. Criterion goes one level less deep.
const PERFTS: [(&str, &str, u8); 2] = [("initial", INITIAL, 6), ("kiwipete", KIWIPETE, 5)];

/// An opening, two middle games and an ending, each with the depth of its search.
const SEARCHES: [(&str, &str, u8); 4] = [
    ("initial", INITIAL, 6),
    ("kiwipete", KIWIPETE, 4),
    ("middle", "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10", 4),
    ("ending", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 7),
];

/// A position and one of its moves, in both crates' types.
struct Sample {
    ours: (Position, Move),
    theirs: (cozy_chess::Board, cozy_chess::Move),
}

fn both(fen: &str) -> (Position, cozy_chess::Board) {
    (fen.parse().expect("valid FEN"), fen.parse().expect("valid FEN"))
}

/// The first 80 moves of seeded random games: too many for a branch predictor to learn.
fn samples() -> Vec<Sample> {
    let mut random = Gen::from_size_and_seed(0, 1);
    let mut samples = Vec::new();
    for _ in 0..50 {
        let (mut position, mut board) = both(INITIAL);
        for _ in 0..80 {
            let Some(&mv) = random.choose(&position.legal_moves()) else { break };
            let their_move = parse_uci_move(&board, &mv.to_string()).expect("valid UCI");
            samples
                .push(Sample { ours: (position.clone(), mv), theirs: (board.clone(), their_move) });
            position.play(mv).expect("a legal move");
            board.play(their_move);
        }
    }
    samples
}

fn cozy_count(board: &cozy_chess::Board) -> u64 {
    let mut count = 0;
    board.generate_moves(|moves| {
        count += moves.len() as u64;
        false
    });
    count
}

/// Counts the last level in bulk and skips the legality check, as ours does.
fn cozy_perft(board: &cozy_chess::Board, depth: u8) -> u64 {
    if depth == 1 {
        return cozy_count(board);
    }
    let mut total = 0;
    board.generate_moves(|moves| {
        for mv in moves {
            let mut next = board.clone();
            next.play_unchecked(mv);
            total += cozy_perft(&next, depth - 1);
        }
        false
    });
    total
}

/// cozy-chess has no list of its own, so it gets one that is reused and never grows.
fn cozy_list(board: &cozy_chess::Board, list: &mut Vec<cozy_chess::Move>) {
    list.clear();
    board.generate_moves(|moves| {
        for mv in moves {
            list.push(mv);
        }
        false
    });
}

/// Times one call on every sample, by each crate.
fn race(
    criterion: &mut Criterion,
    label: &str,
    samples: &[Sample],
    mut theirs: impl FnMut(&cozy_chess::Board, cozy_chess::Move),
    mut ours: impl FnMut(&Position, Move),
) {
    let mut theirs = || samples.iter().for_each(|Sample { theirs: s, .. }| theirs(&s.0, s.1));
    let mut ours = || samples.iter().for_each(|Sample { ours: s, .. }| ours(&s.0, s.1));
    compare(label, 201, || time(&mut theirs), || time(&mut ours));
    criterion.bench_function(&format!("{label}/cozy-chess"), |b| b.iter(&mut theirs));
    criterion.bench_function(&format!("{label}/chess-core"), |b| b.iter(&mut ours));
}

fn perft(criterion: &mut Criterion) {
    for (name, fen, depth) in PERFTS {
        let (position, board) = both(fen);
        let theirs = |depth| cozy_perft(black_box(&board), depth);
        let ours = |depth| black_box(&position).perft(depth);
        assert_eq!(ours(3), theirs(3));
        let label = format!("perft/{name}");
        compare(&label, 5, || time(|| theirs(depth)), || time(|| ours(depth)));
        criterion.bench_function(&format!("{label}/cozy-chess"), |b| b.iter(|| theirs(depth - 1)));
        criterion.bench_function(&format!("{label}/chess-core"), |b| b.iter(|| ours(depth - 1)));
    }
}

fn alpha_beta(criterion: &mut Criterion) {
    for (name, fen, depth) in SEARCHES {
        let (position, board) = both(fen);
        let theirs = |depth| search(black_box(&board), depth);
        let ours = |depth| search(black_box(&position), depth);
        assert_eq!(ours(3), theirs(3));
        let label = format!("search/{name}");
        compare(&label, 15, || time(|| theirs(depth)), || time(|| ours(depth)));
        criterion.bench_function(&format!("{label}/cozy-chess"), |b| b.iter(|| theirs(depth - 1)));
        criterion.bench_function(&format!("{label}/chess-core"), |b| b.iter(|| ours(depth - 1)));
    }
}

fn moves(criterion: &mut Criterion, samples: &[Sample]) {
    let mut list = Vec::with_capacity(256);
    race(
        criterion,
        "moves/list",
        samples,
        |board, _| cozy_list(board, black_box(&mut list)),
        |position, _| _ = black_box(&position.legal_moves()),
    );
    // A harder test: the peer only hands over sets of targets, and we still list every move.
    race(
        criterion,
        "moves/list-against-sets",
        samples,
        |board, _| _ = board.generate_moves(|moves| black_box(moves).to.is_empty()),
        |position, _| _ = black_box(&position.legal_moves()),
    );
    race(
        criterion,
        "moves/count",
        samples,
        |board, _| _ = black_box(cozy_count(board)),
        |position, _| _ = black_box(position.count_legal_moves()),
    );
    race(
        criterion,
        "moves/play",
        samples,
        |board, mv| black_box(&mut board.clone()).try_play(mv).expect("a legal move"),
        |position, mv| black_box(&mut position.clone()).play(mv).expect("a legal move"),
    );
    // A harder test: the peer trusts the move, and we still check it.
    race(
        criterion,
        "moves/play-against-unchecked",
        samples,
        |board, mv| black_box(&mut board.clone()).play_unchecked(mv),
        |position, mv| black_box(&mut position.clone()).play(mv).expect("a legal move"),
    );
}

/// Times reading each of `texts` with the sample that it was written from.
fn race_to_read(
    criterion: &mut Criterion,
    label: &str,
    samples: &[Sample],
    texts: &[String],
    theirs: impl Fn(&cozy_chess::Board, &str),
    ours: impl Fn(&Position, &str),
) {
    let (mut their_texts, mut our_texts) = (texts.iter().cycle(), texts.iter().cycle());
    race(
        criterion,
        label,
        samples,
        |board, _| theirs(board, their_texts.next().expect("a text for each sample")),
        |position, _| ours(position, our_texts.next().expect("a text for each sample")),
    );
}

fn notation(criterion: &mut Criterion, samples: &[Sample]) {
    let ours = || samples.iter().map(|sample| &sample.ours);
    let sans: Vec<_> = ours().map(|(at, mv)| at.to_san(*mv).expect("a legal move")).collect();
    race_to_read(
        criterion,
        "san/play",
        samples,
        &sans,
        |board, san| {
            let mv = parse_san_move(board, san).expect("valid SAN");
            black_box(&mut board.clone()).play_unchecked(mv);
        },
        |position, san| _ = black_box(&mut position.clone()).play_san(san).expect("valid SAN"),
    );
    let fens: Vec<_> = ours().map(|(position, _)| position.to_fen()).collect();
    race_to_read(
        criterion,
        "fen/read",
        samples,
        &fens,
        |_, fen| _ = black_box(cozy_chess::Board::from_fen(fen, false)).expect("valid FEN"),
        |_, fen| _ = black_box(Position::from_fen(fen)).expect("valid FEN"),
    );
    race(
        criterion,
        "fen/write",
        samples,
        |board, _| _ = black_box(board.to_string()),
        |position, _| _ = black_box(position.to_fen()),
    );
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    perft(&mut criterion);
    alpha_beta(&mut criterion);
    let samples = samples();
    moves(&mut criterion, &samples);
    notation(&mut criterion, &samples);
    criterion.final_summary();
}
