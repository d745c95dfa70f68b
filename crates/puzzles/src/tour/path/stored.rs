//! The stored form of a tour: its squares, never the plan behind them.

use std::fmt;

use grid::{Pos, Size};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use super::Tour;
use crate::error::{Error, Stop, at_least, at_most, on_board};
use crate::geometry::Leapers;
use crate::tour::conditions::Conditions;
use crate::tour::puzzle::KnightsTour;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Tour", deny_unknown_fields)]
struct StoredTour<P> {
    size: Size,
    #[serde(rename = "leaper")]
    leapers: Leapers,
    /// Tells a tour around holes from a list that was cut short.
    holes: u64,
    path: P,
}

impl Serialize for Tour {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        check_stored_len(self.len()).map_err(ser::Error::custom)?;
        let holes = self.size.rows as u64 * self.size.cols as u64 - self.len();
        StoredTour { size: self.size, leapers: self.leapers.clone(), holes, path: Streamed(self) }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Tour {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredTour { size, leapers, holes, path: Bounded(path) } =
            StoredTour::deserialize(deserializer)?;
        let board = Conditions::of_board(
            &KnightsTour::new(size).leapers(leapers.as_slice().iter().copied()),
        );
        let area = board.map_err(de::Error::custom)?.len;
        check_path(size, &leapers, &path).map_err(de::Error::custom)?;
        let len = path.len() as u64;
        if area - len != holes {
            return Err(de::Error::custom(format_args!(
                "{len} steps and {holes} holes do not make up the {size} board"
            )));
        }
        Ok(Self::from_path(size, &leapers, path))
    }
}

fn check_stored_len(len: u64) -> Result<(), Error> {
    at_most("the length of a stored tour", len, Tour::MAX_STORED_SQUARES)
}

fn check_path(size: Size, leapers: &Leapers, path: &[Pos]) -> Result<(), Error> {
    at_least("the length of a stored tour", path.len() as u64, 1)?;
    path.iter().try_for_each(|&square| on_board(square, size))?;
    for (step, pair) in (2..).zip(path.windows(2)) {
        if !leapers.connects(pair[0], pair[1]) {
            return Err(Error::IllegalMove { step, from: pair[0], to: pair[1] });
        }
    }
    check_distinct(path)
}

/// Sorts instead of marking a board, whose stored size could be anything.
fn check_distinct(path: &[Pos]) -> Result<(), Error> {
    let square_of = |step: u32| path[step as usize - 1];
    let mut steps = Vec::new();
    steps.try_reserve_exact(path.len()).map_err(|_| Stop::OutOfMemory)?;
    steps.extend(1..=path.len() as u32);
    steps.sort_unstable_by_key(|&step| (square_of(step), step));
    match steps.windows(2).find(|pair| square_of(pair[0]) == square_of(pair[1])) {
        Some(&[first, second]) => Err(Error::RepeatedSquare {
            square: square_of(first),
            first: first.into(),
            second: second.into(),
        }),
        _ => Ok(()),
    }
}

/// A tour's squares, written as they are walked.
struct Streamed<'a>(&'a Tour);

impl Serialize for Streamed<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0)
    }
}

/// Squares read up to the limit, whatever length the input claims.
struct Bounded(Vec<Pos>);

impl<'de> Deserialize<'de> for Bounded {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self(Vec::new()))
    }
}

impl<'de> de::Visitor<'de> for Bounded {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of squares")
    }

    fn visit_seq<A: de::SeqAccess<'de>>(mut self, mut squares: A) -> Result<Self, A::Error> {
        while let Some(square) = squares.next_element()? {
            check_stored_len(self.0.len() as u64 + 1).map_err(de::Error::custom)?;
            self.0.try_reserve(1).map_err(|_| de::Error::custom(Stop::OutOfMemory))?;
            self.0.push(square);
        }
        Ok(self)
    }
}
