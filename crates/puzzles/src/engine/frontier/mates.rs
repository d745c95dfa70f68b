//! Which path ends on the frontier belong together.

/// A place on the frontier. A vertex holds one from its first swept neighbour until its own turn.
pub(super) type Slot = u32;

/// A word with a field for each slot. The field of a path end holds its own slot XOR the slot of
/// the path's other end. Every other field is 0, as if the vertex were a path by itself.
pub(super) trait Mates: Copy + Default + Eq + Send + Sync {
    /// How many slots fit.
    const SLOTS: usize;

    /// Joins the paths that end on two slots. The flag tells that they were one path, now a cycle.
    fn join(self, a: Slot, b: Slot) -> (Self, bool);

    /// A hash whose high bits are well mixed.
    fn scramble(self) -> u64;
}

macro_rules! pairing {
    ($word:ty, field_bits: $bits:literal) => {
        impl Mates for $word {
            const SLOTS: usize = (Self::BITS / $bits) as usize;

            #[inline]
            fn join(self, a: Slot, b: Slot) -> (Self, bool) {
                let read = |slot: Slot| (self >> (slot * $bits)) as Slot & ((1 << $bits) - 1);
                let at = |slot: Slot, field: Slot| Self::from(field) << (slot * $bits);
                let (field_a, field_b) = (read(a), read(b));
                let (far_a, far_b) = (a ^ field_a, b ^ field_b);
                let joined = far_a ^ far_b;
                let cleared = self ^ at(a, field_a) ^ at(b, field_b);
                (cleared ^ at(far_a, field_a ^ joined) ^ at(far_b, field_b ^ joined), far_a == b)
            }

            #[inline]
            fn scramble(self) -> u64 {
                let high = (self.unbounded_shr(64) as u64).wrapping_mul(0xd6e8_feb8_6659_fd93);
                (self as u64 ^ high).wrapping_mul(0x9e37_79b9_7f4a_7c15)
            }
        }
    };
}

pairing!(u64, field_bits: 4);
pairing!(u128, field_bits: 5);

#[cfg(test)]
mod tests {
    use super::*;

    /// Joins random paths, beside a plain list of each slot's mate.
    fn joins_like_a_list<P: Mates + Into<u128>>(field_bits: usize) {
        let mut random = fastrand::Rng::with_seed(1);
        let mut pairing = P::default();
        let mut mates: Vec<usize> = (0..P::SLOTS).collect();
        for _ in 0..10_000 {
            let (a, b) = (random.usize(..P::SLOTS), random.usize(..P::SLOTS));
            if a == b {
                continue;
            }
            let (far_a, far_b) = (mates[a], mates[b]);
            (mates[a], mates[b]) = (a, b);
            if far_a != b {
                (mates[far_a], mates[far_b]) = (far_b, far_a);
            }
            let closed;
            (pairing, closed) = pairing.join(a as Slot, b as Slot);
            let field = |slot: usize| ((slot ^ mates[slot]) as u128) << (slot * field_bits);
            assert_eq!((pairing.into(), closed), ((0..P::SLOTS).map(field).sum(), far_a == b));
        }
    }

    #[test]
    fn both_words_join_like_a_list() {
        joins_like_a_list::<u64>(4);
        joins_like_a_list::<u128>(5);
    }
}
