//! One solution of N-Queens on an empty board, by formula.
//!
//! Two staircases of knight's moves, one on the odd columns and one on the even, solve the board
//! unless n leaves 2 or 3 when divided by 6. There, moving a few queens mends the clashes.

/// The column of each row's queen, or `None` for the two sizes that have no solution.
pub(crate) fn staircases(n: usize) -> Option<impl Iterator<Item = usize>> {
    if n == 2 || n == 3 {
        return None;
    }
    let stairs = move |first: usize| (first..n).step_by(2);
    let (upper, between, lower, last): (_, &[usize], _, &[usize]) = match n % 6 {
        2 => (stairs(1), &[2, 0], stairs(6), &[4]),
        3 => (stairs(3), &[1], stairs(4), &[0, 2]),
        _ => (stairs(1), &[], stairs(0), &[]),
    };
    Some(upper.chain(between.iter().copied()).chain(lower).chain(last.iter().copied()))
}
