//! The stored form of a piece with any number of leaps.
//!
//! A single leaper is a pair in every format. For several, a format for people has a list of pairs.
//! A compact format cannot tell a list from a pair, and has no room for new fields. But a leaper is
//! always written shorter leg first, so a pair in the other order can announce that more follows:
//!
//! ```text
//! JSON       [1,2]      [[0,1],[1,1]]
//! postcard   1 2        4294967295 0   2         2  0 1  1 1
//!                       marker         version   what the version holds
//! ```

use std::fmt;
use std::marker::PhantomData;

use serde::de::{self, SeqAccess};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::leaper::Leaper;
use super::leapers::Leapers;

/// It fits a `usize` on every target.
const MARKER: (usize, usize) = (u32::MAX as usize, 0);

/// In a puzzle a `bool` follows the leaper. This is none, so a release without the marker refuses it.
const VERSION: u8 = 2;

/// In a compact format, a leaper or something more in its place.
#[derive(Debug)]
pub(crate) enum LeaperOr<T> {
    Leaper(Leaper),
    More(T),
}

impl<T> Default for LeaperOr<T> {
    fn default() -> Self {
        Self::Leaper(Leaper::default())
    }
}

impl<T: Serialize> Serialize for LeaperOr<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Leaper(leaper) => leaper.serialize(serializer),
            Self::More(more) => (MARKER.0, MARKER.1, VERSION, more).serialize(serializer),
        }
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for LeaperOr<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_tuple(4, LeaperOrVisitor(PhantomData))
    }
}

struct LeaperOrVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> de::Visitor<'de> for LeaperOrVisitor<T> {
    type Value = LeaperOr<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a piece")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self::Value, A::Error> {
        let missing = |index| de::Error::invalid_length(index, &self);
        let short = items.next_element()?.ok_or_else(|| missing(0))?;
        let long = items.next_element()?.ok_or_else(|| missing(1))?;
        if (short, long) != MARKER {
            return Ok(LeaperOr::Leaper(Leaper::new(short, long)));
        }
        match items.next_element()?.ok_or_else(|| missing(2))? {
            VERSION => items.next_element()?.map(LeaperOr::More).ok_or_else(|| missing(3)),
            other => Err(de::Error::custom(format_args!(
                "the value has version {other} of its format, and this release knows {VERSION}"
            ))),
        }
    }
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a leaper must be a pair of whole numbers, or a list of such pairs")]
enum ReadableLeapers {
    One(Leaper),
    Several(Vec<Leaper>),
}

impl Serialize for Leapers {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.as_slice() {
            [leaper] => leaper.serialize(serializer),
            several if serializer.is_human_readable() => several.serialize(serializer),
            several => LeaperOr::More(several).serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Leapers {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(if deserializer.is_human_readable() {
            match ReadableLeapers::deserialize(deserializer)? {
                ReadableLeapers::One(leaper) => leaper.into(),
                ReadableLeapers::Several(several) => Self::from_iter(several),
            }
        } else {
            match LeaperOr::<Vec<Leaper>>::deserialize(deserializer)? {
                LeaperOr::Leaper(leaper) => leaper.into(),
                LeaperOr::More(several) => Self::from_iter(several),
            }
        })
    }
}
