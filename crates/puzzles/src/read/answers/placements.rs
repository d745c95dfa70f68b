//! Telling the shape of a claimed placement, and reading boards and lists of squares.

use grid::{Pos, Size};

use super::numbered::Record;
use super::queen_columns::is_permutation;
use super::rules::{QueensClaims, QueensPuzzle};
use super::spelling::{COLUMNS, PAIRS, Spelling};
use super::squares::{List, describe, is_mostly_names, is_mostly_pairs};
use crate::json::Field;
use crate::notation::{Claimed, Notation};
use crate::placement::QueensReport;
use crate::queens::Queens;
use crate::read::error::Result;
use crate::read::results::{Claim, a_board};
use crate::read::text::{FEWEST_CELLS, Holds, Mark, Page, Row, Rows, Spacing, Table};
use crate::read::text::{fen, gutters, is_marks, is_names, json, number, rows, sections, strings};

pub(crate) fn placements<P: QueensPuzzle>(
    page: &Page,
    puzzle: Option<P>,
) -> Result<Vec<Claim<P, QueensReport>>> {
    let wanted = "placement: a board, a column for each row, a list of squares, or FEN";
    QueensClaims::collect(page, puzzle, wanted, |claims| {
        let fields = [Field::Columns, Field::Examples, Field::Regions];
        let is_json = json::read_objects(claims.page, &fields, |object| claims.read_json(object))?;
        if is_json { Ok(()) } else { claims.read_text() }
    })
}

impl<P: QueensPuzzle> QueensClaims<'_, P> {
    fn read_text(&mut self) -> Result<()> {
        let (page, mut rows) = (self.page, rows::all(self.page)?);
        fen::take(page, &mut rows, |fen, n, queens| {
            self.add_board(page.line_of(fen), Queens::new(n), queens, "FEN for")
        })?;
        let rows = gutters::stack(page, rows, 1, |rows| {
            // Labels may add two to a board's height or width.
            rows.len() >= FEWEST_CELLS && rows.len().abs_diff(gutters::span(&rows[1])) <= 2
                || rows.iter().all(|row| is_permutation(row, 0))
        })?;
        let rows = separate(page, rows)?;
        // With its labels, a row of a matrix may have few more zeros than other numbers.
        let is_list = |row: &Row| {
            let zeros = row.numbers().filter(|&it| it == 0).count();
            (zeros < 2 || zeros * 2 + 2 <= row.width() || row.width() == 2) && !is_matrix(&[*row])
        };
        for rows in sections::find(page, &rows, is_list)? {
            let before = self.all.len();
            self.read(rows)?;
            // A list with its own board right beside it is one answer.
            if let [list, board] = &self.all[before.saturating_sub(1)..]
                && before > 0
                && rows[0].gap <= Spacing::Rule
                && (&list.squares, list.is_valid()) == (&board.squares, board.is_valid())
                && list.read_as != board.read_as
            {
                self.all.pop();
            }
        }
        Ok(())
    }

    fn read(&mut self, rows: &[Row]) -> Result<()> {
        // One row is a board only if it has the length of one that has placements.
        let side = rows[0].width().isqrt();
        let is_flat = side >= FEWEST_CELLS && side * side == rows[0].width();
        let is_board = is_matrix(rows) && rows.get(1).map_or(is_flat, |row| row.width() > 1);
        let is_pairs = Record::with_ordinals(self.page, rows).is_some()
            || rows.len() > 1 && is_mostly_pairs(rows);
        let is_numbers = rows.iter().all(|row| row.holds == Holds::Numbers);
        if is_numbers && COLUMNS.chosen(self.page).is_some() {
            self.read_columns(rows)
        } else if is_mostly_names(rows)
            || is_numbers && (is_pairs || PAIRS.chosen(self.page).is_some())
        {
            self.read_lists(rows)
        } else if is_board || !is_numbers {
            self.read_boards(rows)
        } else {
            self.read_columns(rows)
        }
    }

    fn read_lists(&mut self, rows: &[Row]) -> Result<()> {
        let (page, known) = (self.page, self.page.options.size);
        List::each(page, rows, |list| {
            let read = |spelling: Spelling| {
                let smallest = list.board(spelling);
                let size = known.unwrap_or(Size::square(smallest.rows.max(smallest.cols)));
                let queens = &mut list.squares().map(|queen| spelling.locate(queen, size));
                let read_as = format!("a list of {}", describe(spelling, size, known.is_some()));
                let (shown, notation) = (Queens::new(size.rows), spelling.notation(size));
                self.check(list.line, shown, (queens, notation), read_as)
            };
            self.add(list.settle(page, None, known, read)?)
        })
    }

    /// Boards are square, so they need no blank line between them, and may have one inside.
    fn read_boards(&mut self, rows: &[Row]) -> Result<()> {
        let whole = Table::read(self.page, rows);
        let is_stack =
            |size: Size| (size.cols > 1 || size.rows == 1) && size.rows.is_multiple_of(size.cols);
        let is_stack = whole.as_ref().is_ok_and(|table| is_stack(table.marks.size()));
        for gap in [Spacing::Blank, Spacing::Rule] {
            let blocks = || sections::blocks(rows, gap);
            // Labels may add two to a board's width.
            let is_board = |block: &[Row]| block.len() + 2 >= block[0].width();
            if !is_stack && blocks().nth(1).is_some() && blocks().all(is_board) {
                return blocks().try_for_each(|block| self.read_boards(block));
            }
        }
        let table = whole?;
        let square = Size::square(table.marks.len().isqrt());
        let table = table.fold(square);
        let n = if is_stack { table.marks.size().cols } else { table.require_square()? };
        let lines = [table.line].into_iter().chain(table.lines.iter().copied().step_by(n).skip(1));
        let mut boards = lines.zip(table.marks.as_slice().chunks(n * n));
        boards.try_for_each(|(line, marks)| self.add_marks(line, n, marks))
    }

    fn add_marks(&mut self, line: usize, n: usize, marks: &[Mark]) -> Result<()> {
        // Some boards number their queens.
        let marks =
            marks.iter().map(|&mark| if mark.number() > Some(0) { Mark::ONE } else { mark });
        let count = |wanted: &Mark| marks.clone().filter(|mark| mark == wanted).count();
        let used = [Mark::QUEEN, Mark::ONE].into_iter().find(|mark| count(mark) > 0);
        let stand_ins = "x*o".chars().map(Mark::Sign).filter(|mark| count(mark) > 0);
        let last_resort = || if count(&Mark::HOLE) == n { Mark::HOLE } else { Mark::QUEEN };
        let queen = used.or_else(|| stand_ins.min_by_key(count)).unwrap_or_else(last_resort);
        self.page.hold_squares(count(&Mark::HOLE) + count(&queen))?;
        let cells = || Size::square(n).positions().zip(marks.clone());
        let squares = |wanted| cells().filter(move |cell| cell.1 == wanted).map(|cell| cell.0);
        let shown = Queens::new(n).block(squares(Mark::HOLE).filter(|_| queen != Mark::HOLE));
        self.add_board(line, shown, squares(queen).collect(), &format!("{queen} for each queen on"))
    }

    fn add_board(
        &mut self,
        line: usize,
        shown: Queens,
        queens: Vec<Pos>,
        shape: &str,
    ) -> Result<()> {
        let (size, queens) = (shown.size(), &mut queens.into_iter().map(Claimed::On));
        let read_as = format!("{shape} {}", a_board(size));
        self.add(self.check(line, shown, (queens, Notation::Names(size)), read_as)?)
    }
}

/// Whether numbers are all zeros and ones, or mostly zeros.
fn is_matrix(rows: &[Row]) -> bool {
    let numbers = || rows.iter().flat_map(Row::numbers);
    let (count, zeros) = (numbers().count(), numbers().filter(|&it| it == 0).count());
    count > 2 && (zeros * 2 > count || numbers().all(|it| matches!(it, 0 | 1)))
}

/// Splits `..Q.`, and also `15863724` and `0100` if most rows are such strings of digits.
fn separate<'a>(page: &Page, rows: Rows<'a>) -> Result<Rows<'a>> {
    let fits =
        |word: &str, c: char| c.to_digit(10).is_some_and(|digit| digit as usize <= word.len());
    let is_packed = |word: &str| word.len() > 2 && word.chars().all(|c| fits(word, c));
    let is_marks = |word: &str| number(word).is_none() && is_marks(word) && !is_names(word);
    let is_data = |word| Mark::of(word).is_some() || is_packed(word) || is_marks(word);
    let data: usize = rows.iter().filter(|row| row.words().all(is_data)).map(Row::width).sum();
    // A running number may stand in front.
    let is_packed_row = |row: &&Row| row.words().skip((row.width() == 2).into()).all(is_packed);
    let packed: usize = rows.iter().filter(is_packed_row).map(Row::width).sum();
    let is_run = |word: &str| if is_packed(word) { packed * 2 > data } else { is_marks(word) };
    let mut rows = strings::unquote(page, rows, &is_run)?;
    strings::separate(page, &mut rows, &is_run).map(|()| rows)
}
