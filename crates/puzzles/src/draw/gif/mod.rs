//! Drawings and animations as GIF.

mod glyphs;
mod palette;
mod raster;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use tiny_skia::Pixmap;

use super::animation::{Animation, FINAL_PAUSE};
use super::drawing::Drawing;
use super::scene::Scene;
use crate::control::{Control, Meter};
use crate::error::{Error, Stop, at_most};
use raster::Raster;

impl Drawing {
    /// The most pieces, or steps of a path, in a GIF. More would merge into one blot.
    pub const MAX_GIF_SQUARES: u64 = 250_000;

    /// The bytes of a still GIF, at most 1600 pixels a side.
    ///
    /// Its lettering needs no font, and so covers only digits, the letters A to Z and common
    /// punctuation; other characters of a title show as a box.
    ///
    /// # Errors
    ///
    /// The drawing is past [`MAX_GIF_SQUARES`](Self::MAX_GIF_SQUARES).
    pub fn gif(&self) -> Result<Vec<u8>, Error> {
        at_most("the number of squares in a GIF", self.pieces.len(), Self::MAX_GIF_SQUARES)?;
        encode(self, [(self.clone(), 0)].into_iter(), &Meter::unlimited())
    }
}

impl Animation {
    /// The bytes of a GIF that loops, drawn like [`Drawing::gif`]. A frame of a chess-sized board
    /// takes some milliseconds.
    ///
    /// # Errors
    ///
    /// [`Error::Stopped`] if the file would pass the default memory limit.
    pub fn gif(&self) -> Result<Vec<u8>, Error> {
        self.gif_with(&Control::new())
    }

    /// [`gif`](Self::gif) within limits.
    ///
    /// # Errors
    ///
    /// [`Error::Stopped`].
    pub fn gif_with(&self, control: &Control) -> Result<Vec<u8>, Error> {
        let frames = self.frames().enumerate().map(|(index, frame)| {
            let held = if index == self.steps.len() { FINAL_PAUSE as u128 } else { 1 };
            (frame, u16::try_from(held * self.delay.as_millis() / 10).unwrap_or(u16::MAX))
        });
        encode(&self.board, frames, &Meter::start(control)?)
    }
}

/// Encodes frames on one board, each with its delay in hundredths of a second.
fn encode(
    board: &Drawing,
    frames: impl Iterator<Item = (Drawing, u16)>,
    meter: &Meter,
) -> Result<Vec<u8>, Error> {
    const IN_MEMORY: &str = "painting and encoding in memory cannot fail";
    let scene = Scene::new(board);
    let mut background = Raster::new(scene.extent).ok_or(Stop::OutOfMemory)?;
    scene.board(&mut background).expect(IN_MEMORY);

    let (width, height) = (background.pixmap.width() as u16, background.pixmap.height() as u16);
    let mut encoder = Encoder::new(Vec::new(), width, height, &[]).expect(IN_MEMORY);
    encoder.set_repeat(Repeat::Infinite).expect(IN_MEMORY);
    let mut previous = None;
    // The background, this frame, the one before, and the frame's indexed copy.
    let pictures = 4 * background.pixmap.data().len() as u64;
    let mut booking = meter.memory().empty_booking();
    for (drawing, delay) in frames {
        meter.spend(u64::from(width) * u64::from(height) / 16)?;
        booking.resize(pictures + encoder.get_ref().capacity() as u64)?;
        let mut raster = background.clone();
        Scene::new(&drawing).pieces(&mut raster).expect(IN_MEMORY);
        let frame = Frame { delay, ..changes(previous.as_ref(), &raster.pixmap) };
        encoder.write_frame(&frame).expect(IN_MEMORY);
        previous = Some(raster.pixmap);
    }
    Ok(encoder.into_inner().expect(IN_MEMORY))
}

/// The band of rows in which two pictures differ, transparent wherever they agree.
fn changes(before: Option<&Pixmap>, after: &Pixmap) -> Frame<'static> {
    let width = after.width() as usize;
    let is_new =
        |&index: &usize| before.is_none_or(|old| old.pixels()[index] != after.pixels()[index]);
    let all = 0..after.pixels().len();
    let top = all.clone().find(is_new).unwrap_or(0) / width;
    let bottom = all.rev().find(is_new).unwrap_or(0) / width;
    let pixels = (top * width..(bottom + 1) * width).map(|index| {
        let pixel = after.pixels()[index];
        is_new(&index).then(|| [pixel.red(), pixel.green(), pixel.blue()])
    });
    let (palette, indices) = palette::index(pixels);
    Frame {
        top: top as u16,
        width: width as u16,
        height: (bottom + 1 - top) as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(palette::TRANSPARENT),
        palette: Some(palette),
        buffer: indices.into(),
        ..Frame::default()
    }
}
