//! Open tours of a large board whose start is far from its holes.
//!
//! The board is cut just short of the holes. The start's side is plain. The other side is entered
//! next to the holes, so that one window holds all that is given there.
//!
//! ```text
//! +------------------+-----------+
//! | start            |           |
//! |             exit > entry # # |
//! +------------------+-----------+
//! ```

use grid::{Offset, Pos};

use super::area::{Area, Axis};
use super::attempt::{Attempt, Setback, first_fit};
use super::blocks::Blocks;
use super::builder::Builder;
use super::cuts::LINK;
use super::window;
use crate::control::Meter;
use crate::tour::conditions::Conditions;
use crate::tour::path::Route;
use crate::tour::theorems::refute;

/// The lines between the holes and the cut. Colours may rule out either parity.
const MARGINS: [usize; 4] = [3, 4, 5, 6];

/// The moves across a cut that are tried. If so many fail, the fault lies with the holes.
const CROSSINGS: usize = 3;

pub(super) fn build(conditions: &Conditions, meter: &Meter) -> Attempt<Route> {
    let Conditions { size, closed, len, ref holes, ref pinned, seed, .. } = *conditions;
    let has_early_steps = pinned.keys().any(|&step| 1 < step && step <= len / 2);
    // A tour of a board four wide crosses every cut more than once.
    if closed || has_early_steps || size.rows == 4 || size.cols == 4 {
        return Err(Setback::NoFit);
    }
    let start = conditions.start().ok_or(Setback::NoFit)?;
    let given = holes.iter().chain(pinned.values().skip(1));
    let mut builder = Builder { blocks: Blocks::new(seed, meter), margin: 0 };
    first_fit(Axis::BOTH, |axis| {
        let line = |square: &&Pos| axis.line(**square);
        let extremes = given.clone().min_by_key(line).zip(given.clone().max_by_key(line));
        let (&first, &last) = extremes.ok_or(Setback::NoFit)?;
        first_fit(MARGINS, |margin| {
            let sides = CutBoard::new(Area::whole(size), axis, start, [first, last], margin);
            let CutBoard { near, far, gate } = sides.ok_or(Setback::NoFit)?;
            let exits = near.squares_near(gate, 3).filter(|&exit| near.colours_allow(start, exit));
            let crossings =
                exits.flat_map(|exit| far.moves_from(exit).map(move |entry| (exit, entry)));
            builder.margin = margin;
            first_fit(crossings.take(CROSSINGS), |(exit, entry)| {
                let opening = builder.path(near, &Axis::BOTH, start, exit)?;
                let rest =
                    remainder(conditions, far, opening.len(), entry).ok_or(Setback::NoFit)?;
                let origin = Offset::new(far.origin.row as isize, far.origin.col as isize);
                Ok(opening.then(window::build_part(&rest, meter)?.shifted(origin)))
            })
        })
    })
}

struct CutBoard {
    near: Area,
    far: Area,
    /// The square just after the cut that is level with the nearest hole.
    gate: Pos,
}

impl CutBoard {
    /// `None` unless the start is well before the `first` square given or well after the `last`.
    fn new(
        board: Area,
        axis: Axis,
        start: Pos,
        [first, last]: [Pos; 2],
        margin: usize,
    ) -> Option<Self> {
        let (end, start) = (board.lines(axis).end, axis.line(start));
        let (near, far, cut, nearest) = if start < axis.line(first) {
            let cut = axis.line(first).min(end.checked_sub(LINK)?).checked_sub(margin)?;
            (0..cut, cut..end, cut, first)
        } else {
            let cut = (axis.line(last) + 1).max(LINK) + margin;
            (cut..end, 0..cut, cut, last)
        };
        (near.len() >= LINK && near.contains(&start)).then(|| Self {
            near: board.slice(axis, near),
            far: board.slice(axis, far),
            gate: axis.square(cut, axis.other().line(nearest)),
        })
    }
}

/// The puzzle that is left on the `far` side after so many `steps`, unless a rule refutes it.
fn remainder(conditions: &Conditions, far: Area, steps: u64, entry: Pos) -> Option<Conditions> {
    let later = conditions.pinned.iter().skip(1);
    let later = later
        .map(|(&step, &square)| (step > steps + 1).then(|| (step - steps, far.to_local(square))));
    let rest = Conditions {
        size: far.size,
        holes: conditions.holes.iter().map(|&hole| far.to_local(hole)).collect(),
        len: conditions.len - steps,
        pinned: later.chain([Some((1, far.to_local(entry)))]).collect::<Option<_>>()?,
        ..conditions.clone()
    };
    refute(&rest).is_ok().then_some(rest)
}
