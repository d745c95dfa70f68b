//! A count of any size.

use std::cmp::Ordering;
use std::fmt;
use std::iter::Sum;
use std::ops::Add;
use std::str::FromStr;

use num_bigint::BigUint;

/// A number of solutions, exact at any size.
///
/// It prints and parses in decimal, and serde stores it as a decimal string, which no reader
/// rounds. It compares with `u128` and no other integer type, so a literal needs no suffix.
///
/// ```
/// use puzzles::{Count, KnightsTour};
///
/// let few = KnightsTour::new((5, 5)).start((0, 0)).count()?;
/// assert_eq!(few, 304);
/// assert_eq!(few.to_u64(), Some(304));
///
/// let many = KnightsTour::new((3, 100)).closed().count()?;
/// assert!(many > u128::MAX);
/// assert_eq!(many.to_string().parse::<Count>()?, many);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Count(BigUint);

impl Count {
    /// No solutions.
    pub const ZERO: Self = Self(BigUint::ZERO);

    /// The most digits that are parsed or deserialised. Only a piece with a dozen leaps, on
    /// the longest boards, could have a longer count.
    pub const MAX_DIGITS: usize = 100_000;

    /// The number, if it fits.
    #[must_use]
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }

    /// The number, if it fits.
    #[must_use]
    pub fn to_u128(&self) -> Option<u128> {
        u128::try_from(&self.0).ok()
    }

    pub(crate) const fn new(number: BigUint) -> Self {
        Self(number)
    }

    pub(crate) fn into_inner(self) -> BigUint {
        self.0
    }
}

impl From<u64> for Count {
    fn from(number: u64) -> Self {
        Self(number.into())
    }
}

impl From<u128> for Count {
    fn from(number: u128) -> Self {
        Self(number.into())
    }
}

// With a second integer type here, literals would default to `i32` and long ones would not compile.
impl PartialEq<u128> for Count {
    fn eq(&self, other: &u128) -> bool {
        self.to_u128() == Some(*other)
    }
}

impl PartialOrd<u128> for Count {
    fn partial_cmp(&self, other: &u128) -> Option<Ordering> {
        Some(self.to_u128().map_or(Ordering::Greater, |number| number.cmp(other)))
    }
}

impl Add for Count {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sum for Count {
    fn sum<I: Iterator<Item = Self>>(counts: I) -> Self {
        counts.fold(Self::ZERO, Add::add)
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl fmt::Debug for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Why text is not a [`Count`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ParseCountError {
    /// The text is empty.
    #[error("a count needs at least one digit")]
    Empty,
    /// The text holds this character.
    #[error("a count is written with the digits 0 to 9, and {0:?} is not one of them")]
    NotADigit(char),
    /// The text has this many digits, which is more than [`Count::MAX_DIGITS`].
    #[error("the count has {0} digits, and the limit is {limit}", limit = Count::MAX_DIGITS)]
    TooLong(usize),
}

impl FromStr for Count {
    type Err = ParseCountError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if let Some(stray) = text.chars().find(|character| !character.is_ascii_digit()) {
            return Err(ParseCountError::NotADigit(stray));
        }
        if text.len() > Self::MAX_DIGITS {
            return Err(ParseCountError::TooLong(text.len()));
        }
        BigUint::parse_bytes(text.as_bytes(), 10).map(Self).ok_or(ParseCountError::Empty)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Count {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Count {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
