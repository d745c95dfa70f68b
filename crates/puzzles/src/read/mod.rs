//! Reading answers and puzzles as people write them.
//!
//! A [`Reader`] takes the bytes of a file and works out their shape: a table, a list of squares,
//! FEN, JSON and more. Encodings, line ends, separators, letter case, blank lines, frames, labels
//! and titles change nothing. Each result says how it was read, and which lines were passed over.
//! A line that could be a row or an answer is never one of those: it is read, or an error names it.
//!
//! # Mark an answer
//!
//! ```
//! use puzzles::read::Reader;
//!
//! let text = "
//!     My tour
//!      1  4  7 10
//!     12  9  2  5
//!      3  6  8 11";
//! let claims = Reader::new().tours(text)?;
//! assert_eq!(claims[0].read_as(), "a table of steps from 1 on a 3x4 board");
//! let fault = &claims[0].report().faults()[0];
//! assert_eq!(fault.to_string(), "8 at c1 is not a knight's move from 7 at c3");
//! # Ok::<(), puzzles::read::ReadError>(())
//! ```
//!
//! # Read a puzzle
//!
//! ```
//! use puzzles::{Queens, read::Reader};
//!
//! let board = Reader::new().queens_board(".Q..\n....\n...#\n....")?;
//! assert_eq!(board.into_puzzle(), Queens::new(4).place([(0, 1)]).block([(2, 3)]));
//! # Ok::<(), puzzles::read::ReadError>(())
//! ```
//!
//! # Settle an ambiguity
//!
//! Where two readings give different verdicts and neither is the clear favourite, the error names
//! the two [`Form`]s to choose from.
//!
//! ```
//! use puzzles::read::{Form, ReadError, Reader};
//!
//! let text = "sx..\nxx..\nx.x.";
//! assert!(matches!(Reader::new().tour_board(text), Err(ReadError::Ambiguous { .. })));
//! assert!(Reader::new().form(Form::XFree).tour_board(text)?.puzzle().is_free((0, 1)));
//! # Ok::<(), ReadError>(())
//! ```

mod answers;
mod error;
mod form;
mod options;
mod puzzles;
mod reader;
mod results;
mod text;

pub use error::ReadError;
pub use form::{Form, ParseFormError};
pub use reader::Reader;
pub use results::{Claim, PlacementClaim, Reading, RegionsClaim, TourClaim};
