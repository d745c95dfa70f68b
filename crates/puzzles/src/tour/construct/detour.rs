//! Growing a path sideways.
//!
//! A corner has only two moves, so a path that does not end there makes both. One of them is
//! replaced by a detour through the next slice, whose far corner takes the next detour, and so on.

use grid::{Offset, Pos};

use super::area::{Area, Axis};
use super::attempt::{Attempt, Setback, first_fit};
use super::builder::Builder;
use super::cuts::{Cuts, LINK};
use crate::geometry::Leaper;
use crate::tour::path::Route;

/// What lies on one side of a covered slice. Depths count lines away from that slice.
#[derive(Clone, Copy, Debug)]
struct Wing {
    area: Area,
    axis: Axis,
    /// The line at depth 0.
    nearest: usize,
    /// 1 if lines grow with depth, -1 if they shrink.
    outwards: isize,
    /// The lines of the other axis that the replaced moves join: an edge, and the third from it.
    rails: [usize; 2],
}

impl Builder<'_> {
    /// Extends a route through `core`, a slice of `area` along the first of `axes`, to all of it.
    pub(super) fn extend(
        &mut self,
        mut route: Route,
        core: Area,
        area: Area,
        axes: &[Axis],
    ) -> Attempt<Route> {
        let (axis, inner_axes) = (axes[0], &axes[1..]);
        let (all, covered, across) = (area.lines(axis), core.lines(axis), area.lines(axis.other()));
        let corners = [[across.start, across.start + 2], [across.end - 1, across.end - 3]];
        for (lines, outwards) in [(all.start..covered.start, -1), (covered.end..all.end, 1)] {
            if lines.is_empty() {
                continue;
            }
            let nearest = if outwards > 0 { lines.start } else { lines.end - 1 };
            let area = area.slice(axis, lines);
            route = first_fit(corners, |rails| {
                let wing = Wing { area, axis, nearest, outwards, rails };
                let (out, back) = wing.open(&route, 0)?;
                Ok(join(out, self.cover(wing, inner_axes)?, back))
            })?;
        }
        Ok(route)
    }

    /// The detour through a whole wing, built from its tip inwards.
    fn cover(&mut self, wing: Wing, inner_axes: &[Axis]) -> Attempt<Route> {
        let depth = wing.area.lines(wing.axis).len();
        let links = Cuts::new(wing.area, wing.axis).fill(depth);
        let mut route = self.detour(wing, links * LINK, depth, inner_axes)?;
        if links == 0 {
            return Ok(route);
        }
        let link = self.detour(wing, 0, LINK, inner_axes)?;
        let link_at = |depth| link.clone().shifted(wing.offset(depth));
        if links % 2 == 1 {
            let (out, back) = wing.open(&link_at((links - 1) * LINK), links * LINK)?;
            route = join(out, route, back);
        }
        if links == 1 {
            return Ok(route);
        }

        // One link may have to be walked backwards to follow another, but a pair never has to.
        let (out, back) = wing.open(&link, LINK)?;
        let (out, back) = wing.open(&join(out, link_at(LINK), back), 2 * LINK)?;
        let (pairs, stride) = (links / 2, wing.offset(2 * LINK));
        let homewards = back.reversed().repeated(pairs, stride).reversed();
        Ok(join(out.repeated(pairs, stride), route, homewards))
    }

    /// A path through the depths `near..far` that can replace the corner move before them.
    fn detour(&mut self, wing: Wing, near: usize, far: usize, axes: &[Axis]) -> Attempt<Route> {
        let (one, other) = (wing.line(near as isize), wing.line(far as isize - 1));
        let slice = wing.area.slice(wing.axis, one.min(other)..one.max(other) + 1);
        let (corner, neighbour) = wing.corner_move(near);
        first_fit(slice.moves_from(corner), |from| {
            first_fit(slice.moves_from(neighbour), |to| self.path(slice, axes, from, to))
        })
    }
}

impl Wing {
    const fn line(self, depth: isize) -> usize {
        self.nearest.wrapping_add_signed(depth * self.outwards)
    }

    const fn offset(self, depth: usize) -> Offset {
        self.axis.offset(depth as isize * self.outwards)
    }

    /// The move from the corner of the slice that ends just short of `depth`.
    const fn corner_move(self, depth: usize) -> (Pos, Pos) {
        let depth = depth as isize;
        let corner = self.axis.square(self.line(depth - 1), self.rails[0]);
        (corner, self.axis.square(self.line(depth - 2), self.rails[1]))
    }

    /// Takes that move out of a route.
    fn open(self, route: &Route, depth: usize) -> Attempt<(Route, Route)> {
        let (corner, neighbour) = self.corner_move(depth);
        route.split_at_move(corner, neighbour).ok_or(Setback::NoFit)
    }
}

/// Puts a detour between two routes, facing whichever way fits.
fn join(out: Route, detour: Route, back: Route) -> Route {
    let fits = Leaper::KNIGHT.connects(out.last(), detour.first())
        && Leaper::KNIGHT.connects(detour.last(), back.first());
    out.then(if fits { detour } else { detour.reversed() }).then(back)
}
