//! One alpha-beta search with quiescence, run on either crate. It counts material, tries the most
//! valuable victim first, and has no hash table. Both crates visit the same nodes.

use chess_core::{Move, Piece, PieceKind, Position};

/// From pawn to queen, in hundredths of a pawn.
const VALUES: [i32; 5] = [100, 320, 330, 500, 900];
const MATE: i32 = 30_000;

/// Which moves a node tries.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stage {
    Full,
    Quiescence,
}

/// What the search needs of a crate.
pub(crate) trait Node: Clone {
    type Move: Copy;

    /// Pushes the moves of `stage`, each with its [`priority`].
    fn moves(&self, stage: Stage, stack: &mut Vec<(u32, Self::Move)>);
    fn play(&mut self, mv: Self::Move);
    fn is_check(&self) -> bool;
    /// How many more pieces of this kind the player to move has than the other.
    fn surplus(&self, kind: usize) -> i32;
}

/// Lower goes first. Kinds count from the pawn, and tiles from a8.
#[inline]
fn priority(victim: Option<usize>, mover: usize, from: usize, to: usize, promotion: usize) -> u32 {
    let gain = victim.map_or(63, |victim| 8 * (5 - victim) + mover);
    (gain << 15 | from << 9 | to << 3 | promotion) as u32
}

impl Node for Position {
    type Move = Move;

    #[inline]
    fn moves(&self, stage: Stage, stack: &mut Vec<(u32, Move)>) {
        let kind_at = |tile| self.board().piece_at(tile).map(|piece| piece.kind() as usize);
        let prey = self.board().occupied_by(self.turn().opponent());
        let moves = match stage {
            Stage::Full => self.legal_moves(),
            Stage::Quiescence => self.legal_captures(),
        };
        stack.extend(moves.iter().map(|&mv| {
            let (from, to) = (mv.from(), mv.to());
            let victim = if prey.contains(to) { kind_at(to) } else { None };
            let mover = victim.and_then(|_| kind_at(from)).unwrap_or(0);
            let promotion = mv.promotion().map_or(0, |piece| piece.kind() as usize);
            (priority(victim, mover, from.index(), to.index(), promotion), mv)
        }));
    }

    #[inline]
    fn play(&mut self, mv: Move) {
        self.play_unchecked(mv);
    }

    #[inline]
    fn is_check(&self) -> bool {
        self.is_check()
    }

    #[inline]
    fn surplus(&self, kind: usize) -> i32 {
        let count = |player| self.board().tiles_of(Piece::new(player, PieceKind::ALL[kind])).len();
        count(self.turn()) as i32 - count(self.turn().opponent()) as i32
    }
}

/// The peer at its best: it masks each set of targets before expanding it, knows the mover without
/// a look-up, and plays unchecked.
impl Node for cozy_chess::Board {
    type Move = cozy_chess::Move;

    #[inline]
    fn moves(&self, stage: Stage, stack: &mut Vec<(u32, Self::Move)>) {
        use cozy_chess::{BitBoard, Piece, Rank, Square};

        let prey = self.colors(!self.side_to_move());
        let passed = self.en_passant().map_or(BitBoard::EMPTY, |file| {
            Square::new(file, Rank::Sixth.relative_to(self.side_to_move())).bitboard()
        });
        self.generate_moves(|mut set| {
            if stage == Stage::Quiescence {
                set.to &= if set.piece == Piece::Pawn { prey | passed } else { prey };
            }
            for mv in set {
                let victim = if prey.has(mv.to) { self.piece_on(mv.to) } else { None };
                let (from, to) = (mv.from.flip_rank() as usize, mv.to.flip_rank() as usize);
                let promotion = mv.promotion.map_or(0, |piece| piece as usize);
                let victim = victim.map(|piece| piece as usize);
                stack.push((priority(victim, set.piece as usize, from, to, promotion), mv));
            }
            false
        });
    }

    #[inline]
    fn play(&mut self, mv: Self::Move) {
        self.play_unchecked(mv);
    }

    #[inline]
    fn is_check(&self) -> bool {
        !self.checkers().is_empty()
    }

    #[inline]
    fn surplus(&self, kind: usize) -> i32 {
        let count = |colour| self.colored_pieces(colour, cozy_chess::Piece::ALL[kind]).len();
        count(self.side_to_move()) as i32 - count(!self.side_to_move()) as i32
    }
}

struct Search<N: Node> {
    /// The moves of every node on the way from the root.
    stack: Vec<(u32, N::Move)>,
    nodes: u64,
}

impl<N: Node> Search<N> {
    fn alpha_beta(&mut self, node: &N, depth: u8, mut alpha: i32, beta: i32) -> i32 {
        self.nodes += 1;
        let stage = if depth == 0 { Stage::Quiescence } else { Stage::Full };
        if stage == Stage::Quiescence {
            alpha =
                alpha.max((0..VALUES.len()).map(|kind| VALUES[kind] * node.surplus(kind)).sum());
            if alpha >= beta {
                return beta;
            }
        }
        let start = self.stack.len();
        node.moves(stage, &mut self.stack);
        if stage == Stage::Full && self.stack.len() == start {
            return if node.is_check() { -MATE } else { 0 };
        }
        self.stack[start..].sort_unstable_by_key(|&(priority, _)| priority);
        for index in start..self.stack.len() {
            let mut next = node.clone();
            next.play(self.stack[index].1);
            alpha = alpha.max(-self.alpha_beta(&next, depth.saturating_sub(1), -beta, -alpha));
            if alpha >= beta {
                break;
            }
        }
        self.stack.truncate(start);
        alpha.min(beta)
    }
}

/// The score of `root` to `depth` plies and then captures, and the nodes that it took.
pub(crate) fn search<N: Node>(root: &N, depth: u8) -> (i32, u64) {
    let mut search = Search { stack: Vec::with_capacity(1024), nodes: 0 };
    (search.alpha_beta(root, depth, -MATE, MATE), search.nodes)
}
