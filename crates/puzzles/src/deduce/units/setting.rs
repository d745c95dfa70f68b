//! What the generators ask of the rules. They need no grade and no shortest chain, and they make
//! no puzzle in which a chain has to suppose in its turn.

use grid::Pos;

use super::board::UnitBoard;
use super::layout::Attacks;
use super::refute::is_refuted;
use crate::control::Pacer;
use crate::deduce::ladder::climb;
use crate::error::Stop;
use crate::level::Level;

/// Whether the rules up to `top` cross `square`. An expert may suppose a queen there, and only there.
///
/// If they solve the board without that square, this tells whether they solve it with it.
pub(crate) fn rules_out<A: Attacks>(
    board: &mut UnitBoard<A>,
    square: Pos,
    top: Level,
    pacer: &mut Pacer,
) -> Result<bool, Stop> {
    let Some(square) = board.layout.id_of(square) else { return Ok(true) };
    while board.is_open(square) {
        match board.next_rule(top, pacer)? {
            Some(rule) => _ = board.take(&rule),
            None => return Ok(top == Level::Expert && is_refuted(board, square, pacer)?),
        }
    }
    Ok(true)
}

/// Whether the rules up to `top` solve `board`, which has a solution. If not, it is left where they
/// end.
pub(crate) fn solves_plainly<A: Attacks>(
    board: &mut UnitBoard<A>,
    top: Level,
    pacer: &mut Pacer,
) -> Result<bool, Stop> {
    // Going on from the last square refuted spares trying those before it again and again.
    let mut last = 0;
    'steps: while climb(board, top.min(Level::Hard), pacer)?.is_none() {
        if top == Level::Expert {
            let (before, after) =
                board.open().split_at(board.open().partition_point(|&id| id < last));
            for &square in after.iter().chain(before) {
                if is_refuted(board, square, pacer)? {
                    board.close(&[square]);
                    last = square;
                    continue 'steps;
                }
            }
        }
        return Ok(false);
    }
    Ok(true)
}

/// Whether the rules below `level` fail to solve `board`, which has a solution.
pub(crate) fn needs_level<A: Attacks>(
    board: &mut UnitBoard<A>,
    level: Level,
    pacer: &mut Pacer,
) -> Result<bool, Stop> {
    match level.lower() {
        Some(lower) => Ok(climb(board, lower, pacer)?.is_none()),
        None => Ok(true),
    }
}

impl<A: Attacks> UnitBoard<A> {
    /// Row by row.
    pub(crate) fn open_squares(&self) -> impl Iterator<Item = Pos> {
        self.open().iter().map(|&square| self.layout.square(square).pos)
    }

    /// `square` is open.
    pub(crate) fn cross(&mut self, square: Pos) {
        self.close(self.layout.id_of(square).as_slice());
    }
}
