//! Splitting a piece of a line into cells, and reading one as a number or as square names.

use smallvec::SmallVec;

/// These separate cells even with nothing between them. Only the first that a line has counts so.
pub(super) const DELIMITERS: [char; 4] = ['|', ';', ',', '\t'];

/// Seven letters name more files than any board has, and one more may name the piece.
const MOST_LETTERS: usize = 8;

pub(super) const OPENERS: [char; 3] = ['[', '(', '{'];
pub(super) const CLOSERS: [char; 3] = [']', ')', '}'];
pub(super) const QUOTES: [char; 3] = ['"', '\'', '`'];

/// Stands for `\n` in a string, so that the lines of the text keep their numbers.
pub(super) const BREAK: char = '␤';

/// Fewer cells than this, beside a label or a larger answer, are a remark such as `Size: 8 8`.
pub(in crate::read) const FEWEST_CELLS: usize = 4;

pub(super) const fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\n' | '\t' | '|' | ';' | ',' | ':' | '=' | BREAK)
        || matches!(c, '[' | '(' | '{' | ']' | ')' | '}' | '"' | '\'' | '`' | '“' | '”' | '‘' | '’')
}

pub(in crate::read) fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// Where in `text` a slice of it starts.
pub(in crate::read) fn offset_in(text: &str, slice: &str) -> usize {
    debug_assert!(text.as_bytes().as_ptr_range().end >= slice.as_ptr());
    slice.as_ptr().addr() - text.as_ptr().addr()
}

/// A whole number, also as spreadsheets and numpy write it: `12.0`, `12.`, `1.2E+01`.
pub(in crate::read) fn number(word: &str) -> Option<i64> {
    /// Past this, a float no longer holds every whole number.
    const EXACT: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;
    if !word.strip_prefix('-').unwrap_or(word).starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    word.parse().ok().or_else(|| {
        let float: f64 = word.parse().ok()?;
        (float.fract() == 0.0 && float.abs() < EXACT).then_some(float as i64)
    })
}

pub(super) fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// The column, from 0, of a file of at most [`MOST_LETTERS`] ASCII letters.
pub(super) fn column(file: &[u8]) -> i64 {
    let digit = |letter: &u8| i64::from(letter.to_ascii_lowercase() - b'a') + 1;
    file.iter().fold(0, |number, letter| number * 26 + digit(letter)) - 1
}

/// The letters and rank of each name in a word such as `e4`, `3.Na1-b3` or `a1b3`.
pub(super) fn split_names(word: &str) -> Option<SmallVec<[(&str, i64); 2]>> {
    let word = word.trim_end_matches(['.', '-']);
    let mut rest = match word.split_once('.') {
        Some((ordinal, rest)) if is_digits(ordinal) => rest,
        _ => word,
    };
    let mut names = SmallVec::new();
    while !rest.is_empty() {
        let (letters, after) =
            rest.split_at(rest.bytes().take_while(u8::is_ascii_alphabetic).count());
        let (rank, after) = after.split_at(after.bytes().take_while(u8::is_ascii_digit).count());
        // Mixed case tells a word such as `Tour1` from a name.
        let file = letters.strip_prefix(['N', 'Q']).unwrap_or(letters);
        let is_mixed = file.contains(char::is_uppercase) && file.contains(char::is_lowercase);
        if is_mixed || !(1..=MOST_LETTERS).contains(&letters.len()) {
            return None;
        }
        names.push((letters, rank.parse().ok()?));
        rest = after.trim_start_matches('-');
    }
    Some(names).filter(|names| !names.is_empty())
}

pub(in crate::read) fn is_names(word: &str) -> bool {
    split_names(word).is_some()
}

/// `2413`: a queen's column for each row, with nothing between them.
pub(super) fn is_packed(word: &str) -> bool {
    let mut digits =
        word.chars().map(|c| c.to_digit(10).filter(|&digit| digit as usize <= word.len()));
    let seen = digits.try_fold(0_u16, |seen, digit| Some(seen | 1 << digit?));
    word.len() >= FEWEST_CELLS && seen.is_some_and(|seen| seen.count_ones() as usize == word.len())
}

/// What a line of labels counts in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::read) enum Counting {
    Letters,
    Numbers,
}

/// Whether `words` count up from `a`, 0 or 1, or down to it.
pub(in crate::read) fn counts<'a>(words: impl Iterator<Item = &'a str>) -> Option<Counting> {
    let mut values = words.map(|word| {
        let is_file = (1..=MOST_LETTERS).contains(&word.len())
            && word.bytes().all(|byte| byte.is_ascii_alphabetic());
        if is_file {
            Some((Counting::Letters, column(word.as_bytes())))
        } else {
            Some((Counting::Numbers, number(word)?))
        }
    });
    let (count, first) = values.next()??;
    let (mut last, mut step) = (first, None);
    for value in values {
        let (_, value) = value.filter(|&(other, _)| other == count)?;
        let this = value.checked_sub(std::mem::replace(&mut last, value))?;
        if !matches!(this, 1 | -1) || *step.get_or_insert(this) != this {
            return None;
        }
    }
    (0..=i64::from(count == Counting::Numbers)).contains(&first.min(last)).then_some(count)
}
