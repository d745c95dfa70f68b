//! The objects that the command line prints, one to a line.

use std::fmt::Display;

use chess_core::PieceKind;
use grid::Pos;
use serde::{Serialize, Serializer};

use crate::geometry::Leaper;
use crate::placement::QueensFault;
use crate::tour::{KnightsTour, Tour, TourFault};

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
    #[serde(rename = "solved")]
    Arrangement {
        rows: usize,
        cols: usize,
        piece: PieceKind,
        squares: &'a [Pos],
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
    #[serde(rename = "unique")]
    UniqueTour {
        #[serde(flatten)]
        board: TourBoard,
        #[serde(serialize_with = "stream")]
        path: &'a Tour,
    },
    #[serde(rename = "several")]
    SeveralTours {
        #[serde(flatten)]
        board: TourBoard,
        #[serde(serialize_with = "stream_each")]
        examples: [&'a Tour; 2],
    },
    Valid {
        read_as: &'a str,
        #[serde(skip_serializing_if = "Option::is_none")]
        closed: Option<bool>,
    },
    Invalid {
        read_as: &'a str,
        faults: Faults<'a>,
    },
    /// A stage of the classroom exercise, which claims no solution.
    Placed {
        /// The column of each row's queen.
        columns: &'a [usize],
    },
    /// Ends a list with the fields of a tally.
    Tallied,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    leapers: Option<Vec<Leaper>>,
}

impl From<&KnightsTour> for TourBoard {
    fn from(puzzle: &KnightsTour) -> Self {
        let (leaper, leapers) = match puzzle.leaps() {
            [Leaper::KNIGHT] => (None, None),
            &[leaper] => (Some(leaper), None),
            several => (None, Some(several.to_vec())),
        };
        Self {
            rows: puzzle.size().rows,
            cols: puzzle.size().cols,
            holes: puzzle.hole_squares().collect(),
            leaper,
            leapers,
        }
    }
}

/// Writes a tour of any length in constant memory.
fn stream<S: Serializer>(tour: &Tour, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(tour)
}

fn stream_each<S: Serializer>(tours: &[&Tour; 2], serializer: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Streamed<'a>(#[serde(serialize_with = "stream")] &'a Tour);

    serializer.collect_seq(tours.map(Streamed))
}

/// Faults, which are put into words one at a time.
#[derive(Clone, Copy, Debug)]
pub enum Faults<'a> {
    Tour(&'a [TourFault]),
    Queens(&'a [QueensFault]),
}

impl<'a> Faults<'a> {
    #[must_use]
    pub fn iter(self) -> Box<dyn ExactSizeIterator<Item = &'a dyn Display> + 'a> {
        match self {
            Self::Tour(faults) => Box::new(faults.iter().map(|fault| fault as _)),
            Self::Queens(faults) => Box::new(faults.iter().map(|fault| fault as _)),
        }
    }
}

impl Serialize for Faults<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter().map(ToString::to_string))
    }
}
