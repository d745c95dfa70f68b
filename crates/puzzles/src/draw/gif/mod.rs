//! Drawings, sheets and animations as GIF.

mod glyphs;
mod palette;
mod raster;
mod reel;
mod stage;
mod window;

use std::fmt;
use std::time::Duration;

use super::animation::{Animation, FINAL_PAUSE};
use super::canvas::Point;
use super::drawing::Drawing;
use super::layout::Scene;
use super::sheet::Sheet;
use crate::control::{Control, Meter};
use crate::error::{Error, Stop, at_most};
use raster::{IN_MEMORY, Raster};
use reel::Reel;
use stage::Stage;
use window::Patch;

impl Drawing {
    /// The most pieces, or steps of a path, in a GIF. More would merge into one blot.
    pub const MAX_GIF_SQUARES: u64 = 250_000;

    /// The bytes of a still GIF, at most 1600 pixels a side.
    ///
    /// Its lettering needs no font, and so covers only digits, the letters A to Z in both cases
    /// and common punctuation; other characters of a title show as a box.
    ///
    /// # Errors
    ///
    /// The drawing is past [`MAX_GIF_SQUARES`](Self::MAX_GIF_SQUARES).
    pub fn gif(&self) -> Result<Vec<u8>, Error> {
        at_most("the number of squares in a GIF", self.pieces.len(), Self::MAX_GIF_SQUARES)?;
        let scene = Scene::new(self);
        still(scene.extent, |canvas| scene.still(canvas))
    }
}

impl Sheet {
    /// The bytes of a still GIF, drawn like [`Drawing::gif`].
    ///
    /// # Errors
    ///
    /// [`Error::Stopped`] if there is no memory for its pixels.
    pub fn gif(&self) -> Result<Vec<u8>, Error> {
        still(self.extent(), |canvas| self.paint(canvas))
    }
}

impl Animation {
    /// The bytes of a GIF that loops, drawn like [`Drawing::gif`]. A frame costs only what changes.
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
        let (meter, scene) = (Meter::start(control)?, self.scene());
        let mut stage = Stage::new(&scene, &meter)?;
        // Spare frames only save time, so they leave most of the memory to the file and the sprites.
        let mut reel = Reel::new(stage.window(), meter.memory().left() / 8);
        let mut booking = meter.memory().empty_booking();
        for (frame, change) in (1..).zip(self.changes()) {
            let patch = stage.update(change)?;
            let held = if frame == self.len() { FINAL_PAUSE as u32 } else { 1 };
            let delay = u16::try_from(held * hundredths(self.delay)).unwrap_or(u16::MAX);
            reel.add(patch, delay);
            booking.resize(reel.bytes())?;
        }
        Ok(reel.finish())
    }
}

fn hundredths(delay: Duration) -> u32 {
    (100.0 * delay.as_secs_f64()).round() as u32
}

fn still(extent: Point, paint: impl FnOnce(&mut Raster) -> fmt::Result) -> Result<Vec<u8>, Error> {
    let mut raster = Raster::whole(extent).ok_or(Stop::OutOfMemory)?;
    paint(&mut raster).expect(IN_MEMORY);
    let mut reel = Reel::new(raster.window, 0);
    reel.add(Patch::new(raster.window, raster.pixels()), 0);
    Ok(reel.finish())
}
