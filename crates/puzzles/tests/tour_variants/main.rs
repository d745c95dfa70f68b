//! Tours by pieces with several leaps, and symmetric and fundamental tours.

mod brute_force;
mod pieces;
mod published;
mod random;
#[cfg(feature = "serde")]
mod stored;
mod symmetric;
