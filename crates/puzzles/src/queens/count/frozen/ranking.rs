//! Numbering sets, shuffling the numbers, and sharing them among shards. Frozen by every format.

use std::ops::Range;

use crate::queens::count::masks::MAX_SIDE;

/// 2^64 divided by the golden ratio.
const GOLDEN_FRACTION: u128 = 0x9E37_79B9_7F4A_7C15;

/// `BINOMIALS[n][k]` is the number of ways to choose k of n.
static BINOMIALS: [[u32; MAX_SIDE / 2 + 1]; MAX_SIDE + 1] = {
    let mut table = [[0; MAX_SIDE / 2 + 1]; MAX_SIDE + 1];
    table[0][0] = 1;
    let mut n = 1;
    while n <= MAX_SIDE {
        table[n][0] = 1;
        let mut k = 1;
        while k <= MAX_SIDE / 2 {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    table
};

/// The number of ways to choose `k` of `n`, where `k` is at most half of [`MAX_SIDE`].
pub(crate) fn binomial(n: usize, k: usize) -> u32 {
    BINOMIALS[n][k]
}

/// Of the subsets of `set` with `size` members, in rising order as numbers, the one at `rank`.
pub(crate) fn nth_subset(mut set: u32, mut size: usize, mut rank: u32) -> u32 {
    debug_assert!(rank < binomial(set.count_ones() as usize, size));
    let mut subset = 0;
    for lower_members in (0..set.count_ones() as usize).rev() {
        let highest = 1 << set.ilog2();
        set ^= highest;
        if let Some(rest) = rank.checked_sub(BINOMIALS[lower_members][size]) {
            (subset, size, rank) = (subset | highest, size - 1, rest);
        }
    }
    subset
}

/// The first number from `len` over the golden ratio whose multiples visit all of `0..len`.
pub(crate) fn golden_stride(len: u64) -> u64 {
    let mut stride = ((u128::from(len) * GOLDEN_FRACTION) >> 64) as u64;
    while greatest_common_divisor(stride, len) != 1 {
        stride += 1;
    }
    stride
}

fn greatest_common_divisor(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}

/// The jobs of shard `number`, from 1, of so many `shards`.
pub(crate) fn share(jobs: u64, number: u32, shards: u32) -> Range<u64> {
    let end_of = |shard: u32| (u128::from(jobs) * u128::from(shard) / u128::from(shards)) as u64;
    end_of(number - 1)..end_of(number)
}
