//! What a search has counted.

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use crate::control::Pacer;
use crate::error::Stop;

#[derive(Debug, Default)]
pub(super) struct Tally {
    /// The solutions that were met one by one.
    pub(super) met: u128,
    /// How often a covering was whole with so many candidates open, and so many still to choose.
    pub(super) spare: FxHashMap<(usize, usize), u64>,
}

impl Tally {
    pub(super) fn total(&self, pacer: &mut Pacer) -> Result<BigUint, Stop> {
        self.spare.iter().try_fold(self.met.into(), |total: BigUint, (&(open, left), &times)| {
            Ok(total + binomial(open, left, pacer)? * times)
        })
    }
}

/// The ways to choose `some` of `all` things.
pub(crate) fn binomial(all: usize, some: usize, pacer: &mut Pacer) -> Result<BigUint, Stop> {
    let Some(others) = all.checked_sub(some) else { return Ok(BigUint::ZERO) };
    (0..some.min(others)).try_fold(BigUint::from(1_u8), |ways, chosen| {
        pacer.spend(1 + ways.bits() / 1024)?;
        Ok(ways * (all - chosen) / (chosen + 1))
    })
}
