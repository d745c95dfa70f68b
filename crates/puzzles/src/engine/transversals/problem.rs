//! The problem as data, and its jobs.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering};

use super::packed::{PackedCounter, places};
use crate::control::{Meter, Pacer, Workers, bytes_of};
use crate::error::Stop;

/// With fewer groups than this, a count is done before threads would have started.
const GROUPS_FOR_THREADS: usize = 13;

/// Jobs differ widely in size, so it takes many to keep the threads busy and the progress smooth.
const JOBS: usize = 512;

/// A candidate: its group, and its place in it.
type GroupMember = (usize, usize);

/// Some candidates, and how often the transversals that hold them count.
#[derive(Clone, Debug)]
pub(crate) struct Opening {
    pub(crate) chosen: Vec<GroupMember>,
    pub(crate) weight: u64,
}

/// A weight, and the set of open places in each group.
type Job = (u64, Vec<u64>);

#[derive(Debug)]
pub(crate) struct Transversals {
    /// For each place of each group, the places of each group that choosing it leaves open.
    leaves: Vec<Vec<Vec<u64>>>,
}

impl Transversals {
    pub(crate) const MAX_GROUP_LEN: usize = 63;

    /// The groups are filled in the order of their `lens`.
    pub(crate) fn new(
        lens: &[usize],
        in_conflict: impl Fn(GroupMember, GroupMember) -> bool,
        pacer: &mut Pacer,
    ) -> Result<Self, Stop> {
        debug_assert!(lens.iter().all(|&len| len <= Self::MAX_GROUP_LEN));
        let left_by = |chosen: GroupMember| {
            let is_open = |other: GroupMember| {
                other == chosen || other.0 != chosen.0 && !in_conflict(chosen, other)
            };
            let open = |(group, &len)| {
                (0..len).map(|at| u64::from(is_open((group, at))) << at).sum::<u64>()
            };
            lens.iter().enumerate().map(open).collect()
        };
        let mut leaves = Vec::new();
        for (group, &len) in lens.iter().enumerate() {
            pacer.spend((len * lens.iter().sum::<usize>() / 32) as u64)?;
            leaves.push((0..len).map(|place| left_by((group, place))).collect());
        }
        Ok(Self { leaves })
    }

    /// The weighted sum, over the `openings`, of the transversals that hold one.
    pub(crate) fn count(&self, openings: &[Opening], meter: &Meter) -> Result<u128, Stop> {
        let groups = self.leaves.len();
        let is_long = groups >= GROUPS_FOR_THREADS;
        let most_jobs = openings.len() + if is_long { JOBS + Self::MAX_GROUP_LEN } else { 0 };
        let _booking = meter.memory().book(bytes_of::<u64>(most_jobs * (groups + 4)))?;
        let mut jobs: VecDeque<Job> = openings.iter().map(|opening| self.start(opening)).collect();
        while is_long && jobs.len() < JOBS && self.split_first(&mut jobs) {}

        let (total, finished) = (jobs.len() as u64, &AtomicU64::new(0));
        let each = PackedCounter::bytes(groups, self.leaves.iter().map(Vec::len).sum());
        let wanted = if is_long { meter.threads().min(jobs.len()) } else { 1 };
        let threads = (wanted as u64).min(meter.memory().left() / each).max(1);
        let _counters = meter.memory().book(threads * each)?;
        let new_worker = || {
            let mut counter = PackedCounter::new(meter.pacer());
            move |(weight, mut open): Job| {
                let count = counter.count(&self.leaves, &self.settle(&mut open), &open)?;
                meter.report(finished.fetch_add(1, Ordering::Relaxed) + 1, total);
                Ok(u128::from(weight) * count)
            }
        };
        let counts: Vec<u128> = Workers::new(threads as usize).map(jobs.into_iter(), new_worker)?;
        Ok(counts.into_iter().sum())
    }

    fn start(&self, opening: &Opening) -> Job {
        let mut open: Vec<u64> = self.leaves.iter().map(|group| (1 << group.len()) - 1).collect();
        opening.chosen.iter().for_each(|&member| self.choose(&mut open, member));
        (opening.weight, open)
    }

    fn choose(&self, open: &mut [u64], (group, place): GroupMember) {
        open.iter_mut().zip(&self.leaves[group][place]).for_each(|(open, left)| *open &= left);
    }

    /// Makes the choices that are forced, and gives the other groups.
    fn settle(&self, open: &mut [u64]) -> Vec<usize> {
        let mut unsettled: Vec<usize> = (0..open.len()).collect();
        while let Some(at) = unsettled.iter().position(|&group| open[group].is_power_of_two()) {
            let group = unsettled.remove(at);
            self.choose(open, (group, open[group].trailing_zeros() as usize));
        }
        unsettled
    }

    /// Replaces the first job with one for each choice in a group. False if it has no choice left.
    fn split_first(&self, jobs: &mut VecDeque<Job>) -> bool {
        let Some((weight, mut open)) = jobs.front().cloned() else { return false };
        let Some(&group) = self.settle(&mut open).first() else { return false };
        jobs.pop_front();
        for place in places(open[group]) {
            let mut child = open.clone();
            self.choose(&mut child, (group, place));
            jobs.push_back((weight, child));
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    /// Groups of up to 63 make states of many words, and fields that end a word exactly.
    #[test]
    fn a_count_agrees_with_plain_backtracking() {
        let (random, meter) = (&mut Random::new(1), &Meter::unlimited());
        for _ in 0..150 {
            let (groups, salt) = (random.below(16), random.below(1000));
            let lens: Vec<usize> =
                (0..groups).map(|_| [1, 2, 3, 4, 31, 63][random.below(6)]).collect();
            // Few candidates of a long group get on with anybody, so that the counts stay small.
            let is_loner = |(group, place): GroupMember| lens[group] > 4 && place % 30 != 0;
            let in_conflict = |a: GroupMember, b: GroupMember| {
                let mixed = (a.0 * 64 + a.1 + salt) * (b.0 * 64 + b.1 + salt);
                is_loner(a) || is_loner(b) || mixed % 101 < 8
            };
            let mut partial = vec![Vec::new()];
            for (group, &len) in lens.iter().enumerate() {
                let longer = |chosen: &Vec<GroupMember>| -> Vec<Vec<GroupMember>> {
                    let members = (0..len).map(|place| (group, place));
                    let fitting =
                        members.filter(|&new| !chosen.iter().any(|&old| in_conflict(old, new)));
                    fitting.map(|new| [&chosen[..], &[new]].concat()).collect()
                };
                partial = partial.iter().flat_map(longer).collect();
            }
            let problem = Transversals::new(&lens, in_conflict, &mut meter.pacer()).unwrap();
            let thrice = Opening { chosen: Vec::new(), weight: 3 };
            assert_eq!(
                problem.count(&[thrice], meter).unwrap(),
                3 * partial.len() as u128,
                "{lens:?}"
            );
        }
    }
}
