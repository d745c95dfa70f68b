//! What a logger puts in front of each line.
//!
//! ```text
//! 2025-01-03 10:02:01,123 - root - INFO - 1 3 0 2
//! \_________ time _______/ \___ level __/
//! ```

use super::likeness::is_prose;
use super::words::{is_digits, offset_in, words};

const LEVELS: [&str; 5] = ["TRACE", "DEBUG", "INFO", "WARN", "WARNING"];

/// A logger names its thread, its level and itself in so many words.
const MOST_WORDS: usize = 4;

/// The length of the date, time and level that a line starts with.
pub(super) fn stamp_len(line: &str) -> usize {
    let end = |part: &str| offset_in(line, part) + part.len();
    let time = line.split_ascii_whitespace().take(2).take_while(|it| is_time(it) || is_date(it));
    let rest = &line[time.last().map_or(0, end)..];
    let reach = if rest.len() < line.len() { MOST_WORDS } else { 1 };
    let Some(level) = words(rest).take(reach).find(|word| LEVELS.contains(word)) else {
        return line.len() - rest.len();
    };
    let rest = &line[end(level)..];
    // The logger's name may follow, and then a dash or a colon.
    let is_name = |name: &str| name.is_empty() || is_prose(name) && words(name).eq([name]);
    let after = |sign, text| str::split_once(text, sign).filter(|it| is_name(it.0.trim()));
    let message = match rest.strip_prefix(':') {
        Some(rest) => after(":", rest).filter(|_| !rest.starts_with(' ')).map_or(rest, |it| it.1),
        None => after(" - ", rest).map_or(rest.trim_start_matches(']'), |it| it.1),
    };
    line.len() - message.len()
}

/// `10:02:01`, `[10:02:01.123]` or `2025-01-03T10:02:01Z`.
fn is_time(word: &str) -> bool {
    let time = word.split_once('T').filter(|it| is_date(it.0)).map_or(word, |it| it.1);
    has_fields(time, &[':'], [2, 2, 2])
}

fn is_date(word: &str) -> bool {
    has_fields(word, &['-', '/'], [4, 2, 2])
}

/// Whether a word starts with three numbers of these `lengths`, and has no fourth like them.
fn has_fields(word: &str, joints: &[char], lengths: [usize; 3]) -> bool {
    let mut fields = word.trim_start_matches('[').splitn(3, joints);
    let mut next = |len| fields.next()?.split_at_checked(len).filter(|it| is_digits(it.0));
    matches!(lengths.map(&mut next), [Some((_, "")), Some((_, "")), Some((_, rest))]
        if !rest.starts_with(joints) && !rest.starts_with(char::is_numeric))
}
