//! Drawings, checked by parsing what was written.

mod animation;
mod sheet;
mod svg;
mod text;

use puzzles::draw::{Drawing, Format};
use puzzles::{KnightsTour, TourMethod};

fn render(drawing: &Drawing, format: Format) -> String {
    drawing.render(format).unwrap().to_string()
}

/// The first tour of 3x4 that backtracking finds, which no release can change.
fn small_tour() -> Drawing {
    let walk = KnightsTour::new((3, 4)).walk(TourMethod::Backtrack);
    Drawing::tour(&walk.solutions().unwrap().next().unwrap()).unwrap()
}
