//! Given queens and blocked squares, against the textbook search.

use fastrand::Rng;
use puzzles::{Control, Error, PartialCount, Queens, Shard};
use quickcheck::{Arbitrary, Gen, QuickCheck};

use crate::textbook::Conditions;
use crate::{every_backend, one_thread};

impl Arbitrary for Conditions {
    fn arbitrary(random: &mut Gen) -> Self {
        Self::small(&mut Rng::with_seed(u64::arbitrary(random)))
    }
}

#[test]
fn small_boards_match_the_textbook() {
    let property = |board: Conditions| every_backend().for_each(|control| board.check(&control));
    let mut check = QuickCheck::new().rng(Gen::from_size_and_seed(100, 1)).tests(150);
    check.quickcheck(property as fn(_));
}

#[test]
fn boards_that_need_a_choice_of_method_match_the_textbook() {
    let random = &mut Rng::with_seed(2);
    for (n, given, percent_blocked) in
        [(13, 1, 0), (13, 0, 3), (14, 1, 10), (14, 0, 40), (16, 4, 0)]
    {
        Conditions::random(random, n, given, percent_blocked).check(&Control::new().threads(3));
    }
}

#[test]
fn wide_boards_with_many_given_queens_match_the_textbook() {
    for board in Conditions::wide() {
        assert!(board.textbook_count() > 0);
        every_backend().for_each(|control| board.check(&control));
    }
}

#[test]
#[ignore = "slow: about a minute"]
fn larger_boards_match_the_textbook() {
    let random = &mut Rng::with_seed(3);
    for (n, given, percent_blocked) in
        [(16, 0, 5), (17, 1, 2), (18, 2, 0), (20, 3, 10), (23, 6, 0), (26, 9, 0), (32, 14, 0)]
    {
        let board = Conditions::random(random, n, given, percent_blocked);
        board.check(&Control::new());
    }
}

#[test]
fn a_mostly_blocked_board_is_not_joined() {
    let board = Conditions::random(&mut Rng::with_seed(4), 32, 0, 85);
    let control = one_thread().work_budget(1_000_000);
    assert_eq!(board.puzzle().count_with(&control), Ok(board.textbook_count()));
}

#[test]
fn boards_past_32_are_counted_by_search() {
    let solution = Queens::new(40).solve().unwrap();
    let given = solution.iter().filter(|at| at.row % 4 != 0).collect();
    let board = Conditions { n: 40, given, blocked: Vec::new() };
    assert_eq!(board.puzzle().count(), Ok(board.textbook_count()));
    assert!(matches!(
        PartialCount::new(&board.puzzle(), Shard::WHOLE),
        Err(Error::TooLarge { .. })
    ));
}

#[test]
fn a_dead_end_counts_zero_and_a_clash_is_bad_input() {
    assert_eq!(Queens::new(12).place([(0, 0), (1, 2), (5, 7)]).count(), Ok(0));
    assert_eq!(Queens::new(30).block((0..30).map(|row| (row, 7))).count(), Ok(0));
    let clash = Queens::new(12).place([(0, 0), (3, 3)]);
    assert!(matches!(clash.count(), Err(Error::QueensAttack { .. })));
    assert!(matches!(PartialCount::new(&clash, Shard::WHOLE), Err(Error::QueensAttack { .. })));
    let both = Queens::new(8).place([(0, 0)]).fundamental();
    assert!(matches!(both.count(), Err(Error::Conflict { .. })));
}
