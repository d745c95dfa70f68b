//! Counts the pairs of a tail and a stacked placement: the inner loop.
//!
//! The AND of the planes of a tail's squares says in which lanes of a slot it fits. That is added
//! to the counters of the tail's columns, for all lanes at once. No work is done for a single pair.

use super::counters::Counters;
use super::tails::{SQUARES, Tails};
use crate::error::Stop;
use crate::simd::{Simd, Vector, vectorised};

/// The most slots in one pass over the tails. Their sum has at most one carry out of four bits.
pub(super) const MAX_PASS: usize = 16;

/// How far apart the planes of two squares are in a pass of so many slots. An odd distance spreads
/// them over the cache.
pub(super) const fn stride(slots: usize) -> usize {
    slots | 1
}

/// Some slots, and the tails to try on them.
pub(super) struct Pass<'a, V> {
    pub(super) tails: &'a Tails,
    pub(super) slots: usize,
    /// By square, and then by slot: the lanes whose placements do not attack it.
    pub(super) planes: &'a [V],
}

/// Adds the slots of a pass for each of its tails.
pub(super) fn count<S: Simd, const BITS: usize>(
    simd: S,
    pass: &Pass<S::Vector>,
    counters: &mut Counters<S, BITS>,
) -> Result<(), Stop> {
    macro_rules! by_slots {
        ($($slots:literal)*) => { [$(count_slots::<S, $slots, { stride($slots) }, BITS>),*] };
    }
    type Adder<S, V, C> = fn(S, &Pass<V>, &mut C) -> Result<(), Stop>;
    let by_slots: [Adder<S, _, _>; MAX_PASS] = by_slots!(1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16);
    by_slots[pass.slots - 1](simd, pass, counters)
}

fn count_slots<S: Simd, const SLOTS: usize, const STRIDE: usize, const BITS: usize>(
    simd: S,
    pass: &Pass<S::Vector>,
    counters: &mut Counters<S, BITS>,
) -> Result<(), Stop> {
    let tails = pass.tails;
    let planes: &[[S::Vector; STRIDE]; SQUARES] =
        pass.planes.as_chunks().0.first_chunk().expect("there is room for any pass");
    let (low, high) = (&mut *counters.low, &mut counters.high);
    vectorised!(simd, move || {
        tails.try_for_each(
            #[inline(always)]
            |tail| {
                let [a, b, c] = tail.squares().map(usize::from);
                let (a, b, c) = (&planes[a], &planes[b], &planes[c]);
                // Where so little is left, most tails fit nothing.
                if SLOTS == 1 && a[0].and(b[0]).and(c[0]).is_zero() {
                    return Ok(());
                }
                let (lowest, others) =
                    low[tail.row()].split_first_chunk_mut().expect("a digit has four bits");
                let carry = add::<_, SLOTS>(
                    lowest,
                    #[inline(always)]
                    |slot| a[slot].and(b[slot]).and(c[slot]),
                );
                if carry.is_zero() { Ok(()) } else { high.carry(tail.row(), ripple(others, carry)) }
            },
        )
    })
}

/// Adds one bit to each counter, and returns what is carried out.
#[inline(always)]
fn ripple<V: Vector>(planes: &mut [V], mut carry: V) -> V {
    for plane in planes {
        (*plane, carry) = (plane.xor(carry), plane.and(carry));
    }
    carry
}

/// Adds `N` bits to the lowest four of each counter, and returns what is carried out of those.
///
/// These are carry-save adders: each takes a plane and two inputs, and passes one carry up.
#[inline(always)]
fn add<V: Vector, const N: usize>(planes: &mut [V; 4], input: impl Fn(usize) -> V) -> V {
    const { assert!(N <= MAX_PASS) };
    let mut sum = *planes;
    let twos: [V; 8] = add_to_plane(&mut sum[0], N, input);
    let fours: [V; 4] = add_to_plane(&mut sum[1], N.div_ceil(2), |i| twos[i]);
    let eights: [V; 2] = add_to_plane(&mut sum[2], N.div_ceil(4), |i| fours[i]);
    let [sixteens] = add_to_plane(&mut sum[3], N.div_ceil(8), |i| eights[i]);
    *planes = sum;
    sixteens
}

/// Returns a carry for every two of the `inputs`, and junk after those.
#[inline(always)]
fn add_to_plane<V: Vector, const CARRIES: usize>(
    plane: &mut V,
    inputs: usize,
    input: impl Fn(usize) -> V,
) -> [V; CARRIES] {
    let mut carries = [*plane; CARRIES];
    for (pair, carry) in carries[..inputs / 2].iter_mut().enumerate() {
        (*plane, *carry) = plane.full_add(input(2 * pair), input(2 * pair + 1));
    }
    if inputs % 2 == 1 {
        let last = input(inputs - 1);
        (*plane, carries[inputs / 2]) = (plane.xor(last), plane.and(last));
    }
    carries
}
