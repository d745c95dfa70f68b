//! The shapes of text, whatever puzzle it is about.
//!
//! ```text
//! bytes -> page -> rows -> sections -> a table, or a list of squares
//!           ^                  |
//!           +---- which lines were read
//! ```
//!
//! Each stage hands on slices of the page, which can tell the line of any of them. A stage may
//! leave lines out, but none has the last word: in the end the account looks at every line that
//! nothing read, and fails if one could be a row or an answer.

mod account;
mod captions;
mod decode;
pub(super) mod fen;
mod frames;
pub(super) mod gutters;
pub(super) mod json;
mod labels;
mod layout;
mod likeness;
mod line;
mod mark;
mod page;
mod row;
pub(super) mod rows;
pub(super) mod sections;
mod stamps;
pub(super) mod strings;
mod table;
pub(super) mod variables;
mod words;

pub(super) use mark::{Mark, is_marks};
pub(super) use page::{Content, LineUse, Page};
pub(super) use row::{Holds, Parting, Row, Rows, Spacing};
pub(super) use table::Table;
pub(super) use words::{CLOSERS, FEWEST_CELLS};
pub(super) use words::{column, counts, is_names, names, number, offset_in, words};
