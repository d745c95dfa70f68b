//! Indexing, iterating and transposing, against the `grid` crate, ndarray and a bare `Vec`.
//!
//! Each `ratio/` line compares with whichever of the three is fastest at that job, and the target
//! is 0.91x or more. Both crates can transpose by relabelling their axes, which moves no cell and
//! leaves the cost to whoever reads the rows. So `transpose` times a result that is stored row
//! after row, and `iterate/columns` times reading in transposed order.

use std::hint::black_box;
use std::time::Duration;

use benches::timing::{brief_criterion, compare, is_selected, median, time};
use grid::Grid;
use ndarray::Array2;

/// One that fits the cache, one that is not square, and one whose columns evict each other.
const SIZES: [(usize, usize); 3] = [(100, 100), (1000, 1500), (1024, 1024)];

/// Small jobs are repeated until a timing covers this many cells.
const CELLS_PER_TIMING: usize = 1_000_000;

const ROUNDS: usize = 41;

/// The same numbers in each container. Only the one being timed holds them, so that all meet the
/// same addresses and the same cache.
struct Table {
    rows: usize,
    cols: usize,
    cells: Vec<u32>,
    /// As many positions as there are cells, in no order.
    scattered: Vec<(usize, usize)>,
}

type Scattered<'a> = &'a [(usize, usize)];

/// A bare `Vec` with its size.
struct Bare {
    rows: usize,
    cols: usize,
    cells: Vec<u32>,
}

/// One job, written in the natural way for each container. Each returns a checksum.
struct Job {
    name: &'static str,
    ours: fn(&mut Grid<u32>, Scattered) -> u32,
    peer: fn(&mut peer_grid::Grid<u32>, Scattered) -> u32,
    ndarray: fn(&mut Array2<u32>, Scattered) -> u32,
    bare: fn(&mut Bare, Scattered) -> u32,
}

#[derive(Clone, Copy, Debug)]
enum Container {
    Ours,
    GridCrate,
    Ndarray,
    Vec,
}

const RIVALS: [Container; 3] = [Container::GridCrate, Container::Ndarray, Container::Vec];

impl Table {
    fn new((rows, cols): (usize, usize)) -> Self {
        let scramble = |i: usize| ((i as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 33) as usize;
        let area = rows * cols;
        let cells = (0..area).map(|i| scramble(i) as u32).collect();
        let scattered =
            (0..area).map(|i| (scramble(i) / cols % rows, scramble(i) % cols)).collect();
        Self { rows, cols, cells, scattered }
    }

    /// Lends the cells to `container` and runs `job` there. Gives the time and the last checksum.
    fn run(&mut self, job: &Job, container: Container, times: u64) -> (Duration, u32) {
        let (rows, cols, cells) = (self.rows, self.cols, std::mem::take(&mut self.cells));
        let outcome;
        self.cells = match container {
            Container::Ours => {
                let mut table = Grid::from_vec((rows, cols), cells).unwrap();
                outcome = self.repeat(job.ours, &mut table, times);
                table.into_vec()
            }
            Container::GridCrate => {
                let mut table = peer_grid::Grid::from_vec(cells, cols);
                outcome = self.repeat(job.peer, &mut table, times);
                table.into_vec()
            }
            Container::Ndarray => {
                let mut table = Array2::from_shape_vec((rows, cols), cells).unwrap();
                outcome = self.repeat(job.ndarray, &mut table, times);
                table.into_raw_vec_and_offset().0
            }
            Container::Vec => {
                let mut table = Bare { rows, cols, cells };
                outcome = self.repeat(job.bare, &mut table, times);
                table.cells
            }
        };
        outcome
    }

    fn repeat<C>(
        &self,
        job: fn(&mut C, Scattered) -> u32,
        table: &mut C,
        times: u64,
    ) -> (Duration, u32) {
        let mut checksum = 0;
        let elapsed = time(|| {
            for _ in 0..times {
                checksum = black_box(black_box(job)(table, &self.scattered));
            }
        });
        (elapsed, checksum)
    }
}

fn sum<'a>(cells: impl IntoIterator<Item = &'a u32>) -> u32 {
    cells.into_iter().fold(0, |sum, &cell| sum.wrapping_add(cell))
}

fn mix(sum: u32, value: u32) -> u32 {
    sum.rotate_left(1) ^ value
}

fn weigh(sum: u32, (row, col): (usize, usize), cell: u32) -> u32 {
    sum.wrapping_add(cell ^ (row + col) as u32)
}

#[inline(always)]
fn sum_in_order(rows: usize, cols: usize, cell: impl Fn(usize, usize) -> u32) -> u32 {
    let mut sum = 0_u32;
    for row in 0..rows {
        for col in 0..cols {
            sum = sum.wrapping_add(cell(row, col));
        }
    }
    sum
}

/// Calls `swap` on each pair of positions that mirror each other in a square.
#[inline(always)]
fn swap_mirrored(side: usize, mut swap: impl FnMut(usize, usize)) {
    for row in 0..side {
        for col in 0..row {
            swap(row, col);
        }
    }
}

/// A cell off the diagonal, as the checksum of a transposed copy.
fn probe(cells: Vec<u32>) -> u32 {
    black_box(cells)[1]
}

const JOBS: [Job; 8] = [
    Job {
        name: "index/in-order",
        ours: |t, _| sum_in_order(t.size().rows, t.size().cols, |row, col| t[(row, col)]),
        peer: |t, _| sum_in_order(t.rows(), t.cols(), |row, col| t[(row, col)]),
        ndarray: |t, _| sum_in_order(t.nrows(), t.ncols(), |row, col| t[(row, col)]),
        bare: |t, _| sum_in_order(t.rows, t.cols, |row, col| t.cells[row * t.cols + col]),
    },
    Job {
        name: "index/scattered",
        ours: |t, at| sum(at.iter().map(|&pos| &t[pos])),
        peer: |t, at| sum(at.iter().map(|&pos| &t[pos])),
        ndarray: |t, at| sum(at.iter().map(|&pos| &t[pos])),
        bare: |t, at| sum(at.iter().map(|&(row, col)| &t.cells[row * t.cols + col])),
    },
    // Above, the `Vec` alone lets a column that is too large read from the next row.
    Job {
        name: "index/scattered-all-checked",
        ours: |t, at| sum(at.iter().map(|&pos| &t[pos])),
        peer: |t, at| sum(at.iter().map(|&pos| &t[pos])),
        ndarray: |t, at| sum(at.iter().map(|&pos| &t[pos])),
        bare: |t, at| {
            sum(at.iter().map(|&(row, col)| {
                assert!(row < t.rows && col < t.cols);
                &t.cells[row * t.cols + col]
            }))
        },
    },
    Job {
        name: "iterate/cells",
        ours: |t, _| sum(t.cells()),
        peer: |t, _| sum(t.iter()),
        ndarray: |t, _| sum(t.iter()),
        bare: |t, _| sum(&t.cells),
    },
    Job {
        name: "iterate/positions",
        ours: |t, _| t.iter().fold(0, |sum, (pos, &cell)| weigh(sum, pos.into(), cell)),
        peer: |t, _| t.indexed_iter().fold(0, |sum, (pos, &cell)| weigh(sum, pos, cell)),
        ndarray: |t, _| t.indexed_iter().fold(0, |sum, (pos, &cell)| weigh(sum, pos, cell)),
        bare: |t, _| {
            t.cells.chunks_exact(t.cols).enumerate().fold(0, |sum, (row, cells)| {
                cells.iter().enumerate().fold(sum, |sum, (col, &cell)| weigh(sum, (row, col), cell))
            })
        },
    },
    Job {
        name: "iterate/rows",
        ours: |t, _| t.rows().map(sum).fold(0, mix),
        peer: |t, _| t.iter_rows().map(sum).fold(0, mix),
        ndarray: |t, _| t.rows().into_iter().map(sum).fold(0, mix),
        bare: |t, _| t.cells.chunks_exact(t.cols).map(sum).fold(0, mix),
    },
    Job {
        name: "iterate/columns",
        ours: |t, _| t.columns().map(sum).fold(0, mix),
        peer: |t, _| t.iter_cols().map(sum).fold(0, mix),
        ndarray: |t, _| t.columns().into_iter().map(sum).fold(0, mix),
        bare: |t, _| (0..t.cols).map(|col| sum(t.cells[col..].iter().step_by(t.cols))).fold(0, mix),
    },
    Job {
        name: "transpose/copy",
        ours: |t, _| probe(t.transposed().into_vec()),
        peer: |t, _| {
            let mut cells = Vec::with_capacity(t.rows() * t.cols());
            t.iter_cols().for_each(|column| cells.extend(column));
            probe(cells)
        },
        ndarray: |t, _| probe(t.t().as_standard_layout().into_owned().into_raw_vec_and_offset().0),
        bare: |t, _| probe(bare_transposed(t)),
    },
];

/// A square is transposed by swaps, and any other rectangle is replaced with a copy.
const TRANSPOSE_IN_PLACE: Job = Job {
    name: "transpose/in-place",
    ours: |t, _| {
        t.transpose();
        t[(0, 1)]
    },
    peer: |t, _| {
        if t.rows() == t.cols() {
            swap_mirrored(t.rows(), |row, col| t.swap((row, col), (col, row)));
        } else {
            let mut cells = Vec::with_capacity(t.rows() * t.cols());
            t.iter_cols().for_each(|column| cells.extend(column));
            *t = peer_grid::Grid::from_vec(cells, t.rows());
        }
        t[(0, 1)]
    },
    ndarray: |t, _| {
        if t.is_square() {
            swap_mirrored(t.nrows(), |row, col| t.swap((row, col), (col, row)));
        } else {
            *t = t.t().as_standard_layout().into_owned();
        }
        t[(0, 1)]
    },
    bare: |t, _| {
        let Bare { rows, cols, .. } = *t;
        if rows == cols {
            swap_mirrored(rows, |row, col| t.cells.swap(row * cols + col, col * cols + row));
        } else {
            *t = Bare { rows: cols, cols: rows, cells: bare_transposed(t) };
        }
        t.cells[1]
    },
};

fn bare_transposed(&Bare { rows, cols, ref cells }: &Bare) -> Vec<u32> {
    let mut transposed = Vec::with_capacity(cells.len());
    for col in 0..cols {
        transposed.extend((0..rows).map(|row| cells[row * cols + col]));
    }
    transposed
}

/// Checks that all four agree, and prints our speed as a ratio to the fastest rival's.
fn compare_with_fastest(label: &str, job: &Job, size: (usize, usize)) {
    let checksum = |container| Table::new(size).run(job, container, 1).1;
    assert_eq!(RIVALS.map(checksum), [checksum(Container::Ours); 3], "{label}");

    let table = std::cell::RefCell::new(Table::new(size));
    let times = CELLS_PER_TIMING.div_ceil(size.0 * size.1) as u64;
    let run = |container| table.borrow_mut().run(job, container, times).0;
    let trials: Vec<_> = (0..ROUNDS / 4).map(|_| RIVALS.map(run)).collect();
    let fastest =
        (0..RIVALS.len()).min_by_key(|&i| median(trials.iter().map(|trial| trial[i]).collect()));
    let fastest = RIVALS[fastest.unwrap()];
    compare(
        &format!("{label} against {fastest:?}"),
        ROUNDS,
        || run(fastest),
        || run(Container::Ours),
    );
}

fn main() {
    let mut criterion = brief_criterion();
    for job in JOBS.iter().chain([&TRANSPOSE_IN_PLACE]) {
        for size in SIZES {
            let label = format!("grid/{}/{}x{}", job.name, size.0, size.1);
            let mut table = Table::new(size);
            for container in RIVALS.into_iter().chain([Container::Ours]) {
                criterion.bench_function(&format!("{label}/{container:?}"), |bencher| {
                    bencher.iter_custom(|times| table.run(job, container, times).0);
                });
            }
            if is_selected(&label) {
                compare_with_fastest(&label, job, size);
            }
        }
    }
    criterion.final_summary();
}
