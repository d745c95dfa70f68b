//! Makes a year of Region Queens puzzles that rise from easy on Monday to hard on Sunday, and prints
//! each as a line of JSON. No two are alike, even when turned or flipped.
//!
//! `cargo run --release --example daily_puzzles --features serde -- 2027 > year.jsonl`

use std::error::Error;

use puzzles::Level::{self, Easy, Hard, Medium};
use puzzles::RegionQueens;

/// Each day has its own level and size, so puzzles of different days cannot be alike either.
const WEEK: [(Level, usize); 7] =
    [(Easy, 7), (Easy, 8), (Medium, 7), (Medium, 8), (Medium, 9), (Hard, 8), (Hard, 9)];

fn main() -> Result<(), Box<dyn Error>> {
    let year: u64 = std::env::args().nth(1).as_deref().unwrap_or("2027").parse()?;
    let mut batches = Vec::new();
    for (level, side) in WEEK {
        batches.push(RegionQueens::generator(side).level(level).seed(year).batch()?);
    }
    for day in 0..365 {
        // A later release may make other puzzles from the seed, so the puzzle itself is saved.
        let puzzle = batches[day % WEEK.len()].next().ok_or("the batch has ended")??;
        let (grade, solution) = (puzzle.grade()?, puzzle.solve()?);
        let entry = serde_json::json!({
            "day": day + 1,
            "level": grade.level(),
            "steps": grade,
            "puzzle": puzzle,
            "columns": solution.columns(),
        });
        println!("{entry}");
    }
    Ok(())
}
