//! Drops the terms in which a colour has too many queens for its diagonals.
//!
//! Measure rows and columns from the middle of the board, in half squares, as R and C. A queen's
//! diagonals are then (R + C) / 2 and (R - C) / 2, and the sum of their squares is (R² + C²) / 2.
//! The diagonals of one colour are 2 apart, so the squares of k different ones sum to at least
//! (k³ - k) / 3. So k queens of one colour need lines whose R² and C² sum to 4 (k³ - k) / 3.
//!
//! That rules out most terms with more than seven tenths of the queens on one colour. They have the
//! longest lists of all.

use super::lattice::{BLACK, WHITE, share};
use crate::queens::count::frozen::format2::{Family, Format2, LineSet, Lines, Parity};
use crate::queens::count::masks::members;

/// The sum of the squares of the distances of some lines from the middle, in half squares.
pub(super) fn spread(n: usize, parity: Parity, lines: LineSet) -> usize {
    members(lines).map(|line| (4 * line + 2 * parity as usize + 1).abs_diff(n).pow(2)).sum()
}

/// The choices that are in some term within the bound. `None` if there is no such term.
pub(super) fn prune(n: usize, format: &Format2, mut family: Family) -> Option<Family> {
    let Format2 { rows: [even_rows, odd_rows], columns: [even_columns, odd_columns], .. } = format;
    for colour in [WHITE, BLACK] {
        let own_odd_rows = share(colour, odd_rows, family.odd_rows);
        let own_even_rows = share(colour, even_rows, family.even_rows[0].lines);
        let queens = (own_odd_rows.count_ones() + own_even_rows.count_ones()) as usize;
        let [evens, odds] = &mut family.columns;
        let kinds = [
            (&mut family.even_rows, even_rows, Parity::Even),
            (evens, even_columns, Parity::Even),
            (odds, odd_columns, Parity::Odd),
        ];
        let own_spread =
            |lines: &Lines, parity, white| spread(n, parity, share(colour, lines, white));
        let widest = kinds.each_ref().map(|(choices, lines, parity)| {
            choices
                .iter()
                .map(|choice| own_spread(lines, *parity, choice.lines))
                .fold(0, usize::max)
        });
        let most = spread(n, Parity::Odd, own_odd_rows) + widest.iter().sum::<usize>();
        let slack = most.checked_sub(4 * (queens.pow(3) - queens) / 3)?;
        for ((choices, lines, parity), widest) in kinds.into_iter().zip(widest) {
            choices.retain(|choice| own_spread(lines, parity, choice.lines) + slack >= widest);
        }
    }
    Some(family)
}
