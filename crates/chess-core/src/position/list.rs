//! Spelling the legal moves out as a list.

use super::Position;
use super::generate::{Sink, Wanted};
use crate::attacks::PawnStep;
use crate::{Bitboard, Move, MoveList, Promotion, Tile};

// Moves are first written to a buffer that is small enough to clear and copy without a call. The
// rare position with more is generated again. The benchmark `chess` measures this, in `search/`.
const USUAL_MOVES: usize = 64;
const USUAL_CAPTURES: usize = 16;

/// Hands each move of each set to a closure.
struct Each<F>(F);

impl<F: FnMut(Move)> Sink for Each<F> {
    #[inline(always)]
    fn piece(&mut self, from: Tile, targets: Bitboard) {
        for to in targets {
            self.0(Move::new(from, to));
        }
    }

    #[inline(always)]
    fn pawns(&mut self, step: PawnStep, targets: Bitboard) {
        for to in targets {
            self.0(Move::new(step.source(to), to));
        }
    }

    #[inline(always)]
    fn promotions(&mut self, step: PawnStep, targets: Bitboard) {
        for to in targets {
            for promotion in Promotion::ALL {
                self.0(Move::new(step.source(to), to).promoting_to(promotion));
            }
        }
    }
}

impl Position {
    /// Every legal move, in an order that may change between releases.
    ///
    /// It allocates only above [`MoveList::INLINE_CAPACITY`] moves.
    ///
    /// ```
    /// # use chess_core::Position;
    /// let position: Position = "7k/8/8/8/8/8/r7/7K w - - 0 1".parse()?;
    /// assert_eq!(format!("{:?}", position.legal_moves()), "[h1g1]");
    /// # Ok::<(), chess_core::FenError>(())
    /// ```
    #[must_use]
    pub fn legal_moves(&self) -> MoveList {
        self.list::<USUAL_MOVES>(Wanted::All)
    }

    /// The legal moves that [capture](Self::captured_by), en passant included, for a quiescence
    /// search. They come in the order that they have among all moves, and in far less time.
    ///
    /// ```
    /// # use chess_core::Position;
    /// let position: Position = "4k3/8/8/3pP3/8/8/8/3RK3 w - d6 0 1".parse()?;
    /// assert_eq!(format!("{:?}", position.legal_captures()), "[e5d6, d1d5]");
    /// # Ok::<(), chess_core::FenError>(())
    /// ```
    #[must_use]
    pub fn legal_captures(&self) -> MoveList {
        self.list::<USUAL_CAPTURES>(Wanted::Captures)
    }

    /// The legal moves whose [target](Move::to) is one of `tiles`.
    ///
    /// The target of en passant is the empty tile on which the pawn lands. That of castling is the
    /// king's new tile, or in Chess960 the rook's old one.
    ///
    /// ```
    /// # use chess_core::{Bitboard, Position, Tile};
    /// let moves = Position::initial().legal_moves_to(Bitboard::of(Tile::F3));
    /// assert_eq!(format!("{moves:?}"), "[f2f3, g1f3]");
    /// ```
    #[must_use]
    pub fn legal_moves_to(&self, tiles: Bitboard) -> MoveList {
        self.list::<USUAL_MOVES>(Wanted::To(tiles))
    }

    #[inline(always)]
    fn list<const CAPACITY: usize>(&self, wanted: Wanted) -> MoveList {
        let mut buffer = [Move::new(Tile::A8, Tile::A8); CAPACITY];
        let mut len = 0;
        // Wrapping round costs less than a test for room at each move. If it happens, start again.
        self.generate(
            wanted,
            &mut Each(|mv| {
                buffer[len % CAPACITY] = mv;
                len += 1;
            }),
        );
        if len <= CAPACITY { MoveList::from_buffer(&buffer, len) } else { self.long_list(wanted) }
    }

    #[cold]
    fn long_list(&self, wanted: Wanted) -> MoveList {
        let mut list = MoveList::default();
        self.generate_for(self.turn, wanted, &mut Each(|mv| list.push(mv)));
        list
    }
}
