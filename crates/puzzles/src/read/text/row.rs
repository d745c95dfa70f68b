//! A row is a slice of the page, and a way to cut it into cells. It keeps no cells of its own, so
//! a list of millions of squares takes little more memory than its text.

use super::mark::Mark;
use super::words::{DELIMITERS, counts, first_of, is_digits, is_names};
use super::words::{from_first_word, is_separator, number, word_len, words};
use crate::control::BudgetedVec;

pub(crate) type Rows<'a> = BudgetedVec<Row<'a>>;

/// What lies between a row and the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Spacing {
    #[default]
    None,
    /// A line of a frame.
    Rule,
    /// Blank lines, which may or may not part two answers.
    Blank,
    /// A caption, or the start of a list of lists.
    Cut,
}

/// What parts the cells of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Parting {
    /// Only spaces, so places may matter.
    Spaces,
    /// This delimiter. Two with no word between them hold a blank cell.
    Fields(u8),
    /// Any separators, within brackets.
    List,
    /// Whatever stands between two numbers, as in `1, col=2` and `1/2`.
    Pair { is_swapped: bool },
    /// Any separators, or `_`, as in `2_0 = 7`.
    Subscripts,
    /// Nothing: each character is a cell. A short number that stands apart may be a label.
    Characters { has_labels: bool },
    /// Any delimiter, and not spaces: `light blue, dark red`.
    Phrases,
}

/// What the words of a row are. Each kind may have words of the kinds before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Holds {
    Numbers,
    /// Also the letters that label rows and columns.
    Marks,
    /// With at most an ordinal and a dash to each.
    Names,
    Prose,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Row<'a> {
    pub(crate) text: &'a str,
    /// A text has too few bytes to overflow it.
    pub(super) width: u32,
    pub(crate) holds: Holds,
    pub(crate) gap: Spacing,
    pub(crate) parting: Parting,
}

const _: () = assert!(size_of::<Row>() <= 24);

impl<'a> Row<'a> {
    pub(super) fn new(text: &'a str, parting: Parting) -> Self {
        let mut row = Self { text, width: 0, holds: Holds::Numbers, gap: Spacing::None, parting };
        let is_letter = |word: &str| word.len() == 1 && word.starts_with(char::is_alphabetic);
        let mut names = 0;
        for word in row.words() {
            row.width += 1;
            if number(word).is_none() {
                let is_name = is_names(word);
                let is_cell = is_name || is_letter(word) || Mark::of(word).is_some();
                row.holds = row.holds.max(if is_cell { Holds::Marks } else { Holds::Prose });
                names += u32::from(is_name);
            }
        }
        match row.holds {
            Holds::Marks if names * 3 >= row.width && !row.is_labels() => {
                Self { holds: Holds::Names, ..row }
            }
            Holds::Prose if counts(row.words()) => Self { holds: Holds::Marks, ..row },
            _ => row,
        }
    }

    /// A row with no syntax around it.
    pub(super) fn plain(text: &'a str) -> Self {
        let delimiter = first_of(&DELIMITERS, text);
        Self::new(text, delimiter.map_or(Parting::Spaces, |it| Parting::Fields(it as u8)))
    }

    pub(crate) fn parted(&self, parting: Parting) -> Self {
        Self { gap: self.gap, ..Self::new(self.text, parting) }
    }

    /// The cells that have something in them.
    pub(crate) fn words(&self) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        /// The digits of the largest rank that is likely to be written out.
        const LONGEST_LABEL: usize = 3;
        let (mut rest, parting) = (self.text, self.parting);
        let mut ends = None;
        if let Parting::Pair { is_swapped } = parting {
            let mut parts = rest.split(|c| is_separator(c) || c == '/');
            let (a, b) =
                parts.next().zip(parts.next_back()).or(rest.split_once('-')).unwrap_or_default();
            (rest, ends) = if is_swapped { (a, Some(b)) } else { (b, Some(a)) };
        }
        let whole = rest.len();
        std::iter::from_fn(move || {
            if ends.is_some() {
                return ends.take();
            }
            let has_subscripts = parting == Parting::Subscripts;
            let text =
                from_first_word(if has_subscripts { rest.trim_start_matches('_') } else { rest })?;
            let (word, is_apart) =
                (|| word_len(text), text.len() < rest.len() || rest.len() == whole);
            let is_label = || word() <= LONGEST_LABEL && is_digits(&text[..word()]);
            let phrase = || Some(text.split(DELIMITERS).next()?.trim_end_matches(is_separator));
            let len = match parting {
                Parting::Characters { has_labels: true } if is_apart && is_label() => word(),
                Parting::Characters { .. } => text.chars().next()?.len_utf8(),
                Parting::Phrases => phrase()?.len(),
                Parting::Subscripts => {
                    text[..word()].find('_').filter(|&at| at > 0).unwrap_or_else(word)
                }
                _ => word(),
            };
            rest = &text[len..];
            Some(&text[..len])
        })
    }

    /// A blank cell is `""`.
    pub(super) fn cells(&self) -> Box<dyn Iterator<Item = &'a str> + 'a> {
        let Parting::Fields(delimiter) = self.parting else { return Box::new(self.words()) };
        let blank = |field| words(field).next().is_none().then_some("");
        let fields = self.text.split(char::from(delimiter));
        Box::new(fields.flat_map(move |field| words(field).chain(blank(field))))
    }

    pub(super) fn cell_count(&self) -> usize {
        if let Parting::Fields(_) = self.parting { self.cells().count() } else { self.width() }
    }

    pub(crate) fn numbers(&self) -> impl Iterator<Item = i64> + Clone + use<'a> {
        self.words().filter_map(number)
    }

    /// The number of words.
    pub(crate) const fn width(&self) -> usize {
        self.width as usize
    }

    /// Whether brackets or other syntax show where the row ends.
    pub(crate) const fn is_enclosed(&self) -> bool {
        matches!(self.parting, Parting::List | Parting::Pair { .. } | Parting::Subscripts)
    }

    /// Whether it counts the columns of a board.
    pub(crate) fn is_labels(&self) -> bool {
        self.width > 2 && !self.is_enclosed() && counts(self.words())
    }
}

/// Removes some rows. Each leaves a `gap`, and `is_removed` also sees the rows around it.
pub(super) fn remove<'a>(
    rows: &mut Rows<'a>,
    gap: Spacing,
    mut is_removed: impl FnMut(&Row<'a>, [Option<&Row>; 2]) -> bool,
) {
    let (mut kept, mut left) = (0, Spacing::None);
    for index in 0..rows.len() {
        let row = Row { gap: rows[index].gap.max(left), ..rows[index] };
        if is_removed(&row, [rows[..kept].last(), rows.get(index + 1)]) {
            left = row.gap.max(gap);
        } else {
            (rows[kept], kept, left) = (row, kept + 1, Spacing::None);
        }
    }
    rows.truncate(kept);
}
