//! `BitGrid` against an ordered set.

use std::collections::BTreeSet;

use grid::{BitGrid, Pos, Size};

use crate::random::check;

#[test]
fn any_sequence_of_changes_matches_an_ordered_set() {
    fn property(rows: u8, cols: u8, changes: Vec<(bool, u8, u8)>) -> bool {
        let (rows, cols) = (usize::from(rows % 6), usize::from(cols % 70));
        let (mut bits, mut model) = (BitGrid::new((rows, cols)).unwrap(), BTreeSet::new());
        for (insert, row, col) in changes {
            let pos = Pos::new(usize::from(row) % (rows + 1), usize::from(col) % (cols + 1));
            assert_eq!(bits.contains(pos), model.contains(&pos));
            if insert {
                let inside = pos.row < rows && pos.col < cols;
                assert_eq!(bits.insert(pos).ok(), inside.then(|| model.insert(pos)));
            } else {
                assert_eq!(bits.remove(pos), model.remove(&pos));
            }
        }
        assert_eq!((bits.len(), bits.is_empty()), (model.len(), model.is_empty()));
        assert!(bits.iter().eq(model.iter().copied()));
        assert!(bits.iter().rev().eq(model.iter().rev().copied()));
        assert_eq!(bits, BitGrid::from_positions((rows, cols), &model).unwrap());
        assert_eq!(bits, BitGrid::from_positions((rows, cols), &bits).unwrap());
        bits.clear();
        bits == BitGrid::new((rows, cols)).unwrap()
    }
    check(2000, property as fn(_, _, _) -> _);
}

#[test]
fn set_operations_match_those_of_ordered_sets() {
    fn property(rows: u8, cols: u8, left: Vec<u16>, right: Vec<u16>) {
        let size = Size::new(usize::from(rows % 4), usize::from(cols % 70));
        let model = |indices: Vec<u16>| -> BTreeSet<Pos> {
            indices.into_iter().filter_map(|index| size.pos_at(usize::from(index % 200))).collect()
        };
        let bits = |model: BTreeSet<Pos>| BitGrid::from_positions(size, model).unwrap();
        let (a, b) = (&model(left), &model(right));
        let (x, y) = (&bits(a.clone()), &bits(b.clone()));
        for (by_operator, by_name, expected) in [
            (x | y, x.union(y), a | b),
            (x & y, x.intersection(y), a & b),
            (x - y, x.difference(y), a - b),
            (x ^ y, x.symmetric_difference(y), a ^ b),
        ] {
            assert_eq!(by_name.as_ref(), Ok(&by_operator));
            assert_eq!(by_operator.is_subset(x), expected.is_subset(a));
            assert_eq!(by_operator.is_superset(y), expected.is_superset(b));
            assert_eq!(by_operator.is_disjoint(y), expected.is_disjoint(b));
            assert_eq!(by_operator, bits(expected));
        }
        assert_eq!(!x, bits(&size.positions().collect() - a));
        // This fails if the complement sets a bit past the last cell.
        assert!((!x).is_subset(&bits(size.positions().collect())));
    }
    check(500, property as fn(_, _, _, _));
}

#[test]
fn sets_of_two_sizes_compare_and_do_not_combine() {
    let wide = BitGrid::from_positions((2, 3), [(1, 0)]).unwrap();
    let tall = BitGrid::from_positions((3, 2), [(1, 0), (2, 1)]).unwrap();
    assert!(wide.is_subset(&tall) && !tall.is_subset(&wide) && !wide.is_disjoint(&tall));
    let message = "a rectangle of 3x2 does not match one of 2x3";
    assert_eq!(wide.union(&tall).unwrap_err().to_string(), message);
}

#[test]
#[should_panic(expected = "a rectangle of 3x2 does not match one of 2x3")]
fn an_operator_panics_on_two_sizes() {
    let _ = BitGrid::new((2, 3)).unwrap() & &BitGrid::new((3, 2)).unwrap();
}

#[test]
fn it_prints_as_a_picture_and_debugs_as_a_set() {
    let bits = BitGrid::from_positions((2, 3), [(0, 1), (1, 2)]).unwrap();
    assert_eq!(bits.to_string(), ".#.\n..#");
    assert_eq!(format!("{bits:?}"), "2x3 {(0, 1), (1, 2)}");
}
