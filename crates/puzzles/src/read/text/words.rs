//! Splitting text into words, and reading one as a number or as square names.

/// These separate cells even with nothing between them. Only the first that a line has counts so.
pub(super) const DELIMITERS: [char; 4] = ['|', ';', ',', '\t'];
pub(super) const OPENERS: [char; 3] = ['[', '(', '{'];
pub(crate) const CLOSERS: [char; 3] = [']', ')', '}'];
pub(super) const QUOTES: [char; 3] = ['"', '\'', '`'];

/// Stands for `\n` in a string, so that the lines of the text keep their numbers.
pub(super) const BREAK: char = '\x7F';

/// Seven letters name more files than any board has, and one more may name the piece.
const MOST_LETTERS: usize = 8;
const MOST_DIGITS: usize = i64::MAX.ilog10() as usize;

/// Fewer cells than this, beside a label or a larger answer, are a remark such as `Size: 8 8`.
pub(crate) const FEWEST_CELLS: usize = 4;

/// All are ASCII, so that a text can be scanned by its bytes.
pub(super) const fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\n' | '\t' | '|' | ';' | ',' | ':' | '=' | BREAK)
        || matches!(c, '[' | '(' | '{' | ']' | ')' | '}' | '"' | '\'' | '`')
}

/// The text from its first word on.
pub(super) fn from_first_word(text: &str) -> Option<&str> {
    text.bytes().position(|byte| !is_separator(byte.into())).map(|start| &text[start..])
}

/// The length of the word that a text starts with.
pub(super) fn word_len(text: &str) -> usize {
    text.bytes().position(|byte| is_separator(byte.into())).unwrap_or(text.len())
}

pub(crate) fn words(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    std::iter::from_fn(move || {
        let (word, rest) = from_first_word(text).map(|it| it.split_at(word_len(it)))?;
        text = rest;
        Some(word)
    })
}

/// The first of `signs` that `text` has. A search for each is quicker than one search for all.
pub(super) fn first_of(signs: &[char], text: &str) -> Option<char> {
    signs.iter().copied().find(|&sign| text.contains(sign))
}

/// Where in `text` a slice of it starts.
pub(crate) fn offset_in(text: &str, slice: &str) -> usize {
    debug_assert!(text.as_bytes().as_ptr_range().end >= slice.as_ptr());
    slice.as_ptr().addr() - text.as_ptr().addr()
}

/// A whole number, also as spreadsheets and numpy write it: `12.0`, `12.`, `1.2E+01`.
pub(crate) fn number(word: &str) -> Option<i64> {
    /// Past this, a float no longer holds every whole number.
    const EXACT: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;
    word.strip_prefix('-').unwrap_or(word).bytes().next().filter(u8::is_ascii_digit)?;
    word.parse().ok().or_else(|| {
        let float: f64 = word.parse().ok()?;
        (float.fract() == 0.0 && float.abs() < EXACT).then_some(float as i64)
    })
}

pub(super) fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

pub(super) fn digit_runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty())
}

/// The column, from 1, of a file of at most [`MOST_LETTERS`] ASCII letters.
pub(crate) fn column(file: &[u8]) -> i64 {
    let digit = |letter: &u8| i64::from(letter.to_ascii_lowercase() - b'a') + 1;
    file.iter().fold(0, |number, letter| number * 26 + digit(letter))
}

/// The letters and rank of each name in a word such as `e4`, `3.Na1-b3` or `a1b3`. Where the word
/// stops being names, the last item is `None`.
pub(crate) fn names(word: &str) -> impl Iterator<Item = Option<(&[u8], i64)>> {
    fn split(text: &[u8], belongs: impl Fn(&u8) -> bool) -> (&[u8], &[u8]) {
        text.split_at(text.iter().position(|byte| !belongs(byte)).unwrap_or(text.len()))
    }
    let end = word.bytes().rposition(|byte| byte != b'.' && byte != b'-').map_or(0, |at| at + 1);
    let mut rest = &word.as_bytes()[..end];
    if let ([_, ..], [b'.', after_ordinal @ ..]) = split(rest, u8::is_ascii_digit) {
        rest = after_ordinal;
    }
    std::iter::from_fn(move || {
        rest.first()?;
        let (letters, after) = split(rest, u8::is_ascii_alphabetic);
        let (digits, after) = split(after, u8::is_ascii_digit);
        // Mixed case tells a word such as `Tour1` from a name.
        let file = if let [b'N' | b'Q', file @ ..] = letters { file } else { letters };
        let is_name = file.iter().all(|it| it.is_ascii_lowercase() == file[0].is_ascii_lowercase())
            && (1..=MOST_LETTERS).contains(&letters.len())
            && (1..=MOST_DIGITS).contains(&digits.len());
        rest = if is_name { split(after, |&byte| byte == b'-').1 } else { &[] };
        let rank = || digits.iter().fold(0, |rank, digit| rank * 10 + i64::from(digit - b'0'));
        Some(is_name.then(|| (letters, rank())))
    })
}

pub(crate) fn is_names(word: &str) -> bool {
    names(word).last().flatten().is_some()
}

/// Whether `words` count up from `a`, 0 or 1, or down to it, as labels do.
pub(crate) fn counts<'a>(words: impl Iterator<Item = &'a str>) -> bool {
    // R calls its columns `V1` or `X1`.
    let bare = |word: &'a str| word.strip_prefix(['V', 'X']).filter(|it| is_digits(it));
    let mut words = words.map(|word| bare(word).unwrap_or(word)).peekable();
    let in_letters = words.peek().is_some_and(|&word| number(word).is_none());
    let is_file =
        |word: &str| word.len() <= MOST_LETTERS && word.bytes().all(|it| it.is_ascii_alphabetic());
    let mut values = words.map(|word| match in_letters {
        true => is_file(word).then(|| column(word.as_bytes())),
        false => number(word),
    });
    let Some(first) = values.next().flatten() else { return false };
    let mut step = None;
    let last = values.try_fold(first, |last, value| {
        let this = value?.checked_sub(last)?;
        value.filter(|_| matches!(this, 1 | -1) && *step.get_or_insert(this) == this)
    });
    last.is_some_and(|last| (i64::from(in_letters)..=1).contains(&first.min(last)))
}
