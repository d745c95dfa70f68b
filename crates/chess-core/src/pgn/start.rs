//! The tags that say where a game starts: `FEN`, `SetUp` and `Variant`.

use alloc::string::String;

use super::error::PgnFault;
use super::tags::Tags;
use crate::excerpt::excerpt;
use crate::{Board, FenError, Position};

pub(super) const START_TAGS: [&str; 3] = ["FEN", "SetUp", "Variant"];

/// The number of the start of Chess960 that has the usual pieces.
const USUAL_PIECES: u32 = 518;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Rules {
    Unstated,
    Standard,
    Chess960,
}

impl Rules {
    fn of(tags: &Tags) -> Result<Self, PgnFault> {
        let name = tags.get("Variant").unwrap_or_default();
        let key: String = name.chars().filter(|letter| letter.is_alphanumeric()).collect();
        match key.to_ascii_lowercase().as_str() {
            "" => Ok(Self::Unstated),
            "standard" | "chess" | "normal" | "classical" | "fromposition" => Ok(Self::Standard),
            "chess960" | "960" | "frc" | "fischerandom" | "fischerrandom"
            | "fischerrandomchess" | "wildfr" => Ok(Self::Chess960),
            _ => Err(PgnFault::Variant(excerpt(name))),
        }
    }
}

/// The start that `tags` give. Where they give it loosely, they are rewritten to the standard.
pub(super) fn settle(tags: &mut Tags) -> Result<Position, PgnFault> {
    let rules = Rules::of(tags)?;
    let start = match (tags.get("FEN").filter(|fen| !fen.trim().is_empty()), rules) {
        (Some(fen), _) => read_fen(fen, rules),
        (None, Rules::Chess960) => Position::chess960(USUAL_PIECES).map_err(FenError::from),
        (None, _) => return Ok(Position::initial()),
    };
    let start = start.map_err(PgnFault::Fen)?;
    if start.is_chess960() && rules != Rules::Chess960 {
        tags.set("Variant", "Chess960");
    }
    if tags.get("SetUp") != Some("1") {
        tags.set("SetUp", "1");
    }
    if tags.get("FEN") != Some(&start.to_fen()) {
        tags.set("FEN", &usual_fen(&start));
    }
    Ok(start)
}

/// The tags of a game from `start`.
pub(super) fn tags_for(start: &Position) -> Tags {
    let mut tags = Tags::default();
    if start.is_chess960() {
        tags.set("Variant", "Chess960");
    }
    if *start != Position::initial() {
        tags.set("SetUp", "1");
        tags.set("FEN", &usual_fen(start));
    }
    tags
}

/// Editors leave stale rights in FEN, so those are dropped.
fn read_fen(fen: &str, rules: Rules) -> Result<Position, FenError> {
    if rules == Rules::Chess960 {
        return Position::from_x_fen_lenient(fen);
    }
    Position::from_fen(fen).or_else(|_| {
        // With every piece still at home no right is stale, so this is Chess960 without its tag.
        let is_at_home = |start: &Position| start.board().occupied() == Board::initial().occupied();
        let shuffled = Position::from_x_fen(fen).ok().filter(is_at_home);
        shuffled
            .filter(|_| rules == Rules::Unstated)
            .map_or_else(|| Position::from_fen_lenient(fen), Ok)
    })
}

/// X-FEN for Chess960, which most programs expect, unless that would lose the en passant tile.
fn usual_fen(start: &Position) -> String {
    if start.is_chess960() && start.en_passant() == start.legal_en_passant() {
        start.to_x_fen()
    } else {
        start.to_fen()
    }
}
