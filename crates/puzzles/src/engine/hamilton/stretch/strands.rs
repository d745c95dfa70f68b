//! A cycle that meets the pins in the right order, and the moves that make it meet them on time.
//!
//! A graft changes three edges, and moves a piece from one strand to another:
//!
//! ```text
//! giver   .. p [first .. last] q ..        .. p q ..
//! taker   .. after next ..            ->   .. after [first .. last] next ..
//! ```

use crate::control::Pacer;
use crate::engine::gap::Gap;
use crate::engine::graph::{Footprint, IndexVec, Vertex};
use crate::engine::hamilton::ring::Ring;
use crate::error::Stop;
use crate::random::Random;

/// The cycle, cut at the pins into one strand for each gap.
#[derive(Debug)]
pub(super) struct Strands<'r> {
    ring: &'r Ring,
    strands: Vec<Strand>,
    /// `None` for a pinned vertex.
    place: IndexVec<Vertex, Option<Spot>>,
    /// The strands that are too long or too short.
    misfits: Vec<usize>,
}

#[derive(Debug)]
struct Strand {
    gap: Gap<Vertex>,
    /// Both pins included.
    vertices: Vec<Vertex>,
}

impl Strand {
    fn surplus(&self) -> isize {
        self.vertices.len() as isize - 1 - self.gap.moves as isize
    }
}

#[derive(Clone, Copy, Debug)]
struct Spot {
    strand: u32,
    index: u32,
}

/// Cuts the piece from `first` to `last` out of their strand, and puts it in after `after`.
#[derive(Clone, Copy)]
struct Graft {
    first: Spot,
    last: Spot,
    after: Spot,
}

impl Graft {
    /// The piece's indices, in its own strand's direction.
    fn piece(self) -> std::ops::Range<usize> {
        let (first, last) = (self.first.index as usize, self.last.index as usize);
        first.min(last)..first.max(last) + 1
    }
}

impl<'r> Strands<'r> {
    pub(super) const FOOTPRINT: Footprint = Footprint::of::<([Vertex; 3], Option<Spot>), ()>();

    // The `clues` rows of the `tour_search` benchmark measure these three.

    /// A longer strand is stirred less often in proportion, so that a stir's mean cost is bounded.
    const FREELY_STIRRED: usize = 512;
    /// A graft that makes the lengths worse by at most this much is made once in so many tries:
    /// seldom enough that the next few grafts mend it.
    const MAX_HARM: isize = 8;
    const TRIES_A_HARM: usize = 500;

    /// `None` if the cycle meets the pins in another order than the ring has them.
    pub(super) fn new(ring: &'r Ring, mut cycle: Vec<Vertex>) -> Option<Self> {
        let pins = || ring.pins.iter().flatten();
        for _ in 0..2 {
            let first = cycle.iter().position(|vertex| Some(vertex) == pins().next())?;
            cycle.rotate_left(first);
            if cycle.iter().filter(|&&vertex| ring.slot(vertex).is_some()).eq(pins()) {
                cycle.push(cycle[0]);
                return Some(Self::cut(ring, &cycle));
            }
            cycle.reverse();
        }
        None
    }

    fn cut(ring: &'r Ring, cycle: &[Vertex]) -> Self {
        let mut rest = cycle.iter().copied().peekable();
        let strands = ring.gaps().map(|gap| {
            while rest.next_if(|&vertex| vertex != gap.from).is_some() {}
            let mut vertices = Vec::from_iter(rest.next());
            vertices.extend(std::iter::from_fn(|| rest.next_if(|&vertex| vertex != gap.to)));
            vertices.push(gap.to);
            Strand { gap, vertices }
        });
        let (strands, place) = (strands.collect(), ring.graph.per_vertex(None));
        let mut strands = Self { ring, strands, place, misfits: Vec::new() };
        for strand in 0..strands.strands.len() {
            strands.renumber(strand, 1);
        }
        strands
    }

    /// The vertex of each slot, once every strand has its length.
    pub(super) fn finished(&self) -> Option<Vec<Vertex>> {
        if !self.misfits.is_empty() {
            return None;
        }
        let mut slots = self.ring.pins.clone();
        for Strand { gap, vertices } in &self.strands {
            for (offset, &vertex) in vertices.iter().enumerate() {
                slots[(gap.slot + offset) % self.ring.len()] = Some(vertex);
            }
        }
        slots.into_iter().collect()
    }

    /// Tries one graft near a strand of the wrong length. There must be one.
    pub(super) fn try_graft(&mut self, random: &mut Random, pacer: &mut Pacer) -> Result<(), Stop> {
        pacer.spend(1)?;
        if let Some(graft) = self.propose(random)
            && self.is_worth_it(graft, random)
            && self.is_legal(graft)
        {
            pacer.spend((self.apply(graft) / 16) as u64)?;
        }
        Ok(())
    }

    fn propose(&self, random: &mut Random) -> Option<Graft> {
        let strand = self.misfits[random.below(self.misfits.len())];
        let vertices = &self.strands[strand].vertices;
        let index = random.below(vertices.len() - 1);
        let mut after = Spot { strand: strand as u32, index: index as u32 };
        // A graft onto a strand nearby takes from the misfit, or stirs what lies round it.
        for _ in 0..random.below(3) {
            after = self.random_neighbour(after, random)?;
        }
        let first = self.random_neighbour(after, random)?;
        let last = self.random_neighbour(Spot { index: after.index + 1, ..after }, random)?;
        (first.strand == last.strand).then_some(Graft { first, last, after })
    }

    fn random_neighbour(&self, place: Spot, random: &mut Random) -> Option<Spot> {
        let vertex = self.strands[place.strand as usize].vertices[place.index as usize];
        let links = self.ring.graph.links(vertex);
        self.place[links[random.below(links.len())].to]
    }

    /// Whether the lengths get no worse, with a rare exception to get out of a rut.
    fn is_worth_it(&self, graft: Graft, random: &mut Random) -> bool {
        let [giver, taker] = [graft.first, graft.after].map(|at| &self.strands[at.strand as usize]);
        if graft.first.strand == graft.after.strand {
            // It only stirs, at a cost that grows with the strand.
            return random.below(giver.vertices.len()) < Self::FREELY_STIRRED;
        }
        let (moved, from, to) = (graft.piece().len() as isize, giver.surplus(), taker.surplus());
        let harm = (from - moved).abs() + (to + moved).abs() - from.abs() - to.abs();
        harm <= 0 || harm <= Self::MAX_HARM && random.below(Self::TRIES_A_HARM) == 0
    }

    fn is_legal(&self, graft: Graft) -> bool {
        let (piece, giver) = (graft.piece(), &self.strands[graft.first.strand as usize].vertices);
        let lands_on_itself = graft.first.strand == graft.after.strand
            && (piece.start - 1..piece.end).contains(&(graft.after.index as usize));
        !lands_on_itself
            && self.ring.graph.edge_between(giver[piece.start - 1], giver[piece.end]).is_some()
    }

    /// Returns how many vertices changed place.
    fn apply(&mut self, graft: Graft) -> usize {
        let (giver, taker) = (graft.first.strand as usize, graft.after.strand as usize);
        let cut = graft.piece();
        debug_assert!(cut.start > 0 && cut.end < self.strands[giver].vertices.len(), "pins stay");
        let mut piece: Vec<Vertex> = self.strands[giver].vertices.drain(cut.clone()).collect();
        if graft.first.index > graft.last.index {
            piece.reverse();
        }
        let mut joint = graft.after.index as usize + 1;
        if giver == taker && joint > cut.start {
            joint -= cut.len();
        }
        self.strands[taker].vertices.splice(joint..joint, piece);
        self.renumber(giver, cut.start) + self.renumber(taker, joint)
    }

    /// Brings the records of a strand up to date from `start` on, and returns how many there were.
    fn renumber(&mut self, strand: usize, start: usize) -> usize {
        let vertices = &self.strands[strand].vertices;
        for (index, &vertex) in vertices[..vertices.len() - 1].iter().enumerate().skip(start) {
            self.place[vertex] = Some(Spot { strand: strand as u32, index: index as u32 });
        }
        match (self.misfits.binary_search(&strand), self.strands[strand].surplus() == 0) {
            (Ok(at), true) => drop(self.misfits.remove(at)),
            (Err(at), false) => self.misfits.insert(at, strand),
            _ => {}
        }
        vertices.len() - start
    }
}
