//! Queens and their variants, Region Queens, independence and domination, through the public API.

mod advice;
mod bad_input;
mod conditions;
mod generators;
mod large;
mod limits;
mod oracle;
mod pieces;
mod plain;
mod player;
mod published;
mod regions;
#[cfg(feature = "serde")]
mod stored;
mod variants;
