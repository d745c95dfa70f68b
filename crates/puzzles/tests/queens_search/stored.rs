//! The stored forms, which every later release must open.

use std::fmt::Debug;

use puzzles::chess_core::PieceKind;
use puzzles::{Advice, Deduction, Error, KnightsTour, Level, Marks};
use puzzles::{Arrangement, Domination, Independence, Placement, Queens, RegionQueens, Turn};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::oracle::regions;

#[track_caller]
fn assert_stored_as<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, json: &str) {
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(serde_json::from_str::<T>(json).unwrap(), value);
    assert_eq!(postcard::from_bytes::<T>(&postcard::to_allocvec(&value).unwrap()).unwrap(), value);
}

#[track_caller]
fn assert_refused<T: DeserializeOwned + Debug>(json: &str, message: &str) {
    let error = serde_json::from_str::<T>(json).unwrap_err().to_string();
    assert!(error.contains(message), "{error}");
}

#[test]
fn a_queens_puzzle_keeps_every_setting() {
    assert_stored_as(
        Queens::new(6).place([(0, 1)]).block([(2, 2), (1, 0)]).seed(7),
        r#"{"n":6,"given":[[0,1]],"blocked":[[1,0],[2,2]],"fundamental":false,"seed":7}"#,
    );
    assert_eq!(serde_json::from_str::<Queens>(r#"{"n":8}"#).unwrap(), Queens::new(8));
    assert_refused::<Queens>(r#"{"n":8,"torus":true}"#, "torus");
}

#[test]
fn a_variant_is_stored_in_a_second_form() {
    let puzzle =
        Queens::new(13).place([(0, 1)]).seed(7).toroidal().leaper((2, 1)).symmetric(Turn::Half);
    assert_stored_as(
        puzzle.clone(),
        r#"{"n":13,"given":[[0,1]],"blocked":[],"fundamental":false,"seed":7,"toroidal":true,"leaper":[1,2],"symmetric":"half"}"#,
    );
    let marker = [255, 255, 255, 255, 255, 255, 255, 255, 255, 1];
    let bytes = [&marker[..], &[0, 13, 1, 0, 1, 0, 0, 1, 7, 1, 1, 1, 2, 1, 0]].concat();
    assert_eq!(postcard::to_allocvec(&puzzle).unwrap(), bytes);
    assert!(postcard::from_bytes::<Queens>(&[&marker[..], &[1, 13]].concat()).is_err());

    // Neither form may read into what follows it.
    let row = (Queens::new(9).fundamental(), puzzle, Queens::new(usize::MAX), 165_u8);
    let stored = postcard::to_allocvec(&row).unwrap();
    assert_eq!(stored[..5], [9, 0, 0, 1, 0]);
    assert_eq!(postcard::from_bytes(&stored), Ok(row));
    let short = serde_json::from_str::<Queens>(r#"{"n":5,"toroidal":true}"#);
    assert_eq!(short.unwrap(), Queens::new(5).toroidal());
}

#[test]
fn independence_and_domination_keep_every_setting() {
    let size = r#""size":{"rows":2,"cols":3}"#;
    let rooks = Independence::new(PieceKind::Rook, (2, 3)).place([(0, 2)]).block([(1, 0)]);
    let json =
        format!(r#"{{"piece":"rook",{size},"pieces":null,"given":[[0,2]],"blocked":[[1,0]]}}"#);
    assert_stored_as(rooks.clone(), &json);
    assert_eq!(postcard::to_allocvec(&rooks).unwrap(), [3, 2, 3, 0, 1, 0, 2, 1, 1, 0]);
    let json = format!(r#"{{"piece":"king",{size},"pieces":2,"given":[],"blocked":[]}}"#);
    assert_stored_as(Domination::new(PieceKind::King, (2, 3)).pieces(2), &json);
    assert_refused::<Domination>(&format!(r#"{{"piece":"king",{size},"total":true}}"#), "total");

    let json = |piece, squares| format!(r#"{{"piece":"{piece}",{size},"squares":{squares}}}"#);
    assert_stored_as(rooks.solve().unwrap(), &json("rook", "[[0,2],[1,1]]"));
    assert_refused::<Arrangement>(&json("rook", "[[0,2],[2,1]]"), "off the 2x3 board");
    assert_refused::<Arrangement>(&json("rook", "[[0,2],[1,1],[0,2]]"), "more than once");
    assert_refused::<Arrangement>(&json("pawn", "[]"), "pawn");
}

#[test]
fn a_placement_is_checked_by_the_rules_of_its_game() {
    assert_stored_as(Queens::new(4).solve().unwrap(), r#"{"columns":[1,3,0,2],"game":"queens"}"#);
    let answer = regions("AABB/ACBB/CCDD/CDDA").unwrap().solve().unwrap();
    assert_stored_as(answer, r#"{"columns":[1,3,0,2],"game":"regions"}"#);

    for long_diagonal in ["[0,2,4,1,3,5]", "[5,3,1,4,2,0]"] {
        assert_refused::<Placement>(&format!(r#"{{"columns":{long_diagonal}}}"#), "attack");
        let json = format!(r#"{{"columns":{long_diagonal},"game":"regions"}}"#);
        assert_eq!(serde_json::from_str::<Placement>(&json).unwrap().len(), 6);
    }
    for game in ["queens", "regions"] {
        let json = |columns| format!(r#"{{"columns":{columns},"game":"{game}"}}"#);
        assert_refused::<Placement>(&json("[1,3,0,4]"), "off the 4x4 board");
        assert_refused::<Placement>(&json("[1,3,1,3]"), "attack");
        assert_refused::<Placement>(&json("[1,0]"), "attack");
    }
}

#[test]
fn a_region_puzzle_is_checked_as_when_it_is_made() {
    let json = |cells| format!(r#"{{"regions":{{"rows":2,"cols":2,"cells":{cells}}}}}"#);
    assert_stored_as(regions("AB/BB").unwrap(), &json("[0,1,1,1]"));
    assert_eq!(serde_json::from_str(&json("[9,4,4,4]")).ok(), regions("AB/BB").ok());
    assert_refused::<RegionQueens>(&json("[0,1,2,1]"), "this one has 3");
}

#[test]
fn a_region_puzzle_with_conditions_has_a_form_of_its_own() {
    let plain = regions("AB/BB").unwrap();
    let puzzle = plain.clone().place([(0, 1)]).block([(1, 0), (1, 1)]);
    let grid = r#"{"rows":2,"cols":2,"cells":[0,1,1,1]}"#;
    let json = format!(r#"{{"regions":{grid},"given":[[0,1]],"blocked":[[1,0],[1,1]]}}"#);
    assert_stored_as(puzzle.clone(), &json);
    assert_refused::<RegionQueens>(&format!(r#"{{"regions":{grid},"torus":true}}"#), "torus");

    // What follows a puzzle in the stream must not be taken for part of it.
    let old = [2, 2, 4, 0, 1, 1, 1];
    let new = [&[0, 0, 0, 0][..], &old, &[1, 0, 1, 2, 1, 0, 1, 1]].concat();
    let (all, bytes) = ((plain, puzzle, 9_u8), [&old[..], &new, &[9]].concat());
    assert_eq!(postcard::to_allocvec(&all).unwrap(), bytes);
    assert_eq!(postcard::from_bytes(&bytes), Ok(all));
    assert!(postcard::from_bytes::<RegionQueens>(&[&[0, 0, 0, 1], &new[4..]].concat()).is_err());
}

#[test]
fn marks_grades_and_advice_are_stored() {
    assert_stored_as(
        Marks::new().queens([(0, 1)]).crosses([(2, 2)]).numbers([((3, 0), 12)]),
        r#"{"queens":[[0,1]],"crosses":[[2,2]],"numbers":[[[3,0],12]]}"#,
    );
    assert_eq!(serde_json::from_str::<Marks>("{}").unwrap(), Marks::new());
    assert_stored_as(Level::Medium, r#""medium""#);

    let puzzle = Queens::new(4).place([(0, 1)]);
    assert_stored_as(puzzle.grade().unwrap(), r#"{"easy":3,"medium":0,"hard":0,"expert":0}"#);
    assert_stored_as(
        puzzle.advise(&Marks::new()).unwrap(),
        concat!(
            r#"{"next":{"rule":{"last_square":{"unit":{"row":1}}},"level":"easy","#,
            r#""text":"d3 is the only open square of row 3, so it has a queen","#,
            r#""queens":[[1,3]],"crosses":[],"numbers":[],"because":[[1,3]],"chains":[]}}"#
        ),
    );
    assert_stored_as(
        puzzle.advise(&Marks::new().queens([(2, 0), (2, 2)])).unwrap(),
        concat!(
            r#"{"mistakes":[{"kind":{"shared_unit":{"unit":{"row":2}}},"squares":[[2,0],[2,2]],"#,
            r#""text":"the queens on a2 and c2 are both in row 2"}]}"#
        ),
    );
}

#[test]
fn every_deduction_of_an_expert_puzzle_comes_back() {
    let puzzle = Queens::generator(8).level(Level::Expert).generate().unwrap();
    for advice in puzzle.explain(&Marks::new()).unwrap() {
        assert_stored_as(advice.clone(), &serde_json::to_string(&advice).unwrap());
        if let Advice::Next(step) = advice {
            let rule = serde_json::to_string(step.rule()).unwrap();
            assert_eq!(rule.split('"').nth(1), Some(step.rule().name()));
        }
    }
}

#[test]
fn chains_nested_past_all_reason_are_refused() {
    // A refutation with no text and no squares, and then one chain of one link, or no chain.
    let nested =
        |depth| [[3, 3, 0, 0, 0, 0, 0, 1, 1].repeat(depth), vec![3, 3, 0, 0, 0, 0, 0, 0]].concat();
    assert!(postcard::from_bytes::<Deduction>(&nested(100_000)).is_err());
    assert!(postcard::from_bytes::<Deduction>(&nested(20)).is_ok());
}

#[test]
fn reasons_and_reports_are_stored() {
    let Err(Error::Impossible(reason)) = Queens::new(2).block([(0, 0), (0, 1)]).solve() else {
        panic!("a row is blocked");
    };
    assert_stored_as(reason, r#"{"no_room_in_row":{"row":0}}"#);
    let notation = r#""notation":{"names":{"rows":1,"cols":1}}"#;
    assert_stored_as(
        Queens::new(1).check([(0, 0), (0, 0)]).unwrap(),
        &format!(
            r#"{{"faults":[{{"kind":{{"repeated_square":{{"square":[0,0]}}}},{notation}}}]}}"#
        ),
    );
    let report = KnightsTour::new((3, 4)).check([(0, 0), (1, 1)]).unwrap();
    assert_stored_as(report.clone(), &serde_json::to_string(&report).unwrap());
}
