//! A tour's diagram: its moves, in no order or direction.

use grid::{Pos, Size, Symmetry};

/// The first move of a tour whose image is no move of it. It takes two squares' memory a square.
pub(in crate::tour) fn move_without_image(
    path: &[Pos],
    closed: bool,
    size: Size,
    symmetry: Symmetry,
) -> Option<[Pos; 2]> {
    let next = path.iter().skip(1).chain(path.first().filter(|_| closed));
    let mut moves = path.iter().zip(next).map(|(&from, &to)| [from, to]);
    let line = |[from, to]: [Pos; 2]| [from.min(to), from.max(to)];
    let mut diagram: Vec<[Pos; 2]> = moves.clone().map(line).collect();
    diagram.sort_unstable();
    moves.find(|&[from, to]| {
        let image = symmetry.apply(from, size).zip(symmetry.apply(to, size));
        image.is_none_or(|image| diagram.binary_search(&line(image.into())).is_err())
    })
}
