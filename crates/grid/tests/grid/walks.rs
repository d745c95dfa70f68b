//! Every iterator of every view of small grids, against lists made by filtering positions.

use std::collections::VecDeque;
use std::fmt::Debug;
use std::ops::{Bound, Range};

use grid::{Grid, Offset, Pos, Size, View, ViewMut, grid};

use crate::random::{labelled, sizes_below};

/// Takes items from both ends in several orders, and folds what is left after each number of them.
fn assert_walks<T, I>(walk: impl Fn() -> I, expected: &[T])
where
    T: Clone + PartialEq + Debug,
    I: DoubleEndedIterator<Item = T> + ExactSizeIterator,
{
    for ends in ["f", "b", "fb", "bbf", "nb"] {
        for steps in 0..=expected.len() + 1 {
            let (mut walk, mut rest) = (walk(), VecDeque::from(expected.to_vec()));
            for end in ends.chars().cycle().take(steps) {
                match end {
                    'f' => assert_eq!(walk.next(), rest.pop_front()),
                    'b' => assert_eq!(walk.next_back(), rest.pop_back()),
                    _ => assert_eq!(walk.nth(1), rest.pop_front().and(rest.pop_front())),
                }
            }
            assert_eq!(walk.len(), rest.len());
            walk.for_each(|item| assert_eq!(Some(item), rest.pop_front()));
            assert_eq!(rest, []);
        }
    }
}

fn ranges_within(len: usize) -> impl Iterator<Item = Range<usize>> {
    (0..=len).flat_map(|end| (0..=end).map(move |start| start..end))
}

/// Calls `test` with every view of every small grid, and the cells that it should hold.
fn for_each_view(test: impl Fn(ViewMut<Pos>, &Grid<Pos>)) {
    for size in sizes_below(5) {
        for rows in ranges_within(size.rows) {
            for cols in ranges_within(size.cols) {
                let expected = Grid::from_fn((rows.len(), cols.len()), |pos| {
                    Pos::new(rows.start + pos.row, cols.start + pos.col)
                });
                let mut grid = labelled(size);
                assert_eq!(grid.view(rows.clone(), cols.clone()).unwrap().to_grid(), expected);
                test(grid.view_mut(rows.clone(), cols).unwrap(), &expected);
            }
        }
    }
}

fn cells_where(grid: &Grid<Pos>, test: impl Fn(Pos) -> bool) -> Vec<Pos> {
    grid.size().positions().filter(|&pos| test(pos)).map(|pos| grid[pos]).collect()
}

fn collect<'a>(line: impl Iterator<Item = &'a Pos>) -> Vec<Pos> {
    line.copied().collect()
}

fn collect_mut<'a>(line: impl Iterator<Item = &'a mut Pos>) -> Vec<Pos> {
    line.map(|cell| *cell).collect()
}

#[test]
fn cells_come_in_reading_order_with_their_positions() {
    for_each_view(|mut view, expected| {
        let located: Vec<_> = expected.size().positions().map(|pos| (pos, expected[pos])).collect();
        let borrowed: Vec<_> = located.iter().map(|(pos, cell)| (*pos, cell)).collect();
        assert_walks(|| view.as_view().iter(), &borrowed);
        assert_walks(|| expected.clone().into_iter(), &located);
        assert_eq!(collect(view.as_view().cells()), expected.as_slice());
        assert_eq!(collect_mut(view.cells_mut()), expected.as_slice());
        assert!(
            view.iter_mut().rev().map(|(pos, cell)| (pos, *cell)).eq(located.into_iter().rev())
        );
    });
}

#[test]
fn rows_and_columns_hold_the_right_cells() {
    for_each_view(|mut view, expected| {
        let size = expected.size();
        let rows: Vec<_> =
            (0..size.rows).map(|row| cells_where(expected, |pos| pos.row == row)).collect();
        let columns: Vec<_> =
            (0..size.cols).map(|col| cells_where(expected, |pos| pos.col == col)).collect();
        assert_walks(|| view.as_view().rows(), &rows.iter().map(Vec::as_slice).collect::<Vec<_>>());
        assert_walks(|| view.as_view().columns().map(collect), &columns);
        assert!(view.rows_mut().eq(&mut rows.clone()));
        let mut whole = expected.clone();
        for i in 0..6 {
            assert_eq!(view.as_view().row(i), rows.get(i).map(Vec::as_slice));
            assert_eq!(view.row_mut(i).as_deref(), whole.row_mut(i).as_deref());
            assert_eq!(whole.row_mut(i).as_deref(), rows.get(i).map(Vec::as_slice));
            assert_eq!(view.as_view().column(i).map(collect).as_ref(), columns.get(i));
            assert_eq!(view.column_mut(i).map(collect_mut).as_ref(), columns.get(i));
            assert_eq!(whole.column_mut(i).map(collect_mut).as_ref(), columns.get(i));
        }
    });
}

#[test]
fn diagonals_hold_the_right_cells() {
    for_each_view(|mut view, expected| {
        let Size { rows, cols } = expected.size();
        let lines = |key: &dyn Fn(Pos) -> usize| -> Vec<_> {
            let all = (0..rows + cols).map(|n| cells_where(expected, |pos| key(pos) == n));
            all.filter(|line| !line.is_empty()).collect()
        };
        let (falling, rising) =
            (lines(&|pos| rows + pos.col - pos.row), lines(&|pos| pos.row + pos.col));
        assert_walks(|| view.as_view().diagonals().map(collect), &falling);
        assert_walks(|| view.as_view().anti_diagonals().map(collect), &rising);
        let mut whole = expected.clone();
        for pos in Size::new(rows + 1, cols + 1).positions() {
            let through = |lines: &[Vec<Pos>]| {
                lines
                    .iter()
                    .find(|line| expected.get(pos).is_some_and(|cell| line.contains(cell)))
                    .cloned()
            };
            assert_eq!(view.as_view().diagonal(pos).map(collect), through(&falling));
            assert_eq!(view.diagonal_mut(pos).map(collect_mut), through(&falling));
            assert_eq!(whole.diagonal_mut(pos).map(collect_mut), through(&falling));
            assert_eq!(view.as_view().anti_diagonal(pos).map(collect), through(&rising));
            assert_eq!(view.anti_diagonal_mut(pos).map(collect_mut), through(&rising));
            assert_eq!(whole.anti_diagonal_mut(pos).map(collect_mut), through(&rising));
        }
    });
}

#[test]
fn a_line_is_double_ended_and_of_exact_size() {
    let table = grid![[1, 2, 3], [4, 5, 6], [7, 8, 9], [10, 11, 12]];
    assert_walks(|| table.column(1).unwrap(), &[&2, &5, &8, &11]);
    for cols in 1..4 {
        let tall = labelled((11, cols));
        assert_walks(|| tall.column(0).unwrap().copied(), &cells_where(&tall, |pos| pos.col == 0));
    }
    assert_walks(|| table.diagonal((1, 0)).unwrap(), &[&4, &8, &12]);
    assert_walks(|| table.anti_diagonal((2, 0)).unwrap(), &[&3, &5, &7]);
}

#[test]
fn a_view_splits_into_two_that_cover_it() {
    for row in 0..6 {
        for_each_view(|view, expected| {
            let halves = view.split_at_row(row);
            let halves = halves.as_ref().map(|(upper, lower)| (upper.as_view(), lower.as_view()));
            assert_eq!(halves, expected.view(..row, ..).zip(expected.view(row.., ..)));
        });
    }
}

#[test]
fn views_nest_and_refuse_ranges_outside() {
    let mut table = labelled((4, 5));
    assert_eq!(table.view(1.., 1..).unwrap().view(1..=1, ..2), table.view(2..3, 1..3));
    assert_eq!(table.view(1..3, 1..3).unwrap().view(..3, ..), None);
    assert_eq!(table.view(..=usize::MAX, ..), None);
    assert_eq!(table.view(.., (Bound::Excluded(usize::MAX), Bound::Unbounded)), None);
    assert_eq!(table.view(5.., ..).map(View::size), None);

    let mut outer = table.view_mut(1.., 1..).unwrap();
    outer.view_mut(1..2, 2..3).unwrap().fill(Pos::new(9, 9));
    assert!(
        table.iter().filter(|&(pos, cell)| pos != *cell).map(|(pos, _)| pos).eq([Pos::new(2, 3)])
    );
}

#[test]
fn neighbours_carry_their_direction_and_cell() {
    let table = grid![[1, 2, 3], [4, 5, 6]];
    let bounded = table
        .neighbours((0, 0), Offset::KING)
        .map(|next| (next.direction, next.pos.into(), *next.cell));
    assert!(bounded.eq([
        (Offset::RIGHT, (0, 1), 2),
        (Offset::DOWN_RIGHT, (1, 1), 5),
        (Offset::DOWN, (1, 0), 4)
    ]));
    assert!(
        table
            .wrapping_neighbours((0, 0), Offset::ORTHOGONAL)
            .map(|next| *next.cell)
            .eq([4, 2, 4, 3])
    );
    let right = table.view(.., 1..).unwrap();
    assert!(right.wrapping_neighbours((0, 0), [Offset::LEFT]).map(|next| *next.cell).eq([3]));
}

#[test]
fn windows_are_the_views_of_one_size() {
    let table = labelled((5, 6));
    let inner = table.view(1..4, 1..5).unwrap();
    for size in sizes_below(6) {
        let expected = inner.size().positions().filter(|_| !size.is_empty()).filter_map(|at| {
            Some((at, inner.view(at.row..at.row + size.rows, at.col..at.col + size.cols)?))
        });
        assert!(inner.windows(size).eq(expected), "{size}");
    }
    assert_eq!(table.windows((2, 2)).size_hint(), (20, Some(20)));
    assert_eq!(table.windows((usize::MAX, 1)).count(), 0);
}

#[test]
fn neighbours_agree_with_checked_steps_however_far() {
    let table = labelled((4, 5));
    let inner = table.view(1.., 1..4).unwrap();
    let half = isize::MAX as usize;
    let coordinates = [0, 1, 2, 3, 4, half - 1, half, usize::MAX];
    let lengths = [isize::MIN, -isize::MAX, -2, -1, 0, 1, 2, isize::MAX];
    let jumps = Grid::from_fn((8, 8), |at| Offset::new(lengths[at.row], lengths[at.col]));
    for at in jumps.size().positions() {
        let from = Pos::new(coordinates[at.row], coordinates[at.col]);
        let landings = jumps.cells().filter_map(|jump| inner.size().step(from, jump));
        let expected: Vec<_> = landings.map(|pos| (pos, inner[pos])).collect();
        let found = || inner.neighbours(from, jumps.cells()).map(|next| (next.pos, *next.cell));
        assert!(expected.iter().copied().eq(found()), "{from}");
        let mut folded = Vec::new();
        found().for_each(|next| folded.push(next));
        assert_eq!(folded, expected, "{from}");
    }
}

#[test]
fn an_array_of_jumps_lands_where_each_of_them_does() {
    fn check<const N: usize>(jumps: [Offset; N]) {
        let table = labelled((5, 6));
        for from in Size::new(8, 9).positions() {
            let expected: Vec<_> =
                jumps.iter().filter_map(|it| table.size().step(from, it)).collect();
            assert_eq!(Vec::from_iter(table.size().neighbours(from, jumps)), expected);
            for taken in 0..=N {
                let mut rest = table.neighbours(from, jumps);
                let mut found: Vec<_> = rest.by_ref().take(taken).map(|next| *next.cell).collect();
                assert!(found.len() + rest.size_hint().1.unwrap() >= expected.len());
                rest.for_each(|next| found.push(next.pos));
                assert_eq!(found, expected, "{from}");
            }
        }
    }
    check([Offset::UP]);
    check([Offset::UP, Offset::UP, Offset::new(isize::MIN, 0)]);
    check(Offset::ORTHOGONAL);
    check(Offset::KNIGHT);
    check(std::array::from_fn::<_, 9, _>(|at| Offset::KING[at % 8]));
}

#[test]
fn jumps_that_the_caller_can_see_are_not_read_ahead() {
    let table = labelled((3, 3));
    let mut jumps = Offset::KING.into_iter();
    table.neighbours((1, 1), &mut jumps).next();
    assert_eq!(jumps.len(), 7);
    let mut read = 0;
    table.neighbours((1, 1), Offset::KING.into_iter().inspect(|_| read += 1)).next();
    assert_eq!(read, 1);
}
