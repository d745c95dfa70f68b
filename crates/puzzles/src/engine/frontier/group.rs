//! The states that share a profile, packed into as few bytes as they need.
//!
//! ```text
//! | profile | states | pairs | bits | code ways | code ways | ...
//!      8        4        1      3     \_______/
//!                                      2 + 3 bytes is usual on the chess board
//! ```
//!
//! A code is as long as the number of pairs calls for, and a number of ways as long as the
//! group's largest, which has `bits` bits. All numbers have their lowest byte first.

use super::mates::{self, Code};
use super::profile::Profile;
use crate::control::BudgetedVec;
use crate::error::Stop;

/// Numbers are read and written a whole word at a time, so a buffer has some room to spare.
pub(super) const PADDING: usize = 16;

const HEADER_BYTES: usize = 16;

/// The states of a group, not yet packed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sums<'t> {
    pub(super) codes: &'t [Code],
    /// A number for each code, in limbs of 64 bits, the lowest first.
    pub(super) ways: &'t [u64],
    pub(super) limbs: usize,
}

/// A group's header, and where its states are.
#[derive(Clone, Copy, Debug)]
pub(super) struct StateGroup {
    pub(super) profile: Profile,
    pub(super) len: usize,
    pub(super) pairs: usize,
    pub(super) ways_bits: u32,
    start: usize,
    /// The bytes of a code, from 1 to 5.
    code_bytes: u8,
}

impl StateGroup {
    #[inline]
    fn new(profile: Profile, len: usize, pairs: usize, ways_bits: u32, start: usize) -> Self {
        let code_bytes = mates::codes(pairs).ilog2() as u8 / 8 + 1;
        Self { profile, len, pairs, ways_bits, start, code_bytes }
    }

    /// Each of the groups that `bytes` holds, before its padding.
    pub(super) fn all(bytes: &[u8]) -> impl Iterator<Item = Self> {
        let mut at = 0;
        std::iter::from_fn(move || {
            if at + PADDING == bytes.len() {
                return None;
            }
            let (profile, sizes) = (word(bytes, at), word(bytes, at + 8));
            let (len, pairs) = (sizes as u32 as usize, (sizes >> 32) as u8 as usize);
            let ways_bits = (sizes >> 40) as u32;
            let group = Self::new(profile, len, pairs, ways_bits, at + HEADER_BYTES);
            at = group.start + len * group.stride();
            Some(group)
        })
    }

    /// Packs a group into `buffer`.
    #[inline]
    pub(super) fn pack<'b>(
        profile: Profile,
        pairs: usize,
        Sums { codes, ways, limbs }: Sums,
        buffer: &'b mut BudgetedVec<u8>,
    ) -> Result<&'b [u8], Stop> {
        let bits_up_to = |limb: usize| {
            let any = (0..codes.len()).fold(0, |any, state| any | ways[state * limbs + limb]);
            Some(limb as u32 * u64::BITS + any.checked_ilog2()? + 1)
        };
        let ways_bits = (0..limbs).rev().find_map(bits_up_to).unwrap_or(1);
        let group = Self::new(profile, codes.len(), pairs, ways_bits, HEADER_BYTES);
        debug_assert!(u32::try_from(group.len).is_ok() && ways_bits < 1 << 24);

        let (code_bytes, stride) = (group.code_bytes(), group.stride());
        let end = HEADER_BYTES + group.len * stride;
        buffer.push_copies((end + PADDING).saturating_sub(buffer.len()), 0)?;
        let bytes = &mut buffer[..];
        set_word(bytes, 0, profile);
        set_word(bytes, 8, group.len as u64 | (pairs as u64) << 32 | u64::from(ways_bits) << 40);
        // Each word's spare bytes are overwritten by the next.
        let place = |state: usize| HEADER_BYTES + state * stride;
        if limbs == 1 {
            for (state, (&code, &ways)) in codes.iter().zip(ways).enumerate() {
                let room = &mut bytes[place(state)..][..PADDING];
                set_word(room, 0, code);
                set_word(room, code_bytes, ways);
            }
        } else {
            for (state, &code) in codes.iter().enumerate() {
                set_word(bytes, place(state), code);
                let (room, _) = bytes[place(state) + code_bytes..].as_chunks_mut();
                for (room, limb) in room.iter_mut().zip(&ways[state * limbs..][..group.limbs()]) {
                    *room = limb.to_le_bytes();
                }
            }
        }
        Ok(&bytes[..end])
    }

    /// Packs the same states into `buffer`, under another profile.
    pub(super) fn repack<'b>(
        self,
        profile: Profile,
        bytes: &[u8],
        buffer: &'b mut BudgetedVec<u8>,
    ) -> Result<&'b [u8], Stop> {
        let packed = self.start - HEADER_BYTES..self.start + self.len * self.stride();
        buffer.truncate(0);
        buffer.extend_from_slice(&bytes[packed])?;
        set_word(buffer, 0, profile);
        Ok(buffer)
    }

    /// The code and the ways of each state, if the ways fit one limb.
    #[inline]
    pub(super) fn short_states(self, bytes: &[u8]) -> impl Iterator<Item = (Code, u64)> {
        debug_assert!(self.limbs() == 1);
        let (code_bytes, stride) = (self.code_bytes(), self.stride());
        let (code_mask, ways_mask) = (low_bits(8 * code_bytes as u32), low_bits(self.ways_bits));
        (0..self.len).map(move |index| {
            let state = &bytes[self.start + index * stride..][..PADDING];
            (word(state, 0) & code_mask, word(state, code_bytes) & ways_mask)
        })
    }

    /// The code and the ways of each state.
    #[inline]
    pub(super) fn states(self, bytes: &[u8]) -> impl Iterator<Item = (Code, Ways<'_>)> {
        let (code_bytes, stride) = (self.code_bytes(), self.stride());
        let (code_mask, low_limbs) = (low_bits(8 * code_bytes as u32), self.limbs() - 1);
        let top_mask = low_bits(self.ways_bits - low_limbs as u32 * u64::BITS);
        (0..self.len).map(move |index| {
            let state = &bytes[self.start + index * stride..];
            let (low, rest) = state[code_bytes..].split_at(8 * low_limbs);
            let ways = Ways { low: low.as_chunks().0, top: word(rest, 0) & top_mask };
            (word(state, 0) & code_mask, ways)
        })
    }

    fn limbs(self) -> usize {
        self.ways_bits.div_ceil(u64::BITS) as usize
    }

    /// The remainder tells the compiler that a state is within its padding.
    #[inline]
    fn code_bytes(self) -> usize {
        usize::from(self.code_bytes % 8)
    }

    #[inline]
    fn stride(self) -> usize {
        self.code_bytes() + self.ways_bits.div_ceil(8) as usize
    }
}

/// A packed number of any length.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ways<'b> {
    low: &'b [[u8; 8]],
    top: u64,
}

impl Ways<'_> {
    /// Writes a multiple of the number to `sum`, which must have room for it.
    #[inline]
    pub(super) fn copy_to(self, sum: &mut [u64], factor: u8) {
        if factor > 1 {
            sum.fill(0);
            return self.add_to(sum, factor);
        }
        let (low, high) = sum.split_at_mut(self.low.len());
        low.iter_mut().zip(self.low).for_each(|(sum, &limb)| *sum = u64::from_le_bytes(limb));
        let mut top = self.top;
        high.iter_mut().for_each(|sum| *sum = std::mem::take(&mut top));
    }

    /// Adds a multiple of the number to `sum`, which must have room for the result.
    #[inline]
    pub(super) fn add_to(self, sum: &mut [u64], factor: u8) {
        let (low, high) = sum.split_at_mut(self.low.len());
        let carry = if factor == 1 { add(low, self.low, 1) } else { add(low, self.low, factor) };
        let mut carry = u128::from(self.top) * u128::from(factor) + u128::from(carry);
        for sum in high {
            carry += u128::from(*sum);
            (*sum, carry) = (carry as u64, carry >> u64::BITS);
        }
        debug_assert_eq!(carry, 0);
    }
}

/// Returns the carry. Inlined with a factor of 1, it has no multiplication.
#[inline(always)]
fn add(sum: &mut [u64], term: &[[u8; 8]], factor: u8) -> u64 {
    sum.iter_mut().zip(term).fold(0, |carry, (sum, &limb)| {
        let limb = u128::from(u64::from_le_bytes(limb)) * u128::from(factor);
        let wide = limb + u128::from(*sum) + u128::from(carry);
        *sum = wide as u64;
        (wide >> u64::BITS) as u64
    })
}

#[inline]
fn low_bits(bits: u32) -> u64 {
    u64::MAX >> (u64::BITS - bits)
}

#[inline]
fn word(bytes: &[u8], at: usize) -> u64 {
    u64::from_le_bytes(*bytes[at..].first_chunk().expect("the buffer is padded"))
}

#[inline]
fn set_word(bytes: &mut [u8], at: usize, word: u64) {
    bytes[at..][..8].copy_from_slice(&word.to_le_bytes());
}
