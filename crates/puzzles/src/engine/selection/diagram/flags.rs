//! What a node has to remember of the choices before it, as a set of flags.
//!
//! In a packing, a flag says that a later candidate has a chosen rival. In a covering, it says that
//! a target is covered. Two targets whose remaining coverers are the same share one flag, which says
//! that both are. A flag is used again once its matter is settled.

use rustc_hash::FxHashMap;

use crate::control::{Booking, Pacer, bytes_of_table};
use crate::engine::selection::bits;
use crate::engine::selection::problem::{Covering, Packing, Selection};
use crate::error::Stop;

type Flag = usize;

/// What deciding one candidate does to the flags, in this order.
#[derive(Clone, Debug, Default)]
pub(super) struct Decision {
    /// With this flag up, the candidate cannot be taken. It is then lowered.
    barred_by: Option<Flag>,
    /// Taking the candidate raises these.
    pub(super) raises: Vec<Flag>,
    /// These must now be up, and are lowered.
    due: Vec<Flag>,
    /// The second stays up only if the first is, which is lowered.
    merges: Vec<(Flag, Flag)>,
}

impl Decision {
    #[inline]
    pub(super) fn may_take(&self, flags: &[u64]) -> bool {
        self.barred_by.is_none_or(|flag| !bits::contains(flags, flag))
    }

    /// Lowers the flags that are done with, and tells whether all were up that had to be.
    #[inline]
    pub(super) fn settle(&self, flags: &mut [u64]) -> bool {
        if !self.due.iter().all(|&flag| bits::contains(flags, flag)) {
            return false;
        }
        for &(from, into) in &self.merges {
            if !bits::contains(flags, from) {
                bits::remove(flags, into);
            }
            bits::remove(flags, from);
        }
        self.due.iter().chain(&self.barred_by).for_each(|&flag| bits::remove(flags, flag));
        true
    }
}

/// A decision for each candidate.
#[derive(Debug)]
pub(super) struct Agenda {
    pub(super) decisions: Vec<Decision>,
    /// Every flag is below this.
    pub(super) flags: usize,
    unused: Vec<Flag>,
    _booking: Booking,
}

impl Agenda {
    pub(super) fn new(problem: &Selection, pacer: &mut Pacer) -> Result<Self, Stop> {
        // The table of remainders is the largest part, and as much again covers the others.
        let entries = problem.effects().entries() + problem.candidates();
        let _booking = pacer.memory().book(2 * bytes_of_table::<[usize; 3]>(entries))?;
        pacer.spend(entries as u64 / 4)?;
        let mut agenda = Self { decisions: Vec::new(), flags: 0, unused: Vec::new(), _booking };
        match problem {
            Selection::Packing(packing) => agenda.plan_packing(packing),
            Selection::Covering(covering) => agenda.plan_covering(covering),
        }
        Ok(agenda)
    }

    fn new_flag(&mut self) -> Flag {
        self.unused.pop().unwrap_or_else(|| {
            self.flags += 1;
            self.flags - 1
        })
    }

    fn plan_packing(&mut self, packing: &Packing) {
        let mut flag_of = vec![None; packing.rivals.rows()];
        for candidate in 0..flag_of.len() {
            let later = bits::members(packing.rivals.row(candidate)).filter(|&at| at > candidate);
            let raises =
                later.map(|rival| *flag_of[rival].get_or_insert_with(|| self.new_flag())).collect();
            let barred_by = flag_of[candidate];
            self.unused.extend(barred_by);
            self.decisions.push(Decision { barred_by, raises, ..Decision::default() });
        }
    }

    fn plan_covering(&mut self, covering: &Covering) {
        /// A list of coverers: the first, and the number of the list of the others.
        type CovererList = (usize, Option<usize>);
        let (mut remainders, mut numbers) = (Vec::<CovererList>::new(), FxHashMap::default());
        // For each candidate, the remainders that begin with it, and their flags if they have one.
        let mut waiting = vec![Vec::new(); covering.covers.rows()];
        for target in 0..covering.coverers.rows() {
            let coverers: Vec<usize> = bits::members(covering.coverers.row(target)).collect();
            let whole = coverers.iter().rev().fold(None, |others, &first| {
                Some(*numbers.entry((first, others)).or_insert_with(|| {
                    remainders.push((first, others));
                    remainders.len() - 1
                }))
            });
            waiting[coverers[0]].extend(whole.map(|remainder| (remainder, None)));
        }

        let mut flag_of = vec![None; remainders.len()];
        for candidate in 0..waiting.len() {
            let mut decision = Decision::default();
            for (remainder, flag) in std::mem::take(&mut waiting[candidate]) {
                let flag = flag.unwrap_or_else(|| self.new_flag());
                decision.raises.push(flag);
                match remainders[remainder].1.map(|others| (others, flag_of[others])) {
                    None => decision.due.push(flag),
                    Some((_, Some(shared))) => decision.merges.push((flag, shared)),
                    Some((others, None)) => {
                        flag_of[others] = Some(flag);
                        waiting[remainders[others].0].push((others, Some(flag)));
                    }
                }
            }
            self.unused.extend(&decision.due);
            self.unused.extend(decision.merges.iter().map(|&(from, _)| from));
            self.decisions.push(decision);
        }
    }
}
