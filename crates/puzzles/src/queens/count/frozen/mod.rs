//! What the stored formats freeze: how a count is cut into numbered jobs, and what each is worth.
//!
//! A record says only which numbers remain and what the others added up to. So the rules in this
//! folder depend on the puzzle alone, and **a change to any value that they give needs a new
//! format**, while the old rule stays. How a job's value is found is free to change.

pub(super) mod format1;
pub(super) mod format2;
pub(super) mod ranking;
pub(super) mod rotations;
