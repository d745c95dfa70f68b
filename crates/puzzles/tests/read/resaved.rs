//! Saving a sample again in another way changes nothing.

use crate::samples::{self, Sample, contents};

/// `resave` gives `None` for a sample to which its way does not apply.
#[track_caller]
fn changes_nothing<T: AsRef<[u8]>>(resave: impl Fn(&Sample) -> Option<T>) {
    let mut tried = 0;
    for sample in samples::all() {
        let Some(text) = resave(&sample) else { continue };
        let original = contents(&sample.kind, sample.text.as_bytes()).unwrap();
        let shown = String::from_utf8_lossy(text.as_ref());
        assert_eq!(
            contents(&sample.kind, text.as_ref()),
            Ok(original),
            "{}:\n{shown}",
            sample.file
        );
        tried += 1;
    }
    assert!(tried > 0);
}

fn line_by_line(sample: &Sample, line: impl Fn(&str) -> String) -> Option<String> {
    Some(sample.text.lines().map(line).collect())
}

#[test]
fn encodings() {
    for mark in ["", "\u{FEFF}"] {
        changes_nothing(|sample| Some(format!("{mark}{}", sample.text)));
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            changes_nothing(|sample| {
                let text = format!("{mark}Рицар ♞\r\n{}", sample.text);
                Some(text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>())
            });
        }
    }
    changes_nothing(|sample| {
        Some([b"L\xF6sung \x96 \x93Zo\xEB\x94\n", sample.text.as_bytes()].concat())
    });
}

#[test]
fn line_ends_and_spaces() {
    for end in ["\r\n", "\r", " \n", "\u{A0}\n", "\n\n", "\r\n \r\n\r\n"] {
        changes_nothing(|sample| line_by_line(sample, |line| format!("{line}{end}")));
    }
    changes_nothing(|sample| line_by_line(sample, |line| format!("    {line}\n")));
    changes_nothing(|sample| Some(sample.text.trim_end().to_owned()));
}

#[test]
fn a_blank_line_anywhere() {
    for place in 0..12 {
        changes_nothing(|sample| {
            let mut lines: Vec<&str> = sample.text.lines().collect();
            lines.insert(place.min(lines.len()), "");
            Some(lines.join("\n"))
        });
    }
}

#[test]
fn letter_case() {
    changes_nothing(|sample| Some(sample.text.to_uppercase()));
    changes_nothing(|sample| Some(sample.text.to_lowercase()));
}

#[test]
fn separators() {
    // In h01 the spaces are the holes, and the others have a syntax of their own.
    let is_free_form =
        |sample: &&Sample| !["h01", ".fen", ".param"].iter().any(|p| sample.file.contains(p));
    for separator in [" ", "  ", ",", ", ", ";", "\t", "|", " | "] {
        changes_nothing(|sample| {
            let sample = Some(sample).filter(is_free_form)?;
            line_by_line(sample, |line| {
                let cells = line.split([' ', ',', '\t', '|']).filter(|cell| !cell.is_empty());
                cells.collect::<Vec<_>>().join(separator) + "\n"
            })
        });
        changes_nothing(|sample| {
            let sample =
                Some(sample).filter(|s| s.file.starts_with("h02") || s.file.starts_with("r01"))?;
            line_by_line(sample, |line| {
                line.split_inclusive(|_| true).collect::<Vec<_>>().join(separator) + "\n"
            })
        });
    }
}

#[test]
fn titles() {
    let titles = [
        "Solution",
        "Puzzle",
        "Knight's tour, 8x8",
        "8 x 8 board",
        "6 queens",
        "Tour 1 of 304",
        "From a1 to h8",
        "Start: (0, 0)",
        "Homework 3 (Ada)",
        "n = 6",
        "# Exported: 2025-01-05",
        "// generated",
        "\"Week 12, task 2\",,,,",
        "=== Result ===",
        "Results [draft",
        "sep=;",
        "Board 5 5\nBy Ada",
        "8x8",
        "Starting at row 0, col 0",
        "Calls made: 1000",
        "Took 0.001 s",
        "2025",
    ];
    for title in titles {
        for gap in ["\n", "\n\n"] {
            changes_nothing(|sample| Some(format!("{title}{gap}{}", sample.text)));
        }
    }
    changes_nothing(|sample| Some(format!("```text\n{}\n```\nTook 0.3 seconds\n", sample.text)));
}
