//! What one cell of a table shows. What it means depends on the puzzle, and on the other cells.

use std::fmt;

use super::words::{is_digits, number};

/// A longer run of one sign is a banner, not a cell.
const LONGEST_RUN: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mark {
    Number(u64),
    MinusOne,
    Null,
    /// In one spelling for all signs that mean the same.
    Sign(char),
}

impl Mark {
    pub(crate) const ZERO: Self = Self::Number(0);
    pub(crate) const ONE: Self = Self::Number(1);
    pub(crate) const BLANK: Self = Self::Sign(' ');
    pub(crate) const HOLE: Self = Self::Sign('#');
    /// A dark square of a chess board.
    pub(crate) const SHADE: Self = Self::Sign('/');
    pub(crate) const START: Self = Self::Sign('S');
    pub(crate) const QUEEN: Self = Self::Sign('Q');

    pub(crate) fn of(cell: &str) -> Option<Self> {
        let Some(sign) = cell.chars().next() else { return Some(Self::BLANK) };
        let (mark, rest) = (Self::of_char(sign), cell.trim_matches(sign));
        let is = |word: &str| cell.eq_ignore_ascii_case(word);
        match number(cell) {
            Some(-1) => Some(Self::MinusOne),
            Some(number) => u64::try_from(number).ok().map(Self::Number),
            None if rest.is_empty() && (cell.len() <= LONGEST_RUN || mark == Some(Self::SHADE)) => {
                mark.or((sign == '/').then_some(Self::SHADE))
            }
            // A queen on a shaded square: `/Q/`.
            None if rest == "Q" && cell.ends_with(sign) && "/#░▒▓█".contains(sign) => {
                Some(Self::QUEEN)
            }
            None if is("null") || is("none") || is("nil") => Some(Self::Null),
            None => (is("true") || is("false")).then(|| Self::Number(is("true").into())),
        }
    }

    /// The marks that may stand side by side with nothing between them.
    pub(super) fn of_char(sign: char) -> Option<Self> {
        Some(match sign.to_ascii_lowercase() {
            '0' | '1' => Self::Number((sign == '1').into()),
            sign @ ('.' | '_' | '?' | 'o' | 'x' | '*' | '-' | '#') => Self::Sign(sign),
            's' | 'q' => Self::Sign(sign.to_ascii_uppercase()),
            '□' | '⬜' => Self::Sign('.'),
            '■' | '⬛' => Self::HOLE,
            '░' | '▒' | '▓' | '█' => Self::SHADE,
            _ => return None,
        })
    }

    pub(crate) fn number(self) -> Option<u64> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    pub(crate) fn is_among(self, signs: &str) -> bool {
        matches!(self, Self::Sign(sign) if signs.contains(sign))
    }

    /// "`.` for a hole", or "`#` or `x` for a hole".
    pub(crate) fn legend(marks: impl IntoIterator<Item = Self>, meaning: &str) -> Option<String> {
        let marks: Vec<String> = marks.into_iter().map(|mark| mark.to_string()).collect();
        (!marks.is_empty()).then(|| format!("{} for {meaning}", marks.join(" or ")))
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Number(number) => write!(f, "`{number}`"),
            Self::MinusOne => f.write_str("`-1`"),
            Self::Null => f.write_str("`null`"),
            Self::SHADE => f.write_str("`///`"),
            Self::BLANK => f.write_str("a blank"),
            Self::Sign(sign) => write!(f, "`{sign}`"),
        }
    }
}

/// Whether a word is a row of marks. A few strangers among them are typing errors, which must be
/// reported and not passed over as a title.
pub(crate) fn is_marks(word: &str) -> bool {
    let length = word.chars().count();
    let marks = word.chars().filter_map(Mark::of_char).count();
    let is_size = |(rows, cols): (&str, &str)| {
        rows == cols && is_digits(rows) && rows.len() > 1 && !rows.starts_with('0')
    };
    // `No.` and `Pos` are mostly marks too.
    let is_word = |letters: &str| {
        let crosses = letters.matches(['x', 'X']).count();
        marks < length
            && letters.len() > 1
            && letters.chars().all(char::is_alphabetic)
            && crosses < 2
    };
    // So is `0-3-1-4-2`.
    let is_joined =
        || marks < length && word.split(['-', '.', '_']).all(is_digits) && !is_digits(word);
    let is_other = || {
        word.split_once('x').is_some_and(is_size)
            || is_word(word.trim_end_matches('.'))
            || is_joined()
    };
    length > 1 && marks * 3 >= length * 2 && !is_other()
}
