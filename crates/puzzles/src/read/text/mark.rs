//! What one cell of a table shows. What it means depends on the puzzle, and on the other cells.

use std::fmt;

use super::cells::{is_digits, number};

/// A longer run of one sign is a banner, not a cell.
const LONGEST_RUN: usize = 4;

const KEYWORDS: [(&str, Mark); 5] = [
    ("null", Mark::Null),
    ("none", Mark::Null),
    ("nil", Mark::Null),
    ("false", Mark::ZERO),
    ("true", Mark::ONE),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::read) enum Mark {
    Number(u64),
    MinusOne,
    Dot,
    Underscore,
    Query,
    Null,
    Circle,
    Cross,
    Star,
    Dash,
    Hash,
    /// A dark square of a chess board.
    Shade,
    Blank,
    Start,
    Queen,
}

impl Mark {
    pub(in crate::read) const ZERO: Self = Self::Number(0);
    pub(in crate::read) const ONE: Self = Self::Number(1);

    pub(in crate::read) fn of(cell: &str) -> Option<Self> {
        let Some(sign) = cell.chars().next() else { return Some(Self::Blank) };
        match number(cell) {
            Some(-1) => Some(Self::MinusOne),
            Some(number) => u64::try_from(number).ok().map(Self::Number),
            None if (cell.len() <= LONGEST_RUN || Self::of_char(sign) == Some(Self::Shade))
                && cell.chars().all(|c| c == sign) =>
            {
                Self::of_char(sign).or((sign == '/').then_some(Self::Shade))
            }
            // A queen on a shaded square: `/Q/`.
            None if "/#░▒▓█".contains(sign)
                && cell.strip_prefix(sign).and_then(|rest| rest.strip_suffix(sign))
                    == Some("Q") =>
            {
                Some(Self::Queen)
            }
            None => KEYWORDS.iter().find(|(word, _)| cell.eq_ignore_ascii_case(word)).map(|k| k.1),
        }
    }

    /// The marks that may stand side by side with nothing between them.
    pub(in crate::read) fn of_char(sign: char) -> Option<Self> {
        Some(match sign.to_ascii_lowercase() {
            '0' => Self::ZERO,
            '1' => Self::ONE,
            '.' | '□' | '⬜' => Self::Dot,
            '_' => Self::Underscore,
            '?' => Self::Query,
            'o' => Self::Circle,
            'x' => Self::Cross,
            '*' => Self::Star,
            '-' => Self::Dash,
            '#' | '■' | '⬛' => Self::Hash,
            '░' | '▒' | '▓' | '█' => Self::Shade,
            's' => Self::Start,
            'q' => Self::Queen,
            _ => return None,
        })
    }

    pub(in crate::read) fn number(self) -> Option<u64> {
        match self {
            Self::Number(number) => Some(number),
            _ => None,
        }
    }

    /// "`.`", or "`#` or `x`".
    pub(in crate::read) fn either(marks: impl IntoIterator<Item = Self>) -> String {
        marks.into_iter().map(|mark| mark.to_string()).collect::<Vec<_>>().join(" or ")
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Number(number) => return write!(f, "`{number}`"),
            Self::MinusOne => "`-1`",
            Self::Dot => "`.`",
            Self::Underscore => "`_`",
            Self::Query => "`?`",
            Self::Null => "`null`",
            Self::Circle => "`o`",
            Self::Cross => "`x`",
            Self::Star => "`*`",
            Self::Dash => "`-`",
            Self::Hash => "`#`",
            Self::Shade => "`///`",
            Self::Blank => "a blank",
            Self::Start => "`S`",
            Self::Queen => "`Q`",
        })
    }
}

/// Whether a word is a row of marks. A few strangers among them are typing errors, which must be
/// reported and not passed over as a title.
pub(in crate::read) fn is_marks(word: &str) -> bool {
    if word.len() < 2 {
        return false;
    }
    let length = word.chars().count();
    let marks = word.chars().filter(|&c| Mark::of_char(c).is_some()).count();
    let is_size = word.split_once('x').is_some_and(|(rows, cols)| {
        rows == cols && is_digits(rows) && rows.len() > 1 && !rows.starts_with('0')
    });
    // `No.` and `Pos` are mostly marks too.
    let letters = word.trim_end_matches('.');
    let is_word = marks < length
        && letters.len() > 1
        && letters.chars().all(char::is_alphabetic)
        && letters.matches(['x', 'X']).count() < 2;
    length > 1 && marks * 3 >= length * 2 && !is_size && !is_word
}
