//! The serde forms, which every later release must still open.

use std::fmt::Debug;

use grid::{BitGrid, Grid, Offset, Pos, Size, Symmetry, grid};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::random::{labelled, sizes_below};

#[track_caller]
fn assert_stored<T: Serialize + DeserializeOwned + PartialEq + Debug>(
    value: T,
    json: &str,
    bytes: &[u8],
) {
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(serde_json::from_reader::<_, T>(json.as_bytes()).unwrap(), value);
    assert_eq!(postcard::to_allocvec(&value).unwrap(), bytes);
    assert_eq!(postcard::from_bytes::<T>(bytes).unwrap(), value);
}

fn fault<T: DeserializeOwned + Debug>(json: &str) -> String {
    serde_json::from_str::<T>(json).unwrap_err().to_string()
}

#[test]
fn the_forms_are_pinned() {
    assert_stored(Pos::new(2, 5), "[2,5]", &[2, 5]);
    assert_stored(Offset::new(-2, 1), "[-2,1]", &[3, 2]);
    assert_stored(Size::new(8, 10), r#"{"rows":8,"cols":10}"#, &[8, 10]);
    assert_stored(
        grid![[1_u8, 2, 3]],
        r#"{"rows":1,"cols":3,"cells":[1,2,3]}"#,
        &[1, 3, 3, 1, 2, 3],
    );
    let bits = BitGrid::from_positions((2, 5), [(0, 1), (1, 4)]).unwrap();
    assert_stored(bits, r#"{"rows":2,"cols":5,"bits":[2,2]}"#, &[2, 5, 2, 2, 2]);
    assert_stored(
        Symmetry::ALL,
        concat!(
            r#"["identity","rotate90","rotate180","rotate270","#,
            r#""flip_left_right","flip_up_down","transpose","anti_transpose"]"#
        ),
        &[0, 1, 2, 3, 4, 5, 6, 7],
    );
}

#[test]
fn an_empty_grid_keeps_its_shape_when_read_from_a_stream() {
    assert_stored(Grid::filled((0, 2), 0_u8), r#"{"rows":0,"cols":2,"cells":[]}"#, &[0, 2, 0]);
    assert_stored(Grid::filled((2, 0), 0_u8), r#"{"rows":2,"cols":0,"cells":[]}"#, &[2, 0, 0]);
}

#[test]
fn every_small_shape_comes_back() {
    for size in sizes_below(13) {
        let chosen = size.positions().filter(|pos| (pos.row * 7 + pos.col) % 3 != 1);
        let both = (labelled(size), BitGrid::from_positions(size, chosen).unwrap());
        assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&both).unwrap()), Ok(both));
    }
}

#[test]
fn a_grid_of_the_wrong_shape_is_refused() {
    assert!(
        fault::<Grid<u8>>(r#"{"rows":2,"cols":2,"cells":[1,2,3]}"#).contains("expected 4, found 3")
    );
    // The area is 2^32 or 2^64, and would wrap round to the number of cells given.
    let side = 1_usize << (usize::BITS / 2);
    let wraps = format!(r#"{{"rows":{side},"cols":{side},"cells":[],"bits":[]}}"#);
    assert!(fault::<Grid<u8>>(&wraps).contains("too large"));
    assert!(fault::<BitGrid>(&wraps).contains("too large"));
    assert!(
        postcard::from_bytes::<Grid<u8>>(&postcard::to_allocvec(&(side, side, 0_u8)).unwrap())
            .is_err()
    );
}

#[test]
fn a_bit_grid_must_have_exactly_its_bits() {
    assert!(fault::<BitGrid>(r#"{"rows":3,"cols":3,"bits":[0]}"#).contains("expected 2, found 1"));
    assert!(fault::<BitGrid>(r#"{"rows":3,"cols":3,"bits":[0,2]}"#).contains("past the last cell"));
}

#[test]
fn cells_that_take_no_bytes_cannot_keep_the_reader_busy() {
    assert_stored(
        Grid::filled((1, 2), ()),
        r#"{"rows":1,"cols":2,"cells":[null,null]}"#,
        &[1, 2, 2],
    );
    let load = |rows: usize, cols: usize, cells: usize| {
        postcard::from_bytes::<Grid<()>>(&postcard::to_allocvec(&(rows, cols, cells)).unwrap())
    };
    assert_eq!(load(1000, 999, 999_000), Ok(Grid::filled((1000, 999), ())));
    for (rows, cols) in [(0, 0), (2, 2), (1 << 15, 1 << 15), (usize::MAX, 1), (usize::MAX, 2)] {
        assert!(load(rows, cols, usize::MAX).is_err());
    }
    assert!(load(1 << 15, 1 << 15, 1 << 30).is_err() && load(2, 2, 3).is_err());
    assert!(fault::<Grid<()>>("[32768,32768,[]]").contains("at most 268435456 cells"));
}
