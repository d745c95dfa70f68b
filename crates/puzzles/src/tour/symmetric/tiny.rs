//! Symmetric tours of a handful of squares, by trying every path.

use grid::Pos;

use super::diagram::move_without_image;
use crate::control::Pacer;
use crate::error::Stop;
use crate::geometry::SymmetryGroup;
use crate::tour::conditions::Conditions;

/// With more squares, a quotient's cycle has at least three vertices and its path at least one.
const MAX_SQUARES: u64 = 8;

/// The solutions that `group` keeps, if the puzzle is too small to fold.
pub(in crate::tour) fn tours_if_tiny(
    conditions: &Conditions,
    group: SymmetryGroup,
    pacer: &mut Pacer,
) -> Result<Option<Vec<Vec<Pos>>>, Stop> {
    if conditions.len > MAX_SQUARES {
        return Ok(None);
    }
    let Conditions { size, ref leapers, closed, ref holes, ref pinned, .. } = *conditions;
    let free: Vec<Pos> = size.positions().filter(|square| !holes.contains(square)).collect();
    let is_solution = |path: &[Pos]| {
        let (first, last) = (path[0], path[path.len() - 1]);
        (!closed || path.len() >= 3 && leapers.connects(last, first))
            && (!conditions.wants_cycles() || first == free[0] && path[1] < last)
            && group
                .members()
                .skip(1)
                .all(|by| move_without_image(path, closed, size, by).is_none())
    };
    let (mut tours, mut unfinished) = (Vec::new(), vec![Vec::new()]);
    while let Some(path) = unfinished.pop() {
        pacer.spend(MAX_SQUARES)?;
        let given = pinned.get(&(path.len() as u64 + 1));
        let may_follow = |square: &&Pos| {
            !path.contains(*square)
                && given.is_none_or(|given| given == *square)
                && path.last().is_none_or(|&last| leapers.connects(last, **square))
        };
        unfinished
            .extend(free.iter().filter(may_follow).map(|&next| [&path[..], &[next]].concat()));
        if path.len() == free.len() && is_solution(&path) {
            tours.push(path);
        }
    }
    Ok(Some(tours))
}
