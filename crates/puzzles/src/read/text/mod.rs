//! The shapes of text, whatever puzzle it is about.
//!
//! Bytes become text, text becomes rows of cells, and runs of rows become sections. A section is
//! then a table or a list of squares. FEN and JSON have readers of their own.

mod cells;
mod decode;
pub(super) mod fen;
pub(super) mod json;
pub(super) mod labels;
mod layout;
mod line;
pub(super) mod list;
mod mark;
pub(super) mod rows;
pub(super) mod sections;
pub(super) mod table;
pub(super) mod unseparated;

pub(super) use cells::{is_names, number, words};
pub(super) use decode::decode;
pub(super) use mark::Mark;
pub(super) use rows::{Gap, Row};
