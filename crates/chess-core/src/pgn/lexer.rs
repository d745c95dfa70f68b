//! Splitting text into the tokens of PGN: sections 5 to 7 of the standard, and what files add.

use alloc::vec::Vec;

use super::boundary::{self, is_line_break};
use super::result::GameResult;
use super::scan::{self, below, double_space, equal, outside};
use super::tags::is_name_byte;
use super::text::decode;

/// What parts tokens besides ASCII: a byte-order mark, a no-break space and an ellipsis in UTF-8.
const WIDE_GAPS: [&[u8]; 3] = ["\u{feff}".as_bytes(), "\u{a0}".as_bytes(), "…".as_bytes()];

pub(super) enum Lexeme<'a> {
    Tag {
        name: &'a [u8],
        value: TagValue<'a>,
    },
    /// A line that was meant to be a tag, with as much of a name as it has.
    BadTag {
        name: &'a [u8],
        line: &'a [u8],
    },
    Comment(&'a [u8]),
    /// The lexer has moved on to the next game, or to the end.
    UnclosedComment,
    /// The number `1.`. Other move numbers say nothing that the moves do not, and are passed over.
    MoveOne,
    /// A move, a glyph, or something that does not belong.
    Word(&'a [u8]),
    Open,
    Close,
    Result(GameResult),
    End,
}

/// What [`Lexer::take_usual`] finds.
pub(super) enum Usual<'a> {
    /// Up to the next white space, whatever else may be in it.
    Word(&'a [u8]),
    /// Printing ASCII with single spaces, which can be kept as it is.
    Comment(&'a [u8]),
}

/// The value of a tag.
#[derive(Clone, Copy)]
pub(super) enum TagValue<'a> {
    /// Printing ASCII that can be kept as it is.
    Plain(&'a [u8]),
    /// Anything else: it may have escapes, or other letters in either encoding.
    Raw(&'a [u8]),
}

pub(super) struct Lexer<'a> {
    pub(super) text: &'a [u8],
    pub(super) at: usize,
    /// The byte before `text`.
    previous: u8,
    /// Whether anything so far might have been read otherwise if `text` went on.
    pub(super) met_end: bool,
}

impl<'a> Lexer<'a> {
    pub(super) const fn new(previous: u8, text: &'a [u8]) -> Self {
        Self { text, at: 0, previous, met_end: false }
    }

    /// Offers `take` one short word or plain comment after another, past the move numbers between,
    /// until it refuses one or something else comes. Nearly all movetext goes this way.
    #[inline(always)]
    pub(super) fn take_usual(&mut self, mut take: impl FnMut(Usual<'a>) -> bool) {
        let mut rest = &self.text[self.at..];
        while let Some(window) = rest.first_chunk::<8>() {
            let len = match *window {
                [b'A'..=b'z', ..] => {
                    let len = scan::first(below(u64::from_le_bytes(*window), b'!'));
                    if len == window.len() || !take(Usual::Word(&window[..len])) {
                        break;
                    }
                    len + 1
                }
                [b'2'..=b'9', b'.', b' ', ..] => 3,
                [b'1'..=b'9', b'0'..=b'9', b'.', b' ', ..] => 4,
                [b'1'..=b'9', b'.', b'.', b'.', b' ', ..] => 5,
                [b'1'..=b'9', b'0'..=b'9', b'.', b'.', b'.', b' ', ..] => 6,
                [b'2'..=b'9', b'.', ..] => 2,
                [b'1'..=b'9', b'0'..=b'9', b'.', ..] => 3,
                [0..=b' ' | b'.', ..] => 1,
                [b'{', ..] => match plain_comment(rest) {
                    Some((comment, len)) if take(Usual::Comment(comment)) => len,
                    _ => break,
                },
                _ => break,
            };
            rest = &rest[len..];
        }
        self.at = self.text.len() - rest.len();
    }

    /// The next token, and where it starts.
    #[inline(always)]
    pub(super) fn next(&mut self) -> (usize, Lexeme<'a>) {
        loop {
            let start = self.at;
            let Some(byte) = self.byte(start) else { return (start, Lexeme::End) };
            self.at += 1;
            let lexeme = match byte {
                0..=b' ' | b'.' => continue,
                b'[' => self.tag(start),
                b'{' => self.braced_comment(),
                b';' => Lexeme::Comment(self.rest_of_line()),
                b'(' => Lexeme::Open,
                b')' => Lexeme::Close,
                b'*' => Lexeme::Result(GameResult::Unknown),
                _ => match self.number_or_word(start) {
                    Some(lexeme) => lexeme,
                    None => continue,
                },
            };
            return (start, lexeme);
        }
    }

    /// The first byte of the next token.
    pub(super) fn peek(&mut self) -> Option<u8> {
        let at = self.skip(self.at, |byte| byte <= b' ');
        self.byte(at)
    }

    /// The first byte of the next token on this line, or else the line break.
    pub(super) fn peek_in_line(&mut self) -> Option<u8> {
        let at = self.skip(self.at, |byte| byte <= b' ' && !is_line_break(byte));
        self.byte(at)
    }

    #[inline(always)]
    fn byte(&mut self, at: usize) -> Option<u8> {
        let byte = self.text.get(at).copied();
        if byte.is_none() {
            self.met_end = true;
        }
        byte
    }

    /// The first index from `at` on whose byte fails `test`.
    #[inline(always)]
    fn skip(&mut self, mut at: usize, test: impl Fn(u8) -> bool) -> usize {
        while self.byte(at).is_some_and(&test) {
            at += 1;
        }
        at
    }

    /// The first index from `at` on that `test` marks, or else the end.
    #[inline(always)]
    fn find(&mut self, at: usize, test: impl Fn(u64) -> u64) -> usize {
        scan::find(self.text, at, test).unwrap_or_else(|| {
            self.met_end = true;
            self.text.len()
        })
    }

    fn byte_before(&self, at: usize) -> u8 {
        at.checked_sub(1).map_or(self.previous, |before| self.text[before])
    }

    fn rest_of_line(&mut self) -> &'a [u8] {
        let start = self.at;
        self.at = self.find(start, |bytes| equal(bytes, b'\n') | equal(bytes, b'\r'));
        &self.text[start..self.at]
    }

    /// The length of the gap at `at` that is not ASCII, if there is one.
    fn wide_gap(&mut self, at: usize) -> Option<usize> {
        let rest = &self.text[at..];
        if rest.first()?.is_ascii() {
            return None;
        }
        self.met_end |= rest.len() < 3;
        let is_latin_space = rest[0] == 0xa0 && self.byte_before(at).is_ascii();
        let gap = WIDE_GAPS.iter().find(|gap| rest.starts_with(gap)).map(|gap| gap.len());
        gap.or(is_latin_space.then_some(1))
    }

    /// `None` for what is passed over.
    fn number_or_word(&mut self, start: usize) -> Option<Lexeme<'a>> {
        let first = self.text[start];
        if let Some(len) = self.wide_gap(start) {
            self.at = start + len;
            if self.text[start..].starts_with(WIDE_GAPS[0]) && self.byte(self.at) == Some(b'%') {
                self.rest_of_line();
            }
            return None;
        }
        if first == b'%' && is_line_break(self.byte_before(start)) {
            self.rest_of_line();
            return None;
        }
        let digits_end = self.skip(self.at, |byte| byte.is_ascii_digit());
        if first == b'$' {
            self.at = digits_end;
            return Some(Lexeme::Word(&self.text[start..digits_end]));
        }
        if first.is_ascii_digit() && self.byte(digits_end) == Some(b'.') {
            self.at = self.skip(digits_end + 1, |byte| byte == b' ');
            let is_whites = !matches!(self.byte(self.at), Some(b'.' | 0x80..));
            return (&self.text[start..digits_end] == b"1" && is_whites).then_some(Lexeme::MoveOne);
        }
        while self.byte(self.at).is_some_and(is_word_byte) && self.wide_gap(self.at).is_none() {
            self.at += 1;
        }
        let word = &self.text[start..self.at];
        if !first.is_ascii_alphabetic()
            && let Some(result) = GameResult::read(&decode(word))
        {
            return Some(Lexeme::Result(result));
        }
        // The standard lets a move number go without its dot.
        let is_number = matches!(first, b'1'..=b'9') && self.at == digits_end;
        (!is_number).then_some(Lexeme::Word(word))
    }

    /// A comment may quote anything, a whole game too. But if a game starts in it and then another
    /// `{` comes, or no `}` at all, then its own `}` is missing, and must not swallow good games.
    fn braced_comment(&mut self) -> Lexeme<'a> {
        let start = self.at;
        loop {
            let brace = self.find(self.at, |bytes| equal(bytes, b'{') | equal(bytes, b'}'));
            if self.byte(brace) == Some(b'}') {
                self.at = brace + 1;
                return Lexeme::Comment(&self.text[start..brace]);
            }
            let next_game = boundary::next_game(&self.text[self.at..brace]);
            if next_game.is_some() || brace == self.text.len() {
                self.at = next_game.map_or(brace, |game| self.at + game);
                return Lexeme::UnclosedComment;
            }
            self.at = brace + 1;
        }
    }

    #[inline(always)]
    fn tag(&mut self, start: usize) -> Lexeme<'a> {
        let name_end = self.find(self.at, |bytes| below(bytes, b'#') | equal(bytes, b'['));
        let name = &self.text[self.at..name_end];
        if self.text[name_end..].starts_with(b" \"") && is_name(name) {
            let value = name_end + 2;
            let end = self.find(value, |bytes| {
                equal(bytes, b'"') | equal(bytes, b'\\') | outside(bytes, b' ', b'~')
            });
            if self.text[end..].starts_with(b"\"]") {
                self.at = end + 2;
                return Lexeme::Tag { name, value: TagValue::Plain(&self.text[value..end]) };
            }
        }
        self.loose_tag(start)
    }

    /// A tag with any white space between its tokens, and anything in its value.
    fn loose_tag(&mut self, start: usize) -> Lexeme<'a> {
        let name_start = self.skip(self.at, |byte| byte <= b' ');
        let name_end = self.skip(name_start, is_name_byte);
        let name = &self.text[name_start..name_end];
        let quote = self.skip(name_end, |byte| byte <= b' ');
        if !name.is_empty() && self.byte(quote) == Some(b'"') {
            if let Some(value) = self.tag_value(quote + 1) {
                return Lexeme::Tag { name, value: TagValue::Raw(value) };
            }
            self.at = quote;
        } else if !is_line_break(self.byte_before(start)) || self.byte(self.at) == Some(b'%') {
            self.at = self.skip(self.at, is_word_byte);
            return Lexeme::Word(&self.text[start..self.at]);
        }
        self.rest_of_line();
        Lexeme::BadTag { name, line: &self.text[start..self.at] }
    }

    /// Many programs escape nothing. So the value ends at the first bare quote that `]` follows,
    /// or failing that at an escaped one, as in `[Site "C:\games\"]`.
    fn tag_value(&mut self, start: usize) -> Option<&'a [u8]> {
        let (mut at, mut is_escaped, mut ends) = (start, false, None);
        while let Some(byte) = self.byte(at).filter(|&byte| !is_line_break(byte)) {
            if byte == b'"' {
                let bracket = self.skip(at + 1, |byte| byte <= b' ');
                if self.byte(bracket) == Some(b']') {
                    ends = Some((at, bracket));
                    if !is_escaped {
                        break;
                    }
                }
            }
            is_escaped = byte == b'\\' && !is_escaped;
            at += 1;
        }
        let (quote, bracket) = ends?;
        self.at = bracket + 1;
        Some(&self.text[start..quote])
    }
}

/// A tag's value without its escapes. A backslash that escapes nothing stays.
pub(super) fn unescaped(mut raw: &[u8]) -> Vec<u8> {
    let mut value = Vec::with_capacity(raw.len());
    while let [b'\\', byte @ (b'\\' | b'"'), rest @ ..] | [byte, rest @ ..] = raw {
        value.push(*byte);
        raw = rest;
    }
    value
}

/// The [usual](Usual::Comment) comment that `text` opens, and how much of `text` it takes.
#[inline(always)]
fn plain_comment(text: &[u8]) -> Option<(&[u8], usize)> {
    let start = 1 + usize::from(text.get(1) == Some(&b' '));
    // The braces come just after `z`, so one test finds them and all that is not ASCII.
    let end = scan::find(text, 1, |bytes| outside(bytes, b' ', b'z') | double_space(bytes))?;
    let comment = &text[start..end.max(start)];
    let len = end + 1 + usize::from(text.get(end + 1) == Some(&b' '));
    (text[end] == b'}').then(|| (comment.strip_suffix(b" ").unwrap_or(comment), len))
}

#[inline(always)]
fn is_name(name: &[u8]) -> bool {
    !name.is_empty() && name.iter().all(|&byte| is_name_byte(byte))
}

const fn is_word_byte(byte: u8) -> bool {
    !matches!(byte, 0..=b' ' | b'{' | b'(' | b')' | b'[' | b';' | b'$' | b'*')
}
