//! A game in progress. Each of its methods that JavaScript calls gives a `View`.

use puzzles::{Advice, Control, Deduction, Error, Marks, Mistake, Pos};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::puzzle::Puzzle;

/// A browser has no clock for the library, so limits are in work. This is about a second: a look
/// after each move must be quick, and a hint may take thirty times as long.
const WORK_FOR_A_LOOK: u64 = 5_000_000;
const WORK_FOR_A_HINT: u64 = 30 * WORK_FOR_A_LOOK;

#[wasm_bindgen]
pub struct Game {
    puzzle: Puzzle,
    given: Marks,
    /// The marks after each move. It starts with none, and is never empty.
    history: Vec<Marks>,
    /// What a tap writes on a tour's board.
    number: u64,
    /// The hint that is on show.
    offered: Option<Deduction>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct View {
    game: &'static str,
    rows: usize,
    cols: usize,
    svg: String,
    /// Each square in words, row by row, for a screen reader.
    squares: Vec<String>,
    /// What the advice says, and below it the links of its chains.
    sentences: Vec<String>,
    chains: Vec<Vec<String>>,
    number: u64,
    is_solved: bool,
    can_undo: bool,
    can_apply: bool,
    saved: String,
}

#[wasm_bindgen]
impl Game {
    /// `saved` is a `View`'s. If it is not, the game starts afresh.
    #[wasm_bindgen(constructor)]
    pub fn new(code: &str, saved: &str) -> Result<Self, JsError> {
        let puzzle = Puzzle::from_code(code)?;
        let board = puzzle.drawing()?;
        let fits = |marks: &Marks| board.clone().with_marks(marks).is_ok();
        let history = serde_json::from_str::<Vec<Marks>>(saved).ok();
        let history = history.filter(|history| !history.is_empty() && history.iter().all(fits));
        let (given, history) = (puzzle.given(), history.unwrap_or_else(|| vec![Marks::new()]));
        let mut game = Self { puzzle, given, history, number: 1, offered: None };
        game.go_to_missing_number(1);
        Ok(game)
    }

    /// Marks the mistakes that the player could see, and gives nothing else away.
    pub fn look(&mut self) -> Result<String, JsError> {
        let control = Control::new().work_budget(WORK_FOR_A_LOOK);
        let advice = match self.puzzle.advise(self.marks(), &control) {
            Ok(Advice::Mistakes(mut mistakes)) => {
                mistakes.retain(Mistake::is_visible);
                Some(Advice::Mistakes(mistakes))
            }
            Ok(Advice::Solved) => Some(Advice::Solved),
            Ok(_) | Err(Error::Stopped(_)) => None,
            Err(error) => return Err(error.into()),
        };
        self.view(advice.as_ref())
    }

    pub fn hint(&mut self) -> Result<String, JsError> {
        let control = Control::new().work_budget(WORK_FOR_A_HINT);
        self.view(Some(&self.puzzle.advise(self.marks(), &control)?))
    }

    /// Makes the marks of the hint that is on show.
    pub fn apply(&mut self) -> Result<String, JsError> {
        let mut marks = self.marks().clone();
        self.offered.iter().for_each(|deduction| marks.apply(deduction));
        self.play(marks)
    }

    /// Among queens a square goes from empty to crossed to a queen. On a tour's board a tap writes
    /// the number in hand, picks a written one up, or counts on from a given one.
    pub fn tap(&mut self, row: usize, col: usize) -> Result<String, JsError> {
        let (square, mut marks) = (Pos::new(row, col), self.marks().clone());
        let was_crossed = marks.crossed_squares().any(|crossed| crossed == square);
        let number = number_on(&marks, square).or(number_on(&self.given, square));
        self.number = number.unwrap_or(self.number);
        let is_given = self.given.clone().remove(square);
        let was_marked = marks.remove(square);
        match self.puzzle {
            _ if is_given => {}
            Puzzle::Tour(_) if was_marked => {}
            Puzzle::Tour(_) => marks.add_number(square, self.number),
            _ if was_crossed => marks.add_queen(square),
            _ if was_marked => {}
            _ => marks.add_cross(square),
        }
        self.play(marks)
    }

    pub fn erase(&mut self, row: usize, col: usize) -> Result<String, JsError> {
        let mut marks = self.marks().clone();
        marks.remove((row, col));
        self.play(marks)
    }

    /// Takes a number in hand.
    pub fn choose(&mut self, number: &str) -> Result<String, JsError> {
        let last = self.last_number();
        let number = number.trim().parse().ok().filter(|number| (1..=last).contains(number));
        self.number = number.ok_or_else(|| JsError::new(&format!("steps run from 1 to {last}")))?;
        self.look()
    }

    pub fn undo(&mut self) -> Result<String, JsError> {
        self.history.truncate((self.history.len() - 1).max(1));
        self.go_to_missing_number(1);
        self.look()
    }

    /// Clears the board, as a move that can be undone.
    pub fn clear(&mut self) -> Result<String, JsError> {
        self.number = 1;
        self.play(Marks::new())
    }
}

impl Game {
    fn marks(&self) -> &Marks {
        self.history.last().expect("the history starts with no marks")
    }

    fn play(&mut self, marks: Marks) -> Result<String, JsError> {
        if marks != *self.marks() {
            self.history.push(marks);
        }
        self.go_to_missing_number(self.number);
        self.look()
    }

    fn last_number(&self) -> u64 {
        (self.puzzle.size().positions().count() - self.given.crossed_squares().len()) as u64
    }

    fn go_to_missing_number(&mut self, from: u64) {
        let written = self.marks().numbered_squares().chain(self.given.numbered_squares());
        let is_missing = |&number: &u64| written.clone().all(|(_, step)| step != number);
        let next = (from..=self.last_number()).chain(1..from).find(is_missing);
        drop(written);
        self.number = next.unwrap_or(from);
    }

    fn view(&mut self, advice: Option<&Advice>) -> Result<String, JsError> {
        self.offered =
            if let Some(Advice::Next(next)) = advice { Some(next.clone()) } else { None };
        let board = self.puzzle.drawing()?.with_marks(self.marks())?;
        let board =
            advice.into_iter().try_fold(board, |board, advice| board.with_advice(advice))?;
        let (size, chains) = (self.puzzle.size(), self.offered.iter().flat_map(Deduction::chains));
        Ok(serde_json::to_string(&View {
            game: self.puzzle.game(),
            rows: size.rows,
            cols: size.cols,
            svg: crate::svg(&board)?,
            squares: size.positions().map(|square| self.describe(square)).collect(),
            sentences: advice.map(sentences).unwrap_or_default(),
            chains: chains.map(|chain| chain.iter().map(ToString::to_string).collect()).collect(),
            number: self.number,
            is_solved: advice == Some(&Advice::Solved),
            can_undo: self.history.len() > 1,
            can_apply: self.offered.is_some(),
            saved: serde_json::to_string(&self.history)?,
        })?)
    }

    fn describe(&self, square: Pos) -> String {
        let mut words =
            Vec::from_iter(self.puzzle.size().square_name(square).map(|it| it.to_string()));
        if let Puzzle::Regions(puzzle) = &self.puzzle {
            let letters = puzzle.to_string();
            let letter =
                letters.lines().nth(square.row).and_then(|row| row.chars().nth(square.col));
            words.extend(letter.map(|letter| format!("region {letter}")));
        }
        for (marks, whose, cross) in
            [(&self.given, "given ", "closed"), (self.marks(), "", "crossed")]
        {
            words.extend(number_on(marks, square).map(|number| format!("{whose}{number}")));
            words.extend(
                marks.queen_squares().find(|&at| at == square).map(|_| format!("{whose}queen")),
            );
            words
                .extend(marks.crossed_squares().find(|&at| at == square).map(|_| cross.to_owned()));
        }
        words.join(", ")
    }
}

fn number_on(marks: &Marks, square: Pos) -> Option<u64> {
    marks.numbered_squares().find(|&(at, _)| at == square).map(|(_, number)| number)
}

fn sentences(advice: &Advice) -> Vec<String> {
    match advice {
        Advice::Mistakes(mistakes) => mistakes.iter().map(ToString::to_string).collect(),
        other => vec![other.to_string()],
    }
}
