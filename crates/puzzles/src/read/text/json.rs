//! The fields of JSON objects. A value stays text, to be read as any other list is.

use std::collections::BTreeMap;

use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::page::{LineUse, Page};
use super::row::{Row, Rows};
use super::rows;
use super::words::{number, words};
use crate::json::Field;
use crate::read::error::Result;

pub(crate) struct Object<'a> {
    pub(crate) text: &'a str,
    pub(crate) page: &'a Page,
    fields: Vec<(&'a str, &'a str)>,
}

impl<'a> Object<'a> {
    /// The object that `text` starts with, if it has an end.
    fn parse(page: &'a Page, text: &'a str) -> Result<Option<Self>> {
        let Some(Ok(strict)) = Deserializer::from_str(text).into_iter::<&RawValue>().next() else {
            return Ok(Self::parse_loosely(page, text));
        };
        let text = strict.get();
        page.spend(text.len() / 8)?;
        let _booking = page.book::<[&str; 6]>(text.matches(':').count())?;
        let fields = serde_json::from_str::<BTreeMap<&str, &RawValue>>(text).unwrap_or_default();
        let fields = fields.into_iter().map(|(name, value)| (name, value.get())).collect();
        Ok(Some(Self { text, page, fields }))
    }

    /// An object that is not strict JSON, as one with tuples or a trailing comma is not.
    fn parse_loosely(page: &'a Page, text: &'a str) -> Option<Self> {
        let (mut fields, mut start, mut depth, mut is_quoted) = (Vec::new(), 1, 0_usize, false);
        for (index, byte) in text.bytes().enumerate().skip(1) {
            match byte {
                b'"' => is_quoted = !is_quoted,
                _ if is_quoted => {}
                b',' | b'}' if depth == 0 => {
                    let field =
                        text[std::mem::replace(&mut start, index + 1)..index].split_once(':');
                    fields.extend(
                        field.map(|(name, value)| (name.trim().trim_matches('"'), value.trim())),
                    );
                    if byte == b'}' {
                        return Some(Self { text: &text[..start], page, fields });
                    }
                }
                b'[' | b'{' | b'(' => depth += 1,
                b']' | b'}' | b')' => depth = depth.checked_sub(1)?,
                _ => {}
            }
        }
        None
    }

    /// A field that is `null` is absent.
    pub(crate) fn get(&self, field: Field) -> Option<&'a str> {
        let (_, value) = self.fields.iter().find(|it| it.0.eq_ignore_ascii_case(field.name()))?;
        Some(*value).filter(|value| !value.eq_ignore_ascii_case("null"))
    }

    pub(crate) fn rows(&self, field: Field) -> Result<Option<Rows<'a>>> {
        self.get(field).map(|value| rows::of(self.page, value)).transpose()
    }

    /// A field that holds pairs of numbers, none of them negative.
    pub(crate) fn pairs(&self, field: Field) -> Result<Option<Vec<(usize, usize)>>> {
        let Some(rows) = self.rows(field)? else { return Ok(None) };
        self.page.hold_squares(rows.len())?;
        let pair = |row: &Row| {
            let [a, b] = self.page.pair(row)?.map(|it| it.try_into().ok());
            a.zip(b).ok_or_else(|| self.page.unknown(row.text, "a pair of whole numbers"))
        };
        rows.iter().map(pair).collect::<Result<_>>().map(Some)
    }

    /// A field that holds one number or two, none of them negative.
    pub(crate) fn counts<const N: usize>(&self, field: Field) -> Result<Option<[usize; N]>> {
        let Some(value) = self.get(field) else { return Ok(None) };
        let counts = words(value).take(N + 1).map(|word| number(word)?.try_into().ok());
        let counts = counts.collect::<Option<Vec<usize>>>().and_then(|it| it.try_into().ok());
        let wanted = if N == 1 { "a whole number" } else { "a pair of whole numbers" };
        counts.map(Some).ok_or_else(|| self.page.unknown(value, wanted))
    }
}

/// Reads the objects that start a line, or follow one another, and have one of the fields `wanted`.
/// Returns whether the text has any, or has results of the command line that hold no answer.
pub(crate) fn read_objects<'a>(
    page: &'a Page,
    wanted: &[Field],
    mut read: impl FnMut(&Object<'a>) -> Result<()>,
) -> Result<bool> {
    let (mut rest, mut is_json) = (page.text.as_str(), false);
    while !rest.is_empty() {
        page.spend(1)?;
        rest = rest.trim_start_matches([' ', '\t', '[', ']', ',']);
        if !rest.strip_prefix('{').is_some_and(|inside| inside.trim_start().starts_with('"')) {
            rest = rest.split_once('\n').map_or("", |(_, after)| after);
            continue;
        }
        let Some(object) = Object::parse(page, rest)? else {
            let is_wanted =
                wanted.iter().any(|field| rest.contains(&format!("\"{}\"", field.name())));
            return if is_wanted {
                Err(page.malformed(rest, "this JSON object never ends"))
            } else {
                Ok(is_json)
            };
        };
        let is_wanted = wanted.iter().any(|&field| object.get(field).is_some());
        let is_list = |&(name, value): &(&str, &str)| name != "faults" && value.starts_with('[');
        if is_wanted {
            read(&object)?;
        }
        if is_wanted || object.get(Field::Status).is_some() && !object.fields.iter().any(is_list) {
            page.cast(object.text, if is_wanted { LineUse::Read } else { LineUse::Aside });
            is_json = true;
        }
        rest = &rest[object.text.len()..];
    }
    Ok(is_json)
}
