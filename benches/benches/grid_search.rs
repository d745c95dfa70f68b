//! Searching with `Grid::neighbours`, against the same search as a hand loop over `get`.
//!
//! The target of each `ratio/` line is 0.91x or more.

use std::collections::VecDeque;
use std::hint::black_box;

use benches::timing::{brief_criterion, compare, time};
use grid::{Grid, Offset, Pos};

const SIDE: usize = 500;
const ROUNDS: usize = 41;

/// A search of the open cells, which returns a checksum.
type Search = fn(&Grid<bool>) -> u64;

/// A square in which about a quarter of the cells are walls.
fn maze() -> Grid<bool> {
    let mut state = 1_u64;
    Grid::from_fn((SIDE, SIDE), |_| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        state >> 62 != 0
    })
}

/// Runs `$body` for each neighbour of `$pos`, in one of three ways.
macro_rules! each_neighbour {
    (by_hand, $maze:ident, $pos:ident, $jumps:expr, |$next:ident, $open:ident| $body:block) => {
        for jump in $jumps {
            let row = $pos.row.wrapping_add_signed(jump.rows);
            let $next = Pos::new(row, $pos.col.wrapping_add_signed(jump.cols));
            if let Some(&$open) = $maze.get($next) $body
        }
    };
    (for_loop, $maze:ident, $pos:ident, $jumps:expr, |$next:ident, $open:ident| $body:block) => {
        for next in $maze.neighbours($pos, $jumps) {
            let ($next, $open) = (next.pos, *next.cell);
            $body
        }
    };
    (for_each, $maze:ident, $pos:ident, $jumps:expr, |$next:ident, $open:ident| $body:block) => {
        $maze.neighbours($pos, $jumps).for_each(|next| {
            let ($next, $open) = (next.pos, *next.cell);
            $body
        })
    };
}

/// The sum of the breadth-first distances from the middle.
macro_rules! breadth_first {
    ($way:ident, $jumps:expr) => {
        |maze| {
            let mut distances = Grid::filled(maze.size(), u32::MAX);
            let mut waiting = VecDeque::from([Pos::new(SIDE / 2, SIDE / 2)]);
            distances[waiting[0]] = 0;
            let mut sum = 0;
            while let Some(pos) = waiting.pop_front() {
                let distance = distances[pos];
                sum += u64::from(distance);
                each_neighbour!($way, maze, pos, $jumps, |next, open| {
                    if open && distances[next] == u32::MAX {
                        distances[next] = distance + 1;
                        waiting.push_back(next);
                    }
                });
            }
            sum
        }
    };
}

/// The open neighbours of every cell, added up.
macro_rules! census {
    ($way:ident, $jumps:expr) => {
        |maze| {
            let mut sum = 0;
            for pos in maze.size().positions() {
                each_neighbour!($way, maze, pos, $jumps, |_next, open| {
                    sum += u64::from(open);
                });
            }
            sum
        }
    };
}

macro_rules! each_way {
    ($name:literal, $search:ident, $jumps:expr) => {
        ($name, $search!(by_hand, $jumps), [$search!(for_loop, $jumps), $search!(for_each, $jumps)])
    };
}

const SEARCHES: [(&str, Search, [Search; 2]); 5] = [
    each_way!("orthogonal", breadth_first, Offset::ORTHOGONAL),
    each_way!("king", breadth_first, Offset::KING),
    each_way!("knight", breadth_first, Offset::KNIGHT),
    each_way!("unknown-jumps", breadth_first, black_box(&Offset::KNIGHT[..])),
    each_way!("census", census, Offset::KING),
];

fn main() {
    let mut criterion = brief_criterion();
    let maze = maze();
    for (name, by_hand, ours) in SEARCHES {
        for (way, ours) in ["for", "for_each"].into_iter().zip(ours) {
            let label = format!("grid_search/{name}/{way}");
            assert_eq!(ours(&maze), by_hand(&maze), "{label}");
            criterion.bench_function(&label, |bencher| bencher.iter(|| ours(&maze)));
            let run = |search: Search| time(|| black_box(search)(&maze));
            compare(&label, ROUNDS, || run(by_hand), || run(ours));
        }
    }
    criterion.final_summary();
}
