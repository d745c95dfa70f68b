//! Just enough JSON to find the fields of the command line's results.
//!
//! A value stays text, to be read as any other list is. So nesting costs no stack.

use super::cells::{number, words};
use super::rows::{self, Row};
use crate::json::Field;
use crate::read::error::ReadError;

pub(in crate::read) struct Object<'a> {
    pub(in crate::read) line: usize,
    fields: Vec<(&'a str, &'a str)>,
}

impl<'a> Object<'a> {
    /// A field that is `null` is absent.
    pub(in crate::read) fn get(&self, field: Field) -> Option<&'a str> {
        let (_, value) =
            self.fields.iter().find(|(key, _)| key.eq_ignore_ascii_case(field.name()))?;
        Some(*value).filter(|value| !value.eq_ignore_ascii_case("null"))
    }

    pub(in crate::read) fn rows(&self, field: Field) -> Result<Option<Vec<Row<'a>>>, ReadError> {
        self.get(field).map(|value| rows::split(value, self.line)).transpose()
    }

    /// A field that holds one number or two, none of them negative.
    pub(in crate::read) fn counts<const N: usize>(
        &self,
        field: Field,
    ) -> Result<Option<[usize; N]>, ReadError> {
        let Some(value) = self.get(field) else { return Ok(None) };
        let words = value.split(['[', ']', '(', ')']).flat_map(words).take(N + 1);
        let counts: Option<Vec<usize>> = words.map(|word| number(word)?.try_into().ok()).collect();
        let wanted = if N == 1 { "a whole number" } else { "a pair of whole numbers" };
        let counts = counts.and_then(|counts| counts.try_into().ok());
        counts.map(Some).ok_or_else(|| ReadError::unknown_word(self.line, value, wanted))
    }
}

/// The objects that start a line, or follow one another, and have one of the fields `wanted`.
pub(in crate::read) fn objects<'a>(
    text: &'a str,
    wanted: &[Field],
) -> Result<Vec<Object<'a>>, ReadError> {
    let mut objects = Vec::new();
    let (mut rest, mut line) = (text, 1);
    while !rest.is_empty() {
        let start = rest.trim_start_matches([' ', '\t', '[', ']', ',']);
        let after = match start.strip_prefix('{') {
            Some(inside) if inside.trim_start().starts_with('"') => {
                let Some((fields, after)) = read_fields(inside) else {
                    if wanted.iter().any(|field| inside.contains(&format!("\"{}\"", field.name())))
                    {
                        return Err(ReadError::malformed(line, "this JSON object never ends"));
                    }
                    break;
                };
                let object = Object { line, fields };
                if wanted.iter().any(|&field| object.get(field).is_some()) {
                    objects.push(object);
                }
                after
            }
            _ => start.split_once('\n').map_or("", |(_, after)| after),
        };
        line += rest[..rest.len() - after.len()].matches('\n').count();
        rest = after;
    }
    Ok(objects)
}

/// The fields up to the closing brace, and the text after it.
fn read_fields(text: &str) -> Option<(Vec<(&str, &str)>, &str)> {
    let mut fields = Vec::new();
    let (mut start, mut key, mut depth) = (0, None, 0_usize);
    let mut bytes = text.bytes().enumerate();
    while let Some((index, byte)) = bytes.next() {
        match byte {
            b'"' => loop {
                match bytes.next()?.1 {
                    b'"' => break,
                    b'\\' => _ = bytes.next(),
                    _ => {}
                }
            },
            b':' if depth == 0 && key.is_none() => {
                key = Some(text[start..index].trim().trim_matches('"'));
                start = index + 1;
            }
            b',' | b'}' if depth == 0 => {
                fields.extend(key.take().map(|key| (key, text[start..index].trim())));
                start = index + 1;
                if byte == b'}' {
                    return Some((fields, &text[start..]));
                }
            }
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth = depth.checked_sub(1)?,
            _ => {}
        }
    }
    None
}
