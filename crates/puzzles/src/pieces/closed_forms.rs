//! Counts that take no search.

use chess_core::PieceKind;
use num_bigint::{BigInt, BigUint};

use super::board::PieceBoard;
use super::crossings::Crossings;
use super::statement::Goal;
use crate::control::Pacer;
use crate::engine::selection::binomial;
use crate::error::Stop;
use crate::number::Count;

/// The ways to add `more` pieces to the board, if a formula gives them.
pub(super) fn count(
    board: &PieceBoard,
    goal: Goal,
    more: usize,
    pacer: &mut Pacer,
) -> Result<Option<BigUint>, Stop> {
    // Only rooks by the ten thousand have more digits than a `Count` may. A digit is over 3 bits.
    let most_bits = board.area().min(more.saturating_mul(board.area().ilog2() as usize + 1));
    if most_bits > 3 * Count::MAX_DIGITS {
        return Ok(None);
    }
    let parts = Crossings::of(board, pacer)?;
    match (goal, board.piece, &parts[..]) {
        (Goal::Independence, _, [_, ..]) if parts.iter().all(|part| part.is_staircase) => {
            on_staircases(&parts, more, pacer).map(Some)
        }
        (Goal::Domination, PieceKind::Rook, [part]) if !board.has_blocked_squares() => {
            dominating_rooks(board, part, more, pacer).map(Some)
        }
        _ => Ok(None),
    }
}

/// Independent pieces on one staircase or two.
fn on_staircases(parts: &[Crossings], pieces: usize, pacer: &mut Pacer) -> Result<BigUint, Stop> {
    let [one, other] = [0, 1].map(|part| parts.get(part).map_or(&[][..], |part| &part.lengths));
    let ours = rook_numbers(one, pieces.saturating_sub(other.len()), pieces, pacer)?;
    let theirs = rook_numbers(other, pieces.saturating_sub(one.len()), pieces, pacer)?;
    ours.iter().zip(theirs.iter().rev()).try_fold(BigUint::ZERO, |total, (ours, theirs)| {
        pacer.spend(1 + ours.bits() * theirs.bits() / (1 << 20))?;
        Ok(total + ours * theirs)
    })
}

/// The ways for 0 to `most` pieces, of which only those from `fewest` on are right.
///
/// From the shortest line up, each earlier piece takes exactly one square from the next line.
fn rook_numbers(
    lengths: &[u32],
    fewest: usize,
    most: usize,
    pacer: &mut Pacer,
) -> Result<Vec<BigUint>, Stop> {
    let mut ways = vec![BigUint::ZERO; most + 1];
    ways[0] = 1_u8.into();
    for (lines_after, &length) in lengths.iter().enumerate().rev() {
        let lines_so_far = lengths.len() - lines_after;
        let useful = fewest.saturating_sub(lines_after).max(1)..=most.min(lines_so_far);
        for pieces in useful.rev() {
            let more = &ways[pieces - 1] * (length as usize + 1).saturating_sub(pieces);
            pacer.spend(1 + more.bits() / 8192)?;
            ways[pieces] += more;
        }
    }
    Ok(ways)
}

/// With no blocked square, the clear squares are a rectangle. Rooks dominate it unless both one of
/// its rows and one of its columns stay empty: a sum by inclusion and exclusion.
fn dominating_rooks(
    board: &PieceBoard,
    clear: &Crossings,
    rooks: usize,
    pacer: &mut Pacer,
) -> Result<BigUint, Stop> {
    let size = board.size;
    let (rows, cols) = (clear.lengths.len(), clear.lengths.first().map_or(0, |&len| len as usize));
    let vacant = board.candidates(Goal::Domination).count();
    let mut total = BigInt::from(binomial(vacant, rooks, pacer)?);
    for empty_rows in 1..=rows {
        let row_ways = binomial(rows, empty_rows, pacer)?;
        for empty_cols in 1..=cols {
            let emptied = empty_rows * size.cols + empty_cols * (size.rows - empty_rows);
            let ways = &row_ways
                * binomial(cols, empty_cols, pacer)?
                * binomial(vacant - emptied, rooks, pacer)?;
            if (empty_rows + empty_cols) % 2 == 0 {
                total -= BigInt::from(ways);
            } else {
                total += BigInt::from(ways);
            }
        }
    }
    Ok(total.into_parts().1)
}
