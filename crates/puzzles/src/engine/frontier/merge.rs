//! Making one block of the next layer.

use std::ops::Range;

use super::jobs::JobRanges;
use super::layer::{Block, Group, Layer};
use super::mates::Mates;
use super::profile::Profile;
use super::stage::{Choice, Stage};
use super::state_table::StateTable;
use crate::control::{BudgetedVec, Meter, Pacer};
use crate::error::Stop;

/// One job's share of the next layer.
#[derive(Debug)]
pub(super) struct Part<P> {
    pub(super) groups: BudgetedVec<Group>,
    pub(super) block: Block<P>,
    pub(super) top_bits: u64,
}

/// A choice, made in every state of an old group.
#[derive(Clone, Copy, Debug, Default)]
struct Transition {
    after: Profile,
    group: u32,
    choice: u32,
}

/// One thread's workspace for one stage.
#[derive(Debug)]
pub(super) struct Merger<'a, P> {
    stage: &'a Stage<'a>,
    old: &'a Layer<P>,
    limbs: usize,
    new: Block<P>,
    /// Room for each [`StateTable`]'s table.
    table: BudgetedVec<u32>,
    pacer: Pacer,
}

impl<'a, P: Mates> Merger<'a, P> {
    pub(super) fn new(stage: &'a Stage<'a>, old: &'a Layer<P>, meter: &Meter) -> Self {
        let new = Block { pairings: meter.memory().vec(), ways: meter.memory().vec() };
        let pacer = meter.pacer();
        Self { stage, old, limbs: old.next_limbs(), new, table: meter.memory().vec(), pacer }
    }

    pub(super) fn run(&mut self, jobs: &JobRanges, index: usize) -> Result<Part<P>, Stop> {
        let mut groups = self.pacer.memory().vec();
        for transitions in self.transitions(jobs, index)?.chunk_by(|a, b| a.after == b.after) {
            let profile = transitions[0].after;
            if self.stage.is_viable(profile) {
                let states = self.merge(transitions)?;
                if !states.is_empty() {
                    groups.push(Group { profile, block: index, states })?;
                }
            }
        }
        let Block { pairings, ways } = &mut self.new;
        let top_bits = ways.iter().rev().step_by(self.limbs).fold(0, |bits, limb| bits | limb);
        let memory = self.pacer.memory();
        let mut block = Block { pairings: memory.vec(), ways: memory.vec() };
        block.pairings.extend_from_slice(pairings)?;
        block.ways.extend_from_slice(ways)?;
        pairings.truncate(0);
        ways.truncate(0);
        Ok(Part { groups, block, top_bits })
    }

    /// The job's transitions, sorted by the profiles that they lead to.
    fn transitions(
        &mut self,
        jobs: &JobRanges,
        index: usize,
    ) -> Result<BudgetedVec<Transition>, Stop> {
        let mut transitions = self.pacer.memory().vec();
        let most = jobs.ranges(index).map(|range| range.len()).sum();
        let room = transitions.push_copies(most, Transition::default())?;
        let mut len = 0;
        for ((number, choice), range) in (0..).zip(&self.stage.choices).zip(jobs.ranges(index)) {
            for (group, old) in (range.start as u32..).zip(&self.old.groups[range]) {
                let after = choice.edit.apply(old.profile);
                room[len] = Transition { after, group, choice: number };
                len += usize::from(choice.edit.before.matches(old.profile));
            }
        }
        self.pacer.spend(len as u64)?;
        transitions.truncate(len);
        // A stable sort, because it merges the runs that are sorted already: one for each choice.
        transitions.sort_by_key(|transition| transition.after);
        Ok(transitions)
    }

    /// Appends the group that all of `transitions` lead to.
    fn merge(&mut self, transitions: &[Transition]) -> Result<Range<usize>, Stop> {
        let Self { stage, old, limbs, ref mut new, .. } = *self;
        let group_of = |transition: &Transition| &old.groups[transition.group as usize];
        let most = transitions.iter().map(|transition| group_of(transition).states.len()).sum();
        self.pacer.spend(most as u64 * limbs.div_ceil(8) as u64)?;

        let start = new.pairings.len();
        let mut table = StateTable::new(new, &mut self.table, most, limbs)?;
        for transition in transitions {
            let Choice { joins, complete, .. } = stage.choices[transition.choice as usize];
            let may_close = complete.matches(transition.after);
            let follow = |pairing: P| {
                let (pairing, closed) = joins.map_or((pairing, false), |(a, b)| pairing.join(a, b));
                (!closed || may_close).then_some(pairing)
            };
            table.add_all(old.states(group_of(transition)), old.limbs, follow);
        }
        let end = start + table.len();
        new.pairings.truncate(end);
        new.ways.truncate(end * limbs);
        Ok(start..end)
    }
}
