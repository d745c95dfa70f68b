//! Proofs that there is no tour which need no search, and so hold on boards of any size.

use grid::{Offset, Pos, Size, Symmetry};

use super::conditions::Conditions;
use crate::error::Reason;
use crate::geometry::{Colour, Colouring, Leapers, Turn};

/// Fails if a rule excludes every tour. Passing promises nothing.
///
/// The time depends on the number of holes and pinned steps, not on the size of the board.
pub(crate) fn refute(conditions: &Conditions) -> Result<(), Reason> {
    if conditions.closed && conditions.len < 3 {
        return Err(Reason::TooShortToClose);
    }
    let is_plain = conditions.leapers == Leapers::KNIGHT && conditions.holes.is_empty();
    if is_plain {
        by_connection(conditions.size)?;
    }
    if Colouring::of(&conditions.leapers) == Some(Colouring::CHESSBOARD) {
        by_colour(conditions)?;
    }
    if is_plain {
        by_four_lines(conditions)?;
        by_small_size(conditions)?;
        by_four_wide_halves(conditions)?;
    }
    if let Some(turn) = conditions.symmetric.filter(|_| conditions.len > 1) {
        by_turn(conditions, turn)?;
    }
    let (Some(start), Some(end)) = (conditions.start(), conditions.end()) else { return Ok(()) };
    if conditions.closed && !conditions.leapers.connects(start, end) {
        return Err(Reason::EndsApart { start, end });
    }
    if is_plain { by_narrow_side(conditions.size, [start, end]) } else { Ok(()) }
}

/// Whether a square has the colour of (0, 0).
pub(super) fn is_light(square: Pos) -> bool {
    Colouring::CHESSBOARD.colour(square) == Colour::Light
}

/// Whether a square is on one of the two inner lines of a board four wide.
pub(super) fn is_inner_of_four(square: Pos, size: Size) -> bool {
    let is_inner = |line, lines| lines == 4 && matches!(line, 1 | 2);
    is_inner(square.row, size.rows) || is_inner(square.col, size.cols)
}

/// The outer squares of one colour and the inner squares of the other, on a board four wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FourWideHalf {
    LightOutside,
    DarkOutside,
}

impl FourWideHalf {
    pub(super) const BOTH: [Self; 2] = [Self::LightOutside, Self::DarkOutside];

    pub(super) fn of(square: Pos, board: Size) -> Self {
        if is_light(square) == is_inner_of_four(square, board) {
            Self::DarkOutside
        } else {
            Self::LightOutside
        }
    }
}

const fn sides(size: Size) -> (usize, usize) {
    if size.rows <= size.cols { (size.rows, size.cols) } else { (size.cols, size.rows) }
}

fn by_connection(size: Size) -> Result<(), Reason> {
    let square = match sides(size) {
        (1, 1) => return Ok(()),
        (1 | 2, _) if size.cols > 1 => Pos::new(0, 1),
        (1 | 2, _) => Pos::new(1, 0),
        (3, 3) => Pos::new(1, 1),
        _ => return Ok(()),
    };
    Err(Reason::CutOff { square, from: Pos::new(0, 0) })
}

/// The odd steps are on one colour and the even steps on the other.
fn by_colour(conditions: &Conditions) -> Result<(), Reason> {
    let Conditions { size, holes, len, pinned, closed, .. } = conditions;
    let light_holes = holes.iter().filter(|&&hole| is_light(hole)).count() as u64;
    let light = Colouring::light_squares(*size) - light_holes;
    let dark = len - light;
    let (more, fewer) = (light.max(dark), light.min(dark));
    if more - fewer > u64::from(!closed) {
        return Err(Reason::ColourCounts { more, fewer });
    }

    let mut starts_light = (light != dark).then_some(light > dark);
    for (&step, &square) in pinned {
        let implied = is_light(square) == (step % 2 == 1);
        if *starts_light.get_or_insert(implied) != implied {
            return Err(Reason::WrongColour { square, step });
        }
    }
    Ok(())
}

/// Pósa's argument. No move joins two outer squares, which are half of the board. They have both
/// colours, so outer and inner cannot alternate throughout: that leaves both ends outside.
fn by_four_lines(conditions: &Conditions) -> Result<(), Reason> {
    let size = conditions.size;
    if conditions.closed && (size.rows == 4 || size.cols == 4) {
        return Err(Reason::FourWideClosed);
    }
    let mut ends = conditions.start().into_iter().chain(conditions.end());
    match ends.find(|&end| is_inner_of_four(end, size)) {
        Some(square) => Err(Reason::FourWideInnerEnd { square }),
        None => Ok(()),
    }
}

/// The same argument, continued. Each colour has half of the outer squares, so the one move between
/// two inner squares is the middle one: `O I O I .. O I I O .. I O I O`.
fn by_four_wide_halves(conditions: &Conditions) -> Result<(), Reason> {
    let Conditions { size, len, ref pinned, .. } = *conditions;
    if size.rows != 4 && size.cols != 4 {
        return Ok(());
    }
    let is_inner_step = |step: u64| step.is_multiple_of(2) == (step <= len / 2);
    match pinned
        .iter()
        .find(|&(&step, &square)| is_inner_step(step) != is_inner_of_four(square, size))
    {
        Some((&step, &square)) => Err(Reason::FourWideWrongLine { square, step }),
        None => Ok(()),
    }
}

/// A turn either moves each step of a closed tour on by a half or a quarter of it, or walks the tour
/// backwards. Only a half turn can do that, about the centre square or a move across the centre: an
/// open tour needs one of those, and a closed tour two.
fn by_turn(conditions: &Conditions, turn: Turn) -> Result<(), Reason> {
    let Conditions { size, ref leapers, closed, len, ref holes, .. } = *conditions;
    // Where a jump must start to have its middle at the centre.
    let centred = |jump: Offset| {
        let start = |lines: usize, by: isize| {
            let margins =
                (lines - 1).checked_sub(by.unsigned_abs()).filter(|both| both.is_multiple_of(2))?;
            Some(margins / 2 + by.min(0).unsigned_abs())
        };
        let square = Pos::new(start(size.rows, jump.rows)?, start(size.cols, jump.cols)?);
        (!holes.contains(&square)).then_some(square)
    };
    let has_centred_move =
        turn == Turn::Half && leapers.jumps().any(|jump| centred(jump).is_some());
    let steps = len / if turn == Turn::Half { 2 } else { 4 };
    match (closed, centred(Offset::new(0, 0))) {
        (false, _) if turn == Turn::Quarter => Err(Reason::OpenQuarterTurn),
        _ if has_centred_move => Ok(()),
        (false, None) => Err(Reason::NothingAtCentre),
        (true, Some(square)) => Err(Reason::CentreInPlace { square }),
        (true, None) if !colours_allow_shift(conditions, turn.symmetry(), steps) => {
            Err(Reason::TurnAgainstColours { steps })
        }
        _ => Ok(()),
    }
}

/// Whether any colours of the piece let a symmetry take each square so many steps along a tour.
pub(super) fn colours_allow_shift(conditions: &Conditions, symmetry: Symmetry, steps: u64) -> bool {
    let Conditions { size, leapers, holes, .. } = conditions;
    let square = size.positions().find(|square| !holes.contains(square));
    Colouring::of(leapers).zip(square).is_none_or(|(colouring, square)| {
        let image = symmetry.apply(square, *size).map(|image| colouring.colour(image));
        image == Some(colouring.colour(square).after(steps))
    })
}

/// The remaining exceptions in Schwenk's theorem, and in its counterpart for open tours.
fn by_small_size(&Conditions { size, closed, .. }: &Conditions) -> Result<(), Reason> {
    match (sides(size), closed) {
        ((3, 5 | 6) | (4, 4), _) | ((3, 8), true) => Err(Reason::SmallBoard { size }),
        _ => Ok(()),
    }
}

/// The moves at a side three or five long are so few that some pairs of ends contradict them.
/// On long boards these are the only pairs that colours allow and no tour has.
fn by_narrow_side(size: Size, ends: [Pos; 2]) -> Result<(), Reason> {
    let Size { rows, cols } = size;
    // Each side's length, and the ends as (place along that side, distance from it).
    let views = [
        (rows, ends.map(|end| (end.row, end.col))),
        (rows, ends.map(|end| (end.row, cols - 1 - end.col))),
        (cols, ends.map(|end| (end.col, end.row))),
        (cols, ends.map(|end| (end.col, rows - 1 - end.row))),
    ];
    for (side, seen) in views {
        let hub = match side {
            3 => (1, 2),
            5 => (2, 1),
            _ => continue,
        };
        // Both corners need the hub, unless they are ends. As an end itself, it serves only one.
        let ends_in_corner = seen.contains(&(0, 0)) || seen.contains(&(side - 1, 0));
        if let Some(index) = seen.iter().position(|&end| end == hub)
            && !ends_in_corner
        {
            return Err(Reason::ForcedClash { square: ends[index] });
        }
        // The moves forced near the corners take four of the six that these three squares have.
        // With two ends among them, none is left to reach the rest of the board.
        if side == 3 && seen.iter().all(|end| [(0, 2), (2, 2), (1, 3)].contains(end)) {
            return Err(Reason::ForcedLoop { square: ends[0] });
        }
    }
    Ok(())
}
