//! The parameter files of CSPLib's problems 079 (completion, and excluded diagonals) and 080
//! (blocked queens).
//!
//! The syntax is the same, but 079's `init` counts from 0 and 080's `blocks` from 1.

use grid::{Pos, Size};

use crate::queens::Queens;
use crate::read::error::{ReadError, Result};
use crate::read::options::MAX_CELLS;
use crate::read::results::{Reading, a_board};
use crate::read::text::{CLOSERS, LineUse, Page, Row, number, offset_in, rows, words};

const NAMES: [&str; 5] = ["n", "numdiags", "init", "blocks", "diags"];

/// `None` if the text has no `letting`, and gives none of the lists.
pub(super) fn read(page: &Page) -> Result<Option<Reading<Queens>>> {
    // Without its comments and index domains, as in `[0, 1; int(1..2)]`, each line keeps its number.
    let _booking = page.book::<u8>(page.text.len())?;
    let lines =
        page.text.lines().map(|line| line.split('$').next().unwrap_or(line).to_lowercase() + "\n");
    let without_domain = |part: &str| {
        part.split_once(')')
            .filter(|_| part.trim_start().starts_with("int"))
            .map_or(part, |it| it.1)
            .to_owned()
            + " "
    };
    let text: String = lines.collect::<String>().split(';').map(without_domain).collect();
    if statements(&text).is_empty() {
        return Ok(None);
    }
    let code = Page::open(text, page.content, page.options.clone(), &page.control)?;
    let statements = statements(&code.text);
    let Some(&(first, _)) = statements.first() else { return Ok(None) };
    let find = |name| statements.iter().find(|it| it.0 == name).map(|it| it.1);
    let count = |value| {
        let word = words(value).next().unwrap_or(value);
        number(word)
            .and_then(|n| n.try_into().ok())
            .ok_or_else(|| code.unknown(word, "a whole number"))
    };
    let list = |value| rows::of(&code, str::trim_end_matches(value, |c| !CLOSERS.contains(&c)));
    let n = count(find("n").ok_or_else(|| code.malformed(first, "the parameters have no `n`"))?)?;

    let mut puzzle = Queens::new(n);
    let mut read_as = format!("CSPLib parameters for {}", a_board(puzzle.size()));
    for (index, &(name, value)) in statements.iter().enumerate() {
        let (mut squares, mut end) = (Vec::new(), value.len() - value.trim_start().len());
        if !NAMES.contains(&name) {
            return Err(code.unknown(name, "`n`, `init`, `blocks` or `diags`"));
        } else if statements[..index].iter().any(|earlier| earlier.0 == name) {
            return Err(code.malformed(name, format!("`{name}` is given twice")));
        } else if name == "numdiags" {
            let (stated, found) =
                (count(value)?, find("diags").map(list).transpose()?.map_or(0, |it| it.len()));
            if stated != found {
                return Err(code
                    .malformed(name, format!("`numdiags` is {stated}, but `diags` has {found}")));
            }
        } else if name != "n" {
            list(value)?
                .iter()
                .try_for_each(|row| add_squares(&code, name, row, n, &mut squares))?;
            end = value
                .rfind(CLOSERS)
                .ok_or_else(|| code.malformed(name, format!("`{name}` is no list")))?;
            puzzle = if name == "init" { puzzle.place(squares) } else { puzzle.block(squares) };
        }
        read_as += match name {
            "init" => ", with given queens from 0",
            "blocks" => ", with blocked squares from 1",
            "diags" => ", with excluded diagonals",
            _ => "",
        };
        (code.line_of(name)..=code.line_of(&value[end..]))
            .for_each(|line| page.cast(page.line(line).0, LineUse::Read));
    }
    Ok(Some(Reading::new(puzzle, read_as, false)))
}

/// The name and the value of each `letting name = value`, or with `be`, or with no `letting`. A
/// value runs up to the next statement.
fn statements(code: &str) -> Vec<(&str, &str)> {
    let has_letting = words(code).any(|word| word == "letting");
    let heads =
        [""].into_iter().chain(words(code)).zip(words(code)).filter_map(|(before, name)| {
            let rest = code[offset_in(code, name) + name.len()..].trim_start();
            let value =
                rest.strip_prefix('=').or(rest.strip_prefix("be").filter(|_| has_letting))?;
            (before == "letting" || NAMES[has_letting.into()..].contains(&name))
                .then_some((name, value))
        });
    // One more than there are names, so one is refused.
    let mut all: Vec<(&str, &str)> = heads.take(NAMES.len() + 1).collect();
    for next in 1..all.len() {
        all[next - 1].1 = all[next - 1]
            .1
            .get(..offset_in(code, all[next].0).saturating_sub(offset_in(code, all[next - 1].1)))
            .unwrap_or_default();
    }
    if has_letting || all.iter().any(|it| NAMES[2..].contains(&it.0)) { all } else { Vec::new() }
}

/// In `diags`, `[d, 1]` is the squares with row + col = d, and `[d, 0]` those with
/// row - col + n - 1 = d.
fn add_squares(code: &Page, name: &str, row: &Row, n: usize, squares: &mut Vec<Pos>) -> Result<()> {
    let (pair @ [a, b], first) = (code.pair(row)?, i64::from(name == "blocks"));
    let [d, col] = pair.map(|it| it.saturating_sub(first).try_into().unwrap_or(usize::MAX));
    if name != "diags" {
        let problem = || {
            format!("({a},{b}) is off the {} board: `{name}` counts from {first}", Size::square(n))
        };
        squares.push(Pos::new(d, col));
        return if d.max(col) < n {
            code.hold_squares(1)
        } else {
            Err(code.malformed(row.text, problem()))
        };
    }
    if d >= n.saturating_mul(2).saturating_sub(1) || col > 1 {
        let advice = "write a number from 0 to 2n - 2, then 0 or 1";
        return Err(code.malformed(row.text, format!("[{a}, {b}] is no diagonal: {advice}")));
    }
    let rows = d.saturating_sub(n - 1)..d.min(n - 1) + 1;
    ReadError::if_over(squares.len().saturating_add(rows.len()), MAX_CELLS, "blocked squares")?;
    code.hold_squares(rows.len())?;
    squares.extend(rows.map(|row| Pos::new(row, if b == 1 { d - row } else { n - 1 - (d - row) })));
    Ok(())
}
