//! The fields of JSON objects. A value stays text, to be read as any other list is.

use std::collections::BTreeMap;

use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::cells::{number, offset_in, words};
use super::page::{LineUse, Page};
use super::row::Rows;
use super::rows;
use crate::json::Field;
use crate::read::error::ReadError;

pub(in crate::read) struct Object<'a> {
    pub(in crate::read) line: usize,
    page: &'a Page,
    text: &'a str,
    fields: BTreeMap<String, &'a str>,
}

impl<'a> Object<'a> {
    /// A field that is `null` is absent.
    pub(in crate::read) fn get(&self, field: Field) -> Option<&'a str> {
        self.fields.get(field.name()).copied().filter(|value| !value.eq_ignore_ascii_case("null"))
    }

    pub(in crate::read) fn rows(&self, field: Field) -> Result<Option<Rows<'a>>, ReadError> {
        let line =
            |value| self.line + self.text[..offset_in(self.text, value)].matches('\n').count();
        self.get(field).map(|value| rows::of(self.page, value, line(value))).transpose()
    }

    /// A field that holds one number or two, none of them negative.
    pub(in crate::read) fn counts<const N: usize>(
        &self,
        field: Field,
    ) -> Result<Option<[usize; N]>, ReadError> {
        let Some(value) = self.get(field) else { return Ok(None) };
        let words = words(value).take(N + 1);
        let counts: Option<Vec<usize>> = words.map(|word| number(word)?.try_into().ok()).collect();
        let wanted = if N == 1 { "a whole number" } else { "a pair of whole numbers" };
        let counts = counts.and_then(|counts| counts.try_into().ok());
        counts.map(Some).ok_or_else(|| ReadError::unknown_word(self.line, value, wanted))
    }
}

/// Reads the objects that start a line, or follow one another, and have one of the fields `wanted`.
/// Returns whether the text has any, or has results of the command line that hold no answer.
pub(in crate::read) fn read_objects<'a>(
    page: &'a Page,
    wanted: &[Field],
    mut read: impl FnMut(&Object<'a>) -> Result<(), ReadError>,
) -> Result<bool, ReadError> {
    let (mut rest, mut line, mut is_json) = (page.text.as_str(), 1, false);
    while !rest.is_empty() {
        page.spend(1)?;
        let start = rest.trim_start_matches([' ', '\t', '[', ']', ',']);
        let after =
            if start.strip_prefix('{').is_some_and(|inside| inside.trim_start().starts_with('"')) {
                let Some(object) = object_at(page, start, line)? else {
                    if wanted.iter().any(|field| start.contains(&format!("\"{}\"", field.name()))) {
                        return Err(ReadError::malformed(line, "this JSON object never ends"));
                    }
                    break;
                };
                let has_list =
                    |(name, value): (&String, &&str)| name != "faults" && value.starts_with('[');
                if wanted.iter().any(|&field| object.get(field).is_some()) {
                    read(&object)?;
                    page.cast(line, object.text, LineUse::Read);
                    is_json = true;
                } else if object.get(Field::Status).is_some() && !object.fields.iter().any(has_list)
                {
                    page.cast(line, object.text, LineUse::Aside);
                    is_json = true;
                }
                &start[object.text.len()..]
            } else {
                start.split_once('\n').map_or("", |(_, after)| after)
            };
        line += rest[..rest.len() - after.len()].matches('\n').count();
        rest = after;
    }
    Ok(is_json)
}

fn object_at<'a>(
    page: &'a Page,
    text: &'a str,
    line: usize,
) -> Result<Option<Object<'a>>, ReadError> {
    let object = |text, fields: Vec<(&str, &'a str)>| {
        let fields =
            fields.into_iter().rev().map(|(name, value)| (name.to_ascii_lowercase(), value));
        Object { line, page, text, fields: fields.collect() }
    };
    let Some(Ok(strict)) = Deserializer::from_str(text).into_iter::<&RawValue>().next() else {
        return Ok(loose_fields(&text[1..])
            .map(|(fields, after)| object(&text[..text.len() - after.len()], fields)));
    };
    page.spend(strict.get().len() / 8)?;
    let _booking = page.book::<[(String, &str); 2]>(strict.get().matches(':').count())?;
    let fields = serde_json::from_str::<BTreeMap<String, &RawValue>>(strict.get()).ok();
    Ok(fields.map(|fields| {
        object(
            strict.get(),
            fields.iter().map(|(name, value)| (name.as_str(), value.get())).collect(),
        )
    }))
}

/// The fields of an object that is not strict JSON, as one with tuples or a trailing comma is not,
/// and the text after its closing brace.
fn loose_fields(text: &str) -> Option<(Vec<(&str, &str)>, &str)> {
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
            b'[' | b'{' | b'(' => depth += 1,
            b']' | b'}' | b')' => depth = depth.checked_sub(1)?,
            _ => {}
        }
    }
    None
}
