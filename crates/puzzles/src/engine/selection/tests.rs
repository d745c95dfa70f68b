//! Each method alone, against trying every subset.

use num_bigint::BigUint;

use super::bits;
use super::diagram::{DiagramDraft, Path};
use super::search::{BranchAndBound, Halt, Subtree};
use super::swaps::Swaps;
use super::tally::Tally;
use super::*;
use crate::control::{Meter, Pacer};
use crate::random::Random;

fn random_problem(random: &mut Random, pacer: &mut Pacer) -> Selection {
    let (candidates, sparseness) = (1 + random.below(11), 2 + random.below_u64(5));
    if random.one_in(2) {
        let mut rivals = BitMatrix::empty(candidates, candidates, pacer).unwrap();
        let cliques: Vec<CandidateId> =
            (0..candidates as CandidateId).map(|at| at / 2 * 2).collect();
        for (one, other) in (0..candidates).flat_map(|one| (0..one).map(move |at| (one, at))) {
            if cliques[one] == cliques[other] || random.one_in(sparseness) {
                rivals.insert(one, other);
                rivals.insert(other, one);
            }
        }
        return Selection::packing(rivals, cliques);
    }
    let targets = random.below(14);
    let mut covers = BitMatrix::empty(candidates, targets, pacer).unwrap();
    for target in 0..targets {
        let sure = random.below(candidates);
        for candidate in (0..candidates).filter(|&at| at == sure || random.one_in(sparseness)) {
            covers.insert(candidate, target);
        }
    }
    Selection::covering(covers, pacer).unwrap()
}

fn solves(problem: &Selection, chosen: u64) -> bool {
    let effects = bits::members(&[chosen])
        .fold(0, |effects, at| effects | problem.effects().row(at).first().unwrap_or(&0));
    match problem {
        Selection::Packing(_) => effects & chosen == 0,
        Selection::Covering(_) => effects.count_ones() as usize == problem.targets(),
    }
}

fn as_set(chosen: &[CandidateId]) -> u64 {
    chosen.iter().map(|candidate| 1 << candidate).sum()
}

#[test]
fn every_method_agrees_with_trying_every_subset() {
    let (random, pacer) = (&mut Random::new(1), &mut Meter::unlimited().pacer());
    for _ in 0..300 {
        let problem = &random_problem(random, pacer);
        let mut draft = DiagramDraft::new(problem, pacer).unwrap();
        let diagram = &std::iter::repeat_with(|| draft.grow(pacer).unwrap()).flatten().next();
        let diagram = diagram.as_ref().unwrap();
        for size in 0..=problem.candidates() {
            let subsets =
                (0..1_u64 << problem.candidates()).filter(|&set| bits::len(&[set]) == size);
            let expected: Vec<u64> = subsets.filter(|&set| solves(problem, set)).collect();
            let start = |pacer: &mut Pacer| {
                BranchAndBound::new(Subtree::whole(problem, size, pacer).unwrap(), pacer)
            };

            let (mut search, mut path) = (start(pacer), Path::before_first(size as u16));
            let [mut searched, mut followed] = [Vec::new(), Vec::new()];
            while search.run(problem, None, pacer.slice(u64::MAX)).unwrap() == Halt::Solution {
                searched.push(as_set(search.chosen()));
            }
            while path.advance(diagram) {
                followed.push(as_set(path.taken()));
            }
            for mut listed in [searched, followed] {
                listed.sort_unstable();
                assert_eq!(listed, expected, "{problem:?}");
            }

            let (mut search, mut tally) = (start(pacer), Tally::default());
            search.run(problem, Some(&mut tally), pacer.slice(3)).unwrap();
            for job in search.into_rest(problem, pacer).unwrap() {
                BranchAndBound::new(job, pacer)
                    .run(problem, Some(&mut tally), pacer.slice(u64::MAX))
                    .unwrap();
            }
            for count in [tally.total(pacer), diagram.count(size as u16, pacer)] {
                assert_eq!(count, Ok(BigUint::from(expected.len())), "{problem:?}");
            }

            if let (Selection::Covering(covering), 1.., 1..) = (problem, size, expected.len()) {
                let found = Swaps::new(covering, size).run(pacer.slice(10_000)).unwrap();
                assert!(expected.contains(&as_set(&found.unwrap())), "{problem:?}");
            }
        }
    }
}
