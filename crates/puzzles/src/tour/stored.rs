//! The stored form of a tour puzzle.
//!
//! A format for people gets a field for each condition, and leaves out those that the first release
//! lacked unless they are used. A compact format has just the fields of that release, and holds the
//! newer conditions [in the leaper's place](LeaperOr).

use std::collections::BTreeSet;
use std::ops::Not;

use grid::{Pos, Size};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::puzzle::KnightsTour;
use crate::geometry::{Leaper, LeaperOr, Leapers, Turn};

// A condition that this release does not know must not be dropped in silence.
#[derive(Serialize, Deserialize)]
#[serde(remote = "KnightsTour", rename = "KnightsTour", deny_unknown_fields)]
struct ReadablePuzzle {
    size: Size,
    #[serde(default, rename = "leaper")]
    leapers: Leapers,
    #[serde(default)]
    closed: bool,
    start: Option<Pos>,
    end: Option<Pos>,
    #[serde(default)]
    holes: BTreeSet<Pos>,
    #[serde(default)]
    moves: Vec<Pos>,
    #[serde(default)]
    clues: BTreeSet<(Pos, u64)>,
    seed: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    symmetric: Option<Turn>,
    #[serde(default, skip_serializing_if = "Not::not")]
    fundamental: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "KnightsTour", deny_unknown_fields)]
struct CompactPuzzle {
    size: Size,
    #[serde(default)]
    leaper: LeaperOr<NewerConditions>,
    #[serde(default)]
    closed: bool,
    start: Option<Pos>,
    end: Option<Pos>,
    #[serde(default)]
    holes: BTreeSet<Pos>,
    #[serde(default)]
    moves: Vec<Pos>,
    #[serde(default)]
    clues: BTreeSet<(Pos, u64)>,
    seed: Option<u64>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct NewerConditions {
    leapers: Vec<Leaper>,
    symmetric: Option<Turn>,
    fundamental: bool,
}

impl Serialize for KnightsTour {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            return ReadablePuzzle::serialize(self, serializer);
        }
        let Self {
            size,
            leapers,
            closed,
            start,
            end,
            holes,
            moves,
            clues,
            seed,
            symmetric,
            fundamental,
        } = self.clone();
        let leaper = match (leapers.as_slice(), symmetric, fundamental) {
            (&[leaper], None, false) => LeaperOr::Leaper(leaper),
            (leapers, ..) => {
                LeaperOr::More(NewerConditions { leapers: leapers.into(), symmetric, fundamental })
            }
        };
        CompactPuzzle { size, leaper, closed, start, end, holes, moves, clues, seed }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for KnightsTour {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            return ReadablePuzzle::deserialize(deserializer);
        }
        let CompactPuzzle { size, leaper, closed, start, end, holes, moves, clues, seed } =
            CompactPuzzle::deserialize(deserializer)?;
        let puzzle = Self { closed, start, end, holes, moves, clues, seed, ..Self::new(size) };
        Ok(match leaper {
            LeaperOr::Leaper(leaper) => puzzle.leaper(leaper),
            LeaperOr::More(NewerConditions { leapers, symmetric, fundamental }) => {
                Self { symmetric, fundamental, ..puzzle.leapers(leapers) }
            }
        })
    }
}
