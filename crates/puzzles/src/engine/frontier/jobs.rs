//! Cutting a stage into jobs, each of which makes the new groups of one range of profiles.

use std::ops::Range;

use super::layer::Group;
use super::stage::Choice;
use crate::control::{BudgetedVec, Meter};
use crate::error::Stop;

/// The most groups that a job reads for one choice. It keeps a job's work in the cache.
/// The benchmark is `tour_count`, on closed 7x8.
const GROUPS_PER_JOB: usize = 1024;

/// The jobs of one stage.
#[derive(Debug)]
pub(super) struct JobRanges {
    /// A row before and after each job, with a position among the old groups for each choice.
    cuts: BudgetedVec<usize>,
    choices: usize,
    len: usize,
}

impl JobRanges {
    pub(super) fn new(choices: &[Choice], groups: &[Group], meter: &Meter) -> Result<Self, Stop> {
        let mut pacer = meter.pacer();
        let after =
            |group: &Group, choice: &Choice| i128::from(group.profile) + choice.edit.shift();
        let mut jobs = Self { cuts: meter.memory().vec(), choices: choices.len(), len: 0 };
        let mut row = jobs.cuts.push_copies(choices.len(), 0)?.to_vec();
        while row.iter().any(|&cut| cut < groups.len()) {
            pacer.spend(choices.len() as u64)?;
            let limits = row.iter().zip(choices).filter_map(|(cut, choice)| {
                groups.get(cut + GROUPS_PER_JOB).map(|group| after(group, choice))
            });
            let limit = limits.min().unwrap_or(i128::MAX);
            for (cut, choice) in row.iter_mut().zip(choices) {
                let near = &groups[*cut..groups.len().min(*cut + GROUPS_PER_JOB)];
                *cut += near.partition_point(|group| after(group, choice) < limit);
                jobs.cuts.push(*cut)?;
            }
            jobs.len += 1;
        }
        Ok(jobs)
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// For each choice, the old groups that a job reads.
    pub(super) fn ranges(&self, job: usize) -> impl Iterator<Item = Range<usize>> {
        let (starts, ends) = self.cuts[job * self.choices..].split_at(self.choices);
        starts.iter().zip(ends).map(|(&start, &end)| start..end)
    }
}
