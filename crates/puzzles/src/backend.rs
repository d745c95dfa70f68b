//! The names of the instruction sets that counting can run on.

use std::fmt;

/// An instruction set for counting queens. All give the same counts.
///
/// The fastest one that the CPU has is chosen at run time, unless
/// [`Control::backend`](crate::Control::backend) forces another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Backend {
    /// 512-bit vectors on x86-64.
    Avx512,
    /// 256-bit vectors on x86-64.
    Avx2,
    /// Plain Rust, for every CPU.
    Portable,
    /// 128-bit vectors on 64-bit Arm.
    Neon,
    /// 128-bit vectors on WebAssembly. There is no way to detect them at run time, so they are
    /// used only in a build with `-C target-feature=+simd128`.
    Simd128,
}

impl Backend {
    /// Every back end, fastest first, whether or not this CPU has it.
    pub const ALL: &'static [Self] =
        &[Self::Avx512, Self::Avx2, Self::Neon, Self::Simd128, Self::Portable];

    /// The name that the command line uses: `avx512`, `avx2`, `neon`, `simd128` or `portable`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Avx512 => "avx512",
            Self::Avx2 => "avx2",
            Self::Portable => "portable",
            Self::Neon => "neon",
            Self::Simd128 => "simd128",
        }
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
