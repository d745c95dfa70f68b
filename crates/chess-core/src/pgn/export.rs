//! Writing a game in the export form of the PGN standard, sections 8.1 and 8.2.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};
use core::mem;

use super::movetext::{Element, Movetext};
use super::tags::Tags;
use crate::{Move, Player, Position};

/// The standard's "less than 80 printing characters".
const MAX_WIDTH: usize = 79;

pub(super) fn game(tags: &Tags, start: &Position, movetext: &Movetext) -> String {
    let mut text = String::new();
    for (name, value) in tags.iter() {
        let value = value.replace('\\', r"\\").replace('"', r#"\""#);
        text.extend(["[", name, " \"", &value, "\"]\n"]);
    }
    text.push('\n');

    let mut paragraph = Paragraph { text, width: 0, word: String::new(), keeps_word_open: false };
    // The positions before and after the last move of each open line.
    let mut lines: Vec<[Position; 2]> = vec![[start.clone(), start.clone()]];
    let mut follows_move = false;
    for element in movetext.elements() {
        let Some(line) = lines.last_mut() else { break };
        match element {
            Element::Move(mv) => write_move(&mut paragraph, line, Some(mv), follows_move),
            Element::NullMove => write_move(&mut paragraph, line, None, follows_move),
            Element::Nag(nag) => paragraph.add(&nag.to_string()),
            Element::Comment(comment) => paragraph.add_comment(comment),
            Element::BeginVariation => {
                paragraph.open("(");
                let fork = line[0].clone();
                lines.push([fork.clone(), fork]);
            }
            Element::EndVariation => {
                paragraph.close(")");
                lines.pop();
            }
        }
        follows_move = matches!(element, Element::Move(_) | Element::NullMove);
    }
    paragraph.add(tags.result.as_str());
    paragraph.end_line();
    paragraph.text + "\n"
}

fn write_move(
    paragraph: &mut Paragraph,
    line: &mut [Position; 2],
    mv: Option<Move>,
    follows_move: bool,
) {
    let [before, after] = line;
    before.clone_from(after);
    if before.turn() == Player::White || !follows_move {
        paragraph.add(&format!("{}{}", before.fullmove_number(), before.turn().pick(".", "...")));
    }
    if let Some(mv) = mv {
        after.play_unchecked(mv);
        paragraph.add(&before.san_leading_to(mv, after));
    } else if let Ok(passed) = before.after_null_move() {
        *after = passed;
        paragraph.add("--");
    }
}

/// Lines that are filled with as many words as fit. A bracket stays with the word that it touches.
struct Paragraph {
    text: String,
    /// The characters in the last line of `text`.
    width: usize,
    /// The last word, which is not placed until it is whole.
    word: String,
    /// Whether the word ends with an opening bracket, which the next one joins.
    keeps_word_open: bool,
}

impl Paragraph {
    fn add(&mut self, word: &str) {
        if !mem::take(&mut self.keeps_word_open) {
            self.place_word();
        }
        self.word.push_str(word);
    }

    fn open(&mut self, bracket: &str) {
        self.add(bracket);
        self.keeps_word_open = true;
    }

    fn close(&mut self, bracket: &str) {
        // Hundreds of variations may end at once.
        if self.word.chars().count() >= MAX_WIDTH {
            self.place_word();
        }
        self.word.push_str(bracket);
    }

    fn add_comment(&mut self, comment: &str) {
        if comment.contains('}') {
            // Only a comment that runs to the end of its line can hold that.
            self.add(&format!("; {comment}"));
            return self.end_line();
        }
        self.open("{");
        for word in comment.split(' ') {
            // At the start of a line, other programs would take these for an escape or a tag.
            if word.starts_with(['%', '[']) && !self.keeps_word_open {
                self.word.extend([" ", word]);
            } else {
                self.add(word);
            }
        }
        self.word.push('}');
    }

    fn place_word(&mut self) {
        let len = self.word.chars().count();
        if self.width > 0 && len > 0 {
            let fits = self.width + 1 + len <= MAX_WIDTH;
            self.text.push(if fits { ' ' } else { '\n' });
            self.width = if fits { self.width + 1 } else { 0 };
        }
        self.text.push_str(&self.word);
        self.width += len;
        self.word.clear();
    }

    fn end_line(&mut self) {
        self.place_word();
        self.text.push('\n');
        self.width = 0;
    }
}
