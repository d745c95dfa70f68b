//! Proofs that a variant has no solution, in time that does not grow with the board.

use grid::Pos;

use super::puzzle::Queens;
use crate::control::Pacer;
use crate::error::{Error, Reason};
use crate::geometry::Turn;

/// "Impossible", if a theorem says so of a valid puzzle. The searches rely on it: past here, the
/// [`standing_queens`] are on free squares and leave each other alone.
pub(super) fn refute(puzzle: &Queens, pacer: &mut Pacer) -> Result<(), Error> {
    let (n, rules) = (puzzle.n, puzzle.rules());
    // On a torus the rows, the columns and both diagonals each take every value once. Summing
    // them rules out a factor 2, and summing their squares a factor 3.
    if let Some(factor) = [2, 3].into_iter().find(|factor| rules.is_toroidal && n % factor == 0) {
        return Err(Reason::TorusSize { n, factor }.into());
    } else if rules.turn == Some(Turn::Quarter) && n % 4 >= 2 {
        return Err(Reason::QuarterTurnSize { n }.into());
    } else if rules.turn.is_none() {
        return Ok(());
    }
    let queens = standing_queens(puzzle);
    if let Some(&square) = queens.iter().find(|queen| puzzle.blocked.contains(queen)) {
        return Err(Reason::TurnNeedsBlocked { square }.into());
    }
    rules.find_attacks(&queens, pacer, |first, second| {
        Err(Reason::TurnNeedsAttackers { first, second }.into())
    })
}

/// The given queens and those that the turn adds, sorted: their images, and on an odd board one in
/// the centre, since the middle row turns into itself.
pub(super) fn standing_queens(puzzle: &Queens) -> Vec<Pos> {
    let (n, rules) = (puzzle.n, puzzle.rules());
    let centre = (rules.turn.is_some() && n % 2 == 1).then_some(Pos::new(n / 2, n / 2));
    let mut queens: Vec<Pos> =
        puzzle.given_queens().flat_map(|queen| rules.orbit(queen)).chain(centre).collect();
    queens.sort_unstable();
    queens.dedup();
    queens
}
