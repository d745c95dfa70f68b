//! The things that can come and go on a board. An animation is a list of their comings and goings.

use std::collections::BTreeMap;

use grid::Pos;

use super::drawing::{Drawing, Emphasis};
use super::title::Title;

/// Items sort in the order in which they are painted.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Item {
    /// The line to a step from the one before.
    Move {
        step: u64,
        ends: [Pos; 2],
    },
    Clue {
        square: Pos,
        step: u64,
    },
    Cross(Pos),
    /// A player's queen.
    Queen(Pos),
    /// A player's number.
    Number {
        square: Pos,
        step: u64,
    },
    /// One of the drawing's own pieces, or a step of its path.
    Placed {
        step: u64,
        square: Pos,
        role: Role,
    },
    Emphasis(Emphasis, Pos),
    Caption(Title),
}

/// Which of a path's squares a step is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Role {
    /// The piece has moved on, or is no part of a path.
    Left,
    /// The piece stands here.
    Head,
}

impl Drawing {
    /// Its piece on `square`, which is number `step` of `len`.
    pub(super) fn placed(&self, step: u64, square: Pos, len: u64) -> Item {
        let role = if step == len && self.pieces.is_path() { Role::Head } else { Role::Left };
        Item::Placed { step, square, role }
    }

    /// The items of `squares[from..]`, if those were the drawing's pieces.
    pub(super) fn items_from(&self, squares: &[Pos], from: usize) -> impl Iterator<Item = Item> {
        (from..squares.len()).flat_map(move |index| {
            let (step, square) = (index as u64 + 1, squares[index]);
            let before = index.checked_sub(1).filter(|_| self.pieces.is_path());
            let line = before.map(|before| Item::Move { step, ends: [squares[before], square] });
            line.into_iter().chain([self.placed(step, square, squares.len() as u64)])
        })
    }

    /// What lies under the drawing's own pieces, in order.
    pub(super) fn underlay(&self) -> impl Iterator<Item = Item> {
        let marks = &self.marks;
        let clues = self.clues.iter().map(|(&square, &step)| Item::Clue { square, step });
        self.moves_between_numbers()
            .chain(clues)
            .chain(marks.crossed_squares().map(Item::Cross))
            .chain(marks.queen_squares().map(Item::Queen))
            .chain(marks.numbered_squares().map(|(square, step)| Item::Number { square, step }))
    }

    /// What lies over them.
    pub(super) fn overlay(&self) -> impl Iterator<Item = Item> {
        let emphasis = self.emphasis.iter().map(|&(kind, square)| Item::Emphasis(kind, square));
        emphasis.chain(self.caption.clone().map(Item::Caption))
    }

    /// Joins each of a player's numbers to the step before and after it, wherever only one square
    /// has that step.
    fn moves_between_numbers(&self) -> impl Iterator<Item = Item> {
        let mut squares = BTreeMap::<u64, Option<Pos>>::new();
        if self.marks.numbered_squares().len() > 0 {
            let clues = self.clues.iter().map(|(&square, &step)| (square, step));
            let walked = self.pieces.squares().zip(1..);
            for (square, step) in self.marks.numbered_squares().chain(clues).chain(walked) {
                let only = squares.entry(step).or_insert(Some(square));
                *only = only.filter(|&only| only == square);
            }
        }
        let moves = squares.iter().filter_map(|(&step, &to)| {
            let from = squares.get(&step.checked_sub(1)?)?;
            Some(Item::Move { step, ends: [(*from)?, to?] })
        });
        moves.collect::<Vec<_>>().into_iter()
    }
}
