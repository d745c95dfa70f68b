//! The flags of `independence` and `domination`, and those of the queens' variants.

use clap::Args;
use puzzles::chess_core::PieceKind;
use puzzles::{Size, Turn};

use super::values;

#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  puzzles independence bishop                       as many as fit on 8x8
  puzzles independence queen 6x9 --pieces 5 --count
  puzzles domination queen 11 --all                 as few as do
  puzzles domination knight 10 --place c3 --output knights.svg")]
pub(crate) struct PiecesArgs {
    /// queen, rook, bishop, knight or king
    #[arg(value_parser = piece)]
    pub(crate) piece: PieceKind,
    /// Rows x columns: 8, 8x10 or 8×10 [default: 8]
    pub(crate) size: Option<Size>,
    /// Exactly this many pieces, the given ones included [default: the best number, proved]
    #[arg(long, value_name = "K")]
    pub(crate) pieces: Option<usize>,
    /// Pieces already stand on these squares: row,col or names such as e4
    #[arg(long, value_name = "SQ", num_args = 1..)]
    pub(crate) place: Vec<String>,
    /// No piece may stand on these squares; attacks pass through, and they need not be attacked
    #[arg(long, value_name = "SQ", num_args = 1..)]
    pub(crate) block: Vec<String>,
    /// List every solution
    #[arg(long, conflicts_with = "count")]
    pub(crate) all: bool,
    /// Count the solutions
    #[arg(long)]
    pub(crate) count: bool,
}

/// For `queens` and `check queens`, which each have a `--leaper` of their own.
#[derive(Debug, Args)]
pub(crate) struct VariantArgs {
    /// The queens' board wraps round at its edges
    #[arg(long)]
    pub(crate) toroidal: bool,
    /// Only placements that a half or a quarter turn leaves unchanged
    #[arg(long, value_name = "half|quarter", value_parser = values::turn)]
    pub(crate) symmetric: Option<Turn>,
}

impl VariantArgs {
    pub(crate) const fn is_given(&self) -> bool {
        self.toroidal || self.symmetric.is_some()
    }
}

/// A name, in the singular or the plural. Pawns are left for the library to refuse.
fn piece(text: &str) -> Result<PieceKind, &'static str> {
    let name = text.strip_suffix(['s', 'S']).unwrap_or(text);
    let named = PieceKind::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(name));
    named.ok_or("the pieces are queen, rook, bishop, knight and king")
}
