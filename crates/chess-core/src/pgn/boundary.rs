//! Finding where a game starts, in text that cannot be followed token by token.

use super::result::GameResult;
use super::scan::line_breaks;
use super::tags::is_name_byte;
use super::text::decode;

/// The most of a line that is looked at to tell whether it starts a game.
pub(super) const MAX_OPENING: usize = 64;

pub(super) const fn is_line_break(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// The white space that `text` ends with.
fn gap_at_end(text: &[u8]) -> &[u8] {
    &text[text.trim_ascii_end().len()..]
}

/// Whether only white space stands between a line break and the end of `text`.
pub(super) fn ends_with_line_break(text: &[u8]) -> bool {
    gap_at_end(text).iter().copied().any(is_line_break)
}

pub(super) fn ends_with_empty_line(text: &[u8]) -> bool {
    // Nearly always the gap is one line break, with nothing to count.
    let gap = gap_at_end(text);
    gap.len() > 1 && line_breaks(b' ', gap) > 1
}

/// Whether the last word of `text` is a result.
pub(super) fn ends_with_result(text: &[u8]) -> bool {
    let word = text.trim_ascii_end().rsplit(u8::is_ascii_whitespace).next().unwrap_or_default();
    GameResult::read(&decode(word)).is_some()
}

/// The first line of `text`, after its own first, that starts like a game: with a tag, or with
/// `1.` after a result and an empty line.
pub(super) fn next_game(text: &[u8]) -> Option<usize> {
    (1..text.len()).filter(|&at| is_line_break(text[at - 1])).find(|&at| {
        let (before, line) = text.split_at(at);
        match &line[..line.len().min(MAX_OPENING)] {
            [b'[', tag @ ..] | [0xef, 0xbb, 0xbf, b'[', tag @ ..] => {
                let name_len = tag.iter().take_while(|&&byte| is_name_byte(byte)).count();
                name_len > 0 && tag[name_len..].trim_ascii_start().starts_with(b"\"")
            }
            [b'1', b'.', ..] => ends_with_empty_line(before) && ends_with_result(before),
            _ => false,
        }
    })
}
