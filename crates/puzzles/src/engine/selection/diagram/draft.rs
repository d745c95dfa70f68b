//! Building a diagram, a layer at a time.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::flags::Agenda;
use super::paths::{Diagram, DiagramNode, NOWHERE};
use crate::control::{BudgetedVec, Pacer};
use crate::engine::selection::bits::{self, words_for};
use crate::engine::selection::problem::Selection;
use crate::error::Stop;

/// The first layers of a diagram.
#[derive(Debug)]
pub(crate) struct DiagramDraft {
    agenda: Agenda,
    layers: Vec<BudgetedVec<DiagramNode>>,
    nodes: u64,
    work: u64,
    /// The flags of each node of the next layer, end to end.
    states: BudgetedVec<u64>,
    words: usize,
}

impl DiagramDraft {
    pub(crate) fn new(problem: &Selection, pacer: &mut Pacer) -> Result<Self, Stop> {
        let agenda = Agenda::new(problem, pacer)?;
        let words = words_for(agenda.flags).max(1);
        let states = BudgetedVec::filled(words, 0, pacer)?;
        Ok(Self { agenda, layers: Vec::new(), nodes: 0, work: 0, states, words })
    }

    /// What the layers have cost so far.
    pub(crate) const fn work(&self) -> u64 {
        self.work
    }

    /// The nodes in all, if every layer to come is as wide as the next.
    pub(crate) fn forecast(&self) -> u64 {
        let to_come = self.agenda.decisions.len() - self.layers.len();
        self.nodes + to_come as u64 * (self.states.len() / self.words) as u64
    }

    /// Adds a layer, or gives the diagram if it has them all.
    pub(crate) fn grow(&mut self, pacer: &mut Pacer) -> Result<Option<Diagram>, Stop> {
        let Some(decision) = self.agenda.decisions.get(self.layers.len()) else {
            return Diagram::new(std::mem::take(&mut self.layers), pacer).map(Some);
        };
        let (width, spent) = (self.states.len() / self.words, pacer.spent());
        let mut layer = pacer.memory().vec();
        layer.reserve(width)?;
        let mut next = States::with_room(2 * width, pacer)?;
        let (mut raised, mut flags) = (vec![0; self.words], vec![0; self.words]);
        decision.raises.iter().for_each(|&flag| bits::insert(&mut raised, flag));

        for state in self.states.chunks_exact(self.words) {
            pacer.spend(1 + self.words as u64 / 16)?;
            let mut follow = |raised: &[u64]| {
                flags.copy_from_slice(state);
                flags.iter_mut().zip(raised).for_each(|(word, raised)| *word |= raised);
                if decision.settle(&mut flags) { next.number(&flags) } else { Ok(NOWHERE) }
            };
            let skip = follow(&[])?;
            let take = if decision.may_take(state) { follow(&raised)? } else { NOWHERE };
            layer.push(DiagramNode::new(skip, take))?;
        }
        self.nodes += width as u64;
        self.work += pacer.spent() - spent;
        self.layers.push(layer);
        self.states = next.states;
        Ok(None)
    }
}

/// The different states of a layer, numbered as they turn up.
struct States {
    states: BudgetedVec<u64>,
    len: u32,
    /// Their numbers, by open addressing. It is never more than two thirds full.
    table: BudgetedVec<u32>,
}

impl States {
    fn with_room(most: usize, pacer: &mut Pacer) -> Result<Self, Stop> {
        let table = BudgetedVec::filled((most + most / 2).next_power_of_two(), NOWHERE, pacer)?;
        Ok(Self { states: pacer.memory().vec(), len: 0, table })
    }

    #[inline]
    fn number(&mut self, state: &[u64]) -> Result<u32, Stop> {
        let mut place = FxBuildHasher.hash_one(state) as usize;
        loop {
            place &= self.table.len() - 1;
            let number = self.table[place];
            if number == NOWHERE {
                self.states.extend_from_slice(state)?;
                self.table[place] = self.len;
                self.len += 1;
                return Ok(self.len - 1);
            } else if self.states[number as usize * state.len()..][..state.len()].iter().eq(state) {
                return Ok(number);
            }
            place += 1;
        }
    }
}
