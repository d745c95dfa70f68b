//! Generators, batches and canonical forms.

use std::collections::HashSet;

use grid::Symmetry;
use puzzles::{Advice, Control, Error, Grid, Level, Marks, Pos, Queens, RegionQueens, Stop};

use crate::player::Game;
use crate::regions::assert_well_made;

fn assert_has_level(game: &Game, level: Level) {
    assert_eq!(game.solutions(&Marks::new()).len(), 1, "{game:?}");
    let (steps, end) = game.play(Marks::new());
    assert_eq!((steps.iter().map(|step| step.level()).max(), end), (Some(level), Advice::Solved));
    let mut links = steps.iter().flat_map(|step| step.chains().flatten());
    assert!(links.all(|link| link.chains().len() == 0), "{game:?}");
}

#[test]
fn each_size_reaches_each_level_or_says_at_once_that_it_cannot() {
    let no_work = Control::new().work_budget(0);
    for (n, level) in (4..=7).flat_map(|n| Level::ALL.map(|level| (n, level))) {
        let regions = RegionQueens::generator(n).level(level).seed(n as u64);
        if n < [4, 5, 6, 5][level as usize] {
            assert!(matches!(regions.generate_with(&no_work), Err(Error::LevelOutOfReach { .. })));
        } else {
            let puzzle = regions.generate().unwrap();
            assert_well_made(&puzzle);
            assert_has_level(&Game::Regions(puzzle), level);
        }
        let completions = Queens::generator(n).level(level).seed(n as u64);
        if n < [4, 6, 6, 5][level as usize] {
            let refused = completions.generate_with(&no_work);
            assert!(matches!(refused, Err(Error::LevelOutOfReach { .. })));
        } else {
            assert_has_level(&Game::Completion(completions.generate().unwrap()), level);
        }
    }
}

#[test]
fn a_completion_has_no_clue_to_spare() {
    for level in [Level::Easy, Level::Medium] {
        let puzzle = Queens::generator(8).level(level).generate().unwrap();
        for clue in puzzle.given_queens().chain(puzzle.blocked_squares()) {
            let fewer = Queens::new(8).place(puzzle.given_queens().filter(|&at| at != clue));
            let fewer = fewer.block(puzzle.blocked_squares().filter(|&at| at != clue));
            assert!(!fewer.grade().is_ok_and(|grade| grade.level() <= level));
        }
    }
}

fn smallest_area(puzzle: &RegionQueens) -> usize {
    let cells = puzzle.regions().as_slice();
    cells.iter().map(|own| cells.iter().filter(|&cell| cell == own).count()).min().unwrap()
}

#[test]
fn few_puzzles_have_a_tiny_region_and_none_a_smaller_one_than_allowed() {
    let smallest = |n, squares, count| -> Vec<usize> {
        let batch = RegionQueens::generator(n).smallest_region(squares).batch().unwrap();
        batch.take(count).map(|puzzle| smallest_area(&puzzle.unwrap())).collect()
    };
    let pairs = smallest(6, 2, 100).into_iter().filter(|&area| area == 2).count();
    assert!((10..=40).contains(&pairs), "{pairs}");
    assert_eq!(smallest(6, 1, 30).into_iter().min(), Some(1));
    assert_eq!(smallest(6, 3, 20).into_iter().min(), Some(3));
    assert_eq!(smallest(8, 4, 3).into_iter().min(), Some(4));

    let refusal =
        |squares| RegionQueens::generator(8).smallest_region(squares).generate().unwrap_err();
    assert!(matches!([refusal(0), refusal(5)], [Error::TooSmall { .. }, Error::TooLarge { .. }]));
}

#[test]
fn all_images_of_a_puzzle_have_one_canonical_form() {
    let puzzle = RegionQueens::generate(6, 1).unwrap();
    let (size, queen) = (puzzle.size(), puzzle.solve().unwrap().iter().next().unwrap());
    let blocked = Pos::new(1, queen.col);
    let images = Symmetry::ALL.map(|symmetry| {
        let moved = |at: Pos| symmetry.apply(at, size);
        let labels =
            Grid::from_fn(size, |at| puzzle.region_at(symmetry.inverse().apply(at, size)?));
        let regions = RegionQueens::new(&labels).unwrap().place(moved(queen)).block(moved(blocked));
        (regions, Queens::new(6).place(moved(queen)).block(moved(blocked)))
    });
    let forms = images.iter().map(|(regions, queens)| (regions.canonical(), queens.canonical()));
    let forms: HashSet<_> =
        forms.map(|(regions, queens)| (regions.unwrap(), queens.unwrap())).collect();
    let [(regions, queens)] = &Vec::from_iter(forms)[..] else { panic!("the forms differ") };
    assert!(
        images.iter().any(|image| image.0 == *regions)
            && images.iter().any(|image| image.1 == *queens)
    );

    // An archive may have stored these.
    let stripes = crate::oracle::regions("ABC/ABC/ABB").unwrap().canonical().unwrap();
    assert_eq!(stripes.to_string(), "AAA\nBBB\nBCC");
    let corner = Queens::new(5).place([(4, 3)]).seed(1);
    assert_eq!(corner.canonical(), Ok(Queens::new(5).place([(0, 1)])));
}

#[test]
fn a_batch_has_no_two_alike_and_says_when_it_runs_dry() {
    let generator = RegionQueens::generator(4).seed(3);
    let batch: Vec<_> = generator.batch().unwrap().take(60).map(Result::unwrap).collect();
    assert_eq!(
        batch.iter().map(|puzzle| puzzle.canonical().unwrap()).collect::<HashSet<_>>().len(),
        60
    );
    assert_eq!(generator.generate().as_ref(), Ok(&batch[0]));

    // One queen fixes a solution of 4x4, and all eight squares that can hold her are alike.
    let all: Vec<_> = Queens::generator(4).batch().unwrap().collect();
    assert!(matches!(all[..], [Ok(_), Err(Error::NoMorePuzzles { found: 1, .. })]), "{all:?}");

    let limited = generator.batch_with(&Control::new().work_budget(10_000)).unwrap();
    assert!(matches!(limited.last(), Some(Err(Error::Stopped(Stop::WorkBudget(_))))));
}

#[test]
#[ignore = "slow: generates the largest puzzles of each level"]
fn the_largest_sizes_reach_every_level() {
    for level in Level::ALL {
        let regions = RegionQueens::generator(RegionQueens::MAX_GENERATED_N).level(level);
        assert_eq!(regions.generate().unwrap().grade().unwrap().level(), level);
        let completions = Queens::generator(Queens::MAX_GENERATED_N).level(level);
        assert_eq!(completions.generate().unwrap().grade().unwrap().level(), level);
    }
}
