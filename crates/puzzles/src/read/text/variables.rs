//! Lines that set the variables of a model, or the items of an array.
//!
//! ```text
//! Q_3 = 1      x3=1, x4=2     [3] => 1       one subscript: the value is the row
//! b[2][0] = 7  x[2,0] = 1     x_2_0 = 1.0    two: they are part of it
//! ```
//!
//! It takes four of a kind to make an answer. Fewer, such as `x0 = 0, y0 = 0`, are settings.

use super::likeness::{holds_cells, is_prose};
use super::page::Page;
use super::row::{Parting, Row};
use super::words::{CLOSERS, FEWEST_CELLS, OPENERS};
use super::words::{digit_runs, first_of, is_names, number, offset_in, words};

#[derive(Clone, Copy)]
pub(super) struct Variable<'a> {
    pub(super) text: &'a str,
    /// With its bracket, if it has one: `x[`.
    pub(super) name: &'a str,
    /// The first, if it has two.
    subscript: &'a str,
    /// Whether name and subscript could be file and rank.
    is_square: bool,
    /// The value, with the subscripts if there are two.
    cells: &'a str,
}

impl<'a> Variable<'a> {
    pub(super) fn row(self) -> Row<'a> {
        Row::new(self.cells, Parting::Subscripts)
    }
}

/// What the variables that stand together are.
#[derive(Clone, Copy)]
pub(super) enum Family<'a> {
    /// The items of the array that has this name.
    Array(&'a str),
    /// Squares with their step numbers, such as `a3=1`.
    Squares,
    /// So many that are neither.
    Settings(usize),
}

impl<'a> Family<'a> {
    /// The family of the first variable `ahead`, from those after it and the `last` line's family.
    pub(super) fn of(
        mut ahead: impl Iterator<Item = Variable<'a>>,
        last: Option<Self>,
    ) -> Option<Self> {
        let first = ahead.next()?;
        if let Some(Self::Array(name)) = last
            && name == first.name
        {
            return last;
        }
        let could_be_array = !first.is_square || ["q", "Q", "x", "X"].contains(&first.name);
        let next: [_; FEWEST_CELLS - 1] = std::array::from_fn(|_| ahead.next());
        let all =
            |test: &dyn Fn(&Variable) -> bool| next.iter().all(|it| it.as_ref().is_some_and(test));
        let are_coordinates = matches!(next, [Some(second), Some(third), _]
            if second.subscript == first.subscript && third.name == first.name);
        Some(match last {
            _ if could_be_array && all(&|it| it.name == first.name) => Self::Array(first.name),
            Some(Self::Squares) if first.is_square => Self::Squares,
            _ if first.is_square && all(&|it| it.is_square) && !are_coordinates => Self::Squares,
            Some(Self::Settings(count)) => Self::Settings(count),
            _ => Self::Settings(0),
        })
    }
}

/// The variables of a line that has nothing else, but for a caption.
pub(super) fn on_line(line: &str) -> Option<impl Iterator<Item = Variable<'_>> + Clone> {
    first_of(&['=', ']'], line)?;
    let is_caption = |it: &str| words(it).any(is_prose) && !holds_cells(it) && !it.contains('=');
    let body = line.rsplit_once(':').filter(|it| is_caption(it.0)).map_or(line, |it| it.1);
    let all = std::iter::successors(split_first(body), |&(_, rest)| split_first(rest));
    let (_, rest) = all.clone().last()?;
    words(rest).next().is_none().then(|| all.map(|(variable, _)| variable))
}

fn split_first(text: &str) -> Option<(Variable<'_>, &str)> {
    let text = text.trim_start_matches(|c| " \t,;".contains(c) || OPENERS.contains(&c));
    let after_name = text.trim_start_matches(char::is_alphabetic);
    let is_subscript = |c: char| c.is_ascii_digit() || "_[](), ".contains(c);
    // The arrow of `[3] => 1` has become spaces.
    let value = text.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix("] ");
    let value = value.or_else(|| after_name.trim_start_matches(is_subscript).strip_prefix('='))?;
    let (target, value) = (&text[..offset_in(text, value)], value.trim_start());
    let value = words(value).next().filter(|it| value.starts_with(it) && number(it).is_some())?;
    // `Tour 1 = 5` is a title.
    if after_name.starts_with(' ') {
        return None;
    }
    let end = offset_in(text, value) + value.len();
    let (subscript, start) = match [0, 1, 2].map(|at| digit_runs(target).nth(at)) {
        [Some(only), None, _] => (only, value),
        [Some(first), Some(_), None] => (first, first),
        _ => return None,
    };
    let name = text[..offset_in(text, subscript)].trim_end();
    let is_square = words(target).any(is_names) && subscript != "0";
    let cells = &text[offset_in(text, start)..end];
    Some((Variable { text: &text[..end], name, subscript, is_square, cells }, &text[end..]))
}

/// The number that labels a row of one value: the 3 of `Q_3 = 1`, and of `Row 3: 1`.
pub(crate) fn subscript(page: &Page, row: &Row) -> Option<i64> {
    let before = &page.text[..offset_in(&page.text, row.text)];
    let label = before.trim_end_matches(|c| " \t:=".contains(c) || CLOSERS.contains(&c));
    number(&label[label.trim_end_matches(|c: char| c.is_ascii_digit()).len()..])
}
