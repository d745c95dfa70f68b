//! The kinds of piece, and pieces with an owner.

use core::cmp::Ordering;
use core::fmt;

use crate::Player;

/// What a piece is, whoever owns it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum PieceKind {
    /// ♙
    Pawn,
    /// ♘
    Knight,
    /// ♗
    Bishop,
    /// ♖
    Rook,
    /// ♕
    Queen,
    /// ♔
    King,
}

impl PieceKind {
    /// The six kinds, from pawn to king.
    pub const ALL: [Self; 6] =
        [Self::Pawn, Self::Knight, Self::Bishop, Self::Rook, Self::Queen, Self::King];

    /// The English name in lower case, such as `"knight"`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        ["pawn", "knight", "bishop", "rook", "queen", "king"][self as usize]
    }

    /// The letter in upper case, such as `'N'`.
    #[must_use]
    pub const fn letter(self) -> char {
        ['P', 'N', 'B', 'R', 'Q', 'K'][self as usize]
    }

    /// The kind with this letter, in either case.
    #[must_use]
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.letter() == letter.to_ascii_uppercase())
    }
}

impl fmt::Display for PieceKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A piece and its owner.
///
/// ```
/// use chess_core::{Piece, PieceKind, Player};
///
/// let piece = Piece::new(Player::Black, PieceKind::Knight);
/// assert_eq!((piece.name(), piece.letter(), piece.symbol()), ("knight", 'n', '♞'));
/// assert_eq!(piece.to_string(), "black knight");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Piece(Code);

/// Twice the kind, plus the player. As an enum it leaves room for `None` in the same byte, and
/// tables that it indexes need no bounds check.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Code {
    WhitePawn,
    BlackPawn,
    WhiteKnight,
    BlackKnight,
    WhiteBishop,
    BlackBishop,
    WhiteRook,
    BlackRook,
    WhiteQueen,
    BlackQueen,
    WhiteKing,
    BlackKing,
}

impl Piece {
    /// The twelve pieces, by their [`index`](Self::index).
    pub(crate) const ALL: [Self; 12] = {
        let mut all = [Self(Code::WhitePawn); 12];
        let mut index = 0;
        while index < all.len() {
            all[index] = Self::new(Player::ALL[index % 2], PieceKind::ALL[index / 2]);
            index += 1;
        }
        all
    };

    /// A piece of this kind that `player` owns.
    #[inline]
    #[must_use]
    pub const fn new(player: Player, kind: PieceKind) -> Self {
        // Each arm gives the number that it matches, so this compiles to the sum alone.
        Self(match 2 * kind as u8 + player as u8 {
            0 => Code::WhitePawn,
            1 => Code::BlackPawn,
            2 => Code::WhiteKnight,
            3 => Code::BlackKnight,
            4 => Code::WhiteBishop,
            5 => Code::BlackBishop,
            6 => Code::WhiteRook,
            7 => Code::BlackRook,
            8 => Code::WhiteQueen,
            9 => Code::BlackQueen,
            10 => Code::WhiteKing,
            _ => Code::BlackKing,
        })
    }

    /// The piece with this FEN letter: upper case for White, lower case for Black.
    #[must_use]
    pub fn from_letter(letter: char) -> Option<Self> {
        let player = if letter.is_ascii_uppercase() { Player::White } else { Player::Black };
        Some(Self::new(player, PieceKind::from_letter(letter)?))
    }

    /// The piece with this Unicode figurine.
    #[must_use]
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::ALL.into_iter().find(|piece| piece.symbol() == symbol)
    }

    /// The owner.
    #[inline]
    #[must_use]
    pub const fn player(self) -> Player {
        if self.index() & 1 == 0 { Player::White } else { Player::Black }
    }

    /// The kind.
    #[inline]
    #[must_use]
    pub const fn kind(self) -> PieceKind {
        match self.index() / 2 {
            0 => PieceKind::Pawn,
            1 => PieceKind::Knight,
            2 => PieceKind::Bishop,
            3 => PieceKind::Rook,
            4 => PieceKind::Queen,
            _ => PieceKind::King,
        }
    }

    /// The name of the kind, such as `"knight"`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        self.kind().name()
    }

    /// The FEN letter: upper case for White, lower case for Black.
    #[must_use]
    pub const fn letter(self) -> char {
        self.player().pick(self.kind().letter(), self.kind().letter().to_ascii_lowercase())
    }

    /// The Unicode figurine.
    #[must_use]
    pub const fn symbol(self) -> char {
        const WHITE: [char; 6] = ['♙', '♘', '♗', '♖', '♕', '♔'];
        const BLACK: [char; 6] = ['♟', '♞', '♝', '♜', '♛', '♚'];
        self.player().pick(WHITE, BLACK)[self.kind() as usize]
    }

    /// A number below 12 that differs for each piece.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

/// White's pieces come first, each player's from pawn to king.
impl Ord for Piece {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.player(), self.kind()).cmp(&(other.player(), other.kind()))
    }
}

impl PartialOrd for Piece {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Debug for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Piece").field("player", &self.player()).field("kind", &self.kind()).finish()
    }
}

/// Writes the colour and the name, such as `black knight`.
impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&[self.player().pick("white", "black"), self.name()].join(" "))
    }
}
