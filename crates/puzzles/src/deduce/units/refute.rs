//! The expert rule: suppose a queen, and follow the rules to a contradiction.

use super::board::UnitBoard;
use super::layout::{Attacks, SquareId};
use super::rules::{SquareList, UnitRule};
use crate::control::{Booking, Pacer, bytes_of};
use crate::error::Stop;
use crate::level::Level;

/// Once one chain is known, this many more squares are tried for a shorter one. That is all the
/// squares of the largest board that is generated.
const TRIES_FOR_SHORTER: usize = 256;

/// The refutation with the shortest chain. Only if the rules below expert refute no square does a
/// chain suppose in its turn. That finds one on any board that has a single solution.
pub(super) fn refutation<A: Attacks>(
    board: &UnitBoard<A>,
    pacer: &mut Pacer,
) -> Result<Option<UnitRule>, Stop> {
    let mut shortest: Option<(SquareId, Vec<UnitRule>)> = None;
    let mut tries_left = TRIES_FOR_SHORTER;
    for &square in board.open() {
        let mut trial = Supposition::new(board, square, pacer)?;
        if trial.follow_rules(pacer)? {
            let chain = trial.into_chain();
            if shortest.as_ref().is_none_or(|(_, known)| chain.len() < known.len()) {
                shortest = Some((square, chain));
            }
        }
        tries_left -= usize::from(shortest.is_some());
        if tries_left == 0 {
            break;
        }
    }
    if let Some((square, chain)) = shortest {
        return Ok(Some(UnitRule::Refuted(square, chain)));
    }
    // One solution cannot have both.
    let mut booking = pacer.memory().empty_booking();
    for square in board.tightest_unit().into_iter().flat_map(|unit| board.open_in(unit)).take(2) {
        if let Some(rule) = nested_refutation(board, square, &mut booking, pacer)? {
            return Ok(Some(rule));
        }
    }
    Ok(None)
}

/// `None` if a solution has this queen. `booking` pays for the steps, which can be very many.
fn nested_refutation<A: Attacks>(
    board: &UnitBoard<A>,
    square: SquareId,
    booking: &mut Booking,
    pacer: &mut Pacer,
) -> Result<Option<UnitRule>, Stop> {
    let mut trial = Supposition::new(board, square, pacer)?;
    while !trial.follow_rules(pacer)? {
        let board = &trial.board;
        let next = board.tightest_unit().and_then(|unit| board.open_in(unit).next());
        let Some(next) = next else { return Ok(None) };
        let Some(rule) = nested_refutation(board, next, booking, pacer)? else { return Ok(None) };
        trial.take(rule);
    }
    let chain = trial.into_chain();
    booking.grow(bytes_of::<[UnitRule; 2]>(chain.len()))?;
    Ok(Some(UnitRule::Refuted(square, chain)))
}

/// Whether the rules below expert refute a queen on `square`.
pub(super) fn is_refuted<A: Attacks>(
    board: &UnitBoard<A>,
    square: SquareId,
    pacer: &mut Pacer,
) -> Result<bool, Stop> {
    Supposition::new(board, square, pacer)?.follow_rules(pacer)
}

/// A board with a supposed queen, and the steps taken on it since, each with what it closed.
struct Supposition<A> {
    board: UnitBoard<A>,
    steps: Vec<(UnitRule, SquareList)>,
}

impl<A: Attacks> Supposition<A> {
    fn new(board: &UnitBoard<A>, square: SquareId, pacer: &mut Pacer) -> Result<Self, Stop> {
        Ok(Self { board: board.supposing(square, pacer)?, steps: Vec::new() })
    }

    fn take(&mut self, rule: UnitRule) {
        let closed = self.board.take(&rule);
        self.steps.push((rule, closed));
    }

    /// Whether the rules below expert end in a contradiction.
    fn follow_rules(&mut self, pacer: &mut Pacer) -> Result<bool, Stop> {
        while let Some(rule) = self.board.next_rule(Level::Hard, pacer)? {
            let is_contradiction = matches!(rule, UnitRule::Contradiction(_));
            self.take(rule);
            if is_contradiction {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The steps that the contradiction needs: going backwards, those that closed a square of a
    /// unit on which a later one rests.
    fn into_chain(self) -> Vec<UnitRule> {
        let layout = &self.board.layout;
        let (mut chain, mut is_premise) = (Vec::new(), vec![false; layout.units.len()]);
        for (rule, closed) in self.steps.into_iter().rev() {
            let mut units = closed.iter().flat_map(|&square| layout.square(square).units);
            if chain.is_empty() || units.any(|unit| is_premise[unit as usize]) {
                rule.premises().iter().for_each(|&unit| is_premise[unit as usize] = true);
                if matches!(rule, UnitRule::Refuted(..) | UnitRule::Turned(_)) {
                    is_premise.fill(true);
                }
                chain.push(rule);
            }
        }
        chain.reverse();
        chain
    }
}
