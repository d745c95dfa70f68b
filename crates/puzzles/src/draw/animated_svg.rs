//! An animation as one SVG file, timed by SMIL so that it needs no script.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};
use std::ops::Range;

use super::animation::{Animation, FINAL_PAUSE};
use super::item::Item;
use super::svg::{self, Svg};

impl Animation {
    /// A self-contained SVG that loops. Its size grows in line with what changes from frame to
    /// frame, and a viewer that cannot animate shows the last one.
    #[must_use]
    pub fn svg(&self) -> impl Display {
        AnimatedSvg(self)
    }
}

struct AnimatedSvg<'a>(&'a Animation);

impl AnimatedSvg<'_> {
    fn frame_count(&self) -> usize {
        self.0.len() - 1 + FINAL_PAUSE
    }

    /// Each item with each run of frames in which it shows, in the order of painting.
    fn spans(&self) -> Vec<(Item, Range<usize>)> {
        let (mut spans, mut since) = (Vec::new(), BTreeMap::new());
        for (frame, change) in self.0.changes().enumerate() {
            let ended = change.gone.iter().filter_map(|item| since.remove_entry(item));
            spans.extend(ended.map(|(item, start)| (item, start..frame)));
            since.extend(change.come.into_iter().map(|item| (item, frame)));
        }
        spans.extend(since.into_iter().map(|(item, start)| (item, start..self.frame_count())));
        spans.sort_by(|(a, _), (b, _)| a.cmp(b));
        spans
    }

    fn during(
        &self,
        canvas: &mut Svg,
        frames: Range<usize>,
        paint: impl FnOnce(&mut Svg) -> fmt::Result,
    ) -> fmt::Result {
        let total = self.frame_count();
        if frames.len() == total {
            return paint(canvas);
        }
        let seconds = self.0.delay.as_secs_f32() * total as f32;
        let [from, to] = [frames.start, frames.end].map(|frame| frame as f32 / total as f32);
        let at_rest = if frames.end == total { "visible" } else { "hidden" };
        writeln!(
            canvas.out,
            "<g visibility=\"{at_rest}\"><animate attributeName=\"visibility\" \
             values=\"hidden;visible;hidden\" keyTimes=\"0;{from};{to}\" calcMode=\"discrete\" \
             dur=\"{seconds}s\" repeatCount=\"indefinite\"/>"
        )?;
        paint(canvas)?;
        writeln!(canvas.out, "</g>")
    }
}

impl Display for AnimatedSvg<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let scene = self.0.scene();
        svg::write(f, scene.extent, scene.drawing.title.as_ref(), |canvas| {
            scene.backdrop(canvas)?;
            let mut spans = self.spans().into_iter().filter(|(item, _)| scene.shows(item));
            spans.try_for_each(|(item, frames)| {
                self.during(canvas, frames, |canvas| scene.item(canvas, &item))
            })
        })
    }
}
