//! The mistakes that a player can see among the numbers on a board.

use std::collections::{BTreeMap, BTreeSet};

use grid::Pos;

use crate::deduce::{Marks, Mistake, MistakeKind};
use crate::notation::Notation;
use crate::tour::conditions::Conditions;

/// Each involves a mark: what is wrong with the puzzle alone is not the player's mistake.
pub(super) fn clashes(conditions: &Conditions, marks: &Marks) -> Vec<Mistake> {
    let notation = Notation::Names(conditions.size);
    let mut mistakes = Vec::new();
    let mut steps_at: BTreeMap<Pos, BTreeSet<u64>> = BTreeMap::new();
    let mut squares_of: BTreeMap<u64, BTreeSet<Pos>> = BTreeMap::new();
    let given = conditions.pinned.iter().map(|(&step, &square)| (square, step));
    for (square, step) in marks.numbered_squares().chain(given) {
        let (name, last) = (|| notation.show(square), conditions.len);
        if conditions.holes.contains(&square) {
            let text = format!("{step} is on {}, which is a hole", name());
            mistakes.push(Mistake::new(MistakeKind::NotFree, [square], text));
        } else if !(1..=last).contains(&step) {
            let text = format!("{step} is on {}, but the numbers run from 1 to {last}", name());
            mistakes.push(Mistake::new(MistakeKind::NumberOutOfRange { step }, [square], text));
        } else {
            steps_at.entry(square).or_default().insert(step);
            squares_of.entry(step).or_default().insert(square);
        }
    }

    for (&square, steps) in steps_at.iter().filter(|(_, steps)| steps.len() > 1) {
        let numbers: Vec<String> = steps.iter().map(u64::to_string).collect();
        let text =
            format!("{} has more than one number: {}", notation.show(square), numbers.join(", "));
        let steps = steps.iter().copied().collect();
        mistakes.push(Mistake::new(MistakeKind::SharedSquare { steps }, [square], text));
    }
    for (&step, squares) in squares_of.iter().filter(|(_, squares)| squares.len() > 1) {
        let squares: Vec<Pos> = squares.iter().copied().collect();
        let list = notation.show_list(&squares, squares.len() as u64);
        let text = format!("{step} is on more than one square: {list}");
        mistakes.push(Mistake::new(MistakeKind::RepeatedNumber { step }, squares, text));
    }

    let only_square = |step| squares_of.get(&step).filter(|all| all.len() == 1)?.first().copied();
    let is_given = |step| conditions.pinned.contains_key(&step);
    for &step in squares_of.keys().filter(|&&step| conditions.closed || step < conditions.len) {
        let next = step % conditions.len + 1;
        if let Some((from, to)) = only_square(step).zip(only_square(next))
            && !(from == to
                || conditions.leapers.connects(from, to)
                || is_given(step) && is_given(next))
        {
            let (from_name, to_name) = (notation.show(from), notation.show(to));
            let text = format!("{next} on {to_name} is not one move from {step} on {from_name}");
            mistakes.push(Mistake::new(MistakeKind::NotAMove { step, next }, [from, to], text));
        }
    }
    mistakes
}
