//! A two-dimensional array for boards, maps and tables, with checked positions, views,
//! neighbours, searches and symmetries.
//!
//! | Type | What it is |
//! |---|---|
//! | [`Grid`] | The array: any cells, row after row in one allocation |
//! | [`Pos`], [`Size`], [`Offset`] | A cell's address, a shape, and a signed step |
//! | [`View`], [`ViewMut`] | A borrowed rectangle of a grid |
//! | [`BitGrid`] | A set of positions, at one bit a cell |
//! | [`Symmetry`] | One of the eight ways to turn or flip a rectangle |
//!
//! Rows always come before columns. Both count from 0, and row 0 is on top. A `(usize, usize)`
//! tuple will do wherever a position or a size is wanted.
//!
//! # Make a grid and use its cells
//!
//! ```
//! use grid::{Grid, grid};
//!
//! let mut table = Grid::filled((2, 3), 0);
//! table[(1, 2)] = 7;
//! assert_eq!(table, grid![[0, 0, 0], [0, 0, 7]]);
//! assert_eq!(table.get((2, 0)), None);
//! assert!(!table.is_valid_index(-1, 0));
//!
//! for (pos, cell) in &mut table {
//!     *cell += 10 * pos.col;
//! }
//! assert_eq!(table.to_string(), " 0 10 20\n 0 10 27");
//! ```
//!
//! # Find three in a row
//!
//! Rows are slices. Columns and diagonals are iterators, double-ended and of exact size.
//!
//! ```
//! use grid::Grid;
//!
//! let game: Grid<char> = "O.X\nOX.\nX..".parse()?;
//! let across = game.rows().any(|row| row == ['X'; 3]);
//! let mut others = game.columns().chain(game.diagonals()).chain(game.anti_diagonals());
//! assert!(!across && others.any(|line| line.eq(&['X'; 3])));
//! # Ok::<(), grid::ParseGridError>(())
//! ```
//!
//! # Step, turn and measure
//!
//! The operators panic if a coordinate would be negative or overflow, as indexing does outside a
//! grid. [`Pos::checked_add`] and [`Size::step`] give `None` instead.
//!
//! ```
//! use grid::{Offset, Pos};
//!
//! let (start, heading) = (Pos::new(2, 3), Offset::UP.turned_right());
//! let end = start + heading * 2 - Offset::UP;
//! assert_eq!((end, end - start), (Pos::new(3, 5), Offset::new(1, 2)));
//! assert_eq!((start.manhattan_distance(end), start.chebyshev_distance(end)), (3, 2));
//! assert_eq!(start.checked_add(Offset::UP * 3), None);
//! ```
//!
//! # Find the way through a maze
//!
//! [`distances_from`](Grid::distances_from), [`shortest_path`](Grid::shortest_path) and
//! [`regions`](Grid::regions) move by any list of jumps.
//!
//! ```
//! use grid::{Grid, Offset};
//!
//! let maze: Grid<char> = "S.#.\n#.#.\n..#E".parse()?;
//! let is_open = |&cell: &char| cell != '#';
//! let steps = maze.distances_from((0, 0), Offset::ORTHOGONAL, is_open);
//! assert_eq!((steps[(2, 0)], steps[(2, 3)]), (Some(4), None)); // the exit is walled off
//!
//! let ride = maze.shortest_path((0, 0), (1, 3), Offset::KNIGHT, is_open); // but a knight gets in
//! assert_eq!(ride.map(|path| path.len() - 1), Some(2));
//!
//! let regions = maze.regions(Offset::ORTHOGONAL, |a, b| is_open(a) == is_open(b));
//! assert_eq!(regions.filter(|region| is_open(&maze[region[0]])).count(), 2);
//! # Ok::<(), grid::ParseGridError>(())
//! ```
//!
//! # Write a search of your own
//!
//! Neighbours come by any list of jumps, with their position, direction and cell.
//! [`wrapping_neighbours`](Grid::wrapping_neighbours) joins the opposite edges.
//!
//! ```
//! use grid::{BitGrid, Offset, Pos, grid};
//!
//! let heights = grid![[5, 4, 6], [7, 2, 1]];
//! let mut wet = BitGrid::new(heights.size())?;
//! let mut waiting = vec![Pos::new(0, 0)];
//! while let Some(pos) = waiting.pop() {
//!     if wet.insert(pos)? {
//!         let around = heights.neighbours(pos, Offset::ORTHOGONAL);
//!         waiting.extend(around.filter(|next| *next.cell < heights[pos]).map(|next| next.pos));
//!     }
//! }
//! let houses = BitGrid::from_positions(heights.size(), [(0, 2), (1, 2)])?;
//! assert_eq!((&houses - &wet).to_string(), "..#\n..."); // the dry one
//! # Ok::<(), grid::Error>(())
//! ```
//!
//! # Slide a window
//!
//! ```
//! use grid::{Pos, grid};
//!
//! let table = grid![[1, 0, 2], [0, 3, 4], [9, 0, 0]];
//! let sums = table.windows((2, 2)).map(|(corner, window)| (window.cells().sum::<i32>(), corner));
//! assert_eq!(sums.max(), Some((12, Pos::new(1, 0))));
//! ```
//!
//! # Edit a part, grow and turn
//!
//! ```
//! use grid::grid;
//!
//! let mut table = grid![[1, 2, 3], [4, 5, 6]];
//! table.view_mut(.., 1..).unwrap().flip_up_down();
//! assert_eq!(table, grid![[1, 5, 6], [4, 2, 3]]);
//!
//! table.push_row([7, 8, 9])?;
//! table.remove_column(0);
//! table.rotate_clockwise();
//! assert_eq!(table, grid![[8, 2, 5], [9, 3, 6]]);
//! # Ok::<(), grid::Error>(())
//! ```
//!
//! # Take sizes and squares from a user
//!
//! ```
//! use grid::{Grid, Pos, Size};
//!
//! let size: Size = "8x10".parse()?;
//! assert_eq!(size.parse_square("j8")?, Pos::new(0, 9)); // a1 is at the bottom left
//! assert!(Grid::try_filled(size, 0).is_ok());
//! assert!(Grid::try_filled("4000000000".parse::<Size>()?, 0).is_err());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Features
//!
//! The crate is `no_std` with `alloc`, and has no `unsafe` code. Its one feature is off by default:
//!
//! - `serde` stores [`Grid`], [`BitGrid`], [`Pos`], [`Size`], [`Offset`] and [`Symmetry`]. Reading
//!   checks what the constructors check, and later releases will read the same forms.
//!
//! # Limits
//!
//! The cells of one grid may take up to [`MAX_BYTES`]. A size that is larger, overflows or cannot
//! be allocated is an [`Error`]. Only indexing, the operators, the turns of an [`Offset`] and the
//! short ways to make a grid can panic, such as [`Grid::filled`] and [`Grid::map`]; each says so,
//! and names a way that does not.
//!
//! There is no matrix arithmetic, and no sparse or unbounded storage. A search counts jumps, and
//! gives them no weights.
//!
//! # Using it beside the other `grid`
//!
//! This library's package is `chess-grid`, because another is published as `grid`. To depend on
//! both, rename either one:
//!
//! ```toml
//! [dependencies]
//! grid = "1"
//! board = { package = "chess-grid", version = "0.1" } # use board::Grid;
//! ```

#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]

extern crate alloc;

mod arithmetic;
mod bit_grid;
mod error;
mod grid;
mod iter;
mod landings;
mod layout;
mod limit;
mod neighbour;
mod offset;
mod parse;
mod pos;
mod size;
mod square_name;
mod symmetry;
mod view;

pub use crate::bit_grid::{BitGrid, BitIter};
pub use crate::error::{Axis, Error};
pub use crate::grid::{Grid, ParseGridError};
pub use crate::iter::{IntoIter, Iter, IterMut, Line, LineMut};
pub use crate::limit::MAX_BYTES;
pub use crate::neighbour::Neighbour;
pub use crate::offset::Offset;
pub use crate::parse::{ParseSizeError, ParseSquareError};
pub use crate::pos::Pos;
pub use crate::size::{Positions, Size};
pub use crate::square_name::SquareName;
pub use crate::symmetry::Symmetry;
pub use crate::view::{View, ViewMut};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;
