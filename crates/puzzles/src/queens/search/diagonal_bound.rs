//! A counting bound for boards whose long diagonals are mostly blocked.
//!
//! For a queen at (x, y) from any centre, (x + y)² + (x − y)² = 2x² + 2y². Give each line its term
//! as a cost. The diagonals that the queens use then cost exactly as much as the rows and columns
//! that they fill. If even the cheapest diagonals with room cost more, there is no solution.

use grid::Pos;

use crate::control::{Booking, Pacer, bytes_of};
use crate::engine::exact_cover::{Bound, ExactCover, LineId};
use crate::error::Stop;
use crate::geometry::{Colouring, LineKind};

/// The bound is used if the cheapest diagonals take this many tenths of the budget at the start.
/// On an empty board they take five, and there it would slow every branch and cut almost none. The
/// benchmark `queens_search`, "queens blocked", measures it.
const LEAST_TENTHS: u128 = 7;

#[derive(Debug)]
pub(super) struct DiagonalBound {
    costs: Vec<u128>,
    /// For the squares of each colour, the diagonals of each direction, cheapest first.
    diagonals: [[Vec<LineId>; 2]; 2],
    _booking: Booking,
}

impl DiagonalBound {
    /// The bound for a cover of these `squares`, in which every row and column is required.
    pub(super) fn if_it_may_pay(
        cover: &ExactCover<4>,
        kinds: [LineKind; 4],
        squares: &[Pos],
        pacer: &mut Pacer,
    ) -> Result<Option<Self>, Stop> {
        let rows = squares.iter().map(|square| square.row);
        let cols = squares.iter().map(|square| square.col);
        // Lengths are doubled, so that the centre is a whole number.
        let centre_row = rows.clone().min().unwrap_or(0) + rows.max().unwrap_or(0);
        let centre_col = cols.clone().min().unwrap_or(0) + cols.max().unwrap_or(0);

        let lines = cover.line_count();
        let mut bound = Self {
            _booking: pacer.memory().book(bytes_of::<u128>(lines) + bytes_of::<LineId>(lines))?,
            costs: vec![0; lines],
            diagonals: Default::default(),
        };
        for line in 0..lines as LineId {
            pacer.spend(1)?;
            let Some(kind) = cover.kind_of(line) else { continue };
            let square = squares[cover.candidates_on(line)[0] as usize];
            let x = 2 * square.row as i128 - centre_row as i128;
            let y = 2 * square.col as i128 - centre_col as i128;
            let (cost, direction) = match kinds[kind] {
                LineKind::Row => (2 * x * x, None),
                LineKind::Column => (2 * y * y, None),
                LineKind::Falling => ((x - y).pow(2), Some(0)),
                LineKind::Rising => ((x + y).pow(2), Some(1)),
                LineKind::Block(..) => return Ok(None),
            };
            bound.costs[line as usize] = cost.unsigned_abs();
            if let Some(direction) = direction {
                bound.diagonals[Colouring::CHESSBOARD.colour(square) as usize][direction]
                    .push(line);
            }
        }
        for lines in bound.diagonals.as_flattened_mut() {
            lines.sort_by_key(|&line| bound.costs[line as usize]);
        }

        let budget: u128 = bound.costs[..cover.required_count()].iter().sum();
        let least = bound.least_cost(cover.required_count() / 2, |_| true);
        Ok(least.is_none_or(|least| 10 * least > LEAST_TENTHS * budget).then_some(bound))
    }

    /// The least that `queens` pay, each taking two diagonals of one colour, if there are enough.
    fn least_cost(&self, queens: usize, has_room: impl Fn(LineId) -> bool) -> Option<u128> {
        let [mut light, mut dark] = self.diagonals.each_ref().map(|directions| {
            let [falling, rising] = directions.each_ref().map(|lines| {
                lines.iter().filter(|&&line| has_room(line)).map(|&line| self.costs[line as usize])
            });
            falling.zip(rising).map(|(falling, rising)| falling + rising).peekable()
        });
        let cheapest = |_| match (light.peek(), dark.peek()) {
            (Some(on_light), Some(on_dark)) if on_dark < on_light => dark.next(),
            (Some(_), _) => light.next(),
            (None, _) => dark.next(),
        };
        (0..queens).map(cheapest).sum()
    }
}

impl Bound for DiagonalBound {
    /// Whether the `open` rows and columns can pay for diagonals that still have `room`.
    fn allows(&self, open: &[LineId], room: &[u32]) -> bool {
        debug_assert!(open.len().is_multiple_of(2), "as many rows are open as columns");
        let budget = open.iter().map(|&line| self.costs[line as usize]).sum();
        let least = self.least_cost(open.len() / 2, |line| room[line as usize] > 0);
        least.is_some_and(|least| least <= budget)
    }
}
