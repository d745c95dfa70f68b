//! Independence and domination, for queens, rooks, bishops, knights and kings.
//!
//! | Modules, each built on those below | Job |
//! |---|---|
//! | `puzzles` | The two public puzzles |
//! | `list`, `count`, `solve` | The choice of method for each question |
//! | `independent`, `dominating` | A good arrangement, and a bound on the best, in about linear time |
//! | `closed_forms`, `problem` | Counts by formula; the board in the terms of `engine::selection` |
//! | `crossings`, `board`, `statement`, `arrangement` | What those speak of |

mod arrangement;
mod board;
mod closed_forms;
mod count;
mod crossings;
mod dominating;
mod independent;
mod list;
mod problem;
mod puzzles;
mod solve;
mod statement;

pub use arrangement::Arrangement;
pub use list::{Arrangements, TryArrangements};
pub use puzzles::{Domination, Independence};
