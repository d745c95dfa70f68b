//! The parameter files of CSPLib's problems 079 (completion, and excluded diagonals) and 080
//! (blocked queens).
//!
//! The syntax is the same, but 079's `init` counts from 0 and 080's `blocks` from 1.

use grid::{Pos, Size};

use crate::notation::Claimed;
use crate::notation::Numbering::{self, FromOne, FromZero};
use crate::queens::Queens;
use crate::read::error::ReadError;
use crate::read::options::MAX_CELLS;
use crate::read::results::{Reading, a_board};
use crate::read::text::list::{self, Spelling, Written};
use crate::read::text::{LineUse, Page, number, offset_in, rows, words};

const LISTS: [&str; 3] = ["init", "blocks", "diags"];

/// `letting name = value`, or with `be`, or with no `letting`.
struct Statement<'a> {
    line: usize,
    name: &'a str,
    /// Everything up to the next statement.
    value: &'a str,
}

/// `None` if the text has no `letting`, and gives none of the lists.
pub(super) fn read(page: &Page) -> Result<Option<Reading<Queens>>, ReadError> {
    let _booking = page.book::<[u8; 2]>(page.text.len())?;
    let code = page.text.split('\n').map(|line| line.split('$').next().unwrap_or_default());
    let code = code.flat_map(|line| ["\n", line]).skip(1).collect::<String>().to_ascii_lowercase();
    let has_letting = words(&code).any(|word| word == "letting");
    // One more than there are names, so one is refused.
    let statements: Vec<_> = statements(&code, has_letting).take(LISTS.len() + 3).collect();
    if statements.is_empty()
        || !has_letting && !statements.iter().any(|it| LISTS.contains(&it.name))
    {
        return Ok(None);
    }
    let find = |name| statements.iter().find(|statement| statement.name == name);
    let n = find("n")
        .ok_or_else(|| ReadError::malformed(statements[0].line, "the parameters have no `n`"))?
        .count(page)?;

    let mut puzzle = Queens::new(n);
    let mut read_as = format!("CSPLib parameters for {}", a_board(puzzle.size()));
    for (index, statement @ &Statement { line, name, .. }) in statements.iter().enumerate() {
        match name {
            _ if statements[..index].iter().any(|earlier| earlier.name == name) => {
                return Err(ReadError::malformed(line, format!("`{name}` is given twice")));
            }
            "n" => {}
            "init" => {
                puzzle = puzzle.place(statement.squares(page, n, FromZero)?);
                read_as += ", with given queens from 0";
            }
            "blocks" => {
                puzzle = puzzle.block(statement.squares(page, n, FromOne)?);
                read_as += ", with blocked squares from 1";
            }
            "diags" => {
                puzzle = puzzle.block(statement.diagonals(page, n)?);
                read_as += ", with excluded diagonals";
            }
            "numdiags" => {
                let (stated, found) = (
                    statement.count(page)?,
                    find("diags").map_or(Ok(vec![]), |it| it.pairs(page))?.len(),
                );
                if stated != found {
                    return Err(ReadError::malformed(
                        line,
                        format!("`numdiags` is {stated}, but `diags` has {found}"),
                    ));
                }
            }
            _ => {
                return Err(ReadError::unknown_word(
                    line,
                    name,
                    "`n`, `init`, `blocks` or `diags`",
                ));
            }
        }
    }
    Ok(Some(Reading::new(puzzle, read_as, false)))
}

fn statements(code: &str, has_letting: bool) -> impl Iterator<Item = Statement<'_>> {
    // Where each statement starts, its name, and where its value starts.
    let heads = std::iter::once("").chain(words(code)).zip(words(code)).filter_map(
        move |(before, name)| {
            let rest = code[offset_in(code, name) + name.len()..].trim_start();
            let value =
                rest.strip_prefix('=').or(rest.strip_prefix("be").filter(|_| has_letting))?;
            let is_known = || LISTS.contains(&name) || ["n", "numdiags"].contains(&name);
            let start = if before == "letting" { before } else { name };
            (before == "letting" || is_known() && (!has_letting || name != "n"))
                .then(|| (offset_in(code, start), name, offset_in(code, value)))
        },
    );
    let mut heads = heads.peekable();
    std::iter::from_fn(move || {
        let (_, name, value) = heads.next()?;
        let end = heads.peek().map_or(code.len(), |next| next.0.max(value));
        Some(Statement {
            line: 1 + code[..value].matches('\n').count(),
            name,
            value: &code[value..end],
        })
    })
}

impl Statement<'_> {
    fn count(&self, page: &Page) -> Result<usize, ReadError> {
        let word = words(self.value).next().unwrap_or(self.value);
        page.cast(self.line, &self.value[..offset_in(self.value, word)], LineUse::Read);
        let count = number(word).and_then(|n| n.try_into().ok());
        count.ok_or_else(|| ReadError::unknown_word(self.line, word.trim(), "a whole number"))
    }

    /// Each pair, with its line.
    fn pairs(&self, page: &Page) -> Result<Vec<(usize, Written)>, ReadError> {
        let list = self.value.rfind(']').map_or(self.value, |end| &self.value[..=end]);
        page.cast(self.line, list, LineUse::Read);
        // A list may end in its index domain: `[0, 1; int(1..2)]`.
        let mut parts = list.split(';');
        let mut plain = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            plain += part
                .split_once(')')
                .filter(|_| part.trim_start().starts_with("int"))
                .map_or(part, |(_, rest)| rest);
        }
        let rows = rows::of(page, &plain, self.line)?;
        page.hold_squares(rows.len())?;
        rows.iter().map(|row| Ok((row.line(), list::pair(row, 0)?))).collect()
    }

    fn squares(&self, page: &Page, n: usize, numbering: Numbering) -> Result<Vec<Pos>, ReadError> {
        let (size, first) = (Size::square(n), numbering.first());
        let square = |(line, pair)| match Spelling::RowCol(numbering).locate(pair, size) {
            Claimed::On(square) => Ok(square),
            Claimed::Off(written) => Err(ReadError::malformed(
                line,
                format!("{written} is off the {size} board: `{}` counts from {first}", self.name),
            )),
        };
        self.pairs(page)?.into_iter().map(square).collect()
    }

    /// `[d, 1]` is the squares with row + col = d, and `[d, 0]` those with row - col + n - 1 = d.
    fn diagonals(&self, page: &Page, n: usize) -> Result<Vec<Pos>, ReadError> {
        let mut squares = Vec::new();
        for (line, [index, kind]) in self.pairs(page)? {
            let Some(d) = usize::try_from(index)
                .ok()
                .filter(|&d| d < n.saturating_mul(2).saturating_sub(1) && matches!(kind, 0 | 1))
            else {
                let problem = format!(
                    "[{index}, {kind}] is no diagonal: write a number from 0 to 2n - 2, then 0 or 1"
                );
                return Err(ReadError::malformed(line, problem));
            };
            let rows = d.saturating_sub(n - 1)..d.min(n - 1) + 1;
            ReadError::if_over(
                squares.len().saturating_add(rows.len()),
                MAX_CELLS,
                "blocked squares",
            )?;
            page.hold_squares(rows.len())?;
            squares.extend(
                rows.map(|row| Pos::new(row, if kind == 1 { d - row } else { n - 1 - (d - row) })),
            );
        }
        Ok(squares)
    }
}
