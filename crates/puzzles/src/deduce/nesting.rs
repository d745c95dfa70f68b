//! Loading chains within chains, without trusting their depth.

use std::cell::Cell;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer};

/// A supposition within this many others would take longer to find than anyone waits. Formats such
/// as postcard set no limit of their own, so a few crafted kilobytes could overflow the stack.
const DEEPEST: u32 = 64;

thread_local! {
    static DEPTH: Cell<u32> = const { Cell::new(0) };
}

/// One level of nesting, for as long as it lives.
struct NestingLevel;

impl Drop for NestingLevel {
    fn drop(&mut self) {
        DEPTH.set(DEPTH.get() - 1);
    }
}

pub(super) fn within_limit<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    DEPTH.set(DEPTH.get() + 1);
    let _level = NestingLevel;
    if DEPTH.get() > DEEPEST {
        return Err(D::Error::custom(format_args!("chains are nested more than {DEEPEST} deep")));
    }
    T::deserialize(deserializer)
}
