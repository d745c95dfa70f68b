//! Reading one game from its tokens.
//!
//! After a fault the tokens are still followed, though no longer recorded, to find the game's end.
//! A game ends at its result, or without one where the next game starts.

use super::boundary::{ends_with_empty_line, ends_with_line_break};
use super::error::PgnFault;
use super::lexer::{Lexeme, Lexer, TagValue, Usual, unescaped};
use super::movetext::Element;
use super::nag::Nag;
use super::record::Record;
use super::recorder::Recorder;
use super::result::GameResult;
use super::start;
use super::text::decode;
use crate::Position;
use crate::excerpt::excerpt;

/// The parts of each game that the caller has no use for.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Skipped {
    pub(super) moves: bool,
    pub(super) variations: bool,
    pub(super) comments: bool,
}

/// A fault, and the index of the byte at which it is.
pub(super) type FaultAt = (usize, PgnFault);

/// What the text starts with.
pub(super) struct Parsed {
    /// `None` if there is nothing but white space and comments.
    pub(super) game: Option<Result<Record, FaultAt>>,
    pub(super) len: usize,
    /// Whether more text could change this.
    pub(super) met_end: bool,
}

/// What lasts from one game to the next.
#[derive(Clone, Debug)]
pub(super) struct Parser {
    pub(super) skipped: Skipped,
    /// Its buffers have grown to the size of a game, so each record is one exact copy of them.
    recorder: Recorder,
    initial: Position,
}

impl Parser {
    pub(super) fn new() -> Self {
        let initial = Position::initial();
        Self { skipped: Skipped::default(), recorder: Recorder::new(initial.clone()), initial }
    }

    /// Reads the first game of `text`, which follows the byte `previous`.
    pub(super) fn parse(&mut self, previous: u8, text: &[u8]) -> Parsed {
        self.recorder.clear();
        let mut pass = GamePass {
            lexer: Lexer::new(previous, text),
            parser: self,
            fault: None,
            fen_at: None,
            variant_at: None,
            is_in_movetext: false,
            has_move_one: false,
            words: 0,
            depth: 0,
            outermost_open: 0,
            has_result: false,
        };
        let len = pass.read_to_end_of_game();
        let met_end = pass.lexer.met_end;
        Parsed { game: pass.finish(), len, met_end }
    }
}

/// One pass over one game.
struct GamePass<'a> {
    lexer: Lexer<'a>,
    parser: &'a mut Parser,
    /// The first one.
    fault: Option<FaultAt>,
    fen_at: Option<usize>,
    variant_at: Option<usize>,
    is_in_movetext: bool,
    has_move_one: bool,
    /// The moves and glyphs so far.
    words: usize,
    /// The variations that are open, whether or not they are recorded.
    depth: usize,
    outermost_open: usize,
    has_result: bool,
}

impl GamePass<'_> {
    /// Gives the length of the game's text.
    fn read_to_end_of_game(&mut self) -> usize {
        loop {
            if self.has_result {
                // Only comments on the result's own line are still this game's.
                if !matches!(self.lexer.peek_in_line(), Some(b'{' | b';')) {
                    return self.lexer.at;
                }
            } else if self.is_in_movetext {
                self.take_usual_movetext();
            }
            let (at, lexeme) = self.lexer.next();
            match lexeme {
                Lexeme::Tag { name, .. } | Lexeme::BadTag { name, .. }
                    if self.is_next_games_tag(at, name) =>
                {
                    return at;
                }
                Lexeme::MoveOne if self.is_next_games_first_move(at) => return at,
                Lexeme::End => return at,
                Lexeme::UnclosedComment => {
                    self.fail(at, PgnFault::UnclosedComment);
                    return self.lexer.at;
                }
                Lexeme::Tag { name, value } => self.tag(at, name, value),
                Lexeme::BadTag { name, line } => {
                    self.fail(at, PgnFault::Tag(excerpt(&decode(line))));
                    self.tag(at, name, TagValue::Plain(b""));
                }
                Lexeme::Comment(comment) => self.comment(comment),
                Lexeme::MoveOne => {
                    self.enter_movetext();
                    self.has_move_one |= self.depth == 0;
                }
                Lexeme::Word(word) => {
                    self.words += 1;
                    self.record(at, |recorder| push_word(recorder, &decode(word)));
                }
                Lexeme::Open => self.open(at),
                Lexeme::Close => self.close(at),
                Lexeme::Result(result) => self.result(at, result),
            }
        }
    }

    fn finish(mut self) -> Option<Result<Record, FaultAt>> {
        if !self.is_in_movetext && !self.has_tags() && self.fault.is_none() {
            return None;
        }
        self.enter_movetext();
        if self.depth > 0 {
            self.fail(self.outermost_open, PgnFault::UnclosedVariation);
        }
        Some(self.fault.map_or_else(|| Ok(self.parser.recorder.record.clone()), Err))
    }

    /// Kept apart, so that the hot loop has the registers to itself.
    #[inline(never)]
    fn take_usual_movetext(&mut self) {
        let (is_recording, mut words) = (self.is_recording(), 0);
        let (recorder, keeps_comments) = (&mut self.parser.recorder, !self.parser.skipped.comments);
        self.lexer.take_usual(
            #[inline(always)]
            |usual| match usual {
                Usual::Word(word) => {
                    let is_taken = if is_recording {
                        recorder.try_plain_san(word)
                    } else {
                        word.iter().all(u8::is_ascii_alphanumeric)
                    };
                    words += usize::from(is_taken);
                    is_taken
                }
                Usual::Comment(comment) => {
                    if is_recording && keeps_comments {
                        recorder.push_tidy_comment(comment);
                    }
                    true
                }
            },
        );
        self.words += words;
    }

    #[cold]
    fn fail(&mut self, at: usize, fault: PgnFault) {
        self.fault.get_or_insert((at, fault));
    }

    #[inline]
    fn is_recording(&self) -> bool {
        let skipped = self.parser.skipped;
        self.fault.is_none() && !skipped.moves && !(skipped.variations && self.depth > 0)
    }

    fn record(&mut self, at: usize, add: impl FnOnce(&mut Recorder) -> Result<(), PgnFault>) {
        self.enter_movetext();
        if self.is_recording()
            && let Err(fault) = add(&mut self.parser.recorder)
        {
            self.fail(at, fault);
        }
    }

    fn has_tags(&self) -> bool {
        self.parser.recorder.record.tags.given_count() > 0
    }

    #[inline(always)]
    fn is_next_games_tag(&self, at: usize, name: &[u8]) -> bool {
        let is_repeated = || self.parser.recorder.record.tags.given(name).is_some();
        let is_set_apart = || ends_with_empty_line(&self.lexer.text[..at]);
        if self.is_in_movetext {
            // Stray text among the tags spoils the game, and does not make two of it.
            let may_be_among_tags = self.fault.is_some() && self.has_tags() && !self.has_move_one;
            !may_be_among_tags || is_set_apart() || is_repeated()
        } else {
            // A game may have no moves, but some programs also leave an empty line among its tags.
            (name == b"Event" || is_set_apart()) && is_repeated()
        }
    }

    /// Whether this `1.` starts a game that has no tags, after one that has no result.
    fn is_next_games_first_move(&self, at: usize) -> bool {
        let before = &self.lexer.text[..at];
        self.has_move_one
            && self.depth == 0
            && (ends_with_empty_line(before) || self.words > 1 && ends_with_line_break(before))
    }

    #[inline(always)]
    fn tag(&mut self, at: usize, name: &[u8], value: TagValue<'_>) {
        if !self.has_tags() {
            // Comments before the tags are the file's, and no game's.
            self.parser.recorder.clear_movetext();
        }
        let tags = &mut self.parser.recorder.record.tags;
        if !tags.has_room() {
            return self.fail(at, PgnFault::TooManyTags);
        }
        match value {
            TagValue::Plain(value) => tags.push(name, value),
            TagValue::Raw(raw) => {
                tags.push(name, decode(&unescaped(raw)).replace(char::is_control, " ").as_bytes());
            }
        }
        match name {
            b"Result" => {
                let result = tags.given(name).and_then(|text| GameResult::read(text.trim()));
                tags.result = result.unwrap_or_default();
            }
            b"FEN" => self.fen_at = Some(at),
            b"Variant" => self.variant_at = Some(at),
            _ => {}
        }
    }

    /// Settles the start, once all the tags are known.
    #[inline]
    fn enter_movetext(&mut self) {
        if !core::mem::replace(&mut self.is_in_movetext, true)
            && let Err(fault) = self.settle_start()
        {
            let at = if let PgnFault::Variant(_) = fault { self.variant_at } else { self.fen_at };
            self.fail(at.unwrap_or(self.lexer.at), fault);
        }
    }

    fn settle_start(&mut self) -> Result<(), PgnFault> {
        let Parser { recorder, initial, .. } = self.parser;
        if self.fen_at.or(self.variant_at).is_some() {
            let start = start::settle(&mut recorder.record.tags)?;
            recorder.start_from(&start);
        } else {
            recorder.start_from(initial);
        }
        recorder.record.tags.check_count()
    }

    fn comment(&mut self, comment: &[u8]) {
        if self.is_recording() && !self.parser.skipped.comments {
            self.parser.recorder.push_comment(&decode(comment));
        }
    }

    fn open(&mut self, at: usize) {
        if self.depth == 0 {
            self.outermost_open = at;
        }
        self.depth += 1;
        self.record(at, |recorder| recorder.push(Element::BeginVariation));
    }

    fn close(&mut self, at: usize) {
        self.record(at, |recorder| recorder.push(Element::EndVariation));
        match self.depth.checked_sub(1) {
            Some(depth) => self.depth = depth,
            None => self.fail(at, PgnFault::UnopenedVariation),
        }
    }

    fn result(&mut self, at: usize, moves: GameResult) {
        self.enter_movetext();
        // An annotator may end a variation with the result of the game that it comes from.
        if self.depth > 0 && matches!(self.lexer.peek(), Some(b')' | b'{')) {
            return;
        }
        self.has_result = true;
        match self.parser.recorder.record.result() {
            GameResult::Unknown => self.parser.recorder.record.set_result(moves),
            tag if moves == tag || moves == GameResult::Unknown || self.depth > 0 => {}
            tag => self.fail(at, PgnFault::TwoResults { tag, moves }),
        }
    }
}

/// Records a word that is not plain SAN: a glyph, or a move in any spelling with up to two signs.
fn push_word(recorder: &mut Recorder, word: &str) -> Result<(), PgnFault> {
    if let Some(number) = word.strip_prefix('$') {
        let nag = number.parse().map_err(|_| PgnFault::Nag(excerpt(word)))?;
        return recorder.push(Element::Nag(Nag(nag)));
    }
    let last = Nag::split_from(word);
    let first = last.and_then(|(rest, _)| Nag::split_from(rest));
    match first.or(last).map_or(word, |(rest, _)| rest) {
        // What people write apart from the move that it belongs to.
        "" | "+" | "#" | "e.p." | "e.p" | "ep" => {}
        "--" | "Z0" | "0000" | "@@@@" => recorder.push(Element::NullMove)?,
        san => _ = recorder.push_san(san)?,
    }
    [first, last].into_iter().flatten().try_for_each(|(_, nag)| recorder.push(Element::Nag(nag)))
}
