//! From bytes to text with one spelling for each thing that has several, and with no comments
//! or time stamps.

use std::borrow::Cow;
use std::ops::Range;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::likeness::{holds_cells, is_prose};
use super::stamps::stamp_len;
use super::words::{BREAK, CLOSERS, OPENERS, first_of, words};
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
    let text = if text.contains('\0') { text.replace('\0', "").into() } else { text };

    let (mut plain, mut depth, mut pacer) = (String::with_capacity(text.len()), 0, meter.pacer());
    let line_ends = ['\r', '\x0C', '\u{85}', '\u{2028}', '\u{2029}'];
    for line in text.lines().flat_map(|line| line.split(line_ends)) {
        pacer.spend(1 + line.len() as u64 / 8)?;
        let start = plain.len();
        push_plain(&unescape(line), &mut plain);
        plain.drain(start..start + stamp_len(&plain[start..]));
        if let Some(comment) = comment_in(&plain[start..], depth > 0) {
            plain.drain(start + comment.start..start + comment.end);
        }
        let count = |signs: [char; 3]| {
            plain[start..].bytes().filter(|&it| signs.contains(&it.into())).count()
        };
        depth = usize::saturating_sub(depth + count(OPENERS), count(CLOSERS));
        plain.push('\n');
    }
    Ok(plain)
}

/// Spells out the escapes of the strings in a line, as JSON and most languages mean them.
fn unescape(line: &str) -> Cow<'_, str> {
    let (mut done, mut rest) = (String::new(), line);
    let has_escapes = line.contains('\\');
    while has_escapes && let Some(quote) = rest.find('"') {
        let mut strings = serde_json::Deserializer::from_str(&rest[quote..]).into_iter::<String>();
        let Some(Ok(string)) = strings.next() else { break };
        // A quote would end the string, and a backslash start another escape.
        let string = string.replace('"', " ").replace('\\', "＼").replace('\r', "");
        done += &format!("{}{}\"", &rest[..=quote], string.replace('\n', &BREAK.to_string()));
        rest = &rest[quote + strings.byte_offset()..];
    }
    Cow::from(done) + rest
}

fn push_plain(line: &str, plain: &mut String) {
    if line.is_ascii() && first_of(&['>', '\x1A', '\x1B', '\x0B'], line).is_none() {
        return plain.push_str(line);
    }
    let mut chars = line.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            '\x1B' if chars.next_if_eq(&'[').is_some() => {
                while chars.next_if(|c| (' '..='?').contains(c)).is_some() {}
                chars.next_if(|c| ('@'..='~').contains(c));
            }
            // An arrow, or a prompt: it only separates.
            '>' => plain.replace_range(plain.trim_end_matches(['-', '=']).len().., " "),
            _ => plain.extend(plain_char(c)),
        }
    }
}

fn plain_char(c: char) -> Option<char> {
    Some(match c {
        '\x1A' | '\u{200B}'..='\u{200F}' | '\u{FE0E}' | '\u{FE0F}' | '\u{FEFF}' => return None,
        '\u{2010}'..='\u{2015}' | '−' | '─' | '━' | '═' => '-',
        '│' | '┃' | '║' => '|',
        '\u{2500}'..='\u{257F}' => '+',
        '“' | '”' | '‘' | '’' => ' ',
        '→' | '⇒' | '⟶' | '➔' | '➜' | '➡' => ' ',
        '·' | '•' | '∙' | '⋅' => '.',
        '×' => 'x',
        '♛' | '♕' | '👑' => 'Q',
        '♞' | '♘' => 'N',
        // As ASCII, the last two would end or escape a JSON string.
        '\t' | '＂' | '＼' => c,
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
    first_of(&['/', '#', '%', '-'], line)?;
    let (indent, mut is_quoted) = (line.len() - line.trim_start().len(), false);
    let (at, sign, text) =
        line.match_indices(['"', '/', '#', '%', '-', '<']).find_map(|(at, c)| {
            is_quoted ^= c == "\"";
            let (before, rest) = line.split_at(at);
            let is_apart = !is_quoted && (at == indent || before.ends_with([' ', '\t', ',', ';']));
            let sign = SIGNS.into_iter().find(|sign| is_apart && rest.starts_with(sign))?;
            let text = &rest[sign.len()..];
            let follows_list =
                before.trim_end_matches([' ', '\t', ',']).ends_with([']', ')', '}', '"']);
            let is_comment = match sign {
                "/*" => true,
                // Slashes between bars shade a square.
                "//" => !before.ends_with("| "),
                "#" | "%" if follows_list && text.starts_with(' ') => true,
                _ => words(text)
                    .next()
                    .is_some_and(|it| it.starts_with(char::is_alphabetic) && is_prose(it)),
            };
            let could_be_answer = || !sign.starts_with('/') && !follows_list && holds_cells(text);
            is_comment.then(|| (!could_be_answer()).then_some((at, sign, text)))
        })??;
    let end = text.find("*/").filter(|_| sign == "/*").map_or(line.len(), |end| at + end + 4);
    (at > indent || is_in_brackets).then_some(at..end)
}
