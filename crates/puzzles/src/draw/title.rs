//! A caller's title or caption, kept as text in every format.

use std::fmt::{self, Display, Write};

/// One line of text, safe to print on a terminal.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Title(String);

impl Title {
    /// `None` if nothing would show.
    pub(super) fn new(text: &str) -> Option<Self> {
        // XML forbids the last two, even escaped.
        let is_unprintable = |c: char| {
            c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}')
        };
        let line = text.replace(is_unprintable, " ");
        Some(Self(line.trim().to_owned())).filter(|title| !title.0.is_empty())
    }

    pub(super) fn as_str(&self) -> &str {
        &self.0
    }

    /// One quoted cell. The apostrophe keeps a spreadsheet from running it as a formula.
    pub(super) fn as_cell(&self) -> String {
        let guard = if self.0.starts_with(['=', '+', '-', '@']) { "'" } else { "" };
        format!("\"{guard}{}\"", self.0.replace('"', "\"\""))
    }
}

/// Text escaped for XML.
pub(super) struct Xml<'a>(pub(super) &'a str);

impl Display for Xml<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|c| match c {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            _ => f.write_char(c),
        })
    }
}
