//! Random mixes of new and old conditions, against brute force.

use std::collections::{BTreeMap, BTreeSet};

use puzzles::{Error, Hint, KnightsTour, Leaper, Pos, Reason, Size, TourMethod, Turn};
use quickcheck::{Arbitrary, Gen, QuickCheck};

use crate::brute_force::{Case, Path};

const LEAPERS: [(usize, usize); 9] =
    [(0, 1), (1, 1), (1, 2), (0, 2), (2, 2), (0, 3), (1, 3), (2, 3), (1, 4)];
/// The steps that brute force may take. A puzzle that needs more is passed over.
const PATIENCE: u64 = 30_000;

/// A puzzle, and its solutions.
#[derive(Clone, Debug)]
struct Solved(Case, BTreeSet<Path>);

fn below(source: &mut Gen, bound: usize) -> usize {
    u32::arbitrary(source) as usize % 1009 % bound
}

fn piece(source: &mut Gen) -> Vec<Leaper> {
    match below(source, 6) {
        0 | 1 => Leaper::KING.into(),
        kind => (0..[1, 2, 2, 3][kind - 2])
            .map(|_| (*source.choose(&LEAPERS).unwrap()).into())
            .collect(),
    }
}

fn board(source: &mut Gen) -> Case {
    let turn =
        [None, None, Some(Turn::Half), Some(Turn::Half), Some(Turn::Quarter)][below(source, 5)];
    let size = match turn == Some(Turn::Quarter) || below(source, 4) == 0 {
        true => Size::square(1 + below(source, 6)),
        false => Size::new(1 + below(source, 5), 1 + below(source, 7)),
    };
    let symmetries: Vec<_> = match below(source, 2) {
        0 => size.symmetries().collect(),
        _ => turn.map(Turn::symmetry).into_iter().cycle().take(3).collect(),
    };
    let squares: Vec<Pos> = size.positions().collect();
    let holes = (0..below(source, 1 + squares.len() / (1 + symmetries.len())))
        .map(|_| *source.choose(&squares).unwrap())
        .collect();
    let (leapers, closed) = (piece(source), below(source, 2) == 0);
    let mut case = Case { size, leapers, closed, holes, turn, given: BTreeMap::new() };
    for symmetry in symmetries {
        case.holes.extend(case.image(&case.holes, symmetry));
    }
    case
}

/// Gives some steps of `path`: opening moves, the end and step numbers.
fn steps_of(path: &[Pos], source: &mut Gen) -> BTreeMap<usize, Pos> {
    let moves = [0, 0, 0, 1, 1, 2, 5, path.len()][below(source, 8)].min(path.len());
    let mut steps: Vec<usize> = (1..=moves).collect();
    steps.extend((below(source, 4) == 0).then_some(path.len()));
    for _ in 0..[0, 0, 0, 0, 1, 1, 2, 4][below(source, 8)] {
        steps.push(1 + below(source, path.len()));
    }
    steps.into_iter().map(|step| (step, path[step - 1])).collect()
}

fn solved(source: &mut Gen) -> Option<Solved> {
    let mut case = board(source);
    case.free_squares().first()?;
    let tours = Vec::from_iter(case.tours(PATIENCE)?);
    let mut path = match source.choose(&tours) {
        Some(tour) => tour.clone(),
        // Most boards have no tour, and a share of those is enough.
        None if below(source, 12) == 0 => case.free_squares(),
        None => return None,
    };
    let (a, b) = (below(source, path.len()), below(source, path.len()));
    if case.closed {
        path.rotate_left(a);
    }
    // Now and then the tour is spoilt, so that its steps are likely to have no solution.
    if below(source, 4) == 0 {
        path.swap(a, b);
    }
    if below(source, 3) > 0 {
        case.given = steps_of(&path, source);
    }
    let tours = case.tours(PATIENCE)?;
    Some(Solved(case, tours))
}

impl Arbitrary for Solved {
    fn arbitrary(source: &mut Gen) -> Self {
        std::iter::repeat_with(|| solved(source)).flatten().next().unwrap()
    }
}

fn agrees(Solved(case, tours): Solved) {
    let puzzle = case.puzzle();
    if let Err(Error::AsymmetricStep { .. }) = puzzle.count() {
        return assert!(tours.is_empty() && case.turn.is_some(), "{case:?}");
    }
    fundamental_tours_agree(&case, &tours);
    assert_eq!(puzzle.count(), Ok((tours.len() as u64).into()), "{case:?}");
    let mut listed: Vec<Path> = puzzle.solutions().unwrap().map(Path::from_iter).collect();
    listed.sort();
    assert!(listed.iter().eq(&tours), "{case:?}");

    for found in [puzzle.solve(), puzzle.clone().seed(tours.len() as u64).solve()] {
        match found.map(Path::from_iter) {
            Ok(path) => {
                assert!(case.is_solved_by(&path), "{case:?}");
                assert!(puzzle.check(path).unwrap().is_valid(), "{case:?}");
            }
            Err(error) => {
                assert!(matches!(error, Error::Impossible(_)) && tours.is_empty(), "{case:?}");
            }
        }
    }

    let played = puzzle.visited().count();
    if played > 0 {
        match puzzle.hint() {
            Ok(Hint::Play(square)) => {
                assert!(tours.iter().any(|tour| tour[played] == square), "{case:?}");
            }
            Ok(Hint::Done) => assert_eq!(tours.len(), 1, "{case:?}"),
            _ => assert!(tours.is_empty(), "{case:?}"),
        }
    }
    if played > 0 && case.turn.is_none() {
        let walked = puzzle.walk(TourMethod::Backtrack).solutions().unwrap();
        assert_eq!(walked.map(Path::from_iter).collect::<BTreeSet<_>>(), tours, "{case:?}");
    }
}

fn fundamental_tours_agree(case: &Case, tours: &BTreeSet<Path>) {
    let puzzle = case.puzzle().fundamental();
    let mut images = case.size.symmetries().flat_map(|symmetry| case.image(&case.holes, symmetry));
    if !images.all(|image| case.holes.contains(&image)) {
        return assert!(matches!(puzzle.count(), Err(Error::AsymmetricHole { .. })), "{case:?}");
    } else if !case.given.is_empty() {
        return assert!(matches!(puzzle.count(), Err(Error::Conflict { .. })), "{case:?}");
    }
    let classes: BTreeSet<_> = tours.iter().map(|tour| case.class_of(tour)).collect();
    assert_eq!(puzzle.count(), Ok((classes.len() as u64).into()), "{case:?}");
    let listed: Vec<Path> = puzzle.solutions().unwrap().map(Path::from_iter).collect();
    assert!(listed.iter().all(|tour| tours.contains(tour)), "{case:?}");
    let mut kinds: Vec<_> = listed.iter().map(|tour| case.class_of(tour)).collect();
    kinds.sort();
    assert!(kinds.iter().eq(&classes), "{case:?}");
}

fn check(seed: u64, cases: u64) {
    let source = Gen::from_size_and_seed(100, seed);
    QuickCheck::new().rng(source).tests(cases).max_tests(cases).quickcheck(agrees as fn(Solved));
}

#[test]
fn mixes_of_conditions_agree_with_brute_force() {
    check(1, 1000);
}

#[test]
#[ignore = "slow: a hundred thousand puzzles"]
fn many_more_mixes_agree_with_brute_force() {
    check(2, 100_000);
}

/// Boards too large for brute force, on which the search has to learn from conflicts. The sweep shares
/// none of that.
#[test]
fn the_search_finds_a_tour_wherever_the_sweep_counts_one() {
    let (source, mut verdicts) = (&mut Gen::from_size_and_seed(100, 3), [0; 2]);
    let size = Size::new(5, 14);
    while verdicts.iter().any(|&cases| cases < 100) {
        let mut puzzle = KnightsTour::new(size)
            .leapers(Leaper::KING)
            .holes(size.positions().filter(|_| below(source, 10) < 3));
        puzzle = if below(source, 3) == 0 { puzzle } else { puzzle.closed() };
        let outcome = puzzle.solve();
        if matches!(outcome, Ok(_) | Err(Error::Impossible(Reason::Exhausted))) {
            assert_eq!(outcome.is_ok(), puzzle.count().unwrap() > 0, "{puzzle:?}");
            verdicts[usize::from(outcome.is_ok())] += 1;
        }
    }
}

#[test]
fn the_mixes_have_no_tour_one_tour_and_several() {
    let source = &mut Gen::from_size_and_seed(100, 1);
    let counts: Vec<usize> = (0..200).map(|_| Solved::arbitrary(source).1.len()).collect();
    for kind in [0..1, 1..2, 2..10, 10..usize::MAX] {
        let cases = counts.iter().filter(|count| kind.contains(count)).count();
        assert!(cases >= 10, "only {cases} counts in {kind:?}");
    }
}
