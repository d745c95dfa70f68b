//! Seeded random games, compared move for move with cozy-chess.

use std::collections::HashMap;

use chess_core::{Move, Position, Setup};
use cozy_chess::util::{display_san_move, display_uci_move, parse_uci_move};

use crate::support::{INITIAL, known_counts, position, seeded, thinned_chess960};

/// The peer's king always takes its rook to castle, as ours does in Chess960.
fn their_move(ours: &Position, theirs: &cozy_chess::Board, mv: Move) -> cozy_chess::Move {
    let text = mv.to_string();
    if ours.is_chess960() { text.parse() } else { parse_uci_move(theirs, &text) }.unwrap()
}

fn their_moves(ours: &Position, theirs: &cozy_chess::Board) -> Vec<Move> {
    let uci = |mv: cozy_chess::Move| {
        if ours.is_chess960() { mv.to_string() } else { display_uci_move(theirs, mv).to_string() }
    };
    let mut moves = Vec::new();
    theirs.generate_moves(|set| {
        moves.extend(set.into_iter().map(|mv| uci(mv).parse::<Move>().unwrap()));
        false
    });
    moves.sort();
    moves
}

fn compare_position(ours: &Position, theirs: &cozy_chess::Board) {
    let their_fen = if ours.is_chess960() { format!("{theirs:#}") } else { theirs.to_string() };
    assert_eq!(ours.to_string(), their_fen);
    let mut moves = ours.legal_moves();
    moves.sort();
    assert_eq!(moves[..], their_moves(ours, theirs), "{ours}");
    assert_eq!(ours.count_legal_moves(), moves.len(), "{ours}");
    assert_eq!(ours.checkers().bits().swap_bytes(), theirs.checkers().0, "{ours}");
    assert_eq!(ours.is_checkmate(), theirs.status() == cozy_chess::GameStatus::Won, "{ours}");
    // Equality covers the hash, checks and pins, which parsing works out afresh.
    assert_eq!(&position(&ours.to_string()), ours);
    assert_eq!(Setup::from(ours).validate().as_ref(), Ok(ours));
}

fn compare_notation(ours: &Position, theirs: &cozy_chess::Board, mv: Move) {
    let their_move = their_move(ours, theirs, mv);
    let san = ours.to_san(mv).unwrap();
    assert_eq!(san, display_san_move(theirs, their_move).to_string(), "{ours}");
    assert_eq!(ours.parse_san(&san), Ok(mv), "{ours}");
    assert_eq!(ours.parse_uci(&mv.to_string()), Ok(mv), "{ours}");
    assert_eq!(ours.parse_san(&mv.to_string()), Ok(mv), "{ours}");
}

/// Plays a random game from each of `starts`, and counts the castlings.
fn compare_games(starts: &[Position]) -> usize {
    let mut random = seeded(1);
    let mut by_hash = HashMap::new();
    let mut castlings = 0;
    for start in starts {
        let (mut ours, mut theirs) = (start.clone(), start.to_fen().parse().unwrap());
        // The peer's halfmove clock stops at 100.
        while ours.halfmove_clock() < 100 {
            compare_position(&ours, &theirs);
            let first = by_hash.entry(ours.zobrist_hash()).or_insert_with(|| ours.clone());
            assert!(first.is_repetition_of(&ours), "{first} and {ours} share a hash");
            let moves = ours.legal_moves();
            let Some(&mv) = random.choose(&moves) else { break };
            for &other in [&mv, random.choose(&moves).unwrap()] {
                compare_notation(&ours, &theirs, other);
            }
            castlings += usize::from(ours.to_san(mv).unwrap().starts_with('O'));
            theirs.play(their_move(&ours, &theirs, mv));
            ours.play(mv).unwrap();
        }
    }
    assert!(by_hash.len() > 80 * starts.len());
    castlings
}

fn standard_starts(rounds: usize) -> Vec<Position> {
    let fens = known_counts().flat_map(|(fen, _)| [INITIAL, fen]).collect::<Vec<_>>();
    fens.repeat(rounds).into_iter().map(position).collect()
}

/// Whole starts, thinned ones, and ones in which the two sides differ.
fn chess960_starts(rounds: u32) -> Vec<Position> {
    let mut random = seeded(2);
    let starts = |round: u32| {
        let (white, black) = (round * 97 % 960, round * 389 % 960);
        let double = cozy_chess::Board::double_chess960_startpos(white, black);
        let thinned = [(); 3].map(|()| thinned_chess960(&mut random));
        [Position::chess960(white).unwrap(), position(&format!("{double:#}"))]
            .into_iter()
            .chain(thinned)
    };
    (0..rounds).flat_map(starts).collect()
}

fn their_perft(board: &cozy_chess::Board, depth: u8) -> u64 {
    let mut total = 0;
    board.generate_moves(|set| {
        let subtree = |mv| {
            let mut next = board.clone();
            next.play_unchecked(mv);
            their_perft(&next, depth - 1)
        };
        total += if depth == 1 { set.len() as u64 } else { set.into_iter().map(subtree).sum() };
        false
    });
    total
}

#[test]
fn random_games_agree() {
    assert!(compare_games(&standard_starts(2)) > 0);
}

#[test]
fn random_games_of_chess960_agree() {
    assert!(compare_games(&chess960_starts(20)) > 10);
}

#[test]
fn move_trees_of_chess960_agree() {
    for start in chess960_starts(60) {
        assert_eq!(start.perft(3), their_perft(&start.to_fen().parse().unwrap(), 3), "{start}");
    }
}

#[test]
#[ignore = "slow: thousands of games"]
fn many_random_games_agree() {
    compare_games(&standard_starts(60));
    compare_games(&chess960_starts(960));
}
