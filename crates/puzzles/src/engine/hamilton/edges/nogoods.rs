//! Sets of literals that no solution has together.

use super::assignment::{Antecedent, Assignment};
use super::literal::Literal;
use crate::control::bytes_of;
use crate::engine::graph::{IndexVec, Key};

/// Each nogood is watched by its first two literals, and looked at only when one of them comes to hold.
#[derive(Clone, Debug)]
pub(super) struct Nogoods {
    /// The literals of all the nogoods, one after another.
    literals: Vec<Literal>,
    /// Where each nogood starts, and one more entry for where the last one ends.
    starts: Vec<usize>,
    /// Empty until there is a nogood: most rings need none.
    watchers: IndexVec<Literal, Vec<Watch>>,
    /// How many of the first nogoods state the problem, and so are never forgotten.
    rules: usize,
}

#[derive(Clone, Copy, Debug)]
struct Watch {
    nogood: u32,
    /// While this holds, the nogood is out of danger and need not be read.
    blocker: Literal,
}

impl Nogoods {
    pub(super) fn new() -> Self {
        Self {
            literals: Vec::new(),
            starts: vec![0],
            watchers: IndexVec::filled(0, Vec::new()),
            rules: 0,
        }
    }

    pub(super) fn get(&self, id: u32) -> &[Literal] {
        &self.literals[self.starts[id as usize]..self.starts[id as usize + 1]]
    }

    /// The total length of the nogoods that are not rules.
    pub(super) fn literals_learnt(&self) -> usize {
        self.literals.len() - self.starts[self.rules]
    }

    pub(super) fn bytes(&self) -> u64 {
        // The lists of watchers are half empty on average.
        bytes_of::<Literal>(self.literals.capacity())
            + bytes_of::<(usize, [Watch; 4])>(self.starts.len())
            + bytes_of::<Vec<Watch>>(self.watchers.len())
    }

    /// Adds a nogood of two or more literals, and returns its number.
    pub(super) fn add(&mut self, literals: &[Literal], assignment: &Assignment) -> u32 {
        let nogood = self.starts.len() as u32 - 1;
        self.literals.extend(literals);
        self.starts.push(self.literals.len());
        self.watchers.resize(2 * assignment.variable_count(), Vec::new());
        for (watched, other) in [(literals[0], literals[1]), (literals[1], literals[0])] {
            self.watchers[watched].push(Watch { nogood, blocker: other.negated() });
        }
        nogood
    }

    /// Adds a nogood that is never forgotten. Nor are those before it.
    pub(super) fn add_rule(&mut self, literals: &[Literal], assignment: &Assignment) {
        self.rules = self.add(literals, assignment) as usize + 1;
    }

    /// Draws the consequences of `literal`, which has come to hold. Returns the work that took, or a
    /// nogood whose literals all hold.
    pub(super) fn follow(
        &mut self,
        literal: Literal,
        assignment: &mut Assignment,
    ) -> Result<usize, u32> {
        if literal.index() >= self.watchers.len() {
            return Ok(0);
        }
        let mut watchers = std::mem::take(&mut self.watchers[literal]);
        let mut outcome = Ok(watchers.len() / 4);
        watchers.retain_mut(|watch| {
            if outcome.is_err() || assignment.holds(watch.blocker) {
                return true;
            }
            let id = watch.nogood as usize;
            let nogood = &mut self.literals[self.starts[id]..self.starts[id + 1]];
            if nogood[0] == literal {
                nogood.swap(0, 1);
            }
            debug_assert_eq!(nogood[1], literal);
            watch.blocker = nogood[0].negated();
            if assignment.holds(watch.blocker) {
                return true;
            }
            if let Some(spare) = (2..nogood.len()).find(|&at| !assignment.holds(nogood[at])) {
                outcome = outcome.map(|work| work + spare / 16);
                nogood.swap(1, spare);
                self.watchers[nogood[1]].push(*watch);
                return false;
            }
            if assignment.holds(nogood[0]) {
                outcome = Err(watch.nogood);
            } else {
                assignment.add(watch.blocker, Antecedent::Nogood(watch.nogood));
            }
            true
        });
        self.watchers[literal] = watchers;
        outcome
    }

    /// Forgets the longer half of what was learnt. No decision may stand.
    pub(super) fn forget(&mut self, assignment: &Assignment) {
        let ids = self.rules as u32..self.starts.len() as u32 - 1;
        let mut learnt: Vec<Vec<Literal>> = ids.map(|id| self.get(id).to_vec()).collect();
        learnt.sort_by_key(Vec::len);
        learnt.truncate(learnt.len() / 2);
        self.starts.truncate(self.rules + 1);
        self.literals.truncate(self.starts[self.rules]);
        for watchers in self.watchers.values_mut() {
            watchers.retain(|watch| (watch.nogood as usize) < self.rules);
        }
        for nogood in learnt {
            self.add(&nogood, assignment);
        }
    }
}
