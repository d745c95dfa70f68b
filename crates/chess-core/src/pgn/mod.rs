//! Reading and writing games in Portable Game Notation.
//!
//! [`read`] gives each game of a text as a [`Record`], with every move checked. With the `std`
//! feature, `read_from` does the same for a file of any size. A record prints as PGN, and a
//! [`Recorder`] makes one with notes and variations.
//!
//! ```
//! use chess_core::pgn::{self, Nag};
//!
//! let text = "[White \"A\"]\n\n1. e4 {best} e5 (1... c5! 2. Nf3) 2. Nf3 *";
//! let game = pgn::read(text).next().unwrap()?;
//! assert_eq!((game.tag("White"), game.main_line().count()), (Some("A"), 3));
//!
//! let plies: Vec<_> = game.main_line().collect();
//! assert!(plies[0].comments().eq(["best"]));
//! let sicilian = plies[1].variations().next().unwrap().next().unwrap();
//! assert_eq!(sicilian.mv(), Some("c7c5".parse()?));
//! assert!(sicilian.nags().eq([Nag(1)]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # What is read
//!
//! The import form of the standard of 1994, and files as sites and programs save them:
//!
//! | Part | Also read |
//! |---|---|
//! | Text | UTF-8, with or without a byte-order mark. A value or comment that is not UTF-8 is Latin-1, with the extra letters of Windows-1252. Lines end with LF, CRLF or CR, and have any length. |
//! | Tags | Quotes and backslashes that are not escaped, an empty line among the tags, and none after them. Of two tags with one name, the later holds. |
//! | Start | `FEN` without `SetUp`, and with stale rights, which are dropped. Chess960 by its `Variant` tag, by Shredder-FEN, or by a shuffled start in X-FEN. The three tags are then put right. |
//! | Moves | Whatever [`Position::parse_san`](crate::Position::parse_san) reads, such as `0-0` and `e2e4`. The null move as `--` or `Z0`. Moves past a draw by rule. |
//! | Move numbers | `1.e4`, `1 ... e5`, or none. They are not checked. |
//! | Glyphs | `!`, `?!`, `+-`, `±` and their like, each as its [`Nag`]. |
//! | Comments | Brackets, results and tags inside them. Each run of white space becomes one space. Comments between games and `%` lines are passed over. |
//! | Result | `½-½`, `1/2`, or none. It may be in the tag, after the moves or both, but two different ones are an error. A tag that holds no result counts as `*`. |
//!
//! A game with no result ends at the next tag, or where a line starts with `1.` again.
//!
//! # Bad games
//!
//! A bad game is one [`PgnError`], with the line and the reason of its first fault, and the games
//! after it are still read. That holds for a comment or a variation that is never closed too. A game
//! of another variant, such as Crazyhouse, is an error that names it.
//!
//! One game may have [`MAX_GAME_BYTES`] of text, [`MAX_TAGS`] tags, and variations [`MAX_DEPTH`]
//! deep. Time is linear in the text, and nothing recurses on it.
//!
//! # What is written
//!
//! The standard's export form, but in UTF-8: the seven usual tags and then the rest in ASCII order,
//! and moves in SAN on lines of up to 79 characters. A line is longer only for a tag, a word of a
//! comment, or a comment with a `}` in it, which has to follow a `;`.

mod bookmark;
mod boundary;
mod error;
mod export;
mod lexer;
mod limits;
mod movetext;
mod nag;
mod parser;
mod record;
mod recorder;
mod records;
mod result;
mod scan;
mod start;
#[cfg(feature = "std")]
mod stream;
mod tags;
mod text;

pub use error::{PgnError, PgnFault};
pub use limits::{MAX_DEPTH, MAX_GAME_BYTES, MAX_TAGS};
pub use movetext::{Element, Ply, Variation};
pub use nag::Nag;
pub use record::Record;
pub use recorder::Recorder;
pub use records::{Records, read};
pub use result::GameResult;
#[cfg(feature = "std")]
pub use stream::{Stream, read_from};
