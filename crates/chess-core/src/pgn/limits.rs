//! What one game may hold. A file may have any number of games.

/// The most text that one game may have: 16 MiB, counted from the end of the game before it.
pub const MAX_GAME_BYTES: usize = 16 << 20;

/// The most variations that may lie inside one another.
pub const MAX_DEPTH: usize = 1024;

/// The most tags that one game may have, besides the seven that it always has.
pub const MAX_TAGS: usize = 256;
