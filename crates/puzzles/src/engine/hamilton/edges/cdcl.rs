//! Decisions, and what is learnt when they fail.

use std::ops::Range;

use super::assignment::{Antecedent, Assignment, Clash, PerVariable};
use super::cycle_cover::Shortage;
use super::literal::{Literal, Variable};
use super::nogoods::Nogoods;
use crate::control::{Pacer, bytes_of};
use crate::engine::graph::{Footprint, Graph, IndexVec};
use crate::error::Stop;

/// Why the literals so far lead to no solution.
#[derive(Debug)]
pub(crate) enum Conflict {
    Clash(Clash),
    Shortage(Shortage),
    /// These literals hold, and no solution has them all.
    Literals(Vec<Literal>),
}

/// Conflict-driven clause learning. A clause is kept as its negation, a nogood.
#[derive(Clone, Debug)]
pub(super) struct Cdcl<'g> {
    pub(super) assignment: Assignment<'g>,
    pub(super) nogoods: Nogoods,
    /// How many literals of the trail [`news`](Self::news) has returned.
    shown: usize,
    /// Where on the trail each decision is.
    decisions: Vec<usize>,
    /// For each [`Antecedent::Tight`], how long the trail was before it, and the literals behind it.
    tight: Vec<(usize, Vec<Literal>)>,
    /// How much each variable has had to do with recent conflicts.
    activity: IndexVec<Variable, f32>,
    bump: f32,
    marked: IndexVec<Variable, bool>,
}

impl<'g> Cdcl<'g> {
    pub(super) const FOOTPRINT: Footprint =
        Assignment::FOOTPRINT.and(Footprint::of::<(), (f32, bool)>());

    /// The usual decay of SAT solvers, 0.95 a conflict, applied by growing the bump instead.
    const ACTIVITY_GROWTH: f32 = 1.05;
    /// Well short of where an `f32` overflows.
    const ACTIVITY_CEILING: f32 = 1e30;

    pub(super) fn new(graph: &'g Graph) -> Self {
        Self {
            assignment: Assignment::new(graph),
            nogoods: Nogoods::new(),
            shown: 0,
            decisions: Vec::new(),
            tight: Vec::new(),
            activity: IndexVec::filled(graph.edge_count(), 0.0),
            bump: 1.0,
            marked: IndexVec::filled(graph.edge_count(), false),
        }
    }

    pub(super) fn new_variable(&mut self) -> Variable {
        let variable = self.assignment.new_variable();
        self.activity.resize(self.assignment.variable_count(), 0.0);
        self.marked.resize(self.assignment.variable_count(), false);
        variable
    }

    /// What is held beyond the [footprint](Self::FOOTPRINT).
    pub(super) fn grown_bytes(&self) -> u64 {
        let added = self.assignment.variable_count() - self.assignment.graph().edge_count();
        bytes_of::<(PerVariable, f32, bool)>(added) + self.nogoods.bytes()
    }

    pub(super) fn activity(&self, variable: Variable) -> f32 {
        self.activity[variable]
    }

    /// The places on the trail of the literals that are new since the last call.
    pub(super) fn news(&mut self) -> Range<usize> {
        let len = self.assignment.trail().len();
        std::mem::replace(&mut self.shown, len)..len
    }

    pub(super) fn decide(&mut self, literal: Literal) {
        self.decisions.push(self.assignment.trail().len());
        self.assignment.add(literal, Antecedent::Assumed);
    }

    pub(super) fn decisions(&self) -> impl Iterator<Item = Literal> {
        self.decisions.iter().map(|&place| self.assignment.trail()[place].0)
    }

    /// Keeps only the first `decisions` decisions, and what follows from them.
    pub(super) fn backjump(&mut self, decisions: usize) {
        if let Some(&place) = self.decisions.get(decisions) {
            self.assignment.truncate(place);
            self.shown = self.shown.min(place);
            self.decisions.truncate(decisions);
            self.tight.truncate(self.tight.partition_point(|tight| tight.0 <= place));
        }
    }

    /// Draws every consequence of the literals so far.
    pub(super) fn propagate(&mut self, pacer: &mut Pacer) -> Result<Option<Conflict>, Stop> {
        loop {
            let literal = match self.assignment.follow_next() {
                Ok(Some(literal)) => literal,
                Ok(None) => return Ok(None),
                Err(clash) => return Ok(Some(Conflict::Clash(clash))),
            };
            match self.nogoods.follow(literal, &mut self.assignment) {
                Ok(work) => pacer.spend((1 + work) as u64)?,
                Err(broken) => {
                    return Ok(Some(Conflict::Literals(self.nogoods.get(broken).to_vec())));
                }
            }
        }
    }

    /// The number of decisions that had been made when `literal` came to hold.
    fn level(&self, literal: Literal) -> usize {
        let place = self.assignment.place(literal);
        self.decisions.partition_point(|&decision| decision <= place)
    }

    fn is_certain(&self, literal: Literal) -> bool {
        self.decisions.first().is_none_or(|&decision| self.assignment.place(literal) < decision)
    }

    /// Learns from a conflict and takes back the decisions behind it. Returns false if there are
    /// none, so that there is no solution.
    pub(super) fn learn(&mut self, conflict: Conflict, pacer: &mut Pacer) -> Result<bool, Stop> {
        match conflict {
            Conflict::Clash(clash) => self.learn_from(self.assignment.explain(clash), pacer),
            Conflict::Literals(literals) => self.learn_from(literals, pacer),
            Conflict::Shortage(shortage) => {
                let is_possible = self.learn_from(self.holding(&shortage.border), pacer)?;
                self.close_border(&shortage);
                Ok(is_possible)
            }
        }
    }

    fn holding(&self, literals: &[Literal]) -> Vec<Literal> {
        literals.iter().copied().filter(|&literal| self.assignment.holds(literal)).collect()
    }

    /// If the group still has no edge to spare, settles its whole border at once. On a long thin
    /// graph, that saves a conflict for every cross-section.
    fn close_border(&mut self, shortage: &Shortage) {
        let mut holding = self.holding(&shortage.border);
        if holding.len() == shortage.allowed {
            holding.retain(|&literal| !self.is_certain(literal));
            holding.shrink_to_fit();
            let antecedent = Antecedent::Tight(self.tight.len() as u32);
            self.tight.push((self.assignment.trail().len(), holding));
            for literal in &shortage.border {
                if self.assignment.is_open(literal.variable()) {
                    self.assignment.add(literal.negated(), antecedent);
                }
            }
        }
    }

    fn learn_from(&mut self, literals: Vec<Literal>, pacer: &mut Pacer) -> Result<bool, Stop> {
        debug_assert!(literals.iter().all(|&literal| self.assignment.holds(literal)));
        let latest = literals.iter().max_by_key(|&&literal| self.assignment.place(literal));
        let level = latest.map_or(0, |&literal| self.level(literal));
        if level == 0 {
            return Ok(false);
        }
        self.backjump(level);

        let mut nogood = self.analyze_first_uip(literals, pacer)?;
        let antecedent = match (1..nogood.len()).max_by_key(|&at| self.assignment.place(nogood[at]))
        {
            Some(second) => {
                nogood.swap(1, second);
                self.backjump(self.level(nogood[1]));
                Antecedent::Nogood(self.nogoods.add(&nogood, &self.assignment))
            }
            None => {
                self.backjump(0);
                Antecedent::Assumed
            }
        };
        self.assignment.add(nogood[0].negated(), antecedent);
        self.age_activity();
        Ok(true)
    }

    /// Replaces literals by their antecedents until just one is left since the last decision.
    /// That one, the first unique implication point, comes first in the result.
    ///
    /// ```text
    /// decision -> u -> a -> conflict      The conflict {a, b, old} becomes {u, old}. After the
    ///              \-> b ->/    /         backjump to where `old` was set, it forces not-u.
    /// old ---------------------/
    /// ```
    fn analyze_first_uip(
        &mut self,
        mut literals: Vec<Literal>,
        pacer: &mut Pacer,
    ) -> Result<Vec<Literal>, Stop> {
        let last_decision = self.decisions[self.decisions.len() - 1];
        let (mut nogood, mut older) = (Vec::new(), Vec::new());
        let mut recent = 0;
        for place in (last_decision..self.assignment.trail().len()).rev() {
            pacer.spend(literals.len() as u64)?;
            while let Some(literal) = literals.pop() {
                if self.is_certain(literal) || self.marked[literal.variable()] {
                    continue;
                }
                let is_older = self.assignment.place(literal) < last_decision;
                if is_older && self.is_due_to_a_counter(literal) {
                    self.push_antecedents(literal, &mut literals);
                    continue;
                }
                self.marked[literal.variable()] = true;
                self.activity[literal.variable()] += self.bump;
                if is_older { older.push(literal) } else { recent += 1 }
            }
            let (literal, _) = self.assignment.trail()[place];
            if std::mem::take(&mut self.marked[literal.variable()]) {
                recent -= 1;
                if recent == 0 {
                    nogood.push(literal);
                    break;
                }
                self.push_antecedents(literal, &mut literals);
            }
        }
        debug_assert!(recent == 0 && nogood.len() == 1);
        nogood.extend(
            older.iter().filter(|&&literal| !self.is_implied_by_marked(literal, &mut literals)),
        );
        older.iter().for_each(|literal| self.marked[literal.variable()] = false);
        Ok(nogood)
    }

    /// One variable of a sequential counter can stand in a nogood for all the ends that it rules out.
    fn is_due_to_a_counter(&self, literal: Literal) -> bool {
        self.assignment.drops_counted_edge(literal)
            && matches!(self.assignment.antecedent(literal), Antecedent::Nogood(id) if self.nogoods.get(id).len() <= 3)
    }

    fn is_implied_by_marked(&self, literal: Literal, antecedents: &mut Vec<Literal>) -> bool {
        // The other kinds of antecedent are long lists, and seldom all marked.
        if !matches!(self.assignment.antecedent(literal), Antecedent::Nogood(_)) {
            return false;
        }
        antecedents.clear();
        self.push_antecedents(literal, antecedents);
        antecedents
            .iter()
            .all(|&antecedent| self.marked[antecedent.variable()] || self.is_certain(antecedent))
    }

    fn push_antecedents(&self, literal: Literal, antecedents: &mut Vec<Literal>) {
        let assignment = &self.assignment;
        let earlier = |&other: &Literal| assignment.place(other) < assignment.place(literal);
        match assignment.antecedent(literal) {
            Antecedent::Assumed => {}
            Antecedent::Full(at) => {
                antecedents.extend(assignment.literals_at(at, Literal::taken).filter(earlier));
            }
            Antecedent::Needed(at) => {
                antecedents.extend(assignment.literals_at(at, Literal::dropped).filter(earlier));
            }
            Antecedent::Loop { literals } => {
                let closing = assignment.edge(literal).into_iter();
                antecedents
                    .extend(closing.flat_map(|edge| assignment.chain(edge, literals as usize)));
            }
            Antecedent::Nogood(id) => antecedents.extend(&self.nogoods.get(id)[1..]),
            Antecedent::Tight(id) => antecedents.extend(&self.tight[id as usize].1),
            Antecedent::Decisions => antecedents.extend(self.decisions().filter(earlier)),
        }
    }

    fn age_activity(&mut self) {
        self.bump *= Self::ACTIVITY_GROWTH;
        if self.bump > Self::ACTIVITY_CEILING {
            self.activity.values_mut().iter_mut().for_each(|activity| *activity /= self.bump);
            self.bump = 1.0;
        }
    }
}
