//! The objects that the command line prints, one to a line.

use grid::Pos;
use serde::{Serialize, Serializer};

use crate::geometry::Leaper;
use crate::tour::{KnightsTour, Tour};

#[derive(Debug, Serialize)]
#[serde(tag = "status", rename_all = "lowercase")]
pub enum Json<'a> {
    #[serde(rename = "solved")]
    Tour {
        #[serde(flatten)]
        board: TourBoard,
        closed: bool,
        #[serde(serialize_with = "stream")]
        path: &'a Tour,
    },
    Stuck {
        #[serde(flatten)]
        board: TourBoard,
        path: &'a [Pos],
    },
    #[serde(rename = "solved")]
    Placement {
        n: usize,
        columns: &'a [usize],
    },
    #[serde(rename = "solved")]
    Generated {
        n: usize,
        columns: &'a [usize],
        regions: Vec<&'a str>,
    },
    /// The count is a string, so that no reader rounds it.
    Counted {
        count: String,
    },
    Impossible {
        reason: String,
    },
    Stopped {
        reason: String,
    },
    Play {
        square: Pos,
    },
    Lost {
        undo: usize,
    },
    Done,
    Unique {
        columns: &'a [usize],
    },
    Several {
        examples: [&'a [usize]; 2],
    },
    Valid {
        read_as: &'a str,
        #[serde(skip_serializing_if = "Option::is_none")]
        closed: Option<bool>,
    },
    Invalid {
        read_as: &'a str,
        faults: &'a [String],
    },
}

/// What a reader needs to check a path.
#[derive(Debug, Serialize)]
pub struct TourBoard {
    rows: usize,
    cols: usize,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    holes: Vec<Pos>,
    #[serde(skip_serializing_if = "Option::is_none")]
    leaper: Option<Leaper>,
}

impl From<&KnightsTour> for TourBoard {
    fn from(puzzle: &KnightsTour) -> Self {
        Self {
            rows: puzzle.size().rows,
            cols: puzzle.size().cols,
            holes: puzzle.hole_squares().collect(),
            leaper: Some(puzzle.piece()).filter(|&piece| piece != Leaper::KNIGHT),
        }
    }
}

/// Writes a tour of any length in constant memory.
fn stream<S: Serializer>(tour: &Tour, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(tour)
}
