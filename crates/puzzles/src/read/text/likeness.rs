//! How much a piece of text looks like a row or an answer, whatever syntax it has.

use super::mark::{Mark, is_marks};
use super::words::{FEWEST_CELLS, OPENERS, counts, is_digits, is_names, names, number, words};

/// Cells are numbers, square names and marks. A word such as `..Q.` is several, and a *stranger*
/// is none.
pub(super) fn cells_in(word: &str) -> usize {
    // `100` and `0.01s` are made of marks too.
    let is_quantity = || word.trim_end_matches('s').parse::<f64>().is_ok();
    if word.chars().all(|c| Mark::of_char(c).is_some()) && is_marks(word) && !is_quantity() {
        return word.chars().count();
    }
    if is_names(word) {
        names(word).count()
    } else {
        number(word).is_some().max(Mark::of(word).is_some()).into()
    }
}

/// A single letter is not: it may be a label.
pub(super) fn is_prose(word: &str) -> bool {
    word.len() > 1 && cells_in(word) == 0
}

/// Each word of a text, with its number of cells.
pub(super) fn cells(text: &str) -> impl Iterator<Item = (&str, usize)> + Clone {
    // The `x` of "8 x 8 board" is no mark.
    let is_size = words(text).next().and_then(number) > Some(1) && words(text).nth(1) == Some("x");
    // `2413`: a queen's column for each row, with nothing between them.
    let is_packed = |word: &str| {
        let is_used = |digit: &usize| word.bytes().any(|byte| usize::from(byte - b'0') == *digit);
        is_digits(word) && (0..=word.len().min(9)).filter(is_used).count() == word.len()
    };
    words(text).enumerate().map(move |(place, word)| match word {
        "x" if is_size => (word, 0),
        _ if place == 0 && word.len() >= FEWEST_CELLS && is_packed(word) => (word, word.len()),
        _ => (word, cells_in(word)),
    })
}

pub(super) fn stranger(text: &str) -> Option<&str> {
    cells(text).find(|&(_, cells)| cells == 0).map(|(word, _)| word)
}

/// Whether a text could hold an answer wherever it stands. It has enough cells together, and they
/// are no banner of one sign, no labels after a word for the corner, and not only large numbers.
pub(super) fn has_run(text: &str) -> bool {
    let is_labels =
        || stranger(text).is_some() && counts(words(text).skip(1)) && !text.contains(OPENERS);
    // An answer has a number that is smaller than its length.
    let (mut run, mut sign, mut smallest) = (0, None, i64::MAX);
    let completes_run = |(word, cells): (&str, usize)| {
        let is_varied = word.chars().any(|c| c.is_ascii_digit() || *sign.get_or_insert(c) != c);
        let small = number(word).filter(|_| cells == 1).or(is_varied.then_some(0));
        (run, smallest) = (run + cells, smallest.min(small.unwrap_or(i64::MAX)));
        if cells == 0 {
            (run, sign, smallest) = (0, None, i64::MAX);
        }
        run >= FEWEST_CELLS && run as i64 > smallest
    };
    // Squares that are joined by dashes are one word, even if one of them is damaged.
    let is_path = |word: &str| word.contains('-') && names(word).nth(FEWEST_CELLS - 1).is_some();
    cells(text).any(completes_run) && !is_labels() || words(text).any(is_path)
}

/// Whether a text is too much like a row to be a label or a remark.
pub(super) fn holds_cells(text: &str) -> bool {
    has_run(text) || stranger(text).is_none() && width(text) >= FEWEST_CELLS - 1
}

/// Whether a text has a digit, or a sign that does not just end a sentence.
pub(super) fn has_figures(text: &str) -> bool {
    let text = text.trim_end().strip_suffix(['.', '!']).unwrap_or(text);
    words(text).flat_map(str::chars).any(|c| !c.is_alphabetic())
}

pub(super) fn width(text: &str) -> usize {
    cells(text).map(|(_, cells)| cells).sum()
}

/// Whether a text could be a damaged row, next to this whole `row`. With it comes the row's width.
pub(super) fn could_be_row(text: &str, row: &str) -> Option<usize> {
    let (first, other) = words(text).next().zip(words(row).next())?;
    let (all, others) = (words(text).count(), words(row).count());
    let width = if others == 1 && is_marks(other) { other.chars().count() } else { width(row) };
    let known = cells(text).filter(|&(_, cells)| cells > 0).count();
    let lead = cells(text).take_while(|&(_, cells)| cells > 0).count();
    let marks = first.chars().map_while(Mark::of_char).count();
    let signs = first.chars().filter(|c| !c.is_alphanumeric()).filter_map(Mark::of_char).count();

    // Rows may all start with one word, such as `DATA`.
    let has_same_word = first == other && lead == 0 && known > 0 && !row.contains(':');
    let is_cut = known + usize::from(has_same_word) == all;
    // A slip may join two cells.
    let has_slip = known * 3 >= all * 2 && known + 1 + usize::from(known > 2) >= width && width > 1;
    let has_suffix = lead > 1 && lead + 1 >= width || marks >= width && width > others.max(2);
    // `Solving...`, as against `HH....`.
    let is_title = first.strip_suffix("...").is_some_and(|it| it.ends_with(char::is_lowercase));
    let has_other_marks = all == 1 && first.chars().count() == width && signs > 1 && !is_title;
    (is_cut || has_slip || has_suffix || has_other_marks).then_some(width)
}

/// Whether a text is the `row` beside it but for its numbers and a suffix. The suffix may be the
/// row's if the text has brackets, since a stray one may have ended their list early.
pub(super) fn differs_by_suffix(text: &str, row: &str) -> bool {
    extends(text, row) || text.contains(OPENERS) && extends(row, text)
}

/// Whether a text has the pattern of a `row` of several numbers, and then something else.
fn extends(text: &str, row: &str) -> bool {
    fn pattern(text: &str) -> impl Iterator<Item = u8> {
        let runs = text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
        let signs = runs.map(|run| if run[0].is_ascii_digit() { b'0' } else { run[0] });
        signs.filter(|sign| !sign.is_ascii_whitespace())
    }
    let mut own = pattern(text);
    pattern(row).all(|sign| own.next() == Some(sign))
        && own.next().is_some_and(|sign| sign != b'0')
        && pattern(row).filter(|&sign| sign == b'0').nth(1).is_some()
}

/// Whether a few numbers tell of `rows` rows of `width` cells, or are too large to be among them.
pub(super) fn is_caption(text: &str, rows: usize, width: usize) -> bool {
    let (width, rows) = (width as i64, rows as i64);
    let tells = |it: i64| it == rows || it > 1 && it == width || it > width * (rows + 1);
    words(text).nth(FEWEST_CELLS - 1).is_none() && words(text).filter_map(number).any(tells)
}
