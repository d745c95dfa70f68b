//! Known positions, and seeded randomness.

use chess_core::{Move, PieceKind, Position, Setup};
use quickcheck::{Arbitrary, Gen};

pub(crate) const INITIAL: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

pub(crate) fn position(fen: &str) -> Position {
    fen.parse().unwrap_or_else(|error| panic!("{fen}: {error}"))
}

pub(crate) fn uci(text: &str) -> Move {
    text.parse().unwrap()
}

pub(crate) fn seeded(seed: u64) -> Gen {
    Gen::from_size_and_seed(32, seed)
}

pub(crate) fn below(random: &mut Gen, bound: usize) -> usize {
    // quickcheck favours extreme integers, so mix several.
    let mixed = (0..3).fold(0, |bits, _| bits ^ u32::arbitrary(random));
    mixed as usize % bound
}

/// Each FEN of `perft.epd`, with its counts from depth 1 on.
pub(crate) fn known_counts() -> impl Iterator<Item = (&'static str, Vec<u64>)> {
    include_str!("../data/perft.epd").lines().map(|line| {
        let mut parts = line.split(';').map(str::trim);
        let fen = parts.next().unwrap();
        (fen, parts.map(|part| part.split_once(' ').unwrap().1.parse().unwrap()).collect())
    })
}

/// A start of Chess960 with only some of its pawns and other pieces, so that castling comes soon
/// and is often threatened.
pub(crate) fn thinned_chess960(random: &mut Gen) -> Position {
    let start = Position::chess960(below(random, 960) as u32).unwrap();
    loop {
        let stays = |kind| matches!(kind, PieceKind::King | PieceKind::Rook);
        let pieces = start.board().pieces();
        let board = pieces.filter(|(_, piece)| stays(piece.kind()) || below(random, 3) == 0);
        if let Ok(position) = Setup::from(&start).board(board.collect()).validate() {
            return position;
        }
    }
}

fn random_game(random: &mut Gen, start: Position, plies: usize) -> Vec<Position> {
    let step = |now: &Position| now.after(*random.choose(&now.legal_moves())?).ok();
    std::iter::successors(Some(start), step).take(plies).collect()
}

/// The positions of one random game from each known position.
pub(crate) fn random_positions(seed: u64, plies: usize) -> Vec<Position> {
    let mut random = seeded(seed);
    known_counts().flat_map(|(fen, _)| random_game(&mut random, position(fen), plies)).collect()
}

/// The positions of 30 random games from thinned starts of Chess960.
pub(crate) fn random_chess960_positions(seed: u64, plies: usize) -> Vec<Position> {
    let mut random = seeded(seed);
    let game = |_| {
        let start = thinned_chess960(&mut random);
        random_game(&mut random, start, plies)
    };
    (0..30).flat_map(game).collect()
}

pub(crate) fn positions_of_both_games(seed: u64, plies: usize) -> Vec<Position> {
    [random_positions(seed, plies), random_chess960_positions(seed, plies)].concat()
}
