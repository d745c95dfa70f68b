//! One job of a stage: turning a bucket of the old layer into groups of the new one.

use std::ops::Range;

use super::group::StateGroup;
use super::layer::{Layer, LayerBucket};
use super::profile::{Profile, ProfileLayout};
use super::rewiring::RewiringTables;
use super::stage::Stage;
use super::state_table::StateTable;
use crate::control::{BudgetedVec, Pacer};
use crate::error::Stop;

/// A unit of work is one limb of one state. Listing, sorting and starting a transition takes as
/// long as this many. The benchmark is `tour_count`: compare open 6x6 with closed 7x8.
const STATES_PER_TRANSITION: u64 = 24;

/// What all the jobs of a stage share.
#[derive(Clone, Copy, Debug)]
pub(super) struct StageContext<'s> {
    pub(super) stage: &'s Stage,
    pub(super) layout: &'s ProfileLayout,
    pub(super) rewirings: &'s RewiringTables,
    pub(super) new: &'s Layer,
}

/// A choice, made in every state of an old group.
#[derive(Clone, Copy, Debug, Default)]
struct Transition {
    after: Profile,
    group: u32,
    choice: u32,
}

/// One thread's workspace.
#[derive(Debug)]
pub(super) struct Merger {
    bytes: BudgetedVec<u8>,
    groups: BudgetedVec<StateGroup>,
    transitions: BudgetedVec<Transition>,
    table: StateTable,
    packed: BudgetedVec<u8>,
    pacer: Pacer,
}

impl Merger {
    pub(super) fn new(pacer: Pacer) -> Self {
        let memory = pacer.memory();
        let (bytes, groups, transitions) = (memory.vec(), memory.vec(), memory.vec());
        let (table, packed) = (StateTable::new(memory), memory.vec());
        Self { bytes, groups, transitions, table, packed, pacer }
    }

    /// Returns the work done.
    pub(super) fn run(&mut self, bucket: LayerBucket, context: StageContext) -> Result<u64, Stop> {
        let spent = self.pacer.spent();
        bucket.move_to(&mut self.bytes)?;
        self.list_transitions(context.stage)?;
        let mut start = 0;
        while let Some(&Transition { after, .. }) = self.transitions.get(start) {
            let len =
                self.transitions[start..].iter().take_while(|next| next.after == after).count();
            if context.stage.is_viable(after, context.layout) {
                self.merge(start..start + len, context)?;
            }
            start += len;
        }
        Ok(self.pacer.spent() - spent)
    }

    /// Lists the bucket's transitions, sorted by the profiles that they lead to.
    fn list_transitions(&mut self, stage: &Stage) -> Result<(), Stop> {
        let Self { bytes, groups, transitions, pacer, .. } = self;
        groups.truncate(0);
        StateGroup::all(bytes).try_for_each(|group| groups.push(group))?;
        u32::try_from(groups.len()).map_err(|_| Stop::OutOfMemory)?;
        groups.sort_by_key(|group| group.profile);
        let mut len = 0;
        for (number, choice) in (0..).zip(stage.choices.iter()) {
            let lacking = (len + groups.len()).saturating_sub(transitions.len());
            transitions.push_copies(lacking, Transition::default())?;
            let room = &mut transitions[..];
            for (group, old) in (0..).zip(groups.iter()) {
                let after = choice.edit.apply(old.profile);
                room[len] = Transition { after, group, choice: number };
                len += usize::from(choice.edit.before.matches(old.profile));
            }
        }
        pacer.spend(len as u64 * STATES_PER_TRANSITION)?;
        transitions.truncate(len);
        // A choice adds a constant to the profiles, so a stable sort has only runs to merge.
        transitions.sort_by_key(|transition| transition.after);
        Ok(())
    }

    /// Makes the group that all of these transitions lead to.
    fn merge(&mut self, range: Range<usize>, context: StageContext) -> Result<(), Stop> {
        let Self { bytes, groups, transitions, table, packed, pacer } = self;
        let StageContext { stage, layout, rewirings, new } = context;
        let after = transitions[range.start].after;
        let sources = transitions[range]
            .iter()
            .map(|at| (&groups[at.group as usize], &stage.choices[at.choice as usize]));

        let (mut most, mut terms, mut bits) = (0, 0, 0);
        for (old, choice) in sources.clone() {
            most += old.len;
            terms += old.len as u64 * u64::from(choice.weight);
            bits = old.ways_bits.max(bits);
        }
        let limbs = (bits + terms.next_power_of_two().ilog2()).div_ceil(u64::BITS) as usize;
        pacer.spend(most as u64 * limbs as u64)?;
        let ends = layout.ends(after).count_ones() as usize;
        debug_assert!(ends.is_multiple_of(2));
        table.start(ends / 2, most, limbs)?;

        for (old, choice) in sources {
            let weight = choice.weight;
            let Some(rewiring) = choice.rewiring(old.profile, after, old.pairs, layout) else {
                table.add(old, bytes, weight, |code| code);
                continue;
            };
            match rewirings.get(rewiring, old.len, pacer.memory())? {
                Some(known) => table.add(old, bytes, weight, move |code| known.apply(code)),
                None => table.add(old, bytes, weight, rewiring.function()),
            }
        }
        let sums = table.finish();
        if sums.codes.is_empty() {
            return Ok(());
        }
        new.add(after, StateGroup::pack(after, ends / 2, sums, packed)?, pacer.memory())
    }
}
