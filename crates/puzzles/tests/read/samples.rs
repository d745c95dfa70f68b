//! The sample files get the verdicts in their index.

use std::fmt::Debug;
use std::fs;
use std::path::Path;

use puzzles::read::{ReadError, Reader, Reading};
use puzzles::{Error, Queens, Size};

use crate::{only, sentences};

pub(crate) struct Sample {
    pub(crate) file: String,
    pub(crate) kind: String,
    pub(crate) text: String,
    size: Size,
    expected: String,
}

pub(crate) fn text_of(file: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/samples");
    fs::read_to_string(folder.join(file)).unwrap()
}

pub(crate) fn all() -> Vec<Sample> {
    let sample = |line: &str| {
        let fields: Vec<&str> = line.split(',').collect();
        Sample {
            file: fields[0].into(),
            kind: fields[1].into(),
            text: text_of(fields[0]),
            size: Size::new(fields[2].parse().unwrap(), fields[3].parse().unwrap()),
            expected: fields[4].into(),
        }
    };
    text_of("index.csv").lines().skip(1).map(sample).collect()
}

fn shown(reading: &Reading<impl Debug>) -> String {
    format!("{:?}", (reading.read_as(), reading.puzzle()))
}

/// Everything that is read from a text of this kind, except where in the text it was.
pub(crate) fn contents(kind: &str, text: &[u8]) -> Result<Vec<String>, ReadError> {
    let reader = Reader::new();
    macro_rules! claims {
        ($claims:expr) => {
            $claims
                .iter()
                .map(|c| format!("{:?}", (c.read_as(), c.puzzle(), c.squares(), c.report())))
                .collect()
        };
    }
    Ok(match kind {
        "tour" => claims!(reader.tours(text)?),
        "queens" => claims!(reader.placements(text)?),
        "tour-clues" => vec![shown(&reader.tour_clues(text)?)],
        "holey-board" => vec![shown(&reader.tour_board(text)?)],
        "queens-regions" => vec![shown(&reader.regions(text)?)],
        _ => vec![shown(&reader.queens_board(text)?)],
    })
}

fn verdict(Sample { kind, text, .. }: &Sample) -> Result<(Size, &'static str), ReadError> {
    let reader = Reader::new();
    let validity = |is_valid| if is_valid { "valid" } else { "invalid" };
    let number = |count: usize| ["impossible", "one solution", "two solutions"][count];
    Ok(match kind.as_str() {
        "tour" => {
            let claim = only(reader.tours(text));
            (claim.puzzle().size(), validity(claim.report().is_valid()))
        }
        "queens" => {
            let claims = reader.placements(text)?;
            (claims[0].puzzle().size(), validity(claims.iter().all(|c| c.report().is_valid())))
        }
        "tour-clues" => {
            let puzzle = reader.tour_clues(text)?.into_puzzle();
            (puzzle.size(), number(puzzle.solutions()?.count()))
        }
        "holey-board" => {
            let puzzle = reader.tour_board(text)?.into_puzzle();
            match puzzle.solve() {
                Err(Error::Impossible(_)) => (puzzle.size(), "impossible"),
                outcome => (outcome?.size(), "solved"),
            }
        }
        "queens-regions" => {
            let puzzle = reader.regions(text)?.into_puzzle();
            (puzzle.size(), number(puzzle.solutions()?.count()))
        }
        _ => {
            let puzzle = reader.queens_board(text)?.into_puzzle();
            (puzzle.size(), number(puzzle.solutions()?.count()))
        }
    })
}

#[test]
fn every_sample_gets_its_verdict() {
    let samples = all();
    assert_eq!(samples.len(), 28);
    for sample in samples {
        assert_eq!(
            verdict(&sample),
            Ok((sample.size, sample.expected.as_str())),
            "{}",
            sample.file
        );
    }
}

fn tour_faults(file: &str) -> Vec<String> {
    sentences(only(Reader::new().tours(text_of(file))).report().faults())
}

#[test]
fn faults_are_named_with_their_place() {
    assert_eq!(
        tour_faults("t09_transcript_swapped.txt"),
        [
            "17 at d3 is not a knight's move from 16 at a6",
            "19 at f2 is not a knight's move from 18 at c5",
        ],
    );
    assert_eq!(tour_faults("t10_stuck_zeros.txt")[0], "28 to 64 are missing");
    assert_eq!(
        tour_faults("t12_algebraic_repeat.txt"),
        ["25 at c5 repeats the square of 23", "b2 is never visited"],
    );
    assert_eq!(tour_faults("t15_tutorial_output.txt")[1], "1 to 7 are missing");
    let matrix = only(Reader::new().placements(text_of("q04_01_matrix_clash.txt")));
    assert_eq!(
        sentences(matrix.report().faults()),
        [
            "b3 and c2 attack each other along a diagonal",
            "a5 and e1 attack each other along a diagonal",
        ],
    );
}

#[test]
fn a_straight_jump_of_three_is_no_knights_move() {
    assert_eq!(
        tour_faults("t11_straight_jump.json"),
        ["11 at a2 is not a knight's move from 10 at d2"],
    );
}

#[test]
fn closed_tours_are_told_from_open_ones() {
    let is_closed = |file| only(Reader::new().tours(text_of(file))).report().is_closed();
    assert!(is_closed("t02_commas_crlf.txt") && is_closed("t06_algebraic_closed.txt"));
    assert!(!is_closed("t03_nested_list.json") && !is_closed("t07_long_algebraic.txt"));
}

#[test]
fn every_placement_of_a_list_is_read() {
    let claims = Reader::new().placements(text_of("q03_leetcode_rows.json")).unwrap();
    let first_columns: Vec<usize> = claims.iter().map(|claim| claim.squares()[0].col).collect();
    assert_eq!(first_columns, [1, 2, 3, 4]);
}

#[test]
fn the_clue_table_has_its_known_tour() {
    let puzzle = Reader::new().tour_clues(text_of("t14_clues_pipes.txt")).unwrap().into_puzzle();
    assert_eq!(puzzle.solve().unwrap().to_grid().unwrap().as_slice()[..5], [1, 22, 9, 16, 3]);
}

#[test]
fn csplib_079_counts_from_0_and_080_from_1() {
    let read = |file| Reader::new().queens_board(text_of(file)).unwrap().into_puzzle();
    assert_eq!(read("q07_csplib079.param"), Queens::new(12).place([(5, 9), (2, 5), (11, 2)]));
    assert_eq!(read("q09_csplib080.param"), Queens::new(6).block([(0, 1), (0, 2), (1, 0), (5, 5)]));
}
