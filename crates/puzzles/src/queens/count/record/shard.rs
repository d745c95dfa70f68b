//! One share of a count.

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, RecordError, at_least, at_most};

/// One of several equal shares of a count, written `I/K`: share I of K, counted from 1.
///
/// What a shard holds depends only on the puzzle and the [format](crate::RecordFormat), so shards
/// can run on different machines.
///
/// ```
/// use puzzles::Shard;
///
/// let shard: Shard = "3/16".parse()?;
/// assert_eq!(shard, Shard::new(3, 16)?);
/// assert_eq!((shard.number(), shard.shards()), (3, 16));
/// assert!("0/16".parse::<Shard>().is_err());
/// # Ok::<(), puzzles::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shard {
    number: u32,
    shards: u32,
}

impl Shard {
    /// The whole of a count: `1/1`.
    pub const WHOLE: Self = Self { number: 1, shards: 1 };

    /// Share `number` of `shards`.
    ///
    /// # Errors
    ///
    /// Unless `number` is from 1 to `shards`.
    pub fn new(number: u32, shards: u32) -> Result<Self, Error> {
        at_least("the number of shards", shards.into(), 1)?;
        at_least("the shard's number", number.into(), 1)?;
        at_most("the shard's number", number.into(), shards.into())?;
        Ok(Self { number, shards })
    }

    /// Which share this is, from 1.
    #[must_use]
    pub const fn number(self) -> u32 {
        self.number
    }

    /// How many shares there are.
    #[must_use]
    pub const fn shards(self) -> u32 {
        self.shards
    }
}

impl Default for Shard {
    fn default() -> Self {
        Self::WHOLE
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}/{}", self.number, self.shards))
    }
}

impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let numbers = text.split_once('/').and_then(|(i, k)| i.parse().ok().zip(k.parse().ok()));
        let (number, shards) =
            numbers.ok_or_else(|| RecordError::NotAShard { text: text.into() })?;
        Self::new(number, shards)
    }
}
