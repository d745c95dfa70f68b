//! What can be told of one line, or one list, by itself.

use super::cells::{CLOSERS, OPENERS, is_digits, is_names, number, offset_in, words};
use super::likeness::Likeness;
use super::mark::Mark;
use super::row::Parting;

/// Labels of lines that may list squares, and are no answer.
const REMARKS: [&str; 6] = ["stopped", "stuck", "hole", "holes", "blocked", "given"];

/// Labels that number the lines of one answer, as in `Step 12: b3`.
const COUNTERS: [&str; 5] = ["step", "move", "row", "rank", "queen"];

/// Words that are a caption even with no colon after them.
const ANSWERS: [&str; 5] = ["solution", "answer", "tour", "path", "queens"];

/// What stands before the cells of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Label<'a> {
    /// Nothing, or a mere count such as `12.` or `Row 3:`.
    None,
    /// `Solution 1:`, `board =`, or words before a bracket. Something new starts here, unless the
    /// line before has the same.
    Caption(&'a str),
    /// Words and then only cells. They are a caption if the next line or the last has them too.
    Words(&'a str),
    /// The line is no part of an answer.
    Remark,
}

impl<'a> Label<'a> {
    /// The label, and the rest of the line.
    pub(super) fn split(line: &'a str) -> (Self, &'a str) {
        let text = line.trim_start();
        if let Some((ordinal, body)) = text.split_once([' ', '\t'])
            && is_ordinal(ordinal, body)
        {
            return (Self::None, body);
        }
        if text.starts_with(OPENERS) {
            return (Self::None, line);
        }
        let is_label = |label: &str| {
            label.contains(char::is_alphanumeric)
                && !label.contains('|')
                && label.matches(OPENERS).count() == label.matches(CLOSERS).count()
                && !Likeness::of(label).holds_cells()
        };
        let before_bracket = || text.find(OPENERS).map(|bracket| text.split_at(bracket));
        let labelled = text.split_once([':', '=']).filter(|(label, _)| is_label(label));
        if let Some((label, body)) = labelled.or_else(|| {
            before_bracket()
                .filter(|(label, _)| label.contains(char::is_alphabetic) && is_label(label))
        }) {
            return (Self::of(label), body);
        }
        let lead = words(text).take_while(|word| Likeness::of(word).cells == 0).last();
        let (label, body) =
            text.split_at(lead.map_or(0, |word| offset_in(text, word) + word.len()));
        let is_cells = |body: Likeness| body.has_run() && body.stranger.is_none();
        match label.len() > 2 && is_cells(Likeness::of(body)) {
            true if is_among(label, &ANSWERS) => (Self::Caption(label), body),
            true => (Self::Words(label), body),
            false => (Self::None, line),
        }
    }

    pub(super) fn of(label: &'a str) -> Self {
        let label = label.trim_matches([' ', '\t', ',', '"', '\'']);
        let noun = label.trim_end_matches(|c: char| c.is_ascii_digit());
        let is_numbered = noun.len() < label.len();
        let noun = noun.trim_end_matches([' ', '#', '_']);
        let is_row_letter =
            label.len() == 1 && label.starts_with(char::is_alphabetic) && !is_among(noun, &["n"]);
        if is_row_letter || is_numbered && (noun.is_empty() || is_among(noun, &COUNTERS)) {
            Self::None
        } else if is_among(noun, &REMARKS) {
            Self::Remark
        } else {
            Self::Caption(label)
        }
    }

    /// Whether both have the same words, whatever their numbers.
    pub(super) fn is_like(self, other: Self) -> bool {
        let letters = |label: &'a str| label.chars().filter(|c| c.is_alphabetic());
        match (self, other) {
            (Self::Caption(a) | Self::Words(a), Self::Caption(b) | Self::Words(b)) => {
                letters(a).eq(letters(b))
            }
            _ => false,
        }
    }
}

fn is_among(word: &str, known: &[&str]) -> bool {
    known.iter().any(|known| word.eq_ignore_ascii_case(known))
}

/// `3.`, `3)` and `#3`; and `[3]`, `[3,]` and `(3)` before a body that has no brackets.
fn is_ordinal(word: &str, body: &str) -> bool {
    let index = word.strip_prefix(OPENERS).and_then(|word| word.strip_suffix(CLOSERS));
    match index.map(|index| index.trim_end_matches(',')) {
        Some(index) => {
            is_digits(index) && !body.contains(OPENERS) && Likeness::of(body).holds_cells()
        }
        // numpy ends every number with a point.
        None if word.ends_with('.')
            && words(body)
                .next()
                .is_some_and(|next| next.ends_with('.') && number(next).is_some()) =>
        {
            false
        }
        None => word.strip_suffix(['.', ')']).or(word.strip_prefix('#')).is_some_and(is_digits),
    }
}

/// The squares of a text that writes them other than as lists of two numbers.
pub(super) fn pairs(text: &str) -> Option<Box<dyn Iterator<Item = (&str, Parting)> + '_>> {
    let is_number = |word: &str| number(word.trim()).is_some();
    let is_joined = |piece: &str, joints: &[char]| {
        piece.trim().split_once(joints).is_some_and(|(a, b)| is_number(a) && is_number(b))
    };
    // `0,0 2,1`, as on the command line.
    if text.split_whitespace().all(|word| is_joined(word, &[','])) {
        return Some(Box::new(text.split_whitespace().map(|pair| (pair, Parting::List))));
    }
    // Prolog's `1/2, 2/4`, a dictionary's `0: 1, 1: 3`, and MATLAB's `1 2; 2 4`.
    let pieces = text.trim().split_terminator([',', ';']);
    if pieces.clone().nth(2).is_some()
        && pieces.clone().all(|piece| is_joined(piece, &['/', '-', ':', ' ']))
    {
        return Some(Box::new(pieces.map(|pair| (pair, Parting::Pair))));
    }
    let mut named = named_pairs(text).peekable();
    (named.peek().is_some() && !Likeness::of(text).has_run()).then(|| Box::new(named) as _)
}

/// `row 1, column 2` and `x=1, y=2`.
fn named_pairs(text: &str) -> impl Iterator<Item = (&str, Parting)> {
    const ROWS: [&str; 4] = ["row", "r", "x", "i"];
    const COLUMNS: [&str; 5] = ["col", "column", "c", "y", "j"];
    let mut latest = [""; 4];
    let all =
        Some(text).filter(|text| text.contains(char::is_alphabetic)).into_iter().flat_map(words);
    all.filter_map(move |word| {
        latest = [latest[1], latest[2], latest[3], word];
        let [first, a, second, b] = latest;
        let parting = match number(a).and(number(b))? {
            _ if is_among(first, &ROWS) && is_among(second, &COLUMNS) => Parting::Pair,
            // y before x is row before column already.
            _ if is_among(first, &["y"]) && is_among(second, &ROWS) => Parting::Pair,
            _ if is_among(first, &COLUMNS) && is_among(second, &ROWS) => Parting::SwappedPair,
            _ => return None,
        };
        Some((&text[offset_in(text, a)..offset_in(text, b) + b.len()], parting))
    })
}

/// Lisp's `1 . 2`.
pub(super) fn is_dotted_pair(list: &str) -> bool {
    list.split_once(" . ").is_some_and(|(a, b)| is_digits(a) && is_digits(b))
}

/// `[ 1][12][ 7]`: brackets that draw squares, and make no lists.
pub(super) fn is_boxed_cells(body: &str) -> bool {
    let is_box = |piece: &str| {
        piece.trim_start().strip_prefix('[').is_some_and(|cell| {
            !cell.contains(OPENERS) && !cell.contains(',') && words(cell).nth(1).is_none()
        })
    };
    let mut pieces = body.trim_end().split_terminator(']');
    pieces.clone().nth(1).is_some() && pieces.all(is_box)
}

/// `Results [draft`: a title whose bracket would swallow the board below.
pub(super) fn has_stray_bracket(body: &str) -> bool {
    let Some(last) = body.rfind(OPENERS) else { return false };
    let rest = body[last + 1..].trim_start();
    let is_word = |word: &str| word.len() > 1 && Mark::of(word).is_none() && !is_names(word);
    rest.starts_with(char::is_alphanumeric)
        && !rest.contains(CLOSERS)
        && words(rest).next().is_some_and(is_word)
}
