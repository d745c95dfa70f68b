// The first definition of a link wins, so these keep the README's links within this build's docs.
//! [`Board`]: Board
//! [`Position`]: Position
//! [`Game`]: Game
//! [`pgn`]: pgn
//! [`Epd`]: Epd
//! [`Tile`]: Tile
//! [`Piece`]: Piece
//! [`Move`]: Move
//! [`Bitboard`]: Bitboard
//! [`Setup`]: Setup
//! [`PositionError`]: PositionError
//!
#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod attacks;
mod bitboard;
mod board;
mod castling;
mod castling_state;
mod diagram;
mod epd;
mod excerpt;
mod game;
mod illegal_move;
mod move_list;
mod moves;
mod notation;
mod outcome;
pub mod pgn;
mod piece;
mod player;
mod position;
#[cfg(feature = "serde")]
mod stored;
mod tile;
mod zobrist;

pub use bitboard::{Bitboard, Tiles};
pub use board::{Board, GridSizeError, MovePieceError};
pub use castling::{CastlingRights, Wing};
pub use epd::{Epd, EpdError};
pub use game::Game;
pub use illegal_move::IllegalMove;
pub use move_list::{MoveList, Moves};
pub use moves::{Move, Promotion};
pub use notation::{FenError, FenField, ParseMoveError};
pub use outcome::{DrawClaim, Outcome};
pub use piece::{Piece, PieceKind};
pub use player::Player;
pub use position::{Position, PositionError, Setup};
pub use tile::{Tile, TileError};
