//! The objects that the command line prints for setters and players.

use grid::Pos;
use serde::Serialize;

use super::written::Json;
use crate::deduce::{Advice, Deduction, Grade, Marks, Mistake, Rule};
use crate::level::Level;
use crate::tour::{KnightsTour, Tour};

#[derive(Debug, Serialize)]
#[serde(tag = "status", rename_all = "lowercase")]
pub enum PlayJson<'a> {
    Graded { level: Level, steps: Grade },
    Deduced(DeductionJson<'a>),
    Mistaken { squares: Vec<Pos>, faults: Vec<String> },
    Done,
    Several { examples: [ExampleJson; 2] },
}

impl From<Grade> for PlayJson<'_> {
    fn from(steps: Grade) -> Self {
        Self::Graded { level: steps.level(), steps }
    }
}

impl<'a> From<&'a Advice> for PlayJson<'a> {
    fn from(advice: &'a Advice) -> Self {
        match advice {
            Advice::Mistakes(mistakes) => {
                let mut squares: Vec<Pos> =
                    mistakes.iter().flat_map(Mistake::squares).copied().collect();
                squares.sort_unstable();
                squares.dedup();
                Self::Mistaken {
                    squares,
                    faults: mistakes.iter().map(ToString::to_string).collect(),
                }
            }
            Advice::Next(deduction) => Self::Deduced(deduction.into()),
            Advice::Solved => Self::Done,
            Advice::Several(one, other) => Self::Several { examples: [one.into(), other.into()] },
        }
    }
}

#[derive(Debug, Serialize)]
pub struct DeductionJson<'a> {
    rule: &'static str,
    level: Level,
    text: &'a str,
    place: &'a [Pos],
    cross: &'a [Pos],
    numbers: Vec<(usize, usize, u64)>,
    because: &'a [Pos],
    facts: &'a Rule,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    chains: Vec<Vec<DeductionJson<'a>>>,
}

impl<'a> From<&'a Deduction> for DeductionJson<'a> {
    fn from(deduction: &'a Deduction) -> Self {
        Self {
            rule: deduction.rule().name(),
            level: deduction.level(),
            text: &deduction.text,
            place: deduction.queens(),
            cross: deduction.crosses(),
            numbers: triples(deduction.numbers().iter().copied()),
            because: deduction.because(),
            facts: deduction.rule(),
            chains: deduction
                .chains()
                .map(|chain| chain.iter().map(Self::from).collect())
                .collect(),
        }
    }
}

/// A solution as `--unique` prints it.
#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum ExampleJson {
    Columns(Vec<usize>),
    Path(Vec<Pos>),
}

impl From<&Marks> for ExampleJson {
    fn from(solution: &Marks) -> Self {
        let mut steps: Vec<(Pos, u64)> = solution.numbered_squares().collect();
        if steps.is_empty() {
            return Self::Columns(solution.queen_squares().map(|queen| queen.col).collect());
        }
        steps.sort_unstable_by_key(|&(_, step)| step);
        Self::Path(steps.into_iter().map(|(square, _)| square).collect())
    }
}

/// An answer, with the puzzle that was made for it.
#[derive(Debug, Serialize)]
pub struct GeneratedJson<'a> {
    #[serde(flatten)]
    answer: Json<'a>,
    level: Level,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    given: Vec<Pos>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    blocked: Vec<Pos>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    clues: Vec<(usize, usize, u64)>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    must_close: bool,
}

impl<'a> GeneratedJson<'a> {
    /// The crosses among the `clues` are blocked squares.
    #[must_use]
    pub fn new(answer: Json<'a>, level: Level, clues: &Marks) -> Self {
        let (given, blocked) = (clues.queen_squares().collect(), clues.crossed_squares().collect());
        let clues = triples(clues.numbered_squares());
        Self { answer, level, given, blocked, clues, must_close: false }
    }

    /// A tour puzzle, with its only tour.
    #[must_use]
    pub fn of_tour(puzzle: &KnightsTour, path: &'a Tour, level: Level) -> Self {
        let answer = Json::Tour { board: puzzle.into(), closed: path.is_closed(), path };
        let clues = Marks::new().numbers(puzzle.numbered_squares());
        Self { must_close: puzzle.must_close(), ..Self::new(answer, level, &clues) }
    }
}

fn triples(numbers: impl Iterator<Item = (Pos, u64)>) -> Vec<(usize, usize, u64)> {
    numbers.map(|(square, step)| (square.row, square.col, step)).collect()
}
