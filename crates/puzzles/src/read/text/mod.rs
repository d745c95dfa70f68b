//! The shapes of text, whatever puzzle it is about.
//!
//! ```text
//! bytes -> page -> rows -> sections -> a table, or a list of squares
//!           ^                  |
//!           +---- which lines were read
//! ```
//!
//! Each stage may leave lines out, but none has the last word. In the end the page looks at every
//! line that nothing read, and fails if one could be a row or an answer.

mod cells;
mod decode;
pub(super) mod fen;
mod frames;
pub(super) mod gutters;
pub(super) mod json;
pub(super) mod labels;
mod layout;
mod likeness;
mod line;
pub(super) mod list;
mod mark;
mod page;
mod row;
pub(super) mod rows;
pub(super) mod sections;
pub(super) mod table;
pub(super) mod unseparated;

pub(super) use cells::{FEWEST_CELLS, counts, is_names, number, offset_in, words};
pub(super) use mark::{Mark, is_marks};
pub(super) use page::{Content, LineUse, Page};
pub(super) use row::{Parting, Row, Rows, Spacing};
