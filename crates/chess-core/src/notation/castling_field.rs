//! FEN's third field, in its three dialects.
//!
//! | Dialect | A right is written as | Example |
//! |---|---|---|
//! | Standard | Its wing | `KQkq` |
//! | Shredder-FEN | Its rook's file | `GBhb` |
//! | X-FEN | Its wing if the rook is the outermost there, or else the file | `GQkq` |

use core::str::FromStr;

use super::{FenError, FenField};
use crate::PieceKind::{King, Rook};
use crate::castling::RIGHTS;
use crate::excerpt::excerpt;
use crate::tile::file_of;
use crate::{Bitboard, Board, CastlingRights, Piece, Player, Position, Tile, Wing};

/// Word processors turn a lone hyphen into a longer dash.
pub(super) fn is_dash(text: &str) -> bool {
    matches!(text, "-" | "–" | "—")
}

/// Reads FEN's castling field, with the letters in any order.
impl FromStr for CastlingRights {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Self, FenError> {
        let add = |rights: Self, found| {
            let (player, wing) = right_of(found)?;
            (!rights.has(player, wing)).then(|| rights.with(player, wing))
        };
        match text.trim() {
            "" => Err(FenError::MissingField(FenField::Castling)),
            text if is_dash(text) => Ok(Self::NONE),
            text => text
                .chars()
                .try_fold(Self::NONE, add)
                .ok_or_else(|| FenField::Castling.refuse(text)),
        }
    }
}

fn right_of(letter: char) -> Option<(Player, Wing)> {
    RIGHTS.into_iter().find(|right| right.0 == letter).map(|(_, player, wing)| (player, wing))
}

fn file_named_by(letter: char) -> Option<usize> {
    file_of(letter.to_ascii_lowercase())
}

fn owner_of(letter: char) -> Player {
    if letter.is_ascii_uppercase() { Player::White } else { Player::Black }
}

/// Whether the field has only files, and so is Shredder-FEN.
pub(super) fn is_shredder(text: &str) -> bool {
    text.chars().all(|letter| file_named_by(letter).is_some())
}

/// A well-formed field of Chess960, in either dialect. Only a board gives it a meaning.
#[derive(Clone, Copy)]
pub(super) struct Chess960Field<'a>(&'a str);

impl<'a> Chess960Field<'a> {
    /// Accepts a dash, or up to two different wings or files for each player.
    pub(super) fn read(text: &'a str) -> Result<Self, FenError> {
        let letters = if is_dash(text) { "" } else { text };
        let is_sound = |letter| {
            (right_of(letter).is_some() || file_named_by(letter).is_some())
                && letters.matches(letter).count() == 1
                && letters.matches(|other| owner_of(other) == owner_of(letter)).count() <= 2
        };
        if letters.chars().all(is_sound) {
            Ok(Self(letters))
        } else {
            Err(FenField::Castling.refuse(text))
        }
    }

    /// The rooks that the letters name. A letter that names none is passed over.
    pub(super) fn rooks(self, board: &Board) -> Bitboard {
        self.0.chars().filter_map(|letter| rook_named_by(letter, board)).collect()
    }

    /// Refuses a letter that names no rook of its own.
    pub(super) fn check(self, board: &Board) -> Result<(), FenError> {
        let mut named = Bitboard::EMPTY;
        for letter in self.0.chars() {
            let rook = rook_named_by(letter, board).filter(|&rook| !named.contains(rook));
            named.insert(
                rook.ok_or_else(|| FenError::NoCastlingRook { text: excerpt(self.0), letter })?,
            );
        }
        Ok(())
    }
}

/// The rook that `letter` stands for, if it shares its owner's first rank with the king.
fn rook_named_by(letter: char, board: &Board) -> Option<Tile> {
    let player = owner_of(letter);
    let at_home = |kind| board.tiles_of(Piece::new(player, kind)) & player.first_rank();
    let (king, mut rooks) = (at_home(King).first()?, at_home(Rook).iter());
    match right_of(letter) {
        Some((_, Wing::Kingside)) => rooks.next_back().filter(|&rook| rook > king),
        Some((_, Wing::Queenside)) => rooks.next().filter(|&rook| rook < king),
        None => rooks.find(|rook| Some(rook.file()) == file_named_by(letter)),
    }
}

/// How a Chess960 position's rights are written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialect {
    Shredder,
    XFen,
}

/// The letter of each right, in FEN's order.
pub(super) fn letters(position: &Position, dialect: Dialect) -> impl Iterator<Item = char> {
    RIGHTS.into_iter().filter_map(move |(letter, player, wing)| {
        let rook = position.castling_rook(player, wing)?;
        let is_written_as_wing = !position.is_chess960()
            || dialect == Dialect::XFen && rook_named_by(letter, position.board()) == Some(rook);
        let file = player.pick(rook.file_letter().to_ascii_uppercase(), rook.file_letter());
        Some(if is_written_as_wing { letter } else { file })
    })
}
