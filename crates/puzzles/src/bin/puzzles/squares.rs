//! Squares on the command line.

use std::cell::RefCell;
use std::collections::HashMap;

use puzzles::{Pos, Size};

use crate::args::pair;
use crate::outcome::{Failure, Outcome};

/// Reads squares, and remembers those that were typed as names, so that a message can use them.
#[derive(Default)]
pub(crate) struct TypedSquares(RefCell<HashMap<Pos, String>>);

impl TypedSquares {
    pub(crate) fn one(&self, text: &str, size: Size) -> Result<Pos, Failure> {
        match pair(text) {
            Some(square) => Ok(square.into()),
            None if text.starts_with(char::is_alphabetic) => {
                let square = size.parse_square(text).map_err(Failure::usage)?;
                self.0.borrow_mut().insert(square, text.into());
                Ok(square)
            }
            None => Err(Failure::usage(format!(
                "{text:?} is not a square: write row,col from 0, or a name such as e4"
            ))),
        }
    }

    /// One argument may hold several squares, as when the output of `--format moves` is quoted.
    pub(crate) fn all(&self, arguments: &[String], size: Size) -> Result<Vec<Pos>, Failure> {
        let words = arguments.iter().flat_map(|argument| match pair(argument) {
            Some(_) => vec![argument.as_str()],
            None => argument.split_whitespace().collect(),
        });
        words.map(|word| self.one(word, size)).collect()
    }

    pub(crate) fn as_typed(&self, square: Pos) -> String {
        self.0.borrow().get(&square).cloned().unwrap_or_else(|| square.to_string())
    }

    /// The library's refusal of bad input, with each square as it was typed.
    pub(crate) fn retell(&self, failure: Failure) -> Failure {
        if !matches!(failure, Failure::Puzzle(_)) || failure.outcome() != Outcome::BadInput {
            return failure;
        }
        let mut message = failure.to_string();
        for (square, name) in self.0.borrow().iter() {
            message = message.replace(&square.to_string(), name);
        }
        Failure::Usage(message)
    }
}
