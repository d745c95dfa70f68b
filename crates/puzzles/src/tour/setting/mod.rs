//! Tours with step numbers as puzzles for people: grades, advice and a generator.

mod canonical;
mod clashes;
mod generate;
mod play;
mod thin;

pub use generate::TourGenerator;
