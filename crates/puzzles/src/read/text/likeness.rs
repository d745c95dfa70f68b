//! How much a piece of text looks like a row or an answer, whatever syntax it has.

use super::cells::{FEWEST_CELLS, OPENERS, counts, is_names, is_packed, number, words};
use super::mark::{Mark, is_marks};

/// Cells are numbers, square names and marks. A word such as `..Q.` is several.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Likeness<'a> {
    pub(super) cells: usize,
    pub(super) words: usize,
    /// The words that are no cells, and the first of them.
    strangers: usize,
    pub(super) stranger: Option<&'a str>,
    first: &'a str,
    /// The words before the first stranger.
    lead: usize,
    /// The most cells in a row, but for those that only repeat one sign, as a banner does.
    run: usize,
}

impl<'a> Likeness<'a> {
    pub(super) fn of(text: &'a str) -> Self {
        let mut found = Self { first: words(text).next().unwrap_or_default(), ..Self::default() };
        let (mut run, mut sign, mut is_varied) = (0, None, false);
        // The `x` of "8 x 8 board" is no mark.
        let is_size = number(found.first) > Some(1) && words(text).nth(1) == Some("x");
        for word in words(text) {
            let cells = match number(word) {
                Some(_) if found.words == 0 && is_packed(word) => word.len(),
                None if is_size && word == "x" => 0,
                _ => cells_in(word),
            };
            (found.words, found.cells) = (found.words + 1, found.cells + cells);
            if cells == 0 {
                (found.strangers, found.stranger) =
                    (found.strangers + 1, found.stranger.or(Some(word)));
                (run, sign, is_varied) = (0, None, false);
                continue;
            }
            found.lead += usize::from(found.strangers == 0);
            is_varied |= word.chars().any(|c| c.is_ascii_digit() || *sign.get_or_insert(c) != c);
            run += cells;
            found.run = found.run.max(if is_varied { run } else { 0 });
        }
        // The labels of columns, after a word for the corner.
        if found.strangers == 1 && counts(words(text).skip(1)).is_some() && !text.contains(OPENERS)
        {
            found.run = 0;
        }
        found
    }

    /// Its cells, if it is known to be a row.
    pub(super) fn width(&self) -> usize {
        if self.words == 1 && is_marks(self.first) {
            self.first.chars().count()
        } else {
            self.cells
        }
    }

    /// Whether it could be an answer, or a row of one, wherever it stands.
    pub(super) const fn has_run(&self) -> bool {
        self.run >= FEWEST_CELLS
    }

    /// Whether it is too much like a row to be a label or a remark.
    pub(super) const fn holds_cells(&self) -> bool {
        self.has_run() || self.strangers == 0 && self.cells >= FEWEST_CELLS - 1
    }

    /// Whether it could be a damaged row, next to this whole `row`.
    pub(super) fn could_be_row(&self, row: &Self) -> bool {
        let width = row.width();
        let known = self.words - self.strangers;
        let is_cut = self.strangers == 0;
        let has_typing_error = known * 3 >= self.words * 2 && known + 1 >= width && width > 1;
        let marks = self.first.chars().map_while(Mark::of_char).count();
        let has_suffix =
            self.lead > 1 && self.lead + 1 >= width || marks >= width && width > 2.max(row.words);
        let signs = self.first.chars().filter(|c| !c.is_alphanumeric()).filter_map(Mark::of_char);
        let has_other_marks =
            self.words == 1 && self.first.chars().count() == width && signs.count() > 1;
        is_cut || has_typing_error || has_suffix || has_other_marks
    }
}

fn cells_in(word: &str) -> usize {
    // `100` and `0.01s` are made of marks too.
    let is_quantity = || word.trim_end_matches('s').parse::<f64>().is_ok();
    if word.len() > 1
        && word.chars().all(|c| Mark::of_char(c).is_some())
        && !is_quantity()
        && is_marks(word)
    {
        return word.chars().count();
    }
    usize::from(number(word).is_some() || is_names(word) || Mark::of(word).is_some())
}

/// Whether a few numbers tell of `rows` rows of `width` cells, or are too large to be among them.
pub(super) fn is_caption<'a>(
    words: impl Iterator<Item = &'a str> + Clone,
    rows: usize,
    width: usize,
) -> bool {
    let (width, rows) = (width as i64, rows as i64);
    let tells = |number: i64| {
        number == rows || number > 1 && number == width || number > width * (rows + 1)
    };
    words.clone().nth(FEWEST_CELLS - 1).is_none() && words.filter_map(number).any(tells)
}
