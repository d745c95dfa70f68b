//! The picture of an animation, kept up to date at the cost of what changes.
//!
//! Each item is painted once, as a *sprite* on a clear ground. A frame lays the sprites that reach
//! into the changed window over that part of the backdrop.

use std::collections::BTreeMap;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::raster::{IN_MEMORY, Raster};
use super::window::{CLEAR, Patch, Rgba, Window};
use crate::control::{Booking, Meter, bytes_of};
use crate::draw::animation::Change;
use crate::draw::item::Item;
use crate::draw::layout::Scene;
use crate::error::Stop;

/// Sprites are kept for their item's return, until they take about this many bytes.
const SPARE_BYTES: u64 = 16 << 20;
const PIXELS_PER_UNIT: usize = 16;

pub(super) struct Stage<'a> {
    scene: &'a Scene<'a>,
    meter: &'a Meter,
    backdrop: Raster,
    /// What the frames so far add up to. It starts clear, and so differs from any picture.
    screen: Vec<Rgba>,
    standing: BTreeMap<Item, Rc<Sprite>>,
    spare: FxHashMap<Item, Rc<Sprite>>,
    spare_bytes: u64,
    _booking: Booking,
}

struct Sprite {
    window: Window,
    /// Its pixels that are not clear, each with its x and y.
    pixels: Vec<([u16; 2], Rgba)>,
    _booking: Booking,
}

impl<'a> Stage<'a> {
    pub(super) fn new(scene: &'a Scene<'a>, meter: &'a Meter) -> Result<Self, Stop> {
        let mut backdrop = Raster::whole(scene.extent).ok_or(Stop::OutOfMemory)?;
        let area = backdrop.window.area();
        // The backdrop, the screen, a frame's patch and that one's indices.
        let _booking = meter.memory().book(4 * bytes_of::<Rgba>(area))?;
        scene.backdrop(&mut backdrop).expect(IN_MEMORY);
        let (standing, spare) = Default::default();
        let screen = vec![CLEAR; area];
        Ok(Self { scene, meter, backdrop, screen, standing, spare, spare_bytes: 0, _booking })
    }

    pub(super) const fn window(&self) -> Window {
        self.backdrop.window
    }

    pub(super) fn update(&mut self, change: Change) -> Result<Patch, Stop> {
        let is_first = self.screen[0] == CLEAR;
        let mut changed = Vec::from_iter(is_first.then_some(self.backdrop.window));
        for item in change.gone {
            changed.extend(self.standing.remove(&item).map(|sprite| sprite.window));
        }
        for item in change.come.into_iter().filter(|item| self.scene.shows(item)) {
            let sprite = self.sprite(&item)?;
            changed.push(sprite.window);
            self.standing.insert(item, sprite);
        }
        let window = changed.into_iter().reduce(Window::hull).unwrap_or(Window::FIRST_PIXEL);
        self.meter.spend((1 + (window.area() + self.standing.len()) / PIXELS_PER_UNIT) as u64)?;
        let mut pixels = self.compose(window);
        for (y, row) in window.rows().zip(pixels.chunks_mut(window.extent()[0])) {
            for (old, new) in self.screen[self.backdrop.window.span(window, y)].iter_mut().zip(row)
            {
                (*old, *new) = (*new, if old == new { CLEAR } else { *new });
            }
        }
        Ok(Patch::new(window, &pixels))
    }

    fn compose(&self, window: Window) -> Vec<Rgba> {
        let mut picture = Vec::with_capacity(window.area());
        for y in window.rows() {
            picture.extend(&self.backdrop.pixels()[self.backdrop.window.span(window, y)]);
        }
        let [width, height] = window.extent();
        for sprite in self.standing.values().filter(|it| it.window.overlap(window).is_some()) {
            for &([x, y], above) in &sprite.pixels {
                let x = usize::from(x).wrapping_sub(window.start[0]);
                let y = usize::from(y).wrapping_sub(window.start[1]);
                if x < width && y < height {
                    picture[y * width + x] = over(above, picture[y * width + x]);
                }
            }
        }
        picture
    }

    fn sprite(&mut self, item: &Item) -> Result<Rc<Sprite>, Stop> {
        if let Some(sprite) = self.spare.get(item) {
            return Ok(Rc::clone(sprite));
        }
        let mut raster = self.backdrop.part(self.scene.bounds(item)).ok_or(Stop::OutOfMemory)?;
        self.scene.item(&mut raster, item).expect(IN_MEMORY);
        let Window { start, end } = raster.window;
        let places = (start[1]..end[1]).flat_map(|y| (start[0]..end[0]).map(move |x| [x, y]));
        let pixels = places.zip(raster.pixels()).filter(|(_, [.., alpha])| *alpha > 0);
        let window = pixels.clone().map(|(at, _)| Window::of_pixel(at)).reduce(Window::hull);
        let window = window.unwrap_or(Window::of_pixel(start));
        let pixels: Vec<_> = pixels.map(|([x, y], &pixel)| ([x as u16, y as u16], pixel)).collect();

        let bytes = bytes_of::<([u16; 2], Rgba)>(pixels.capacity()) + bytes_of::<(Item, Sprite)>(2);
        if self.spare_bytes > SPARE_BYTES {
            self.spare.clear();
            self.spare_bytes = 0;
        }
        self.spare_bytes += bytes;
        let _booking = self.meter.memory().book(bytes)?;
        let sprite = Rc::new(Sprite { window, pixels, _booking });
        self.spare.insert(item.clone(), Rc::clone(&sprite));
        Ok(sprite)
    }
}

fn over(mut above: Rgba, below: Rgba) -> Rgba {
    let clearness = u16::from(u8::MAX - above[3]);
    if clearness > 0 {
        for (part, below) in above.iter_mut().zip(below) {
            *part = part.saturating_add(((u16::from(below) * clearness + 127) / 255) as u8);
        }
    }
    above
}
