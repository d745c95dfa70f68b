//! Placements drawn as boards.

use grid::{Pos, Size};

use super::queen_setting::{QueensClaims, QueensSetting};
use crate::notation::{Claimed, Notation};
use crate::queens::Queens;
use crate::read::error::ReadError;
use crate::read::results::{PlacementClaim, a_board};
use crate::read::text::fen::Fen;
use crate::read::text::labels::Holds;
use crate::read::text::table::Table;
use crate::read::text::{Mark, Row, Spacing, sections};

/// Where there is no `Q` and no number, the rarest of these is the queen.
const STAND_INS: [Mark; 3] = [Mark::Cross, Mark::Star, Mark::Circle];

/// Boards are square, so they need no blank line between them, and may have one inside.
pub(super) fn read(
    setting: &QueensSetting,
    rows: &[Row],
    claims: &mut QueensClaims,
) -> Result<(), ReadError> {
    let whole = Table::read(setting.page, rows, Holds::Marks);
    let is_stack = |&Size { rows, cols }: &Size| (cols > 1 || rows == 1) && rows % cols == 0;
    if let Ok(table) = &whole
        && let Some(Size { cols: n, .. }) = Some(table.marks.size()).filter(is_stack)
    {
        for (index, marks) in table.marks.as_slice().chunks(n * n).enumerate() {
            let line = if index == 0 { table.line } else { table.line_of_row(index * n) };
            claims.add(check_marks(setting, line, n, marks)?)?;
        }
        return Ok(());
    }
    // Labels may add two to a board's width.
    let is_board = |block: &[Row]| block.len() + 2 >= block[0].width();
    for gap in [Spacing::Blank, Spacing::Rule] {
        let blocks = || sections::blocks(rows, gap);
        if blocks().nth(1).is_some() && blocks().all(is_board) {
            return blocks().try_for_each(|block| read(setting, block, claims));
        }
    }
    let mut table = whole?;
    table.fold(Size::square(table.marks.len().isqrt()));
    let n = table.require_square()?;
    claims.add(check_marks(setting, table.line, n, table.marks.as_slice())?)
}

pub(super) fn check_fen(setting: &QueensSetting, fen: Fen) -> Result<PlacementClaim, ReadError> {
    check(setting, fen.line, Queens::new(fen.n), fen.queens, "FEN for")
}

fn check_marks(
    setting: &QueensSetting,
    line: usize,
    n: usize,
    marks: &[Mark],
) -> Result<PlacementClaim, ReadError> {
    let count = |wanted: &Mark| marks.iter().filter(|&mark| mark == wanted).count();
    let is_positive = |mark: &Mark| mark.number() > Some(0);
    let queen = if marks.contains(&Mark::Queen) {
        Mark::Queen
    } else if marks.iter().any(is_positive) {
        Mark::ONE
    } else {
        let used = STAND_INS.into_iter().filter(|mark| marks.contains(mark));
        used.min_by_key(count).unwrap_or(Mark::Queen)
    };
    let squares = |is_wanted: &dyn Fn(&Mark) -> bool| -> Vec<Pos> {
        let cells = Size::square(n).positions().zip(marks);
        cells.filter(|(_, mark)| is_wanted(mark)).map(|(square, _)| square).collect()
    };
    setting.page.hold_squares(count(&Mark::Hash) + count(&queen))?;
    // Some boards number their queens.
    let queens = squares(&|mark| *mark == queen || queen == Mark::ONE && is_positive(mark));
    let shown = Queens::new(n).block(squares(&|mark| *mark == Mark::Hash));
    check(setting, line, shown, queens, &format!("{queen} for each queen on"))
}

fn check(
    setting: &QueensSetting,
    line: usize,
    shown: Queens,
    queens: Vec<Pos>,
    shape: &str,
) -> Result<PlacementClaim, ReadError> {
    let size = shown.size();
    let claimed = queens.into_iter().map(Claimed::On);
    let read_as = format!("{shape} {}", a_board(size));
    setting.check(line, shown, claimed, Notation::Names(size), read_as)
}
