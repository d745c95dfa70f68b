//! A position with its past.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use crate::{DrawClaim, IllegalMove, Move, Outcome, ParseMoveError, Player, Position};

/// The moves played from some position, with undo and FIDE's rules on draws.
///
/// A game ends by itself at an [`Outcome`], and then refuses moves. A [`DrawClaim`] ends nothing:
/// claims, resignations and agreed draws are the players' acts, and yours to record. To replay a
/// game whose players went on past a draw, use [`play_past_draw`](Self::play_past_draw).
///
/// A game keeps each of its positions, about 170 bytes a move.
///
/// ```
/// use chess_core::{DrawClaim, Game, Outcome};
///
/// let mut game = Game::new();
/// let mut shuffle = ["Nf3", "Nf6", "Ng1", "Ng8"].into_iter().cycle();
/// for san in shuffle.by_ref().take(8) {
///     game.play_san(san)?;
/// }
/// assert_eq!(game.claimable_draw(), Some(DrawClaim::ThreefoldRepetition));
/// assert_eq!(game.outcome(), None);
///
/// for san in shuffle.take(8) {
///     game.play_san(san)?;
/// }
/// assert_eq!(game.outcome(), Some(Outcome::FivefoldRepetition));
/// # Ok::<(), chess_core::ParseMoveError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    /// The start, and the position after each move.
    positions: Vec<Position>,
    moves: Vec<Move>,
}

impl Game {
    /// A game from the initial position. This is also the default.
    #[must_use]
    pub fn new() -> Self {
        Self::from(Position::initial())
    }

    /// The position now.
    #[must_use]
    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// The first position, then the one after each move.
    #[must_use]
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The moves so far.
    #[must_use]
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Plays `mv`.
    ///
    /// # Errors
    ///
    /// The reason, if the move is not legal or the game is over. The game is then as it was.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.check_not_over()?;
        self.play_past_draw(mv)
    }

    /// Plays `mv` even if the game is already drawn by rule.
    ///
    /// Records of real games go on past a dead position or a fifth repetition that nobody noticed.
    /// The [`outcome`](Self::outcome) is always that of the last position.
    ///
    /// ```
    /// # use chess_core::{Game, Position};
    /// let mut game = Game::from("8/8/4k3/8/8/4K3/8/8 w - - 0 70".parse::<Position>()?);
    /// let mv = game.position().parse_san("Ke4")?;
    /// assert!(game.play(mv).is_err());
    /// game.play_past_draw(mv)?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The reason, if the move is not legal. The game is then as it was.
    pub fn play_past_draw(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.positions.push(self.position().after(mv)?);
        self.moves.push(mv);
        Ok(())
    }

    /// Plays the move that [`Position::parse_san`] reads from `text`, and returns it.
    ///
    /// # Errors
    ///
    /// If the text names no legal move, or the game is over. The game is then as it was.
    pub fn play_san(&mut self, text: &str) -> Result<Move, ParseMoveError> {
        self.check_not_over()?;
        let mv = self.position().parse_san(text)?;
        self.play(mv)?;
        Ok(mv)
    }

    /// Takes the last move back and returns it, even if it ended the game. `None` at the start.
    pub fn undo(&mut self) -> Option<Move> {
        let mv = self.moves.pop()?;
        self.positions.pop();
        Some(mv)
    }

    /// How often the position has [occurred](Position::is_repetition_of), this time included.
    #[must_use]
    pub fn repetitions(&self) -> usize {
        occurrences(self.position(), &self.positions[..self.moves.len()])
    }

    /// How the game has ended, if it has. Mate on the 75th move is mate.
    #[must_use]
    pub fn outcome(&self) -> Option<Outcome> {
        let position = self.position();
        if position.count_legal_moves() == 0 {
            let mate = Outcome::Checkmate { winner: position.turn().opponent() };
            Some(if position.is_check() { mate } else { Outcome::Stalemate })
        } else if position.is_insufficient_material() {
            Some(Outcome::InsufficientMaterial)
        } else if self.repetitions() >= 5 {
            Some(Outcome::FivefoldRepetition)
        } else {
            (position.halfmove_clock() >= 2 * 75).then_some(Outcome::SeventyFiveMoves)
        }
    }

    /// The ground on which the player to move may claim a draw now. `None` once the game is over.
    #[must_use]
    pub fn claimable_draw(&self) -> Option<DrawClaim> {
        self.check_not_over().ok()?;
        claim(self.position(), self.repetitions())
    }

    /// The ground on which the player to move may claim a draw by declaring `mv`, unplayed.
    ///
    /// # Errors
    ///
    /// The reason, if the move is not legal or the game is over.
    pub fn claimable_draw_after(&self, mv: Move) -> Result<Option<DrawClaim>, IllegalMove> {
        self.check_not_over()?;
        let next = self.position().after(mv)?;
        Ok(claim(&next, occurrences(&next, &self.positions)))
    }

    /// The moves in standard algebraic notation, numbered, on one line.
    ///
    /// ```
    /// # use chess_core::Game;
    /// let mut game = Game::new();
    /// for text in ["e2e4", "e7-e5", "♘f3"] {
    ///     game.play_san(text)?;
    /// }
    /// assert_eq!(game.to_san(), "1. e4 e5 2. Nf3");
    /// # Ok::<(), chess_core::ParseMoveError>(())
    /// ```
    #[must_use]
    pub fn to_san(&self) -> String {
        let mut words = Vec::new();
        for (pair, &mv) in self.positions.windows(2).zip(&self.moves) {
            let (before, after) = (&pair[0], &pair[1]);
            if before.turn() == Player::White || words.is_empty() {
                words.push(format!(
                    "{}{}",
                    before.fullmove_number(),
                    before.turn().pick(".", "...")
                ));
            }
            words.push(before.san_leading_to(mv, after));
        }
        words.join(" ")
    }

    fn check_not_over(&self) -> Result<(), IllegalMove> {
        self.outcome().map_or(Ok(()), |outcome| Err(IllegalMove::GameOver(outcome)))
    }
}

/// How often `position` has occurred, if it follows those of `past`.
fn occurrences(position: &Position, past: &[Position]) -> usize {
    // Nothing from before a capture or a pawn move can come back.
    let reversible = past.iter().rev().take(position.halfmove_clock() as usize);
    1 + reversible.filter(|earlier| earlier.is_repetition_of(position)).count()
}

fn claim(position: &Position, repetitions: usize) -> Option<DrawClaim> {
    if repetitions >= 3 {
        Some(DrawClaim::ThreefoldRepetition)
    } else {
        (position.halfmove_clock() >= 2 * 50).then_some(DrawClaim::FiftyMoves)
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new()
    }
}

/// A game that starts at this position. Its halfmove clock counts towards the draws.
impl From<Position> for Game {
    fn from(start: Position) -> Self {
        Self { positions: vec![start], moves: Vec::new() }
    }
}
