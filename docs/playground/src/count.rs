//! Counting queens.

use puzzles::{Control, Queens};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../progress.js")]
extern "C" {
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(fraction: f64);
}

/// The number of solutions, in digits: it may be past what a JavaScript number holds exactly.
#[wasm_bindgen(js_name = countQueens)]
pub fn count_queens(size: &str) -> Result<String, JsError> {
    let control = Control::new().on_progress(|progress| report_progress(progress.fraction()));
    Ok(Queens::new(crate::parse_side(size)?).count_with(&control)?.to_string())
}
