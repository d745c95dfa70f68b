//! Where to branch in a packing. A clique holds one choice at most, so `left` choices need as many
//! cliques.

use super::bits;
use super::problem::{CandidateId, Packing};

#[derive(Debug, Default)]
pub(super) struct PackingBound {
    /// The open members of each of the problem's cliques. All 0 between calls.
    room: Vec<u16>,
    with_room: Vec<CandidateId>,
    rest: Vec<u64>,
    joiners: Vec<u64>,
}

impl PackingBound {
    /// Lists `open` candidates of which every packing of `left` has one, and returns the work.
    pub(super) fn branch(
        &mut self,
        packing: &Packing,
        open: &[u64],
        left: usize,
        branches: &mut Vec<CandidateId>,
    ) -> usize {
        debug_assert!(left >= 2);
        self.room.resize(packing.cliques.len(), 0);
        self.with_room.clear();
        let mut looked_at = 0;
        for candidate in bits::members(open) {
            let clique = packing.cliques[candidate];
            if self.room[usize::from(clique)] == 0 {
                self.with_room.push(clique);
            }
            self.room[usize::from(clique)] += 1;
            looked_at += 1;
        }
        let take_room = |&clique| (std::mem::take(&mut self.room[usize::from(clique)]), clique);
        let tightest = self.with_room.iter().map(take_room).min().map(|(_, clique)| clique);
        if self.with_room.len() == left {
            let members = bits::members(open).filter(|&at| Some(packing.cliques[at]) == tightest);
            branches.extend(members.map(|member| member as CandidateId));
        } else if self.with_room.len() > left {
            self.remove_cliques(packing, open, left - 1);
            branches.extend(bits::members(&self.rest).map(|member| member as CandidateId));
        }
        1 + looked_at * (4 + open.len()) / 256
    }

    /// Leaves in `rest` what so many greedy cliques do not take, as in Tomita's clique searches.
    fn remove_cliques(&mut self, packing: &Packing, open: &[u64], cliques: usize) {
        open.clone_into(&mut self.rest);
        for _ in 0..cliques {
            self.joiners.clone_from(&self.rest);
            while let Some(member) = { bits::members(&self.joiners).next() } {
                bits::remove(&mut self.rest, member);
                bits::intersect(&mut self.joiners, packing.rivals.row(member));
            }
        }
    }
}
