//! `chess-core` as its users see it.

mod attacks;
mod board;
mod chess960;
mod engine;
mod epd;
mod fen;
mod fuzz;
mod game;
mod peer;
mod perft;
mod pgn;
mod refusals;
mod san;
#[cfg(feature = "serde")]
mod stored;
mod support;
mod values;
