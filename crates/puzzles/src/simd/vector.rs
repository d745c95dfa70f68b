//! What a back end provides.

/// Runs a closure that is compiled for a back end. All that it calls must be `#[inline(always)]`,
/// or is compiled without the back end's instructions.
macro_rules! vectorised {
    ($simd:expr, $closure:expr) => {
        $simd.vectorise(
            #[inline(always)]
            $closure,
        )
    };
}

pub(crate) use vectorised;

/// A back end.
pub(crate) trait Simd: Copy + Send + Sync {
    type Vector: Vector;
    /// How many words a vector holds: a power of two, up to [`MAX_LANES`].
    const LANES: usize;

    /// Calls `work` with this back end's instructions enabled. Use it through [`vectorised`].
    fn vectorise<T>(self, work: impl FnOnce() -> T) -> T;
    fn splat(self, word: u64) -> Self::Vector;
    fn load(self, from: &[u64]) -> Self::Vector;

    /// Multiplies each quarter of each word by the same quarter of `b`, and puts in each half the
    /// sum of its two products. No quarter may have its top bit set.
    #[inline(always)]
    fn multiply_quarters(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        let [mut words, mut factors] = [[0; MAX_LANES]; 2];
        a.store(&mut words);
        b.store(&mut factors);
        for (word, factor) in words[..Self::LANES].iter_mut().zip(factors) {
            let product = |at: u32| (*word >> at & 0xFFFF) * (factor >> at & 0xFFFF);
            *word = (product(0) + product(16)) | (product(32) + product(48)) << 32;
        }
        self.load(&words)
    }
}

pub(crate) const MAX_LANES: usize = 8;

/// Some 64-bit words side by side. Loads and stores panic if the slice is shorter than a vector.
pub(crate) trait Vector: Copy + Send {
    fn store(self, to: &mut [u64]);
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    /// `self & !other`.
    fn without(self, other: Self) -> Self;
    /// Wraps on overflow.
    fn add(self, other: Self) -> Self;
    fn shift_left(self, bits: u32) -> Self;
    fn shift_right(self, bits: u32) -> Self;
    /// Writes the lanes in which `a` and `b` have no bit in common to the start of `to`, in order,
    /// and says how many there are. Junk may fill the rest of a vector.
    fn pack_if_apart(self, a: Self, b: Self, to: &mut [u64]) -> usize;

    #[inline(always)]
    fn is_zero(self) -> bool {
        let mut words = [0; MAX_LANES];
        self.store(&mut words);
        words.into_iter().fold(0, |any, word| any | word) == 0
    }

    /// Adds three bits in every position, and returns the sums and the carries.
    #[inline(always)]
    fn full_add(self, second: Self, third: Self) -> (Self, Self) {
        let odd = second.xor(third);
        (self.xor(odd), second.and(third).or(self.and(odd)))
    }
}
