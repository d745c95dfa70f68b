//! Hall's condition. Backtracking needs factorial time to see that twenty lines of one kind do not
//! fit into nineteen of another. A bipartite matching sees it at once.

use super::problem::{ExactCover, LineId};
use crate::control::{Pacer, bytes_of};
use crate::error::Stop;

const UNMATCHED: LineId = LineId::MAX;

impl<const KINDS: usize> ExactCover<KINDS> {
    /// Whether the required lines of some kind are crowded into too few lines of another.
    pub(super) fn violates_hall(&self, pacer: &mut Pacer) -> Result<bool, Stop> {
        for kind in 0..KINDS {
            for other in (0..KINDS).filter(|&other| other != kind) {
                if self.hall_violator(kind, other, pacer)?.is_some() {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// The size of a set of required lines of `kind` that cross one line fewer of the `other`
    /// kind, if there is such a set. With mixed kinds that would prove nothing, and none is sought.
    pub(crate) fn hall_violator(
        &self,
        kind: usize,
        other: usize,
        pacer: &mut Pacer,
    ) -> Result<Option<usize>, Stop> {
        if self.has_mixed_kinds {
            return Ok(None);
        }
        let is_of_kind = |&line: &LineId| self.kind_of(line) == Some(kind);
        // A line's partner, its two entries in `reached`, and its place in the queue.
        let _booking = pacer.memory().book(bytes_of::<[LineId; 4]>(self.line_count()))?;
        let mut partner = vec![UNMATCHED; self.line_count()];
        // For each line of the other kind: whose search last reached it, and from which line.
        let mut reached = vec![(UNMATCHED, UNMATCHED); self.line_count()];
        let mut queue = Vec::new();
        'newcomers: for newcomer in (0..self.required_count() as LineId).filter(is_of_kind) {
            queue.clear();
            queue.push(newcomer);
            let mut visited = 0;
            while let Some(&line) = queue.get(visited) {
                visited += 1;
                pacer.spend(1 + self.candidates_on(line).len() as u64 / 16)?;
                for &candidate in self.candidates_on(line) {
                    let crossing = self.lines_through(candidate)[other];
                    if reached[crossing as usize].0 == newcomer {
                        continue;
                    }
                    reached[crossing as usize] = (newcomer, line);
                    if partner[crossing as usize] == UNMATCHED {
                        rematch(&mut partner, &reached, crossing);
                        continue 'newcomers;
                    }
                    queue.push(partner[crossing as usize]);
                }
            }
            return Ok(Some(queue.len()));
        }
        Ok(None)
    }
}

/// Gives each line on the path to the `vacant` one the partner that it reached.
fn rematch(partner: &mut [LineId], reached: &[(LineId, LineId)], mut vacant: LineId) {
    while vacant != UNMATCHED {
        let line = reached[vacant as usize].1;
        partner[vacant as usize] = line;
        vacant = std::mem::replace(&mut partner[line as usize], vacant);
    }
}
