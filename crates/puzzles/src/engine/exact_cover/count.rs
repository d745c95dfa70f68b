//! Counting the solutions of a cover, on several threads.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering};

use super::algorithm_x::{AlgorithmX, Node};
use super::problem::{Candidate, ExactCover, SliceResult};
use crate::control::{Meter, Pacer, Workers};
use crate::error::Stop;

/// A count is not worth starting threads for if it has this few solutions, each this soon after
/// the last: it is then over in about the time that a pool of threads takes to start.
const QUICK_SOLUTIONS: u128 = 128;
const QUICK_WORK: u64 = 4096;

/// Jobs differ widely in size, so it takes many to keep the threads busy and the progress smooth.
const JOBS: usize = 256;

impl<const KINDS: usize> ExactCover<KINDS> {
    pub(crate) fn count(&self, meter: &Meter) -> Result<u128, Stop> {
        let pacer = &mut meter.pacer();
        let total = match self.count_quickly(pacer)? {
            Some(total) => total,
            None if self.violates_hall(pacer)? => 0,
            None => return self.count_in_jobs(&self.openings(pacer)?, meter),
        };
        meter.report(1, 1);
        Ok(total)
    }

    fn count_quickly(&self, pacer: &mut Pacer) -> Result<Option<u128>, Stop> {
        let mut search = AlgorithmX::new(self, &[], pacer)?;
        for total in 0..QUICK_SOLUTIONS {
            match search.run(self, pacer.slice(QUICK_WORK))? {
                SliceResult::Found => {}
                SliceResult::Paused => break,
                SliceResult::Exhausted => return Ok(Some(total)),
            }
        }
        Ok(None)
    }

    /// Sets of candidates such that every solution contains exactly one of them.
    fn openings(&self, pacer: &mut Pacer) -> Result<Vec<Vec<Candidate>>, Stop> {
        let (mut solved, mut open) = (Vec::new(), VecDeque::from([Vec::new()]));
        while solved.len() + open.len() < JOBS
            && let Some(opening) = open.pop_front()
        {
            let mut search = AlgorithmX::new(self, &opening, pacer)?;
            match search.examine(self) {
                Node::Solved => solved.push(opening),
                Node::DeadEnd => {}
                Node::Branch(line) => {
                    open.extend(
                        search.free_on(self, line).map(|next| [&opening[..], &[next]].concat()),
                    );
                }
            }
        }
        solved.extend(open);
        Ok(solved)
    }

    fn count_in_jobs(&self, openings: &[Vec<Candidate>], meter: &Meter) -> Result<u128, Stop> {
        let finished = &AtomicU64::new(0);
        let new_worker = || {
            let mut pacer = meter.pacer();
            move |opening: &Vec<Candidate>| {
                let (mut search, mut total) = (AlgorithmX::new(self, opening, &mut pacer)?, 0);
                while search.run(self, &mut pacer)? == SliceResult::Found {
                    total += 1;
                }
                meter.report(finished.fetch_add(1, Ordering::Relaxed) + 1, openings.len() as u64);
                Ok(total)
            }
        };
        let affordable = meter.memory().left() / AlgorithmX::bytes(self).max(1);
        let threads = (meter.threads().min(openings.len()) as u64).min(affordable);
        let totals: Vec<u128> = Workers::new(threads as usize).map(openings.iter(), new_worker)?;
        Ok(totals.into_iter().sum())
    }
}
