//! From bytes to text with one spelling for each thing that has several, and no comments.

use std::borrow::Cow;
use std::ops::Range;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::cells::{BREAK, CLOSERS, OPENERS, words};
use super::likeness::Likeness;
use crate::control::Meter;
use crate::error::Stop;

/// The detector is slow, and learns all that it can from this many bytes.
const SAMPLE: usize = 1 << 16;

pub(super) fn decode(bytes: &[u8], meter: &Meter) -> Result<String, Stop> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..bytes.len().min(SAMPLE)], bytes.len() <= SAMPLE);
    // The bytes, their text, and its plain copy.
    let _booking = meter.memory().book(3 * bytes.len() as u64)?;
    let (text, ..) = detector.guess(None, Utf8Detection::Allow).decode(bytes);

    let mut plain = String::with_capacity(text.len());
    let (mut depth, mut pacer) = (0_usize, meter.pacer());
    let text = if text.contains('\0') { text.replace('\0', "").into() } else { text };
    for line in
        text.lines().flat_map(|line| line.split(['\r', '\x0C', '\u{85}', '\u{2028}', '\u{2029}']))
    {
        pacer.spend(1 + line.len() as u64 / 8)?;
        let start = plain.len();
        push_plain(&unescape(line), &mut plain);
        if let Some(comment) = comment_in(&plain[start..], depth > 0) {
            plain.drain(start + comment.start..start + comment.end);
        }
        depth += plain[start..].matches(OPENERS).count();
        depth = depth.saturating_sub(plain[start..].matches(CLOSERS).count());
        plain.push('\n');
    }
    Ok(plain)
}

/// Spells out the escapes of the strings in a line, as JSON and most languages mean them.
fn unescape(line: &str) -> Cow<'_, str> {
    if !line.contains('\\') {
        return line.into();
    }
    let (mut done, mut rest) = (String::new(), line);
    while let Some(quote) = rest.find('"') {
        let mut strings = serde_json::Deserializer::from_str(&rest[quote..]).into_iter::<String>();
        let Some(Ok(string)) = strings.next() else { break };
        done += &rest[..=quote];
        done.extend(string.chars().filter(|&c| c != '\r').map(|c| match c {
            '\n' => BREAK,
            // These would end the string, or start another escape.
            '"' => '“',
            '\\' => '＼',
            _ => c,
        }));
        done.push('"');
        rest = &rest[quote + strings.byte_offset()..];
    }
    (done + rest).into()
}

fn push_plain(line: &str, plain: &mut String) {
    let mut chars = line.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            '\x1B' if chars.next_if_eq(&'[').is_some() => {
                while chars.next_if(|c| (' '..='?').contains(c)).is_some() {}
                chars.next_if(|c| ('@'..='~').contains(c));
            }
            '>' => {
                // An arrow, or a prompt: it only separates.
                plain.truncate(plain.trim_end_matches(['-', '=']).len());
                plain.push(' ');
            }
            _ => plain.extend(plain_char(c)),
        }
    }
}

fn plain_char(c: char) -> Option<char> {
    Some(match c {
        '\t' | ' '..='~' => c,
        '\x1A' | '\u{200B}'..='\u{200F}' | '\u{FE0E}' | '\u{FE0F}' | '\u{FEFF}' => return None,
        '\u{2010}'..='\u{2015}' | '−' | '─' | '━' | '═' => '-',
        '│' | '┃' | '║' => '|',
        '\u{2500}'..='\u{257F}' => '+',
        '→' | '⇒' | '⟶' | '➔' | '➜' | '➡' => ' ',
        '·' | '•' | '∙' | '⋅' => '.',
        '×' => 'x',
        '♛' | '♕' | '👑' => 'Q',
        '♞' | '♘' => 'N',
        // As ASCII these two would end or escape a JSON string.
        '＂' | '＼' => c,
        '！'..='～' => char::from((u32::from(c) - u32::from('！')) as u8 + b'!'),
        _ if c.is_whitespace() => ' ',
        _ => c,
    })
}

/// The comment in a line. Outside brackets, a line that is all comment stays, as a title.
///
/// `#` and `--` are also marks, so they start a comment only before words, or after a list.
fn comment_in(line: &str, is_in_brackets: bool) -> Option<Range<usize>> {
    const SIGNS: [&str; 6] = ["//", "/*", "#", "%", "--", "<-"];
    let indent = line.len() - line.trim_start().len();
    let mut is_quoted = false;
    for (at, found) in line.match_indices(['"', '/', '#', '%', '-', '<']) {
        is_quoted ^= found == "\"";
        let (before, rest) = line.split_at(at);
        let Some(sign) = SIGNS.into_iter().find(|sign| rest.starts_with(sign)) else { continue };
        if is_quoted || at > indent && !before.ends_with([' ', '\t', ',', ';']) {
            continue;
        }
        let text = &rest[sign.len()..];
        let is_prose =
            |word: &str| word.starts_with(char::is_alphabetic) && Likeness::of(word).cells == 0;
        let follows_list =
            || before.trim_end_matches([' ', '\t', ',']).ends_with([']', ')', '}', '"']);
        let is_comment = match sign {
            "/*" => true,
            // Slashes between bars shade a square.
            "//" => !before.ends_with("| "),
            "#" | "%" if follows_list() && text.starts_with(' ') => true,
            _ => words(text).next().is_some_and(|word| word.len() > 1 && is_prose(word)),
        };
        if is_comment {
            let end =
                text.find("*/").filter(|_| sign == "/*").map_or(line.len(), |end| at + end + 4);
            let could_be_answer =
                !sign.starts_with('/') && !follows_list() && Likeness::of(text).holds_cells();
            return ((at > indent || is_in_brackets) && !could_be_answer).then_some(at..end);
        }
    }
    None
}
