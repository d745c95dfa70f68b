//! What can be told of one line, or one list, by itself.

use super::likeness::{cells_in, has_run, holds_cells, is_prose, stranger, width};
use super::row::{Holds, Parting, Row};
use super::words::{CLOSERS, FEWEST_CELLS, OPENERS};
use super::words::{counts, first_of, is_digits, number, offset_in, words};

/// Labels of lines that may list squares, and are no answer.
const REMARKS: [&str; 6] = ["stopped", "stuck", "hole", "holes", "blocked", "given"];

/// What a solver returns, and a prompt echoes.
const VERDICTS: [&str; 5] = ["true", "false", "none", "nil", "null"];

/// Labels that number the lines of one answer, as in `Step 12: b3`.
const COUNTERS: [&str; 5] = ["step", "move", "row", "rank", "queen"];

/// Words that are a caption even with no colon after them.
const ANSWERS: [&str; 5] = ["solution", "answer", "tour", "path", "queens"];

const ROWS: [&str; 5] = ["row", "rows", "r", "x", "i"];
const COLUMNS: [&str; 7] = ["col", "cols", "column", "columns", "c", "y", "j"];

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
        // `Q10` is also three marks.
        let is_variable = |label: &str| label.trim_end().strip_prefix('Q').is_some_and(is_digits);
        let is_label = |&(label, body): &(&str, &str)| {
            label.contains(char::is_alphanumeric)
                && !(words(body).next().is_none() && body.contains('='))
                && !label.contains('|')
                && label.matches(OPENERS).count() == label.matches(CLOSERS).count()
                && (!holds_cells(label) || is_variable(label))
        };
        let before_colon = first_of(&[':', '='], text).and_then(|_| text.split_once([':', '=']));
        let bracket = first_of(&OPENERS, text).and_then(|_| text.find(OPENERS));
        let before_bracket =
            bracket.map(|at| text.split_at(at)).filter(|it| it.0.contains(char::is_alphabetic));
        let labelled = before_colon.into_iter().chain(before_bracket).find(is_label);
        let ordinal = text.split_once([' ', '\t']).filter(|&(word, body)| is_ordinal(word, body));
        match (labelled.map(|(label, body)| (Self::of(label), body)), ordinal) {
            (Some((Self::Remark, body)), _) => (Self::Remark, body),
            _ if is_among(text.trim_end_matches([' ', '.']), &VERDICTS) => (Self::Remark, line),
            // The `row=` of `row=1 col=2` is no label, and all such lines go together.
            _ if bracket.is_none() && named_pairs(text).next().is_some() => {
                (Self::Caption(""), line)
            }
            (_, Some((_, body))) => (Self::None, body),
            _ if bracket == Some(0) => (Self::None, line),
            (Some((Self::None, _)), _) if is_joined_by_colons(text) => (Self::None, line),
            (Some(labelled), _) => labelled,
            _ => Self::leading_words(text).unwrap_or((Self::None, line)),
        }
    }

    fn leading_words(text: &'a str) -> Option<(Self, &'a str)> {
        let last = words(text).take_while(|word| cells_in(word) == 0).last()?;
        let (label, body) = text.split_at(offset_in(text, last) + last.len());
        let kind = if is_among(label, &ANSWERS) { Self::Caption } else { Self::Words };
        (label.len() > 2 && stranger(body).is_none() && width(body) >= FEWEST_CELLS)
            .then(|| (kind(label), body))
    }

    pub(super) fn of(label: &'a str) -> Self {
        let label = label.trim_matches([' ', '\t', ',', '"', '\'']);
        let noun = label.trim_end_matches(|c: char| c.is_ascii_digit());
        let (is_numbered, noun) =
            (noun.len() < label.len(), noun.trim_end_matches([' ', '#', '_']));
        let is_row_letter = label.len() == 1 && !is_among(noun, &["n"]);
        match is_row_letter || is_numbered && (noun.is_empty() || is_among(noun, &COUNTERS)) {
            true => Self::None,
            false if is_among(noun, &REMARKS) => Self::Remark,
            false => Self::Caption(label),
        }
    }

    /// Whether both have the same words, whatever their numbers.
    pub(super) fn is_like(self, other: Self) -> bool {
        let letters = |label: &'a str| label.chars().filter(|c| c.is_alphabetic());
        matches!((self, other), (Self::Caption(a) | Self::Words(a), Self::Caption(b) | Self::Words(b))
            if letters(a).eq(letters(b)))
    }
}

fn is_among(word: &str, known: &[&str]) -> bool {
    known.iter().any(|known| word.eq_ignore_ascii_case(known))
}

/// `0:1 1:3 2:0 3:2` and `07:12:23:18`, whose first number is no label.
fn is_joined_by_colons(text: &str) -> bool {
    let fields = || text.split(':').map(str::trim);
    text.starts_with(|c: char| c.is_ascii_digit())
        && (joined_pairs(text).is_some()
            || fields().all(is_digits) && fields().count() >= FEWEST_CELLS)
}

/// `3.`, `3)` and `#3`; and `[3]`, `[3,]` and `(3)` before a body that has no brackets.
fn is_ordinal(word: &str, body: &str) -> bool {
    if let Some(index) = word.strip_prefix(OPENERS).and_then(|word| word.strip_suffix(CLOSERS)) {
        return is_digits(index.trim_end_matches(','))
            && !body.contains(OPENERS)
            && words(body).nth(2).is_some();
    }
    // numpy ends every number with a point.
    let is_float = |word: &str| word.ends_with('.') && number(word).is_some();
    word.strip_suffix(['.', ')']).or(word.strip_prefix('#')).is_some_and(is_digits)
        && !(is_float(word) && words(body).next().is_some_and(is_float))
}

/// The squares of `0,0 2,1`, as on the command line; and of Prolog's `1/2, 2/4, 3/1`, a dictionary's
/// `0: 1, 1: 3, 2: 0`, MATLAB's `1 2; 2 4; 3 1` and `1-2 2-4 3-1 4-3`.
pub(super) fn joined_pairs(text: &str) -> Option<impl Iterator<Item = Row<'_>>> {
    // Most lines are ruled out at once.
    first_of(&[',', ';', '/', '-', ':'], text)?;
    let syntaxes = [
        ([' ', '\t'], &[','][..], 1),
        ([',', ';'], &['/', '-', ':', ' '], 3),
        ([' ', '\t'], &['/', '-', ':'], FEWEST_CELLS),
    ];
    syntaxes.into_iter().find_map(|(between, joints, fewest)| {
        let pairs = text.split(between).map(str::trim).filter(|pair| !pair.is_empty());
        let are_numbers = |(a, b): (&str, &str)| number(a.trim()).and(number(b.trim())).is_some();
        let is_pair = |pair: &str| pair.split_once(joints).is_some_and(are_numbers);
        (pairs.clone().all(is_pair) && pairs.clone().nth(fewest - 1).is_some())
            .then(|| pairs.map(|pair| Row::new(pair, Parting::Pair { is_swapped: false })))
    })
}

/// The squares of `[0][1] [1][3] [2][0] [3][2]`.
pub(super) fn subscript_pairs(text: &str) -> Option<impl Iterator<Item = Row<'_>>> {
    let items = text.split([' ', '\t', ',']).filter(|item| !item.is_empty());
    let pairs = items.map(|item| {
        let pair = item.strip_prefix('[')?.strip_suffix(']')?;
        let (a, b) = pair.split_once("][")?;
        (is_digits(a) && is_digits(b)).then(|| Row::new(pair, Parting::Pair { is_swapped: false }))
    });
    let is_list = pairs.clone().all(|it| it.is_some()) && pairs.clone().count() >= FEWEST_CELLS;
    is_list.then(|| pairs.flatten())
}

/// The squares of `row 1, column 2` and `x=1, y=2`.
pub(super) fn named_pairs(text: &str) -> impl Iterator<Item = Row<'_>> {
    let mut latest = [""; 4];
    let pairs = words(text).filter_map(move |word| {
        latest = [latest[1], latest[2], latest[3], word];
        let [first, a, second, b] = latest;
        number(b).and_then(|_| number(a)).filter(|_| number(second).is_none())?;
        let is_backward = is_among(first, &COLUMNS) && is_among(second, &ROWS);
        let pair = &text[offset_in(text, a)..offset_in(text, b) + b.len()];
        // y before x is row before column already.
        let parting = Parting::Pair { is_swapped: is_backward && !is_among(first, &["y"]) };
        (is_backward || is_among(first, &ROWS) && is_among(second, &COLUMNS))
            .then(|| Row::new(pair, parting))
    });
    // In a row of marks, `x` names nothing.
    let mut is_row = None;
    pairs.take_while(move |_| !*is_row.get_or_insert_with(|| has_run(text)))
}

/// `row: 1 2 3 4`, where the `next` line is `column: 2 4 1 3`.
pub(super) fn numbers_the_rows<'a>(line: &str, next: impl Fn() -> Option<&'a str>) -> bool {
    let starts = |line, known| words(line).next().is_some_and(|word| is_among(word, known));
    starts(line, &ROWS)
        && words(line).nth(FEWEST_CELLS).and_then(number).is_some()
        && counts(words(line).skip(1))
        && next().is_some_and(|next| starts(next, &COLUMNS))
}

/// `x,y`, as the header of a list of pairs.
pub(super) fn names_the_axes(row: &Row) -> bool {
    row.width() == 2 && row.words().all(|word| is_among(word, &ROWS) || is_among(word, &COLUMNS))
}

/// `[ 1][12][ 7]`: brackets that draw squares, and make no lists.
pub(super) fn boxed_cells(body: &str) -> Option<Row<'_>> {
    let is_cell = |cell: &str| !cell.contains(['[', '(', '{', ',']) && words(cell).nth(1).is_none();
    let is_box = |piece: &str| piece.trim_start().strip_prefix('[').is_some_and(is_cell);
    let boxes = body.trim_end().strip_suffix(']').unwrap_or(body);
    (boxes.contains(']') && boxes.split(']').all(is_box))
        .then(|| Row::new(boxes, Parting::Fields(b']')))
}

pub(super) fn has_blank_string(list: &str) -> bool {
    list.bytes().any(|byte| matches!(byte, b'"' | b'\''))
        && list.split(',').any(|item| matches!(item.trim(), "''" | "' '" | r#""""# | r#"" ""#))
}

/// `1,4,7,10,checked twice`: words in the last field, after cells, are a remark.
pub(super) fn without_remark(row: Row) -> Row {
    let (Parting::Fields(delimiter), Holds::Prose) = (row.parting, row.holds) else { return row };
    let is_remark = |word: &str| is_prose(word) && word.chars().all(char::is_alphabetic);
    let parts = row.text.rsplit_once(char::from(delimiter));
    let rest = parts.filter(|(_, last)| words(last).take(1).any(is_remark));
    let rest = rest.map(|(rest, _)| Row::new(rest, row.parting));
    rest.filter(|rest| rest.holds <= Holds::Marks && rest.cell_count() > 2).unwrap_or(row)
}

/// `Results [draft`: a title whose bracket would swallow the board below.
pub(super) fn has_stray_bracket(body: &str) -> bool {
    let rest = body.rsplit_once(OPENERS).map_or("", |(_, rest)| rest.trim_start());
    let is_word = |word| is_prose(word) || number(word).is_none() && cells_in(word) > 1;
    rest.starts_with(char::is_alphanumeric)
        && !rest.contains(CLOSERS)
        && words(rest).take(1).any(is_word)
}
