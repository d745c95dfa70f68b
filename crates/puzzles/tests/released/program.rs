//! Runs a user's program from the release 3ce5831, which also loads that release's stored values.
//!
//! The program must never change. As a doctest it is compiled the way a user compiles it, as a
//! crate of its own, and neither rustfmt nor clippy has a say. A doctest takes no arguments, so the
//! `std` below hands the program the path that it asks for.
//!
//! ```standalone_crate
#![doc = include_str!("3ce5831/program.rs")]
//! mod std {
//!     pub use ::std::*;
//!
//!     pub mod env {
//!         pub fn args() -> impl Iterator<Item = String> {
//!             let stored = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/3ce5831/stored.jsonl");
//!             ["program", stored].map(String::from).into_iter()
//!         }
//!     }
//! }
//! ```
