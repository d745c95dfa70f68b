//! Deductions, grades and uniqueness, against brute force.

use std::collections::BTreeSet;

use fastrand::Rng;
use puzzles::{
    Advice, Control, Deduction, Error, KnightsTour, Level, Marks, Pos, Rule, TourUniqueness,
};

use crate::case::{Case, KING, KNIGHT, as_marks, for_seeds, has};

/// What a deduction says, apart from its numbers, is true of `tour`.
fn observation_holds(rule: &Rule, tour: &[Pos], closed: bool) -> bool {
    let index = |square: &Pos| tour.iter().position(|at| at == square).unwrap();
    let are_linked = |one: &Pos, other: &Pos| {
        let apart = index(one).abs_diff(index(other));
        apart == 1 || closed && apart == tour.len() - 1
    };
    match rule {
        Rule::TwoWays { square, ways, .. } => ways.iter().all(|way| are_linked(square, way)),
        Rule::DeadEnd { square, way, .. } => {
            are_linked(square, way) && [0, tour.len() - 1].contains(&index(square))
        }
        Rule::NoReturn { square, steps, .. } => !steps.contains(&(index(square) as u64 + 1)),
        Rule::Bottleneck { square, first, last, .. } | Rule::Detour { square, first, last, .. } => {
            let after_first = |step: u64| (step + tour.len() as u64 - first) % tour.len() as u64;
            after_first(index(square) as u64 + 1) <= after_first(*last)
        }
        _ => true,
    }
}

/// Checks the shape of a deduction's chains, and notes every rule in it.
fn check_chains(deduction: &Deduction, rules: &mut BTreeSet<&'static str>) {
    rules.insert(deduction.rule().name());
    assert!(!deduction.to_string().is_empty());
    let has_chains = matches!(deduction.rule(), Rule::Refutation | Rule::Combination);
    assert_eq!(deduction.chains().len() > 0, has_chains, "{deduction:?}");
    for chain in deduction.chains() {
        let (first, last) = (&chain[0], &chain[chain.len() - 1]);
        if deduction.level() == Level::Expert {
            assert_eq!(first.rule(), &Rule::Suppose);
            assert!(["no_number", "no_square", "no_way"].contains(&last.rule().name()));
        } else {
            assert_eq!(last.numbers(), deduction.numbers());
        }
        chain.iter().for_each(|link| check_chains(link, rules));
    }
}

/// Follows the advice to its end, checks each step against every solution, and returns the rules.
fn follow(case: &Case, solutions: &[Vec<Pos>]) -> BTreeSet<&'static str> {
    let (puzzle, mut marks) = (case.puzzle(), Marks::new());
    let (mut advice, mut rules, mut steps) = (Vec::new(), BTreeSet::new(), [0; 4]);
    loop {
        advice.push(puzzle.advise(&marks).unwrap());
        let Some(Advice::Next(next)) = advice.last() else { break };
        let (&[number], numbers) = (next.numbers(), case.with(&marks)) else { panic!("{next:?}") };
        assert!(!numbers.contains_key(&number.1) && !next.because().is_empty(), "{next:?}");
        let singles = case.singles(&numbers);
        match next.level() {
            Level::Easy => assert!(singles.contains(&number), "{next}: {case:?}"),
            _ => assert_eq!(singles, [], "{next}: {case:?}"),
        }
        let observed = next.chains().flatten().filter(|_| next.level() < Level::Expert);
        for link in observed.chain([next]) {
            let holds = |tour: &Vec<Pos>| {
                has(tour, number) && observation_holds(link.rule(), tour, case.closed)
            };
            assert!(solutions.iter().all(holds), "{link}: {case:?}");
        }
        check_chains(next, &mut rules);
        steps[next.level() as usize] += 1;
        marks.apply(next);
    }
    match (advice.last().unwrap(), solutions) {
        (Advice::Solved, [_]) => {
            let grade = puzzle.grade().unwrap();
            assert_eq!(Level::ALL.map(|level| grade.steps(level)), steps);
            assert_eq!(puzzle.explain(&Marks::new()).unwrap(), advice);
        }
        (Advice::Several(one, other), [_, _, ..]) => {
            let is_a_solution =
                |marks: &Marks| solutions.iter().any(|tour| as_marks(tour) == *marks);
            assert!(one != other && is_a_solution(one) && is_a_solution(other), "{case:?}");
            assert_eq!(puzzle.grade(), Err(Error::SeveralSolutions));
        }
        (last, _) => panic!("{last:?} with {} solutions: {case:?}", solutions.len()),
    }
    rules
}

#[test]
fn no_deduction_contradicts_a_solution_and_the_advice_always_ends() {
    for_seeds(100, |seed| {
        let case = Case::random(&mut Rng::with_seed(seed));
        follow(&case, &case.solutions());
    });
}

/// As few of the numbers of a tour as keep it the only one, with no thought for the player.
fn bare_puzzle(board: &KnightsTour, seed: u64) -> KnightsTour {
    let mut clues: Vec<_> = board.clone().seed(seed).solve().unwrap().iter().zip(1..).collect();
    Rng::with_seed(seed).shuffle(&mut clues);
    for index in (0..clues.len()).rev() {
        let clue = clues.remove(index);
        let rest = board.clone().clues(clues.iter().copied());
        if !matches!(rest.uniqueness().unwrap(), TourUniqueness::Unique(_)) {
            clues.push(clue);
        }
    }
    board.clone().clues(clues)
}

#[test]
fn the_advice_finishes_puzzles_with_the_fewest_numbers_and_uses_every_rule() {
    let (mut rules, mut has_nested) = (BTreeSet::new(), false);
    for (leaps, size, seeds) in [(KNIGHT, (6, 6), 0..6), (KING, (5, 5), 0..8)] {
        for seed in seeds {
            let puzzle = bare_puzzle(&KnightsTour::new(size).leapers(leaps.iter().copied()), seed);
            let solution = puzzle.solve().unwrap().iter().collect();
            rules.extend(follow(&Case::of(&puzzle, leaps), &[solution]));
            has_nested |= puzzle.explain(&Marks::new()).unwrap().iter().any(|advice| {
                let Advice::Next(next) = advice else { return false };
                next.chains().flatten().any(|link| link.rule() == &Rule::Refutation)
            });
        }
    }
    let all = "only_square only_number two_ways dead_end no_return bottleneck detour combination \
               refutation suppose no_number no_square no_way";
    assert_eq!(rules, all.split_whitespace().collect());
    assert!(has_nested);
}

#[test]
fn uniqueness_lists_and_counts_agree_with_brute_force() {
    for_seeds(120, |seed| {
        let rng = &mut Rng::with_seed(seed);
        let mut case = Case::random(rng);
        // A number from nowhere often leaves no tour.
        let square = rng.choice(case.squares.clone()).unwrap();
        if rng.usize(..4) == 0 && !case.clues.values().any(|&at| at == square) {
            case.clues.insert(rng.u64(1..=case.len()), square);
        }
        let (puzzle, expected) = (case.puzzle(), case.solutions());
        let shown = match puzzle.uniqueness().unwrap() {
            TourUniqueness::Unsolvable => vec![],
            TourUniqueness::Unique(only) => vec![only],
            TourUniqueness::Several(one, other) => vec![one, other],
        };
        let shown: BTreeSet<Vec<Pos>> = shown.iter().map(|tour| tour.iter().collect()).collect();
        assert_eq!(shown.len(), expected.len().min(2), "{case:?}");
        assert!(shown.iter().all(|tour| expected.contains(tour)), "{case:?}");
        assert_eq!(puzzle.count().unwrap().to_string(), expected.len().to_string());
        let listed: Vec<Vec<Pos>> =
            puzzle.solutions().unwrap().map(|tour| tour.iter().collect()).collect();
        assert_eq!(listed.len(), expected.len());
        assert_eq!(BTreeSet::from_iter(&listed), BTreeSet::from_iter(&expected));
        if expected.is_empty() {
            assert!(matches!(puzzle.grade(), Err(Error::Impossible(_))), "{case:?}");
            assert!(matches!(puzzle.advise(&Marks::new()), Err(Error::Impossible(_))), "{case:?}");
        }
    });
}

#[test]
fn a_lone_cycle_is_one_tour_but_has_several_numberings() {
    let ring = KnightsTour::new((3, 3)).holes([(1, 1)]).closed();
    assert!(matches!(ring.uniqueness(), Ok(TourUniqueness::Unique(_))));
    assert_eq!(ring.grade(), Err(Error::SeveralSolutions));
    assert!(matches!(ring.advise(&Marks::new()), Ok(Advice::Several(..))));
    let begun = Marks::new().numbers([((0, 0), 8), ((1, 2), 1)]);
    assert_eq!(ring.explain(&begun).unwrap().len(), 7);
}

#[test]
fn the_smallest_boards_are_advised_on() {
    let one = KnightsTour::new((1, 1));
    assert_eq!(one.grade().unwrap().steps(Level::Easy), 1);
    assert_eq!(one.clone().start((0, 0)).advise(&Marks::new()), Ok(Advice::Solved));
    assert!(matches!(one.closed().advise(&Marks::new()), Err(Error::Impossible(_))));
    let two = KnightsTour::new((1, 2)).leaper((0, 1));
    assert_eq!(two.grade(), Err(Error::SeveralSolutions));
    assert_eq!(two.end((0, 0)).grade().unwrap().level(), Level::Easy);
}

#[test]
fn limits_are_kept() {
    let large = KnightsTour::new((33, 32));
    assert!(matches!(large.grade(), Err(Error::TooLarge { limit: 1024, .. })));
    assert!(matches!(large.generator().generate(), Err(Error::TooLarge { .. })));

    let generator = KnightsTour::new((8, 8)).generator().level(Level::Expert);
    let puzzle = generator.generate().unwrap();
    for control in [Control::new().work_budget(20), Control::new().memory_limit(1000)] {
        assert!(matches!(generator.generate_with(&control), Err(Error::Stopped(_))));
        assert!(matches!(puzzle.grade_with(&control), Err(Error::Stopped(_))));
        assert!(matches!(puzzle.uniqueness_with(&control), Err(Error::Stopped(_))));
        assert!(matches!(puzzle.explain_with(&Marks::new(), &control), Err(Error::Stopped(_))));
    }
}

#[cfg(feature = "serde")]
#[test]
fn advice_is_stored_and_loaded() {
    let puzzle = KnightsTour::new((6, 6)).generator().level(Level::Expert).generate().unwrap();
    let advice = puzzle.explain(&Marks::new()).unwrap();
    let json = serde_json::to_string(&advice).unwrap();
    assert_eq!(serde_json::from_str::<Vec<Advice>>(&json).unwrap(), advice);
    let bytes = postcard::to_allocvec(&advice).unwrap();
    assert_eq!(postcard::from_bytes::<Vec<Advice>>(&bytes).unwrap(), advice);
    for next in advice
        .iter()
        .filter_map(|advice| if let Advice::Next(next) = advice { Some(next) } else { None })
    {
        let rule = serde_json::to_string(next.rule()).unwrap();
        assert!(rule.trim_start_matches(['{', '"']).starts_with(next.rule().name()), "{rule}");
    }
}
