//! The flags for setting and playing, which all three games share.

use std::num::NonZero;

use clap::{ArgGroup, Args};
use puzzles::Level;

/// The command that takes these has `--all`, `--count`, `--unique` and `--generate`. It adds its
/// other conflicts to the group `play`.
#[derive(Debug, Args)]
#[command(
    next_help_heading = "Setting and playing",
    group = ArgGroup::new("play").args(["grade", "explain", "advise"]).conflicts_with_all(["all", "count", "unique", "generate"]),
)]
pub(crate) struct PlayArgs {
    /// Tell how hard the puzzle is for a person
    #[arg(long)]
    pub(crate) grade: bool,
    /// Print every deduction from the player's marks to the solution
    #[arg(long)]
    pub(crate) explain: bool,
    /// Print the player's mistakes, or else the next deduction
    #[arg(long)]
    pub(crate) advise: bool,
    /// The player has put queens on these squares
    #[arg(long, value_name = "SQ", num_args = 1..)]
    pub(crate) queens: Vec<String>,
    /// The player has crossed these squares out
    #[arg(long, value_name = "SQ", num_args = 1..)]
    pub(crate) crosses: Vec<String>,
    /// The player has written these step numbers in a tour, such as e4=12
    #[arg(long, value_name = "SQ=STEP", num_args = 1..)]
    pub(crate) numbers: Vec<String>,
    /// What --generate makes: easy, medium, hard or expert
    #[arg(long, value_parser = level)]
    pub(crate) level: Option<Level>,
    /// Generate K puzzles, no two alike under symmetry [default: 1]
    #[arg(long, value_name = "K")]
    pub(crate) number: Option<NonZero<usize>>,
    /// Show the puzzles of --generate with their answers
    #[arg(long)]
    pub(crate) answers: bool,
}

impl PlayArgs {
    pub(crate) const fn is_asked(&self) -> bool {
        self.grade || self.explain || self.advise
    }

    /// Clap would excuse a required flag that conflicts with another one given.
    pub(crate) fn refuse_strays(&self, generates: bool) -> Result<(), &'static str> {
        let has_marks =
            [&self.queens, &self.crosses, &self.numbers].iter().any(|list| !list.is_empty());
        if has_marks && !self.explain && !self.advise {
            Err("--queens, --crosses and --numbers apply only to --advise and --explain")
        } else if !generates && (self.level.is_some() || self.number.is_some() || self.answers) {
            Err("--level, --number and --answers apply only to --generate")
        } else {
            Ok(())
        }
    }
}

fn level(text: &str) -> Result<Level, &'static str> {
    let named = Level::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(text));
    named.ok_or("the levels are easy, medium, hard and expert")
}
