//! The command line's grammar.

mod pieces;
mod play;
mod values;

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand, ValueEnum};
use puzzles::read::Form;
use puzzles::{Backend, RecordFormat, Shard, Size, Turn};

pub(crate) use pieces::{PiecesArgs, VariantArgs};
pub(crate) use play::PlayArgs;
use values::{AvoidName, OrderName, QueensMethodName, ShowName, ThemeName, TourMethodName};
pub(crate) use values::{Leaps, OutputFormat, pair};

/// Knight's tours and N-Queens: solve, count, hint, check and draw.
#[derive(Debug, Parser)]
#[command(
    name = "puzzles",
    version,
    after_help = "\
Examples:
  puzzles tour 8 --start e4
  puzzles queens 18 --count
  puzzles regions --generate 8 --seed 1
  puzzles domination queen 8
  puzzles check tour answer.txt

A square is row,col from 0 with row 0 on top, or a name such as e4. FILE may be - for standard input.
Exit codes: 0 answered; 1 impossible, lost, stuck or invalid; 2 bad input; 3 stopped by a limit; 130 Ctrl-C."
)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub(crate) command: Command,
    /// Read files in this form, where they could mean two things; may be repeated
    #[arg(long, global = true, value_name = "FORM", value_delimiter = ',', help_heading = "Input")]
    pub(crate) read_as: Vec<Form>,
    #[command(flatten)]
    pub(crate) output: OutputArgs,
    #[command(flatten)]
    pub(crate) limits: LimitArgs,
}

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Find, list or count knight's tours, or get a hint; grade, explain or generate a puzzle
    Tour(TourArgs),
    /// Place, list or count queens; grade, explain or generate a completion
    Queens(QueensArgs),
    /// Solve, grade, explain or generate a Region Queens puzzle
    Regions(RegionsArgs),
    /// Place pieces so that none attacks another
    Independence(PiecesArgs),
    /// Place pieces so that every square is occupied or attacked
    Domination(PiecesArgs),
    /// Check a tour or a placement, and list its faults
    Check(CheckArgs),
    /// Add up the shard records of a count
    Merge(MergeArgs),
}

#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  puzzles tour 1001x999 --start 500,498
  puzzles tour 6 --closed --count
  puzzles tour 6 --holes c4 d4 --after a6 b4 c6 e5 f3 e1 --hint
  puzzles tour 6 --generate --level medium --output puzzle.txt
  puzzles tour --clues puzzle.txt --advise --numbers c4=12
  puzzles tour 5 --method backtrack --animate --delay 0.1
  puzzles tour 8 --closed --output tour.svg
  puzzles tour 10 --closed --symmetric quarter
  puzzles tour --leaper king --clues hidato.txt      Hidato: steps touch at a side or a corner
  puzzles tour --leaper wazir --clues numbrix.txt    Numbrix: steps touch at a side")]
#[command(mut_group("play", |play| play.conflicts_with_all(["method", "hint"])))]
pub(crate) struct TourArgs {
    /// Rows x columns: 8, 8x10 or 8×10 [default: 8]
    pub(crate) size: Option<Size>,
    /// Start on this square: row,col or a name such as e4
    #[arg(long, value_name = "SQ")]
    pub(crate) start: Option<String>,
    /// End on this square
    #[arg(long, value_name = "SQ")]
    pub(crate) end: Option<String>,
    /// End one move from the start
    #[arg(long)]
    pub(crate) closed: bool,
    /// Leave these squares out
    #[arg(long, value_name = "SQ", num_args = 1..)]
    pub(crate) holes: Vec<String>,
    /// These squares are already visited, in this order
    #[arg(long, value_name = "SQ", num_args = 1..)]
    pub(crate) after: Vec<String>,
    /// Read the board from a file: . free, # hole, S start
    #[arg(long, value_name = "FILE")]
    pub(crate) board: Option<PathBuf>,
    /// Read given step numbers from a table, with 0 for unknown
    #[arg(long, value_name = "FILE")]
    pub(crate) clues: Option<PathBuf>,
    /// Tour with another piece: a leaper A,B, a sum such as 0,1+1,1, or king, wazir, ferz, camel,
    /// zebra or giraffe [default: knight]
    #[arg(long, value_name = "LEAPS", value_parser = values::leaps)]
    pub(crate) leaper: Option<Leaps>,
    /// Only tours whose diagram a half or a quarter turn leaves unchanged
    #[arg(long, value_name = "half|quarter", value_parser = values::turn)]
    pub(crate) symmetric: Option<Turn>,
    /// Count and list as one all tours that turning, mirroring or reversing makes of each other
    #[arg(long)]
    pub(crate) fundamental: bool,
    /// Pick another tour, or generate another puzzle, for each seed
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
    /// Use a classroom algorithm, from 0,0 unless told otherwise
    #[arg(long, conflicts_with_all = ["count", "hint"])]
    pub(crate) method: Option<TourMethodName>,
    /// The order in which --method tries its jumps [default: clockwise]
    #[arg(long, requires = "method")]
    pub(crate) order: Option<OrderName>,
    /// Report the placements and take-backs of --method
    #[arg(long, requires = "method")]
    pub(crate) stats: bool,
    /// List every tour
    #[arg(long, group = "question")]
    pub(crate) all: bool,
    /// Count the tours
    #[arg(long, group = "question")]
    pub(crate) count: bool,
    /// Name a move that still wins, or how many to take back
    #[arg(long, group = "question")]
    pub(crate) hint: bool,
    /// Tell whether there is exactly one tour, and show two if not
    #[arg(long, group = "question", conflicts_with = "method")]
    pub(crate) unique: bool,
    /// Make a puzzle with step numbers and exactly one solution, easy unless --level says otherwise
    #[arg(long, group = "question", conflicts_with = "method")]
    pub(crate) generate: bool,
    #[command(flatten)]
    pub(crate) play: PlayArgs,
}

#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  puzzles queens 1000000 --seed 7 --format json
  puzzles queens 12 --place 2,5 5,9 11,2 --unique
  puzzles queens 8 --fundamental --all
  puzzles queens 13 --toroidal --leaper knight --symmetric half
  puzzles queens 21 --count --checkpoint run.json
  puzzles queens 24 --count --shard 3/64 --output 3.json
  puzzles queens --generate 10 --level hard --output puzzle.txt
  puzzles queens --board puzzle.txt --advise --queens c4 --crosses a1 b2")]
#[command(mut_group("play", |play| play.conflicts_with_all(["method", "shard", "checkpoint"])))]
pub(crate) struct QueensArgs {
    /// The number of queens, and the side of the board: 8 or 8x8 [default: 8]
    #[arg(value_parser = values::queens)]
    pub(crate) n: Option<usize>,
    /// Queens already stand on these squares: row,col or names such as e4
    #[arg(long, value_name = "SQ", num_args = 1..)]
    pub(crate) place: Vec<String>,
    /// No queen may stand on these squares
    #[arg(long, value_name = "SQ", num_args = 1..)]
    pub(crate) block: Vec<String>,
    /// Read the board from a file: . free, # blocked, Q a given queen
    #[arg(long, value_name = "FILE")]
    pub(crate) board: Option<PathBuf>,
    /// Pick a placement at random
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
    /// Use the classroom algorithm
    #[arg(long, conflicts_with_all = ["count", "unique", "shard", "checkpoint", "record_format", "backend"])]
    pub(crate) method: Option<QueensMethodName>,
    /// What the queens of --method keep away from: the stages of the exercise [default: attacks]
    #[arg(long, requires = "method")]
    pub(crate) avoid: Option<AvoidName>,
    /// Report the placements and take-backs of --method
    #[arg(long, requires = "method")]
    pub(crate) stats: bool,
    /// The queens also leap like this: A,B or a name such as knight, which makes superqueens
    #[arg(long, value_name = "A,B", value_parser = values::leaps)]
    pub(crate) leaper: Option<Leaps>,
    #[command(flatten)]
    pub(crate) variant: VariantArgs,
    /// Take rotations and reflections of a solution as one
    #[arg(long)]
    pub(crate) fundamental: bool,
    #[command(flatten)]
    pub(crate) question: Question,
    /// Count only share I of K, from 1, and print its record for `puzzles merge`
    #[arg(long, value_name = "I/K", conflicts_with_all = ["all", "unique"])]
    pub(crate) shard: Option<Shard>,
    /// Count, saving the work in this file as it goes; resume from it if it exists
    #[arg(long, value_name = "FILE", conflicts_with_all = ["all", "unique"])]
    pub(crate) checkpoint: Option<PathBuf>,
    /// Cut the count by record format 1 or 2, as its other shards are [default: the quicker]
    #[arg(long, value_name = "1|2", value_parser = values::record_format, conflicts_with_all = ["all", "unique"])]
    pub(crate) record_format: Option<RecordFormat>,
    /// Count on avx512, avx2, neon or portable [default: the fastest that the CPU has]
    #[arg(long, value_name = "NAME", value_parser = values::backend)]
    pub(crate) backend: Option<Backend>,
    /// Make a completion of N rows with exactly one solution, easy unless --level says otherwise
    #[arg(long, value_name = "N", value_parser = values::queens, conflicts_with_all = [
        "n", "place", "block", "board", "method", "fundamental", "all", "count", "unique", "shard",
        "checkpoint", "record_format", "backend", "toroidal", "leaper", "symmetric",
    ])]
    pub(crate) generate: Option<usize>,
    #[command(flatten)]
    pub(crate) play: PlayArgs,
}

#[derive(Debug, Args)]
#[group(multiple = false)]
pub(crate) struct Question {
    /// List every solution
    #[arg(long)]
    pub(crate) all: bool,
    /// Count the solutions
    #[arg(long)]
    pub(crate) count: bool,
    /// Tell whether there is exactly one solution, and show two if not
    #[arg(long)]
    pub(crate) unique: bool,
}

#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  puzzles regions --generate 9 --seed 5 --output puzzle.txt
  puzzles regions --generate 8 --level medium --number 12 --output sheet.svg
  puzzles regions puzzle.txt --unique
  puzzles regions puzzle.txt --advise --queens c4 --crosses a1 b2
  puzzles regions puzzle.txt --output solved.svg")]
pub(crate) struct RegionsArgs {
    /// The puzzle, as one letter a square
    #[arg(required_unless_present = "generate")]
    pub(crate) file: Option<PathBuf>,
    /// Queens already stand on these squares: row,col or names such as e4
    #[arg(long, value_name = "SQ", num_args = 1..)]
    pub(crate) place: Vec<String>,
    /// No queen may stand on these squares
    #[arg(long, value_name = "SQ", num_args = 1..)]
    pub(crate) block: Vec<String>,
    #[command(flatten)]
    pub(crate) question: Question,
    /// Make a puzzle of N rows with exactly one solution: any below expert, unless --level says
    #[arg(long, value_name = "N", conflicts_with_all = ["file", "place", "block", "all", "count", "unique"])]
    pub(crate) generate: Option<usize>,
    /// Generate another puzzle for each seed [default: 0]
    #[arg(long, value_name = "N", conflicts_with = "file")]
    pub(crate) seed: Option<u64>,
    /// Generate no region of fewer squares than this [default: 2]
    #[arg(long, value_name = "SQUARES", conflicts_with = "file")]
    pub(crate) smallest_region: Option<usize>,
    #[command(flatten)]
    pub(crate) play: PlayArgs,
}

#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  puzzles check tour answer.txt
  puzzles check tour moves.txt --size 5x6 --leaper 1,4
  puzzles queens 8 --all | puzzles check queens -
  puzzles check regions answer.txt --board puzzle.txt")]
pub(crate) struct CheckArgs {
    /// What the file claims to be
    pub(crate) kind: ClaimKind,
    /// The answer: a table of numbers, a list of squares, a board, FEN or JSON
    pub(crate) file: PathBuf,
    /// The board's size, where the answer does not show it
    #[arg(long)]
    pub(crate) size: Option<Size>,
    /// The puzzle that it answers
    #[arg(long, value_name = "FILE")]
    pub(crate) board: Option<PathBuf>,
    /// The piece that makes the tour: a leaper A,B, a sum of them, or a name [default: knight].
    /// For queens, how they also leap
    #[arg(long, value_name = "LEAPS", value_parser = values::leaps)]
    pub(crate) leaper: Option<Leaps>,
    #[command(flatten)]
    pub(crate) variant: VariantArgs,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(crate) enum ClaimKind {
    Tour,
    Queens,
    Regions,
}

#[derive(Debug, Args)]
#[command(after_help = "\
Example:
  for i in 1 2 3 4; do puzzles queens 18 --count --shard $i/4 --output $i.json; done
  puzzles merge 1.json 2.json 3.json 4.json")]
pub(crate) struct MergeArgs {
    /// The records that `puzzles queens --shard` printed, one or more to a file
    #[arg(required = true, value_name = "FILE")]
    pub(crate) files: Vec<PathBuf>,
}

#[derive(Clone, Debug, Args)]
#[command(next_help_heading = "Output")]
pub(crate) struct OutputArgs {
    /// [default: text, or what the extension of --output says]
    #[arg(long, global = true, ignore_case = true)]
    pub(crate) format: Option<OutputFormat>,
    /// Write to this file. If the command fails, an existing file is left as it was; but an
    /// animation is written even if it is cut short by --max-frames or finds no solution
    #[arg(long, global = true, value_name = "FILE")]
    pub(crate) output: Option<PathBuf>,
    /// Number the steps from 0
    #[arg(long, global = true)]
    pub(crate) from_zero: bool,
    /// The colours of a picture or a terminal board
    #[arg(long, global = true, value_name = "NAME", default_value = "standard")]
    pub(crate) theme: ThemeName,
    /// What a picture shows of a tour [default: both; numbers in the classroom theme]
    #[arg(long, global = true, value_name = "WHAT")]
    pub(crate) show: Option<ShowName>,
    /// Put a line of text above the board
    #[arg(long, global = true, value_name = "TEXT", allow_hyphen_values = true)]
    pub(crate) title: Option<String>,
    /// Show the solution, or the steps of --method, frame by frame. A GIF always does
    #[arg(long, global = true)]
    pub(crate) animate: bool,
    /// How long a frame shows
    #[arg(long, global = true, value_name = "SECONDS", default_value = "0.5", value_parser = values::seconds)]
    pub(crate) delay: Duration,
    /// End an animation after this many frames
    #[arg(long, global = true, value_name = "N", default_value_t = 2000)]
    pub(crate) max_frames: usize,
    /// Skip steps evenly, so that an animation reaches its end within --max-frames
    #[arg(long, global = true)]
    pub(crate) skip_steps: bool,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Limits")]
pub(crate) struct LimitArgs {
    /// Use at most this many threads [default: all cores]
    #[arg(long, global = true, value_name = "N")]
    pub(crate) threads: Option<usize>,
    /// Stop after this long
    #[arg(long, global = true, value_name = "SECONDS", value_parser = values::seconds)]
    pub(crate) time_limit: Option<Duration>,
    /// Stop rather than use more memory than this
    #[arg(long, global = true, value_name = "SIZE", default_value = "4GB", value_parser = values::bytes)]
    pub(crate) memory_limit: u64,
}
