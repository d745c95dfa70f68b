//! The moves of a game with their notes, and the ways to walk them.
//!
//! The tree of variations is kept flat, in the order of the text, so that nothing recurses on it:
//! not cloning, comparing or dropping either. Each `Open` knows how far its `Close` is.
//!
//! ```text
//! 1. e4  {best}      e5    (        1... c5  $1   )      2. Nf3
//! Move   Comment(0)  Move  Open(3)  Move     Nag  Close  Move
//! ```

use alloc::vec::Vec;
use core::iter::FusedIterator;
use core::{fmt, iter};

use super::nag::Nag;
use super::text::Texts;
use crate::{IllegalMove, Move, Position};

/// One item of a game's movetext, from [`Record::movetext`](super::Record::movetext) or for
/// [`Recorder::push`](super::Recorder::push).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Element<'a> {
    /// A move.
    Move(Move),
    /// The player passes, which is written `--`.
    NullMove,
    /// A verdict on the move before.
    Nag(Nag),
    /// A comment, with single spaces between its words.
    Comment(&'a str),
    /// The start of a line that is played instead of the move before.
    BeginVariation,
    /// The end of the innermost such line.
    EndVariation,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Token {
    /// `None` is the null move.
    Move(Option<Move>),
    Nag(Nag),
    /// Its index among the comments.
    Comment(u32),
    /// How many tokens follow in the variation, its `Close` included.
    Open(u32),
    Close,
}

#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct Movetext {
    pub(super) tokens: Vec<Token>,
    pub(super) comments: Texts,
}

impl Movetext {
    pub(super) fn elements(&self) -> impl Iterator<Item = Element<'_>> + Clone {
        self.tokens.iter().map(|&token| match token {
            Token::Move(mv) => mv.map_or(Element::NullMove, Element::Move),
            Token::Nag(nag) => Element::Nag(nag),
            Token::Comment(index) => Element::Comment(self.comments.get(index as usize)),
            Token::Open(_) => Element::BeginVariation,
            Token::Close => Element::EndVariation,
        })
    }

    /// The line that `tokens`, some of this movetext's, make up.
    pub(super) fn variation<'a>(&'a self, tokens: &'a [Token]) -> Variation<'a> {
        let (introduction, rest) = split_at_move(tokens);
        Variation { introduction: Notes { tokens: introduction, movetext: self }, rest }
    }
}

/// Parts `tokens` before the first move that is in no inner variation.
#[inline]
fn split_at_move(tokens: &[Token]) -> (&[Token], &[Token]) {
    let mut at = 0;
    loop {
        match tokens.get(at) {
            None | Some(Token::Move(_)) => return tokens.split_at(at),
            Some(&Token::Open(len)) => at += 1 + len as usize,
            Some(_) => at += 1,
        }
    }
}

/// What stands between two moves of a line.
#[derive(Clone, Copy)]
struct Notes<'a> {
    tokens: &'a [Token],
    movetext: &'a Movetext,
}

impl<'a> Notes<'a> {
    /// Each token outside the variations, with what is inside if it opens one.
    fn items(self) -> impl Iterator<Item = (Token, &'a [Token])> + Clone {
        let mut rest = self.tokens;
        iter::from_fn(move || {
            let token = *rest.split_off_first()?;
            let Token::Open(len) = token else { return Some((token, &[][..])) };
            Some((token, rest.split_off(..len as usize)?.split_last()?.1))
        })
    }

    fn comments(self) -> impl Iterator<Item = &'a str> + Clone {
        self.items().filter_map(move |(token, _)| match token {
            Token::Comment(index) => Some(self.movetext.comments.get(index as usize)),
            _ => None,
        })
    }
}

/// A line of play, the main one or a side line, as an iterator over its moves.
#[derive(Clone)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Variation<'a> {
    introduction: Notes<'a>,
    /// From the next move on.
    rest: &'a [Token],
}

impl<'a> Variation<'a> {
    /// The comments before its first move.
    pub fn introduction(&self) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        self.introduction.comments()
    }
}

impl<'a> Iterator for Variation<'a> {
    type Item = Ply<'a>;

    #[inline]
    fn next(&mut self) -> Option<Ply<'a>> {
        let (&Token::Move(mv), after) = self.rest.split_first()? else { return None };
        let (tokens, rest) = split_at_move(after);
        self.rest = rest;
        Some(Ply { mv, notes: Notes { tokens, ..self.introduction } })
    }
}

impl FusedIterator for Variation<'_> {}

impl fmt::Debug for Variation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}

/// One player's move in a [`Variation`], with the notes that follow it.
#[derive(Clone, Copy)]
pub struct Ply<'a> {
    mv: Option<Move>,
    notes: Notes<'a>,
}

impl<'a> Ply<'a> {
    /// The move, or `None` for the null move.
    #[must_use]
    pub const fn mv(self) -> Option<Move> {
        self.mv
    }

    /// The position that it leads to from `before`, whether it is a move or the null move.
    ///
    /// # Errors
    ///
    /// The reason, if it is not legal there. It is always legal where the record has it.
    #[inline]
    pub fn played_in(self, before: &Position) -> Result<Position, IllegalMove> {
        self.mv.map_or_else(|| before.after_null_move(), |mv| before.after(mv))
    }

    /// The verdicts on it.
    pub fn nags(self) -> impl Iterator<Item = Nag> + Clone {
        self.notes.items().filter_map(|(token, _)| match token {
            Token::Nag(nag) => Some(nag),
            _ => None,
        })
    }

    /// The comments after it.
    pub fn comments(self) -> impl Iterator<Item = &'a str> + Clone {
        self.notes.comments()
    }

    /// The lines that are played instead of it.
    pub fn variations(self) -> impl Iterator<Item = Variation<'a>> + Clone {
        let opened = self.notes.items().filter(|(token, _)| matches!(token, Token::Open(_)));
        opened.map(move |(_, inside)| self.notes.movetext.variation(inside))
    }
}

impl fmt::Debug for Ply<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.mv.map_or(Element::NullMove, Element::Move).fmt(f)
    }
}
