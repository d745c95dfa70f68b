//! Tours with step numbers as puzzles for people: advice, grades, uniqueness and the generator.

mod advice;
mod case;
mod generate;
mod hidato;
mod mistakes;
