//! The stored forms of the conditions that came after the first release.

use std::fmt::Debug;

use puzzles::{KnightsTour, Leaper, Tour, Turn};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// The pair (4294967295, 0) and the version.
const MARKER: [u8; 7] = [255, 255, 255, 255, 15, 0, 2];

#[track_caller]
fn assert_stored<T: Serialize + DeserializeOwned + PartialEq + Debug>(
    value: &T,
    json: &str,
    bytes: &[&[u8]],
) {
    assert_eq!(serde_json::to_string(value).unwrap(), json);
    assert_eq!(&serde_json::from_str::<T>(json).unwrap(), value);
    assert_eq!(postcard::to_allocvec(value).unwrap(), bytes.concat());
    // What follows the value must be left for the next.
    let followed = [&bytes.concat()[..], &[165]].concat();
    let (loaded, next) = postcard::from_bytes::<(T, u8)>(&followed).unwrap();
    assert_eq!((&loaded, next), (value, 165));
}

#[test]
fn a_single_leaper_keeps_the_form_of_the_release() {
    assert_stored(
        &KnightsTour::new((8, 8)).leapers([Leaper::GIRAFFE]),
        r#"{"size":{"rows":8,"cols":8},"leaper":[1,4],"closed":false,"start":null,"end":null,"holes":[],"moves":[],"clues":[],"seed":null}"#,
        &[&[8, 8, 1, 4, 0, 0, 0, 0, 0, 0, 0]],
    );
}

#[test]
fn a_puzzle_holds_its_newer_conditions_after_a_marker() {
    let puzzle = KnightsTour::new((6, 6)).closed();
    let json = |leaper: &str, more: &str| {
        format!(
            r#"{{"size":{{"rows":6,"cols":6}},"leaper":{leaper},"closed":true,"start":null,"end":null,"holes":[],"moves":[],"clues":[],"seed":null{more}}}"#
        )
    };
    let (head, tail) = (&[6, 6], &[1, 0, 0, 0, 0, 0, 0]);
    assert_stored(
        &puzzle.clone().leapers(Leaper::KING),
        &json("[[0,1],[1,1]]", ""),
        &[head, &MARKER, &[2, 0, 1, 1, 1, 0, 0], tail],
    );
    assert_stored(
        &puzzle.clone().symmetric(Turn::Quarter),
        &json("[1,2]", r#","symmetric":"quarter""#),
        &[head, &MARKER, &[1, 1, 2, 1, 1, 0], tail],
    );
    assert_stored(
        &puzzle.fundamental(),
        &json("[1,2]", r#","fundamental":true"#),
        &[head, &MARKER, &[1, 1, 2, 0, 1], tail],
    );
}

#[test]
fn a_kings_tour_has_both_leapers() {
    let tour = KnightsTour::new((1, 2)).leapers(Leaper::KING).start((0, 0)).solve().unwrap();
    assert_stored(
        &tour,
        r#"{"size":{"rows":1,"cols":2},"leaper":[[0,1],[1,1]],"holes":0,"path":[[0,0],[0,1]]}"#,
        &[&[1, 2], &MARKER, &[2, 0, 1, 1, 1], &[0, 2, 0, 0, 0, 1]],
    );
}

#[test]
fn a_bad_piece_or_a_later_version_is_refused() {
    for leaper in ["[]", "[[0,0],[0,1]]", "[[1,1],[1,2]]", "[0,1,1]", "\"king\""] {
        let json = format!(
            r#"{{"size":{{"rows":1,"cols":2}},"leaper":{leaper},"holes":0,"path":[[0,0],[0,1]]}}"#
        );
        assert!(serde_json::from_str::<Tour>(&json).is_err(), "{leaper}");
    }
    let later = [&[1, 2], &MARKER[..6], &[3, 2, 0, 1, 1, 1, 0, 2, 0, 0, 0, 1]].concat();
    assert!(postcard::from_bytes::<Tour>(&later).is_err());
}
