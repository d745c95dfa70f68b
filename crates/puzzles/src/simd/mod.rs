//! The vector operations and CPU detection: all of the workspace's `unsafe`.
//!
//! An algorithm is written once, generic over [`Simd`], and [`Cpu::run`] picks the back end. A
//! value of a back end's type, or of one of its vectors, proves that the CPU has its
//! instructions, which is why every method here is safe to call.
#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"))]
mod neon;
mod partition;
mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
mod table;
#[cfg(test)]
mod tests;
mod vector;
mod words;

use crate::backend::Backend;
use crate::error::Error;
pub(crate) use partition::{copy_without, take_with};
pub(crate) use table::{ByteTable, Keys, TABLE_LEN};
pub(crate) use vector::{MAX_LANES, Simd, Vector, vectorised};
pub(crate) use words::{AlignedWords, Loader, Packer};

/// Work that can run on any back end.
pub(crate) trait Task {
    type Output;

    fn run<S: Simd>(self, simd: S) -> Self::Output;
}

/// A back end that this CPU has.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Cpu {
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    #[cfg(all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"))]
    Neon(neon::Neon),
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128(simd128::Simd128),
    Portable(portable::Portable),
}

impl Cpu {
    /// The back end that is `forced`, or else the best.
    pub(crate) fn choose(forced: Option<Backend>) -> Result<Self, Error> {
        let backend = forced.unwrap_or_else(Backend::best);
        Self::detect(backend).ok_or(Error::BackendUnavailable(backend))
    }

    pub(crate) fn detect(backend: Backend) -> Option<Self> {
        match backend {
            #[cfg(target_arch = "x86_64")]
            Backend::Avx512 => avx512::Avx512::detect().map(Self::Avx512),
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2 => avx2::Avx2::detect().map(Self::Avx2),
            #[cfg(all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"))]
            Backend::Neon => Some(Self::Neon(neon::Neon)),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Backend::Simd128 => Some(Self::Simd128(simd128::Simd128)),
            Backend::Portable => Some(Self::Portable(portable::Portable)),
            _ => None,
        }
    }

    pub(crate) fn run<T: Task>(self, task: T) -> T::Output {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(simd) => task.run(simd),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(simd) => task.run(simd),
            #[cfg(all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"))]
            Self::Neon(simd) => task.run(simd),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Self::Simd128(simd) => task.run(simd),
            Self::Portable(simd) => task.run(simd),
        }
    }
}

impl Backend {
    /// Whether this CPU can run the back end.
    ///
    /// ```
    /// assert!(puzzles::Backend::Portable.is_available());
    /// ```
    #[must_use]
    pub fn is_available(self) -> bool {
        Cpu::detect(self).is_some()
    }

    /// The fastest back end that this CPU can run: the one that counts use unless told otherwise.
    #[must_use]
    pub fn best() -> Self {
        Self::ALL.iter().copied().find(|backend| backend.is_available()).unwrap_or(Self::Portable)
    }
}
