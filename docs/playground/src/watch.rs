//! A classroom search, some steps at a time.

use puzzles::draw::Drawing;
use puzzles::{Avoid, KnightsTour, Pos, Queens, Size, Step, Tally, TourMethod};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Search {
    board: Drawing,
    steps: Box<dyn Iterator<Item = Step>>,
    standing: Vec<Pos>,
    tally: Tally,
    solutions: u64,
    state: State,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
enum State {
    Searching,
    Solved,
    Stuck,
    Filled,
    Exhausted,
}

#[derive(Serialize)]
struct Frame {
    svg: String,
    state: State,
    tally: String,
    solutions: u64,
}

#[wasm_bindgen]
impl Search {
    /// `method` is one of the page's choices, and `start` a square's name or nothing.
    #[wasm_bindgen(constructor)]
    pub fn new(method: &str, size: &str, start: &str) -> Result<Self, JsError> {
        match method {
            "greedy" => Self::knight(TourMethod::Greedy, size, start),
            "backtrack" => Self::knight(TourMethod::Backtrack, size, start),
            "warnsdorff" => Self::knight(TourMethod::Warnsdorff, size, start),
            "avoid-nothing" => Self::queens(Avoid::Nothing, size, start),
            "avoid-columns" => Self::queens(Avoid::Columns, size, start),
            "avoid-attacks" => Self::queens(Avoid::Attacks, size, start),
            _ => Err(JsError::new(&format!("there is no method {method:?}"))),
        }
    }

    /// Takes so many steps, but halts at a solution. Gives a `Frame`.
    pub fn advance(&mut self, steps: usize) -> Result<String, JsError> {
        for _ in 0..steps {
            if !matches!(self.state, State::Searching | State::Solved) {
                break;
            }
            let step = self.steps.next();
            self.state = step.map_or(State::Exhausted, |step| self.take(step));
            if self.state == State::Solved {
                break;
            }
        }
        let svg = crate::svg(&self.board.clone().with_squares(&self.standing)?)?;
        let Self { state, solutions, .. } = *self;
        Ok(serde_json::to_string(&Frame { svg, state, tally: self.tally.to_string(), solutions })?)
    }
}

impl Search {
    fn knight(method: TourMethod, size: &str, start: &str) -> Result<Self, JsError> {
        let size: Size = size.trim().parse()?;
        let start = parse_start(size, start)?;
        let puzzle = start.into_iter().fold(KnightsTour::new(size), KnightsTour::start);
        Ok(Self::of(Drawing::tour_puzzle(&puzzle)?, puzzle.walk(method).steps()?))
    }

    fn queens(avoid: Avoid, size: &str, start: &str) -> Result<Self, JsError> {
        let puzzle = Queens::new(crate::parse_side(size)?);
        let start = parse_start(puzzle.size(), start)?;
        let puzzle = puzzle.place(start);
        Ok(Self::of(Drawing::queens_puzzle(&puzzle)?, puzzle.walk().avoid(avoid).steps()?))
    }

    fn of(board: Drawing, steps: impl Iterator<Item = Step> + 'static) -> Self {
        let (standing, tally) = Default::default();
        Self {
            board,
            steps: Box::new(steps),
            standing,
            tally,
            solutions: 0,
            state: State::Searching,
        }
    }

    fn take(&mut self, step: Step) -> State {
        self.tally.add(step);
        self.solutions += u64::from(step == Step::Solved);
        match step {
            Step::Place(square) => self.standing.push(square),
            Step::TakeBack(_) => _ = self.standing.pop(),
            Step::Solved => return State::Solved,
            Step::Filled => return State::Filled,
            _ => return State::Stuck,
        }
        State::Searching
    }
}

fn parse_start(size: Size, name: &str) -> Result<Option<Pos>, JsError> {
    crate::refuse_too_large(size)?;
    let name = Some(name.trim()).filter(|name| !name.is_empty());
    Ok(name.map(|name| size.parse_square(name)).transpose()?)
}
