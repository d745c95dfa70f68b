//! A puzzle of any of the three games, and its code in the page's address.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use puzzles::draw::Drawing;
use puzzles::{Advice, Control, Error, KnightsTour, Level, Marks, Queens, RegionQueens, Size};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

/// Shared addresses hold this in postcard's form, so a new game goes last.
#[derive(Serialize, Deserialize)]
pub enum Puzzle {
    Regions(RegionQueens),
    Queens(Queens),
    Tour(KnightsTour),
}

/// The code of a new puzzle.
#[wasm_bindgen]
pub fn generate(game: &str, size: &str, level: &str, seed: u32) -> Result<String, JsError> {
    let named = Level::ALL.into_iter().find(|known| known.name() == level);
    let level = named.ok_or_else(|| JsError::new(&format!("there is no level {level:?}")))?;
    let (board, seed): (Size, u64) = (size.trim().parse()?, seed.into());
    crate::refuse_too_large(board)?;
    let side = || crate::parse_side(size);
    let puzzle = match game {
        "regions" => {
            Puzzle::Regions(RegionQueens::generator(side()?).level(level).seed(seed).generate()?)
        }
        "queens" => Puzzle::Queens(Queens::generator(side()?).level(level).seed(seed).generate()?),
        "tour" => {
            Puzzle::Tour(KnightsTour::new(board).generator().level(level).seed(seed).generate()?)
        }
        _ => return Err(JsError::new(&format!("there is no game {game:?}"))),
    };
    Ok(BASE64_URL_SAFE_NO_PAD.encode(postcard::to_allocvec(&puzzle)?))
}

impl Puzzle {
    pub fn from_code(code: &str) -> Result<Self, JsError> {
        let bytes = BASE64_URL_SAFE_NO_PAD.decode(code).unwrap_or_default();
        let Ok((puzzle, [])) = postcard::take_from_bytes::<Self>(&bytes) else {
            return Err(JsError::new(&format!("the address holds no whole puzzle: {code:.40}")));
        };
        crate::refuse_too_large(puzzle.size())?;
        Ok(puzzle)
    }

    pub const fn game(&self) -> &'static str {
        match self {
            Self::Regions(_) => "regions",
            Self::Queens(_) => "queens",
            Self::Tour(_) => "tour",
        }
    }

    pub fn size(&self) -> Size {
        match self {
            Self::Regions(puzzle) => puzzle.size(),
            Self::Queens(puzzle) => puzzle.size(),
            Self::Tour(puzzle) => puzzle.size(),
        }
    }

    /// What the puzzle itself puts on the board. Its holes and blocked squares are crosses.
    pub fn given(&self) -> Marks {
        match self {
            Self::Regions(it) => {
                Marks::new().queens(it.given_queens()).crosses(it.blocked_squares())
            }
            Self::Queens(it) => {
                Marks::new().queens(it.given_queens()).crosses(it.blocked_squares())
            }
            Self::Tour(it) => {
                let numbers = it.numbered_squares().chain(it.visited().zip(1..));
                Marks::new().numbers(numbers).crosses(it.hole_squares())
            }
        }
    }

    pub fn drawing(&self) -> Result<Drawing, Error> {
        match self {
            Self::Regions(puzzle) => Ok(Drawing::regions(puzzle)),
            Self::Queens(puzzle) => Drawing::queens_puzzle(puzzle),
            Self::Tour(puzzle) => Drawing::tour_puzzle(puzzle),
        }
    }

    pub fn advise(&self, marks: &Marks, control: &Control) -> Result<Advice, Error> {
        match self {
            Self::Regions(puzzle) => puzzle.advise_with(marks, control),
            Self::Queens(puzzle) => puzzle.advise_with(marks, control),
            Self::Tour(puzzle) => puzzle.advise_with(marks, control),
        }
    }
}
