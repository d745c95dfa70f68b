//! Lines that set the variables of a model, or the items of an array.
//!
//! ```text
//! Q_3 = 1      x3=1, x4=2     [3] => 1       one subscript: the value is the row
//! b[2][0] = 7  x[2,0] = 1     x_2_0 = 1.0    two: they are part of it
//! ```

use super::page::Page;
use super::row::{Parting, Row};
use super::words::{CLOSERS, OPENERS, digit_runs, is_names, number, offset_in, words};

/// A row for each variable, if the line has nothing else.
pub(super) fn rows(line: &str) -> Option<impl Iterator<Item = Row<'_>> + Clone> {
    let all = std::iter::successors(split_first(line), |&(_, rest)| split_first(rest));
    let (_, rest) = all.clone().last()?;
    words(rest).next().is_none().then(|| all.map(|(row, _)| row))
}

fn split_first(text: &str) -> Option<(Row<'_>, &str)> {
    let text = text.trim_start_matches(|c| " \t,;".contains(c) || OPENERS.contains(&c));
    let after_name = text.trim_start_matches(char::is_alphabetic);
    let is_subscript = |c: char| c.is_ascii_digit() || "_[](), ".contains(c);
    // The arrow of `[3] => 1` has become spaces.
    let value = text.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix("] ");
    let value = value.or_else(|| after_name.trim_start_matches(is_subscript).strip_prefix('='))?;
    let (target, value) = (&text[..offset_in(text, value)], value.trim_start());
    let value = words(value).next().filter(|it| value.starts_with(it) && number(it).is_some())?;
    // `a3=1` numbers a square, and `Tour 1 = 5` is a title.
    let is_square = words(target).any(is_names) && !target.starts_with(['q', 'Q', 'x', 'X']);
    if is_square || after_name.starts_with(' ') {
        return None;
    }
    let end = offset_in(text, value) + value.len();
    let start = match [0, 1, 2].map(|at| digit_runs(target).nth(at)) {
        [Some(_), None, _] => value,
        [Some(first), Some(_), None] => first,
        _ => return None,
    };
    Some((Row::new(&text[offset_in(text, start)..end], Parting::Subscripts), &text[end..]))
}

/// The number that labels a row of one value: the 3 of `Q_3 = 1`, and of `Row 3: 1`.
pub(crate) fn subscript(page: &Page, row: &Row) -> Option<i64> {
    let before = &page.text[..offset_in(&page.text, row.text)];
    let label = before.trim_end_matches(|c| " \t:=".contains(c) || CLOSERS.contains(&c));
    number(&label[label.trim_end_matches(|c: char| c.is_ascii_digit()).len()..])
}
