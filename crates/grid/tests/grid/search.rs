//! The searches, against relaxing every jump until nothing changes.

use grid::{Grid, Offset, Pos, Size};
use quickcheck::Gen;

use crate::random::below;

/// Mazes of up to 7 by 7 with a start, and jumps that need not have opposites.
fn mazes() -> impl Iterator<Item = (Grid<bool>, Pos, Vec<Offset>)> {
    let mut random = Gen::from_size_and_seed(40, 3);
    (0..300).map(move |_| {
        let mut below = |bound| below(&mut random, bound);
        let size = Size::new(1 + below(7), 1 + below(7));
        let maze = Grid::from_fn(size, |_| below(5) != 3);
        let start = Pos::new(below(size.rows), below(size.cols));
        let count = below(9);
        let jumps = (0..count).map(|_| (below(5) as isize - 2, below(5) as isize - 2).into());
        (maze, start, jumps.collect())
    })
}

fn relaxed(size: Size, start: Pos, may_jump: impl Fn(Pos, Pos) -> bool) -> Grid<Option<usize>> {
    let mut distances = Grid::from_fn(size, |pos| (pos == start).then_some(0));
    loop {
        let next = Grid::from_fn(size, |to| {
            let sources = distances.iter().filter(|&(from, _)| may_jump(from, to));
            sources.filter_map(|(_, &known)| Some(known? + 1)).chain(distances[to]).min()
        });
        if next == distances {
            return distances;
        }
        distances = next;
    }
}

#[test]
fn distances_and_paths_are_the_shortest() {
    for (maze, start, jumps) in mazes() {
        let may_jump = |from: Pos, to: Pos| maze[to] && jumps.contains(&(to - from));
        let distances = maze.distances_from(start, &jumps, |&open| open);
        assert_eq!(distances, relaxed(maze.size(), start, may_jump));
        for (goal, &distance) in &distances {
            let path = maze.shortest_path(start, goal, &jumps, |&open| open);
            assert_eq!(path.as_ref().map(|path| path.len() - 1), distance);
            let Some(path) = path else { continue };
            assert_eq!((path[0], path[path.len() - 1]), (start, goal));
            assert!(path.windows(2).all(|pair| may_jump(pair[0], pair[1])));
        }
    }
}

#[test]
fn regions_are_what_each_cell_reaches() {
    for (maze, _, jumps) in mazes() {
        let joined = |a: Pos, b: Pos| {
            maze[a] == maze[b] && (jumps.contains(&(a - b)) || jumps.contains(&(b - a)))
        };
        let regions: Vec<Vec<Pos>> = maze.regions(&jumps, bool::eq).collect();
        assert!(regions.is_sorted_by_key(|region| region[0]));
        assert_eq!(regions.iter().map(Vec::len).sum::<usize>(), maze.len());
        for mut region in regions {
            let (first, reached) = (region[0], relaxed(maze.size(), region[0], joined));
            region.sort();
            assert_eq!(region[0], first);
            assert!(reached.iter().filter_map(|(pos, known)| known.and(Some(pos))).eq(region));
        }
    }
}

#[test]
fn on_an_open_board_searches_agree_with_the_distances_of_positions() {
    let (board, start) = (Grid::filled((6, 9), ()), Pos::new(4, 2));
    let by = |distance: fn(Pos, Pos) -> usize| {
        Grid::from_fn(board.size(), |pos| Some(distance(start, pos)))
    };
    let steps = board.distances_from(start, Offset::ORTHOGONAL, |()| true);
    assert_eq!(steps, by(Pos::manhattan_distance));
    assert_eq!(board.distances_from(start, Offset::KING, |()| true), by(Pos::chebyshev_distance));
}

#[test]
fn a_knight_crosses_the_board_in_six_moves() {
    let board = Grid::filled((8, 8), true);
    let moves = board.distances_from((0, 0), Offset::KNIGHT, |&free| free);
    assert_eq!(moves[(7, 7)], Some(6));
}

#[test]
fn a_path_takes_the_earliest_jump_that_it_can() {
    let board = Grid::filled((2, 3), ());
    let second = |jumps| board.shortest_path((0, 0), (1, 2), jumps, |()| true).unwrap()[1];
    assert_eq!(second([Offset::RIGHT, Offset::DOWN]), Pos::new(0, 1));
    assert_eq!(second([Offset::DOWN, Offset::RIGHT]), Pos::new(1, 0));
}

#[test]
fn nothing_is_reached_from_outside_or_by_the_longest_jumps() {
    let (board, longest) = (Grid::filled((2, 2), ()), [(isize::MIN, 0), (1, isize::MAX)]);
    assert_eq!(board.distances_from((2, 0), Offset::KING, |()| true), Grid::filled((2, 2), None));
    assert_eq!(board.shortest_path((0, 0), (0, 2), Offset::KING, |()| true), None);
    assert_eq!(board.shortest_path((2, 0), (0, 0), Offset::KING, |()| true), None);
    assert_eq!(board.regions(longest, |(), ()| true).count(), 4);
    assert_eq!(Grid::filled((usize::MAX, 0), ()).regions(Offset::KING, |(), ()| true).count(), 0);
}
