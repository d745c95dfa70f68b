//! Counting tours.

mod brute_force;
mod conditions;
mod few_tours;
mod limits;
mod number;
mod published;
mod random;
