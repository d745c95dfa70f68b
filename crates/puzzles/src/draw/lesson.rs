//! Deductions as frames: each in its turn, and an expert step's chains before it.

use grid::Pos;

use super::drawing::{Drawing, Emphasis};
use super::title::Title;
use crate::deduce::{Deduction, Marks};
use crate::error::Error;

/// One frame. The marks of the first `kept` beats that stand remain, and any later ones, which a
/// chain only supposed, are rubbed out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Beat {
    kept: usize,
    marks: Marks,
    emphasis: Vec<(Emphasis, Pos)>,
    pub(super) caption: Option<Title>,
}

/// At most `most` beats on `board`. The last of a whole lesson has only the marks.
pub(super) fn beats<'a>(
    board: &Drawing,
    deductions: impl Iterator<Item = &'a Deduction>,
    most: usize,
) -> Result<Vec<Beat>, Error> {
    let mut beats = Vec::new();
    let kept = add_beats(&Drawing::empty(board.size), deductions, 0, most, &mut beats)?;
    if (1..most).contains(&beats.len()) {
        beats.push(Beat { kept, marks: Marks::new(), emphasis: Vec::new(), caption: None });
    }
    Ok(beats)
}

/// Returns how many beats stand afterwards.
fn add_beats<'a>(
    blank: &Drawing,
    deductions: impl Iterator<Item = &'a Deduction>,
    mut kept: usize,
    most: usize,
    beats: &mut Vec<Beat>,
) -> Result<usize, Error> {
    for deduction in deductions {
        for chain in deduction.chains() {
            add_beats(blank, chain.iter(), kept, most, beats)?;
        }
        if beats.len() == most {
            break;
        }
        let Drawing { marks, emphasis, .. } = blank.clone().with_deduction(deduction)?;
        let caption = Title::new(&deduction.to_string());
        beats.push(Beat { kept, marks, emphasis: emphasis.into_iter().collect(), caption });
        kept += 1;
    }
    Ok(kept)
}

pub(super) fn frames(board: &Drawing, beats: &[Beat]) -> impl Iterator<Item = Drawing> {
    beats.iter().scan(Vec::new(), move |standing, beat| {
        standing.truncate(beat.kept);
        standing.push(&beat.marks);
        let mut frame = board.clone();
        standing.iter().for_each(|marks| frame.add_marks(marks));
        frame.emphasis = beat.emphasis.iter().copied().collect();
        frame.caption.clone_from(&beat.caption);
        Some(frame)
    })
}
