//! What a logger puts in front of each line.
//!
//! ```text
//! 2025-01-03 10:02:01,123 - root - INFO - 1 3 0 2
//! \_________ time _______/ \___ level __/
//! ```

use super::likeness::is_prose;
use super::words::{is_digits, offset_in, words};

const LEVELS: [&str; 5] = ["TRACE", "DEBUG", "INFO", "WARN", "WARNING"];

/// A logger gives the time, and names its thread and its level, in so many words.
const MOST_WORDS: usize = 6;

/// No date or time is shorter, and most words are.
const SHORTEST: &str = "hh:mm:ss";

/// The length of the date, time and level that a line starts with.
pub(super) fn stamp_len(line: &str) -> usize {
    // R Markdown's output. Without R's bracket after them, the signs may be holes.
    if line.strip_prefix("## ").is_some_and(|rest| rest.trim_start().starts_with('[')) {
        return "## ".len();
    }
    let end = |part: &str| offset_in(line, part) + part.len();
    let (mut stamp_end, mut level_end) = (uptime_len(line), None);
    for word in line[stamp_end..].split_ascii_whitespace().take(MOST_WORDS) {
        if word.len() >= SHORTEST.len() && (is_time(word) || is_date(word)) {
            stamp_end = end(word);
        } else if let Some(level) = words(word).next().filter(|it| LEVELS.contains(it)) {
            level_end = Some(end(level));
            break;
        } else if !(word == "-" && stamp_end > 0 || is_field(word)) {
            break;
        }
    }
    let Some(rest) = level_end.map(|end| &line[end..]) else { return stamp_end };
    // The logger's name may follow, and then a bracket, a dash or a colon.
    let is_name = |name: &str| name.is_empty() || is_prose(name) && words(name).eq([name]);
    let after = |sign, text| str::split_once(text, sign).filter(|it| is_name(it.0.trim()));
    let message = match rest.strip_prefix(':') {
        Some(rest) => after(":", rest).filter(|_| !rest.starts_with(' ')).map_or(rest, |it| it.1),
        None => after("]", rest).or_else(|| after(" - ", rest)).map_or(rest, |it| it.1),
    };
    line.len() - message.len()
}

/// The name of a logger or a thread, such as `root` or `[main]`. Captions end in a colon.
fn is_field(word: &str) -> bool {
    word.trim_start_matches('[').starts_with(char::is_lowercase)
        && !word.contains([':', '=', '('])
        && words(word).all(is_prose)
}

/// The length of the seconds since a start: `[0.003s]` or `[   12.345678]`.
fn uptime_len(line: &str) -> usize {
    let bracketed = line.strip_prefix('[').and_then(|rest| rest.split_once(']'));
    let is_seconds = |text: &str| {
        let parts = text.trim_start().trim_end_matches('s').split_once('.');
        parts.is_some_and(|(whole, rest)| is_digits(whole) && is_digits(rest) && rest.len() >= 3)
    };
    let message = bracketed.filter(|it| is_seconds(it.0)).and_then(|it| it.1.strip_prefix(' '));
    message.map_or(0, |it| offset_in(line, it))
}

/// `10:02:01`, `[10:02:01.123]` or `2025-01-03T10:02:01Z`.
fn is_time(word: &str) -> bool {
    let time = word.split_once('T').filter(|it| is_date(it.0)).map_or(word, |it| it.1);
    has_fields(time, &[':'], [2, 2, 2])
}

fn is_date(word: &str) -> bool {
    has_fields(word, &['-', '/'], [4, 2, 2]) || has_fields(word, &['-', '/', '.'], [2, 2, 4])
}

/// Whether a word starts with three numbers of these `lengths`, and has no fourth like them.
fn has_fields(word: &str, joints: &[char], lengths: [usize; 3]) -> bool {
    let mut fields = word.trim_start_matches('[').splitn(3, joints);
    let mut next = |len| fields.next()?.split_at_checked(len).filter(|it| is_digits(it.0));
    matches!(lengths.map(&mut next), [Some((_, "")), Some((_, "")), Some((_, rest))]
        if !rest.starts_with(joints) && !rest.starts_with(char::is_numeric))
}
