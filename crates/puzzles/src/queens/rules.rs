//! Who attacks whom, and which squares go together, for the queens of a variant.

use grid::{Pos, Size};
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use crate::control::{Pacer, bytes_of_table};
use crate::error::Stop;
use crate::geometry::{Leaper, LineKind, Turn};

/// The conditions on the queens themselves, as the caller states them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Variant {
    pub(crate) is_toroidal: bool,
    pub(crate) leaper: Option<Leaper>,
    pub(crate) turn: Option<Turn>,
}

impl Variant {
    pub(crate) const CLASSIC: Self = Self { is_toroidal: false, leaper: None, turn: None };

    /// The first of its conditions, in words.
    pub(crate) fn name(self) -> Option<&'static str> {
        let torus = self.is_toroidal.then_some("toroidal queens");
        torus
            .or(self.leaper.map(|_| "queens that leap"))
            .or(self.turn.map(|_| "symmetric solutions"))
    }
}

/// A [`Variant`] on a board, less the conditions that make no difference there.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rules {
    pub(super) n: usize,
    pub(super) is_toroidal: bool,
    /// It fits the board, and leaves a queen's lines. On a torus its legs go the short way round.
    pub(super) leaper: Option<Leaper>,
    pub(super) turn: Option<Turn>,
}

impl Rules {
    pub(super) fn new(n: usize, variant: Variant) -> Self {
        let Variant { is_toroidal, leaper, turn } = if n < 2 { Variant::CLASSIC } else { variant };
        let rules = Self { n, is_toroidal, leaper: None, turn };
        let leaper = leaper.map(|leaper| rules.shortest(leaper.short(), leaper.long()));
        let matters =
            |leaper: &Leaper| (1..leaper.long()).contains(&leaper.short()) && leaper.long() < n;
        Self { leaper: leaper.filter(matters), ..rules }
    }

    /// Whether they are those of plain N-Queens.
    #[inline]
    pub(crate) const fn are_classic(self) -> bool {
        !self.is_toroidal && self.leaper.is_none() && self.turn.is_none()
    }

    pub(super) const fn size(self) -> Size {
        Size::square(self.n)
    }

    /// Whether queens on these squares of the board attack each other. On one square they do.
    pub(crate) fn attacks(self, one: Pos, other: Pos) -> bool {
        let way = self.shortest(one.row.abs_diff(other.row), one.col.abs_diff(other.col));
        way.short() == 0 || way.short() == way.long() || Some(way) == self.leaper
    }

    fn shortest(self, rows: usize, cols: usize) -> Leaper {
        let leg = |leg: usize| {
            if self.is_toroidal { (leg % self.n).min(self.n - leg % self.n) } else { leg }
        };
        Leaper::new(leg(rows), leg(cols))
    }

    /// Which of a queen's lines of this kind holds a square. On a torus, two diagonals make one.
    #[inline]
    pub(super) fn line(self, kind: LineKind, square: Pos) -> usize {
        let index = kind.index(square, self.size());
        if self.is_toroidal && index >= self.n { index - self.n } else { index }
    }

    /// The squares that a queen leaps to, each once.
    pub(super) fn leaps(self, from: Pos) -> SmallVec<[Pos; 8]> {
        let Some(leaper) = self.leaper else { return SmallVec::new() };
        if !self.is_toroidal {
            return leaper.moves(self.size(), from).collect();
        }
        let wrap = |at: usize, by: isize| (at + self.n).wrapping_add_signed(by) % self.n;
        let jumps = leaper.jumps();
        let mut squares: SmallVec<[Pos; 8]> =
            jumps.map(|by| Pos::new(wrap(from.row, by.rows), wrap(from.col, by.cols))).collect();
        squares.sort_unstable();
        squares.dedup();
        squares
    }

    /// A square of the board, and then the others that the turn takes it to.
    #[inline]
    pub(crate) fn orbit(self, square: Pos) -> impl Iterator<Item = Pos> + Clone {
        std::iter::successors(Some(square), move |&at| {
            self.turn?.symmetry().apply(at, self.size()).filter(|&image| image != square)
        })
    }

    /// The square that stands for an orbit: its first, row by row.
    #[inline]
    pub(super) fn representative(self, square: Pos) -> Pos {
        self.orbit(square).fold(square, Pos::min)
    }

    /// Whether a queen attacks one that the turn makes of her.
    pub(super) fn attacks_own_image(self, square: Pos) -> bool {
        self.orbit(square).skip(1).any(|image| self.attacks(square, image))
    }

    /// Calls `note` for each attack among the `queens`, who are sorted and may be repeated. On a
    /// line, a queen attacks only the one before her, row by row.
    pub(super) fn find_attacks<E: From<Stop>>(
        self,
        queens: &[Pos],
        pacer: &mut Pacer,
        mut note: impl FnMut(Pos, Pos) -> Result<(), E>,
    ) -> Result<(), E> {
        let lines = LineKind::QUEEN.map(|kind| queens.len().min(kind.count(self.size())));
        let _booking =
            pacer.memory().book(lines.map(bytes_of_table::<(usize, Pos)>).iter().sum())?;
        let mut last_on_line =
            lines.map(|lines| FxHashMap::with_capacity_and_hasher(lines, FxBuildHasher));
        for second in queens.chunk_by(Pos::eq).map(|copies| copies[0]) {
            pacer.spend(LineKind::QUEEN.len() as u64)?;
            let mut noted = None;
            for (last_on, kind) in last_on_line.iter_mut().zip(LineKind::QUEEN) {
                // On a torus of even size, two diagonals cross twice.
                if let Some(first) = last_on.insert(self.line(kind, second), second)
                    && noted.replace(first) != Some(first)
                {
                    note(first, second)?;
                }
            }
            for first in self.leaps(second) {
                if first < second && queens.binary_search(&first).is_ok() {
                    note(first, second)?;
                }
            }
        }
        Ok(())
    }
}
