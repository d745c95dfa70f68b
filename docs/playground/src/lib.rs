//! What the page asks of the library.
//!
//! Every answer crosses to JavaScript as JSON, and every error as an exception with the library's
//! own message. Pictures are the library's SVG.

mod count;
mod game;
mod puzzle;
mod watch;

use puzzles::Size;
use puzzles::draw::{Drawing, Format};
use wasm_bindgen::JsError;

/// Larger boards cannot be tapped on a phone.
const LONGEST_SIDE: usize = 16;

fn refuse_too_large(size: Size) -> Result<(), JsError> {
    if size.rows.max(size.cols) > LONGEST_SIDE {
        let limit = format!("this page shows boards of up to {LONGEST_SIDE} squares a side");
        return Err(JsError::new(&format!("{size} is too large: {limit}")));
    }
    Ok(())
}

fn parse_side(text: &str) -> Result<usize, JsError> {
    let size: Size = text.trim().parse()?;
    if !size.is_square() {
        return Err(JsError::new(&format!("queens need a square board, and this is {size}")));
    }
    Ok(size.rows)
}

fn svg(drawing: &Drawing) -> Result<String, JsError> {
    Ok(drawing.render(Format::Svg)?.to_string())
}
