//! A path between two given squares of an area of any size.

use grid::Pos;

use super::area::{Area, Axis};
use super::attempt::{Attempt, Setback, first_fit};
use super::blocks::Blocks;
use super::cuts::{Cuts, LINK};
use crate::tour::path::Route;

/// Cuts an area into bands of rows, and each band into blocks.
#[derive(Debug)]
pub(super) struct Builder<'a> {
    pub(super) blocks: Blocks<'a>,
    /// The lines kept between an end of a path and a cut. More of them make larger blocks, which
    /// are slower to search and likelier to have a path.
    pub(super) margin: usize,
}

impl Builder<'_> {
    /// A path through all of `area`, which is cut along each of `axes` in turn.
    pub(super) fn path(&mut self, area: Area, axes: &[Axis], from: Pos, to: Pos) -> Attempt<Route> {
        if from == to || !area.colours_allow(from, to) {
            return Err(Setback::NoFit);
        }
        let Some(&axis) = axes.first() else { return self.blocks.path(area, from, to) };
        if axis.line(from) > axis.line(to) {
            return self.path(area, axes, to, from).map(Route::reversed);
        }
        match Cuts::new(area, axis).between(axis.line(from), axis.line(to), self.margin) {
            Some(lines) => self.across(area, axes, area.slice(axis, lines), from, to),
            None => self.within_one_slice(area, axes, from, to),
        }
    }

    /// For ends close together: a path through the slice that holds both, with a detour through
    /// each side.
    fn within_one_slice(
        &mut self,
        area: Area,
        axes: &[Axis],
        from: Pos,
        to: Pos,
    ) -> Attempt<Route> {
        let (axis, inner_axes) = (axes[0], &axes[1..]);
        let (one, other) = (axis.line(from), axis.line(to));
        let lines = Cuts::new(area, axis).around(one.min(other), one.max(other), self.margin);
        let core = area.slice(axis, lines);
        let route = self.path(core, inner_axes, from, to)?;
        self.extend(route, core, area, axes)
    }

    /// For ends on either side of `middle`: a path through all that lies before it, then through
    /// its slices one by one, then through all that lies after. One move crosses every cut alike.
    fn across(
        &mut self,
        area: Area,
        axes: &[Axis],
        middle: Area,
        from: Pos,
        to: Pos,
    ) -> Attempt<Route> {
        let axis = axes[0];
        let (all, cut) = (area.lines(axis), middle.lines(axis));
        let before = area.slice(axis, all.start..cut.start);
        let after = area.slice(axis, cut.end..all.end);
        let crossings = crossings(area, axis, cut.start, from);
        first_fit(crossings.filter(|&(exit, _)| before.colours_allow(from, exit)), |crossing| {
            let (exit, entry) = crossing;
            let last_entry = advanced(entry, axis, cut.len());
            if exit == from || last_entry == to {
                return Err(Setback::NoFit);
            }
            let opening = self.within_one_slice(before, axes, from, exit)?;
            let ending = self.within_one_slice(after, axes, last_entry, to)?;
            Ok(opening.then(self.through(middle, axes, crossing)?).then(ending))
        })
    }

    /// A path that comes into `area` by the given move, and leaves its far side by a like one.
    fn through(&mut self, area: Area, axes: &[Axis], (exit, entry): (Pos, Pos)) -> Attempt<Route> {
        let (axis, inner_axes) = (axes[0], &axes[1..]);
        let lines = area.lines(axis);
        if lines.is_empty() {
            return Ok(Route::default());
        }
        let mut slice_path = |start: usize, end: usize| {
            let slice = area.slice(axis, lines.start + start..lines.start + end);
            self.path(slice, inner_axes, advanced(entry, axis, start), advanced(exit, axis, end))
        };
        let links = Cuts::new(area, axis).fill(lines.len());
        let last = slice_path(links * LINK, lines.len())?;
        if links == 0 {
            return Ok(last);
        }
        Ok(slice_path(0, LINK)?.repeated(links, axis.offset(LINK as isize)).then(last))
    }
}

/// Moves from the lines before `cut` to those after, level with `near`.
fn crossings(area: Area, axis: Axis, cut: usize, near: Pos) -> impl Iterator<Item = (Pos, Pos)> {
    let exits = area.squares_near(axis.square(cut, axis.other().line(near)), 4);
    exits.filter(move |&exit| axis.line(exit) < cut).flat_map(move |exit| {
        let entries = area.moves_from(exit).filter(move |&entry| axis.line(entry) >= cut);
        entries.map(move |entry| (exit, entry))
    })
}

const fn advanced(square: Pos, axis: Axis, lines: usize) -> Pos {
    axis.square(axis.line(square) + lines, axis.other().line(square))
}
