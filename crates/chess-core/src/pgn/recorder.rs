//! Making a record, an element at a time.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::{fmt, mem};

use super::error::PgnFault;
use super::limits::MAX_DEPTH;
use super::movetext::{Element, Token};
use super::record::Record;
use crate::excerpt::excerpt;
use crate::{Move, ParseMoveError, Position};

/// Makes a [`Record`] with notes and variations, in the order in which PGN writes them.
///
/// It checks each move, and does not stop at a draw by rule. To change the moves or notes of a
/// record, push its [`movetext`](Record::movetext) into a new one, with your changes.
///
/// ```
/// use chess_core::Position;
/// use chess_core::pgn::{Element, Nag, Recorder};
///
/// let mut recorder = Recorder::new(Position::initial());
/// recorder.push_san("f3")?;
/// recorder.push(Element::Nag(Nag(2)))?;
/// recorder.push(Element::BeginVariation)?;
/// recorder.push_san("e4")?;
/// recorder.push(Element::Comment("is sounder"))?;
/// recorder.push(Element::EndVariation)?;
/// recorder.push_san("e5")?;
/// assert!(recorder.finish().to_string().ends_with("1. f3 $2 (1. e4 {is sounder}) 1... e5 *\n\n"));
/// # Ok::<(), chess_core::pgn::PgnFault>(())
/// ```
#[derive(Clone)]
pub struct Recorder {
    /// Its `end` is that of the innermost open line.
    pub(super) record: Record,
    history: History,
    interrupted: Vec<Interrupted>,
}

/// The way back to the position before a line's last move, from which a variation starts.
///
/// Copying the position at every move would slow down all the games that have no variation.
/// Instead an earlier one is brought up to date on demand, which plays each move once more at most.
#[derive(Clone)]
struct History {
    /// The position before the token at `index`.
    earlier: Position,
    index: usize,
    /// The index of the line's last move.
    last_move: Option<usize>,
}

/// A line that waits for a variation to end.
#[derive(Clone)]
struct Interrupted {
    end: Position,
    history: History,
    /// The index of the variation's `Open`.
    open: usize,
}

impl Recorder {
    /// A recorder for a game from `start`, which gets the `FEN` and `Variant` tags that it needs.
    #[must_use]
    pub fn new(start: Position) -> Self {
        let history = History { earlier: start.clone(), index: 0, last_move: None };
        Self { record: Record::without_moves(start), history, interrupted: Vec::new() }
    }

    /// The position at the end of the innermost open line.
    #[must_use]
    pub const fn position(&self) -> &Position {
        &self.record.end
    }

    /// Adds an element to the innermost open line.
    ///
    /// In a comment, each run of spaces and control characters becomes one space. A comment or a
    /// variation with nothing in it is left out.
    ///
    /// # Errors
    ///
    /// If a move is not legal, or a variation cannot begin or end here. Nothing is then added.
    pub fn push(&mut self, element: Element<'_>) -> Result<(), PgnFault> {
        if u32::try_from(self.tokens().len() + MAX_DEPTH).is_err() {
            return Err(PgnFault::TooLong);
        }
        match element {
            Element::Move(mv) => {
                self.record.end.play(mv).map_err(|why| self.refuse(&mv.to_string(), why.into()))?;
                self.note_move(Some(mv));
            }
            Element::NullMove => {
                let passed = self.position().after_null_move();
                self.record.end = passed.map_err(|why| self.refuse("--", why.into()))?;
                self.note_move(None);
            }
            Element::Nag(nag) => self.tokens().push(Token::Nag(nag)),
            Element::Comment(text) => self.push_comment(text),
            Element::BeginVariation => self.begin_variation()?,
            Element::EndVariation => self.end_variation()?,
        }
        Ok(())
    }

    /// Adds the move that [`Position::parse_san`] reads from `text`, and returns it.
    ///
    /// # Errors
    ///
    /// If the text names no legal move. Nothing is then added.
    pub fn push_san(&mut self, text: &str) -> Result<Move, PgnFault> {
        let mv = self.position().parse_san(text).map_err(|reason| self.refuse(text, reason))?;
        self.push(Element::Move(mv))?;
        Ok(mv)
    }

    /// The record, with any open variations ended. Its tags and result can then be set.
    #[must_use]
    pub fn finish(mut self) -> Record {
        while self.end_variation().is_ok() {}
        self.record
    }

    /// Forgets the game, and keeps its memory for the next.
    pub(super) fn clear(&mut self) {
        self.record.tags.clear();
        self.clear_movetext();
    }

    pub(super) fn clear_movetext(&mut self) {
        self.tokens().clear();
        self.record.movetext.comments.clear();
        self.interrupted.clear();
    }

    /// Sets the start of a game that has no moves yet, and leaves its tags alone.
    pub(super) fn start_from(&mut self, start: &Position) {
        self.history = History { earlier: start.clone(), index: 0, last_move: None };
        self.record.start = start.clone();
        self.record.end = start.clone();
    }

    /// Adds the move that `word` names in plain SAN, and says whether it did.
    #[inline]
    pub(super) fn try_plain_san(&mut self, word: &[u8]) -> bool {
        let Some(mv) = self.record.end.play_plain_san(word) else { return false };
        self.note_move(Some(mv));
        true
    }

    pub(super) fn push_comment(&mut self, text: &str) {
        self.push_tidy_comment(tidied(text).as_bytes());
    }

    /// Adds a comment that [`tidied`] would leave as it is.
    #[inline]
    pub(super) fn push_tidy_comment(&mut self, utf8: &[u8]) {
        let movetext = &mut self.record.movetext;
        if !utf8.is_empty() {
            movetext.tokens.push(Token::Comment(movetext.comments.len() as u32));
            movetext.comments.push(utf8);
        }
    }

    #[inline]
    fn note_move(&mut self, mv: Option<Move>) {
        self.history.last_move = Some(self.tokens().len());
        self.tokens().push(Token::Move(mv));
    }

    fn begin_variation(&mut self) -> Result<(), PgnFault> {
        let last_move = self.history.last_move.ok_or(PgnFault::EarlyVariation)?;
        if self.interrupted.len() == MAX_DEPTH {
            return Err(PgnFault::TooDeep);
        }
        let (movetext, history) = (&self.record.movetext, &mut self.history);
        for ply in movetext.variation(&movetext.tokens[history.index..last_move]) {
            let Ok(next) = ply.played_in(&history.earlier) else { unreachable!("it was legal") };
            history.earlier = next;
        }
        history.index = last_move;

        let (fork, open) = (history.earlier.clone(), movetext.tokens.len());
        let inner = History { earlier: fork.clone(), index: open + 1, last_move: None };
        let history = mem::replace(history, inner);
        let end = mem::replace(&mut self.record.end, fork);
        self.interrupted.push(Interrupted { end, history, open });
        self.tokens().push(Token::Open(0));
        Ok(())
    }

    fn end_variation(&mut self) -> Result<(), PgnFault> {
        let Interrupted { end, history, open } =
            self.interrupted.pop().ok_or(PgnFault::UnopenedVariation)?;
        (self.record.end, self.history) = (end, history);
        let tokens = self.tokens();
        if tokens.len() == open + 1 {
            tokens.pop();
        } else {
            tokens[open] = Token::Open((tokens.len() - open) as u32);
            tokens.push(Token::Close);
        }
        Ok(())
    }

    #[inline]
    const fn tokens(&mut self) -> &mut Vec<Token> {
        &mut self.record.movetext.tokens
    }

    fn refuse(&self, text: &str, reason: ParseMoveError) -> PgnFault {
        let (number, player) = (self.position().fullmove_number(), self.position().turn());
        PgnFault::Move { number, player, text: excerpt(text), reason }
    }
}

/// The words of `text` with single spaces between, so that lines may be broken at any of them.
fn tidied(text: &str) -> String {
    let words = text.split(|c: char| c == ' ' || c.is_control()).filter(|word| !word.is_empty());
    let mut tidy: String = words.flat_map(|word| [word, " "]).collect();
    tidy.pop();
    tidy
}

impl fmt::Debug for Recorder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Recorder").field(&self.clone().finish()).finish()
    }
}
