//! The ladder of levels: always take the easiest step there is.

use super::deduction::Deduction;
use super::grading::Grade;
use crate::control::Pacer;
use crate::error::Stop;
use crate::level::Level;

/// A board part of the way to being solved, with its game's rules of reasoning.
///
/// Below expert, more marks never make a rule miss what it would have found with fewer. So the
/// order of the steps does not matter, and the hardest step of a [`climb`] is the puzzle's level.
pub(crate) trait Reasoner {
    /// A step in the game's own terms. Generators make millions, so it has no sentence.
    type Finding;

    fn is_solved(&self) -> bool;

    /// A step of exactly this level, if no easier one is left. It adds at least one mark.
    ///
    /// At expert level there must be one whenever the board has exactly one solution. After a
    /// [`Stop`], the board is not used again.
    fn find(&mut self, level: Level, pacer: &mut Pacer) -> Result<Option<Self::Finding>, Stop>;

    fn apply(&mut self, finding: &Self::Finding);

    /// Puts into words what has just been found, and is not yet applied.
    fn explain(&mut self, finding: &Self::Finding, pacer: &mut Pacer) -> Result<Deduction, Stop>;
}

/// The easiest step up to the level `top`.
pub(crate) fn easiest<R: Reasoner>(
    board: &mut R,
    top: Level,
    pacer: &mut Pacer,
) -> Result<Option<(Level, R::Finding)>, Stop> {
    for level in Level::ALL.into_iter().filter(|&level| level <= top) {
        if let Some(finding) = board.find(level, pacer)? {
            return Ok(Some((level, finding)));
        }
    }
    Ok(None)
}

/// Takes steps up to the level `top` for as long as there are any. Gives the grade if they solve
/// the board, which proves that it had exactly one solution.
pub(crate) fn climb(
    board: &mut impl Reasoner,
    top: Level,
    pacer: &mut Pacer,
) -> Result<Option<Grade>, Stop> {
    let mut grade = Grade::NO_STEPS;
    while !board.is_solved() {
        let Some((level, finding)) = easiest(board, top, pacer)? else { return Ok(None) };
        board.apply(&finding);
        grade.count_step(level);
    }
    Ok(Some(grade))
}
