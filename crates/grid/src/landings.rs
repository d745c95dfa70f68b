//! The iterator behind `neighbours`: where each of some jumps lands, without those that miss.
//!
//! A search spends its time here, so it is shaped for the optimiser, as the benchmark `grid_search`
//! measures. A hand loop over a constant array of jumps is unrolled. A `for` loop over `filter_map`
//! is not, because the loop that passes over the misses is nested in it. So the jumps of a short
//! array are all tried at once, and the caller's loop only reads a fixed number of slots:
//!
//! ```text
//! jumps               up     right   down    left
//! inside the grid   [ up     right   down    left ]
//! on its top edge   [ right  down    left    none ]    the first empty slot ends the loop
//! ```

use core::ops::Range;

use crate::offset::Offset;

/// Enough for the jumps of a king or a knight.
const SLOTS: usize = 8;

type Slots<N> = [Option<N>; SLOTS];

/// Any function from a jump to what it lands on.
pub(crate) trait Land<N>: Fn(Offset) -> Option<N> {}

impl<N, F: Fn(Offset) -> Option<N>> Land<N> for F {}

pub(crate) struct Landings<J, N, F> {
    jumps: J,
    land: F,
    /// If the jumps were tried at once: their landings, and the slots that are still to be read.
    tried: Option<(Slots<N>, Range<usize>)>,
}

impl<J: Iterator<Item: Into<Offset>>, N: Copy, F: Land<N>> Landings<J, N, F> {
    /// How many jumps `J` has, if it is an array's iterator: those jumps and a range. Only its size
    /// and its length tell, so another that matches in both is read ahead too, to the same landings.
    const ARRAY_LEN: Option<usize> = {
        let bytes = size_of::<J>().saturating_sub(size_of::<Range<usize>>());
        match (bytes / size_of::<Offset>(), bytes % size_of::<Offset>()) {
            (len @ 2..=SLOTS, 0) => Some(len),
            _ => None,
        }
    };

    #[inline(always)]
    pub(crate) fn new(mut jumps: J, land: F) -> Self {
        let tried = match Self::ARRAY_LEN {
            Some(len) if jumps.size_hint() == (len, Some(len)) => {
                let mut array = [Offset::new(0, 0); SLOTS];
                for (slot, jump) in (0..len).zip(&mut jumps) {
                    array[slot] = jump.into();
                }
                Some((try_all(&array[..len], &land), 0..len))
            }
            _ => None,
        };
        Self { jumps, land, tried }
    }
}

/// Away from the edges each jump has its own slot, which lets the slots live in registers.
#[inline(always)]
fn try_all<N: Copy>(jumps: &[Offset], land: &impl Land<N>) -> Slots<N> {
    let mut slots = [None; SLOTS];
    for (slot, &jump) in jumps.iter().enumerate() {
        slots[slot] = land(jump);
        if slots[slot].is_none() {
            rarely();
            return close_up(jumps, land);
        }
    }
    slots
}

#[inline(always)]
fn close_up<N: Copy>(jumps: &[Offset], land: &impl Land<N>) -> Slots<N> {
    let (mut slots, mut filled) = ([None; SLOTS], 0);
    for &jump in jumps {
        // The remainder changes nothing, and spares a check of the index.
        let slot = &mut slots[filled % SLOTS];
        *slot = land(jump);
        filled += usize::from(slot.is_some());
    }
    slots
}

impl<J: Iterator<Item: Into<Offset>>, N: Copy, F: Land<N>> Iterator for Landings<J, N, F> {
    type Item = N;

    #[inline(always)]
    fn next(&mut self) -> Option<N> {
        if let Some((slots, unread)) = &mut self.tried {
            return slots[unread.next()?];
        }
        loop {
            if let Some(landing) = (self.land)(self.jumps.next()?.into()) {
                return Some(landing);
            }
        }
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let unread = self.tried.as_ref().map(|(_, unread)| unread.len());
        (0, unread.or(self.jumps.size_hint().1))
    }

    /// One plain loop over borrowed jumps, which can be unrolled if they are constant.
    #[inline(always)]
    fn fold<B, G: FnMut(B, N) -> B>(self, mut state: B, mut step: G) -> B {
        if self.tried.is_some() {
            for landing in self {
                state = step(state, landing);
            }
        } else {
            for jump in self.jumps {
                if let Some(landing) = (self.land)(jump.into()) {
                    state = step(state, landing);
                }
            }
        }
        state
    }
}

/// Marks the branch that calls it as unlikely.
#[cold]
#[inline]
pub(crate) const fn rarely() {}
