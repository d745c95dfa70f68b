//! What regions look like: figures that are laid down whole, and habits of growth.

use grid::{Grid, Offset, Pos, Size, Symmetry};

use crate::random::Random;

/// Bars, letters, crosses and rings, with a slash between rows. Any turn or flip may be used.
const FIGURES: &[&str] = &[
    "###",
    "####",
    "#####",
    "######",
    "##/##",
    "###/###",
    "#../#../###",
    "#../#../#../###",
    "###/.#./.#.",
    "###/.#./.#./.#.",
    "#.#/#.#/###",
    "#.#/#.#/#.#/###",
    "#..#/#..#/####",
    "#.#/###/#.#",
    "##./.#./.##",
    "#../##./.##",
    "###/#../##./#..",
    "###/#../###/#../###",
    ".#./###/.#.",
    "..#../..#../#####/..#../..#..",
    "####/#..#/#..#/####",
    "#####/#...#/#...#/#####",
    "#####/#...#/#...#/#...#/#####",
];

/// The squares of a random figure, in a corner of the plane.
pub(super) fn random_figure(random: &mut Random) -> Vec<Pos> {
    let rows: Vec<&[u8]> =
        FIGURES[random.below(FIGURES.len())].split('/').map(str::as_bytes).collect();
    let size = Size::new(rows.len(), rows[0].len());
    let symmetry = Symmetry::ALL[random.below(Symmetry::ALL.len())];
    let squares = size.positions().filter(|at| rows[at.row][at.col] == b'#');
    squares.filter_map(|at| symmetry.apply(at, size)).collect()
}

/// How a region likes to grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Habit {
    /// It is a figure, or as small as it is meant to be, and takes only what no other region can.
    Finished,
    /// It fills its own corners first. Regions with more appetite grow faster.
    Compact { appetite: u64 },
    /// It runs on in straight arms, one square wide.
    Straight,
}

impl Habit {
    /// Appetites differ widely, so that small regions mix with one or two large ones.
    pub(super) fn random(random: &mut Random) -> Self {
        if random.one_in(3) {
            Self::Straight
        } else {
            Self::Compact { appetite: 1 << random.below(4) }
        }
    }

    /// How much `region` wants `square`, which is beside it. Only the ratios matter, and they
    /// were chosen by looking at sheets of puzzles.
    pub(super) fn liking(self, regions: &Grid<u8>, region: u8, square: Pos) -> u64 {
        let is_own = |at: Option<Pos>| at.and_then(|at| regions.get(at)) == Some(&region);
        let mut sides = Offset::ORTHOGONAL.into_iter().filter(|&to| is_own(square.checked_add(to)));
        let (first, more) = (sides.next(), sides.count());
        match (self, first) {
            (Self::Finished, _) | (_, None) => 0,
            (Self::Compact { appetite }, _) => appetite << (3 * more + 1),
            (Self::Straight, Some(back)) => {
                let behind = square.checked_add(back).and_then(|at| at.checked_add(back));
                let around = Offset::DIAGONAL.into_iter();
                let corners = around.filter(|&to| is_own(square.checked_add(to))).count();
                if more == 0 && corners == 0 && is_own(behind) { 96 } else { 2 }
            }
        }
    }
}
