//! Why work ended early.

use std::time::Duration;

/// The limit or cancel that ended a call. Each is set in a [`Control`](crate::Control).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Stop {
    /// The cancel handle was used.
    #[error("the work was cancelled")]
    Cancelled,
    /// This time limit passed.
    #[error("the time limit of {0:?} was reached")]
    TimeLimit(Duration),
    /// This work budget was spent.
    #[error("the work budget of {0} was spent")]
    WorkBudget(u64),
    /// Going on would take more than this memory limit, in bytes.
    #[error("the memory limit of {0} bytes is too small")]
    MemoryLimit(u64),
    /// The system refused memory that the limit allowed.
    #[error("the system is out of memory")]
    OutOfMemory,
}
