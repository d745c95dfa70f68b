//! Operators, turns and distances, against wide integers.

use std::panic::{UnwindSafe, catch_unwind};

use grid::{Offset, Pos};

use crate::random::check;

#[test]
fn the_documented_arithmetic_holds() {
    assert_eq!(Pos::new(2, 3) + Offset::RIGHT * 2 + -Offset::UP, Pos::new(3, 5));
    assert_eq!(
        (Offset::UP.turned_right(), Pos::new(0, 0).manhattan_distance((2, 3))),
        (Offset::RIGHT, 5)
    );

    let (mut pos, mut step) = (Pos::new(5, 5), 2 * Offset::UP);
    step += Offset::RIGHT;
    step *= 3;
    step -= (-2, 1);
    pos += step;
    pos -= Offset::LEFT;
    assert_eq!((pos, pos - Pos::new(5, 5)), (Pos::new(1, 8), Offset::new(-4, 3)));
}

#[test]
fn checked_forms_fail_exactly_when_the_result_does_not_fit() {
    fn property(row: usize, a: isize, b: isize) {
        let (wide_row, wide_a, wide_b) = (row as i128, a as i128, b as i128);
        let pos = |row: i128| Some(Pos::new(row.try_into().ok()?, 7));
        assert_eq!(Pos::new(row, 4).checked_add((a, 3)), pos(wide_row + wide_a));
        assert_eq!(Pos::new(row, 4).checked_sub((a, -3)), pos(wide_row - wide_a));
        let offset = |cols: i128| Some(Offset::new(0, cols.try_into().ok()?));
        assert_eq!(Offset::new(1, a).checked_add((-1, b)), offset(wide_a + wide_b));
        assert_eq!(Offset::new(1, a).checked_sub((1, b)), offset(wide_a - wide_b));
        assert_eq!(Offset::new(0, a).checked_mul(b), offset(wide_a * wide_b));
        assert_eq!(Offset::new(0, a).checked_neg(), offset(-wide_a));
    }
    check(2000, property as fn(_, _, _));
}

#[test]
fn operators_panic_and_name_their_operands() {
    fn message<T>(operation: impl FnOnce() -> T + UnwindSafe) -> String {
        *catch_unwind(operation).map(drop).unwrap_err().downcast().unwrap()
    }
    assert_eq!(
        message(|| Pos::new(0, 3) + Offset::UP),
        "Pos { row: 0, col: 3 } + Offset { rows: -1, cols: 0 } is out of range"
    );
    let longest = Offset::new(isize::MIN, isize::MIN);
    for message in [
        message(|| Pos::new(0, 3) - Offset::DOWN),
        message(|| Pos::new(usize::MAX, 0) - Pos::new(0, 0)),
        message(|| longest + Offset::UP),
        message(|| longest * 2),
        message(|| -longest),
    ] {
        assert!(message.ends_with("is out of range"), "{message}");
    }
    assert!(catch_unwind(|| longest.turned_left()).is_err());
}

#[test]
fn turns_go_round_the_lists_of_jumps() {
    for jumps in [Offset::KING, Offset::KNIGHT] {
        for (index, jump) in jumps.into_iter().enumerate() {
            assert_eq!(jump.turned_right(), jumps[(index + 2) % 8]);
            assert_eq!(jump.turned_left(), jumps[(index + 6) % 8]);
        }
    }
}

#[test]
fn distances_do_not_overflow() {
    let (near, far) = (Pos::new(0, usize::MAX), Pos::new(usize::MAX, 0));
    assert_eq!([near.manhattan_distance(far), far.chebyshev_distance(near)], [usize::MAX; 2]);
}
