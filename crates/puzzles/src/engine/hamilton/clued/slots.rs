//! A search that names the slot of each vertex, and so learns exactly why a decision failed.

use std::cmp::Reverse;

use super::trellis::{NO_PORT, Trellis};
use crate::control::{Booking, Pacer, bytes_of};
use crate::engine::graph::{IndexVec, Key, Vertex};
use crate::engine::hamilton::edges::{EdgeSearch, Literal, Value, Variable};
use crate::engine::hamilton::no_cycle::{NoCycle, Obstacle};
use crate::engine::hamilton::ring::Ring;

/// An exact search for any ring, at its best when the gaps are short.
///
/// Each visit of the trellis is a variable, tied to the others and to the edges by rules.
#[derive(Debug)]
pub(crate) struct SlotSearch<'r> {
    edges: EdgeSearch<'r>,
    /// The edges and visits with their activities, the most active first.
    order: Vec<(Reverse<u32>, Variable)>,
    /// How many of them are known to be decided.
    decided: usize,
    /// What was last true of each, so that a conflict elsewhere undoes no work.
    was_taken: IndexVec<Variable, bool>,
    /// What to decide before anything else, last first.
    suggested: Vec<Literal>,
    _memory: Booking,
}

impl<'r> SlotSearch<'r> {
    pub(crate) fn new(
        ring: &'r Ring,
        mut edges: EdgeSearch<'r>,
        pacer: &mut Pacer,
    ) -> Result<Self, NoCycle> {
        let mut trellis = Trellis::new(ring, pacer)?;
        if !trellis.rebuild(edges.assignment(), pacer)? {
            return Err(Obstacle::Exhausted.into());
        }
        let visits: Vec<Variable> = trellis.visits.iter().map(|_| edges.new_variable()).collect();
        let variables = edges.assignment().variable_count();

        let mut visits_of = ring.graph.per_vertex(Vec::new());
        for layer in &trellis.layers {
            exactly_one(&visits[layer.clone()], &mut edges, pacer)?;
        }
        // The last layer repeats the first.
        for (visit, &variable) in trellis.visits.iter().zip(&visits).skip(1) {
            visits_of[visit.vertex].push(variable);
        }
        for vertex in ring.graph.vertices() {
            exactly_one(&visits_of[vertex], &mut edges, pacer)?;
        }
        link_visits(ring, &trellis, &visits, &mut edges, pacer)?;

        let _memory = pacer.memory().book(bytes_of::<((u32, Variable), bool)>(variables))?;
        let order = (0..variables).rev().map(|index| (Reverse(0), Variable::at(index))).collect();
        let was_taken = IndexVec::filled(edges.assignment().variable_count(), false);
        Ok(Self { edges, order, decided: 0, was_taken, suggested: Vec::new(), _memory })
    }

    /// Goes on from another search's near miss, if there is one, keeping what it has learnt.
    pub(crate) fn start_from(&mut self, decisions: Vec<Literal>) {
        if !decisions.is_empty() {
            self.edges.restart();
            self.decided = 0;
            self.suggested = decisions.into_iter().rev().collect();
        }
    }

    /// Searches until its slice of work is over, and then returns `None`.
    pub(crate) fn run(&mut self, pacer: &mut Pacer) -> Result<Option<Vec<Vertex>>, NoCycle> {
        while !pacer.slice_is_over() {
            if let Some(conflict) = self.edges.propagate(pacer)? {
                pacer.spend((self.order.len() / 16) as u64)?;
                for &(literal, _) in self.edges.assignment().trail() {
                    self.was_taken[literal.variable()] = literal.value() == Value::Taken;
                }
                self.edges.recover(conflict, pacer)?;
                self.reorder();
                continue;
            }
            if let Some(literal) = self.suggested.pop() {
                if self.edges.assignment().is_open(literal.variable()) {
                    self.edges.decide(literal);
                }
                continue;
            }
            let undecided = self.order[self.decided..].iter().map(|&(_, variable)| variable);
            let mut undecided = undecided.inspect(|_| self.decided += 1);
            match undecided.find(|&variable| self.edges.assignment().is_open(variable)) {
                Some(variable) if self.was_taken[variable] => {
                    self.edges.decide(Literal::taken(variable));
                }
                Some(variable) => self.edges.decide(Literal::dropped(variable)),
                None => return Ok(Some(self.edges.cycle())),
            }
        }
        Ok(None)
    }

    /// Few activities change at a time, so sorting those apart leaves just two runs to merge.
    fn reorder(&mut self) {
        let mut changed = Vec::new();
        self.order.retain(|&(before, variable)| {
            let now = Reverse(self.edges.activity(variable));
            changed.extend((now != before).then_some((now, variable)));
            now == before
        });
        changed.sort_by_key(|entry| entry.0);
        self.order.append(&mut changed);
        self.order.sort_by_key(|entry| entry.0);
        self.decided = 0;
    }
}

fn exactly_one(
    variables: &[Variable],
    edges: &mut EdgeSearch,
    pacer: &mut Pacer,
) -> Result<(), NoCycle> {
    /// The size at which forbidding each pair takes about as many nogoods as a leader would.
    const GROUP: usize = 6;
    edges.book_nogoods()?;
    pacer.spend((GROUP * variables.len()) as u64)?;
    edges.forbid(variables.iter().map(|&variable| Literal::dropped(variable)))?;
    // Forbidding every pair would be quadratic, so each group gets a variable to stand for it.
    let mut rivals = variables.to_vec();
    while rivals.len() > 1 {
        let mut leaders = Vec::new();
        for group in rivals.chunks(GROUP) {
            let leader = (rivals.len() > GROUP).then(|| edges.new_variable());
            leaders.extend(leader);
            for (index, &member) in group.iter().enumerate() {
                let others = group[..index].iter().map(|&other| Literal::taken(other));
                for other in others.chain(leader.map(Literal::dropped)) {
                    edges.forbid([Literal::taken(member), other])?;
                }
            }
        }
        rivals = leaders;
    }
    Ok(())
}

/// States that the vertices of slots that follow each other are those that taken edges join.
fn link_visits(
    ring: &Ring,
    trellis: &Trellis,
    visits: &[Variable],
    edges: &mut EdgeSearch,
    pacer: &mut Pacer,
) -> Result<(), NoCycle> {
    let mut owners = vec![None; trellis.ports.len()];
    for (visit, &variable) in trellis.visits.iter().zip(visits) {
        owners[visit.ports()].fill(Some(variable));
    }
    let owner = |port: u32| owners[port as usize];
    for (index, (visit, &variable)) in trellis.visits.iter().zip(visits).enumerate() {
        let (here, ports) = (Literal::taken(variable), &trellis.ports[visit.ports()]);
        pacer.spend((4 * ports.len()) as u64)?;
        edges.book_nogoods()?;
        let (is_first, is_last) = (index == 0, index + 1 == visits.len());
        if !is_first {
            let behind = ports.iter().filter_map(|port| owner(port.behind));
            edges.forbid(behind.map(Literal::dropped).chain([here]))?;
        }
        if !is_last {
            let ahead = ports.iter().filter_map(|port| owner(port.ahead));
            edges.forbid(ahead.map(Literal::dropped).chain([here]))?;
        }
        for port in ports {
            if let Some(next) = owner(port.ahead) {
                edges.forbid([here, Literal::taken(next), Literal::dropped(port.edge)])?;
            }
        }
        if !(is_first || is_last) {
            for link in ring.graph.links(visit.vertex) {
                let port = ports.iter().find(|port| port.edge == link.edge);
                let beside = port.map_or([NO_PORT; 2], |port| [port.behind, port.ahead]);
                let elsewhere = beside.into_iter().filter_map(owner).map(Literal::dropped);
                edges.forbid(elsewhere.chain([here, Literal::taken(link.edge)]))?;
            }
        }
    }
    Ok(())
}
