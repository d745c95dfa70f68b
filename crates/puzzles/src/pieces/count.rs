//! The number of arrangements: by formula where there is one, and otherwise by the engine.

use num_bigint::BigUint;

use super::closed_forms;
use super::solve::Solver;
use super::statement::{Goal, PiecePuzzle};
use crate::control::{Control, Meter};
use crate::error::{Error, if_possible};
use crate::number::Count;

pub(super) fn count(
    statement: &PiecePuzzle,
    goal: Goal,
    control: &Control,
) -> Result<Count, Error> {
    let pacer = &mut Meter::start(control)?.pacer();
    let mut total = BigUint::ZERO;
    if let Some(mut solver) = if_possible(Solver::new(statement, goal, pacer))? {
        for number in solver.numbers() {
            total = match closed_forms::count(&solver.board, solver.goal(), number, pacer)? {
                Some(total) => total,
                None => solver.problem(pacer)?.selector.count(number, pacer)?,
            };
            if total != BigUint::ZERO {
                break;
            }
        }
    }
    pacer.meter().report(1, 1);
    Ok(Count::new(total))
}
