//! Damage to one row never gives another board in silence, least of all one without that row.

use fastrand::Rng;
use puzzles::read::Reader;
use puzzles::{Grid, KnightsTour, Pos, Queens, RegionQueens};

use crate::{Seed, holds};

const SUFFIXES: [&str; 20] = [
    "};",
    "]",
    ")",
    ",",
    ";",
    " +",
    "\\",
    " // note",
    " # note",
    " oops",
    "oops",
    "!",
    " ?",
    " 7",
    " (sic)",
    ": last",
    " = 12",
    " <- look here",
    " and so on and on",
    "\"",
];

/// The rows as lines in one of the ways that people write them, and the text before and after.
fn write(rows: &[Vec<String>], rng: &mut Rng) -> (Vec<String>, [&'static str; 2]) {
    let width = rows.iter().flatten().map(String::len).max().unwrap();
    let join = |row: &[String], gap: &str| {
        row.iter().map(|cell| format!("{cell:>width$}")).collect::<Vec<_>>().join(gap)
    };
    let gap = rng.choice([if width == 1 { "" } else { " " }, " ", ",", "\t", " | "]).unwrap();
    let style = rng.u8(..7);
    let line = |(index, row): (usize, &Vec<String>)| match style {
        0 => format!("[{}],", join(row, ", ")),
        1 => format!("  vec![{}],", join(row, ", ")),
        2 => format!("\"{}\",", join(row, if width == 1 { "" } else { " " })),
        3 => format!("Row {index}: {}", join(row, " ")),
        _ => join(row, gap),
    };
    let around = match (style, rng.u8(..3)) {
        (0..3, 0) => ["board = [\n", "];\n"],
        (_, 1) => ["My board\n", "Goodbye\n"],
        _ => ["", ""],
    };
    (rows.iter().enumerate().map(line).collect(), around)
}

/// The whole text, and the same with one row cut, lengthened or given a suffix.
fn whole_and_damaged(rows: &[Vec<String>], rng: &mut Rng) -> [String; 2] {
    let (mut lines, [before, after]) = write(rows, rng);
    let end = rng.choice(["\n", "\n", "\r\n", "\n\n"]).unwrap();
    let text = |lines: &[String]| format!("{before}{}{end}{after}", lines.join(end));
    let whole = text(&lines);
    let index = rng.choice([0, rows.len() - 1, rng.clone().usize(..rows.len())]).unwrap();
    let line = &mut lines[index];
    // A row that is cut keeps its first cell, or nothing would tell of it.
    let label = line.find([':', '[', '"']).map_or(0, |at| at + 1);
    let first = label + line[label..].find(&rows[index][0]).unwrap() + rows[index][0].len();
    match rng.u8(..3) {
        // A cut that leaves the last separator is a whole row with a blank cell.
        0 => {
            let cut = &line[..rng.usize(first..=line.len())];
            *line = cut.trim_end_matches([',', '|', ' ', '\t']).into();
        }
        1 => {
            let from = rng.usize(first..=line.len());
            let tail = line[from..].to_owned();
            *line += &tail;
        }
        _ => *line += rng.choice(SUFFIXES).unwrap(),
    }
    [whole, text(&lines)]
}

fn cells(grid: &Grid<impl ToString>) -> Vec<Vec<String>> {
    grid.as_slice()
        .chunks(grid.size().cols)
        .map(|row| row.iter().map(ToString::to_string).collect())
        .collect()
}

#[test]
fn a_puzzle_is_the_same_or_refused() {
    fn property(Seed(seed): Seed) {
        let rng = &mut Rng::with_seed(seed);
        let (rows, cols) = (rng.usize(4..9), rng.usize(4..9));
        let [free, hole] = rng
            .choice([[".", "#"], [".", "#"], ["0", "#"], ["_", "#"], ["x", "#"], ["-", "#"]])
            .unwrap();
        let mut board = |size: (usize, usize), piece| {
            let marked = Pos::new(rng.usize(..size.0), rng.usize(..size.1));
            cells(&Grid::from_fn(size, |at| {
                if at == marked {
                    piece
                } else if rng.u8(..7) == 0 {
                    hole
                } else {
                    free
                }
            }))
        };
        let (tour, queens) = (board((rows, cols), "S"), board((rows, rows), "Q"));
        let mut same = |rows: &[Vec<String>], read: &dyn Fn(&str) -> Option<String>| {
            let [whole, damaged] = whole_and_damaged(rows, rng);
            let (wanted, found) = (read(&whole), read(&damaged));
            assert!(wanted.is_some(), "{whole}");
            assert!(found.is_none() || found == wanted, "{damaged}\n{found:?}");
        };
        let reader = Reader::new();
        same(&tour, &|text| Some(format!("{:?}", reader.tour_board(text).ok()?.puzzle())));
        same(&queens, &|text| Some(format!("{:?}", reader.queens_board(text).ok()?.puzzle())));
        // Each region is a column, but for some squares that join the region on their left.
        let region = |at: Pos| {
            at.col - usize::from(at.row > 0 && at.col > 0 && seed >> (at.row * 8 + at.col) & 1 == 1)
        };
        let labels = Grid::from_fn((rows, rows), |at| char::from(b'A' + region(at) as u8));
        assert!(RegionQueens::new(&labels).is_ok());
        same(&cells(&labels), &|text| Some(reader.regions(text).ok()?.puzzle().to_string()));
    }
    holds(400, property as fn(_));
}

#[test]
fn an_answer_is_the_same_or_refused_or_has_a_fault_and_all_its_rows() {
    fn property(Seed(seed): Seed) {
        let rng = &mut Rng::with_seed(seed);
        let tour = KnightsTour::new((rng.usize(5..9), rng.usize(5..9))).solve().unwrap();
        let [whole, damaged] = whole_and_damaged(&cells(&tour.to_grid().unwrap()), rng);
        assert!(Reader::new().tours(&whole).unwrap()[0].report().is_valid(), "{whole}");
        for claim in Reader::new().tours(&damaged).unwrap_or_default() {
            assert!(claim.puzzle().size().rows >= tour.size().rows, "{damaged}");
            assert!(
                !claim.report().is_valid() || claim.squares().iter().copied().eq(&tour),
                "{damaged}"
            );
        }

        let placement = Queens::new(rng.usize(4..9)).seed(seed).solve().unwrap();
        let marks = rng.choice([[".", "Q"], ["0", "1"], ["-", "Q"], ["_", "x"]]).unwrap();
        let board = Grid::from_fn(placement.size(), |at| {
            marks[usize::from(placement.columns()[at.row] == at.col)]
        });
        let [whole, damaged] = whole_and_damaged(&cells(&board), rng);
        assert!(Reader::new().placements(&whole).unwrap()[0].report().is_valid(), "{whole}");
        for claim in Reader::new().placements(&damaged).unwrap_or_default() {
            assert!(claim.puzzle().size().rows >= placement.len(), "{damaged}");
            assert!(
                !claim.report().is_valid() || claim.squares().iter().copied().eq(placement.iter()),
                "{damaged}"
            );
        }
    }
    holds(400, property as fn(_));
}

/// Rows of under four cells look most like captions.
#[test]
fn no_short_row_is_passed_over() {
    fn property(Seed(seed): Seed) {
        let rng = &mut Rng::with_seed(seed);
        let tour = KnightsTour::new((rng.usize(10..14), 3)).solve().unwrap();
        let shape = rng.u8(..4);
        let fields = |(step, at): (usize, Pos)| match shape {
            0 => vec![at.row + 1, at.col + 1],
            1 => vec![step, at.row, at.col],
            _ => vec![at.row, at.col, step],
        };
        let list = (1..).zip(&tour).map(|it| fields(it).iter().map(usize::to_string).collect());
        let rows = if shape == 3 { cells(&tour.to_grid().unwrap()) } else { list.collect() };
        let [whole, damaged] = whole_and_damaged(&rows, rng);
        assert!(Reader::new().tours(&whole).unwrap()[0].report().is_valid(), "{whole}");
        let lines: Vec<&str> = damaged.lines().collect();
        for claim in Reader::new().tours(&damaged).unwrap_or_default() {
            let mut passed_over = claim.passed_over().iter().cloned().flatten();
            // One number at the edge of a list is as likely its board's size.
            let is_row = |line: usize| {
                let text = lines[line - 1];
                let labelled = text.split_once(": ").filter(|(label, _)| label.starts_with("Row"));
                let cells = labelled.map_or(text, |(_, cells)| cells);
                let numbers = cells.split(|c: char| !c.is_ascii_digit());
                numbers.filter(|number| !number.is_empty()).count() > usize::from(shape < 3)
            };
            assert!(!passed_over.any(is_row), "{damaged}\n{:?}", claim.passed_over());
        }
    }
    holds(1500, property as fn(_));
}
