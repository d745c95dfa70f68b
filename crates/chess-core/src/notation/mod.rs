//! Text in and out: FEN for boards and positions, SAN and UCI for moves.

mod ascii;
mod castling_field;
mod fen_error;
mod fen_read;
mod fen_write;
mod move_error;
mod placement;
mod san_plain;
mod san_read;
mod san_syntax;
mod san_write;
mod uci;

pub use fen_error::{FenError, FenField};
pub use move_error::ParseMoveError;
