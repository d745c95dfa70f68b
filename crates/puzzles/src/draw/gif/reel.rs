//! The file of a GIF, a frame at a time.
//!
//! Compression is most of a frame's cost, and a search often makes the same change twice. So frames
//! are kept once they are compressed, for the return of their pixels anywhere in the picture.

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use rustc_hash::FxHashMap;

use super::palette;
use super::raster::IN_MEMORY;
use super::window::{Patch, Run, Window};
use crate::control::bytes_of;

const MAX_SPARE_BYTES: u64 = 16 << 20;

pub(super) struct Reel {
    encoder: Encoder<Vec<u8>>,
    spare: FxHashMap<Vec<Run>, Frame<'static>>,
    spare_bytes: u64,
    spare_room: u64,
}

impl Reel {
    /// It keeps no more bytes of frames than the `spare_room`.
    pub(super) fn new(picture: Window, spare_room: u64) -> Self {
        let [width, height] = picture.extent().map(|pixels| pixels as u16);
        let mut encoder = Encoder::new(Vec::new(), width, height, &[]).expect(IN_MEMORY);
        encoder.set_repeat(Repeat::Infinite).expect(IN_MEMORY);
        let spare_room = spare_room.min(MAX_SPARE_BYTES);
        Self { encoder, spare: FxHashMap::default(), spare_bytes: 0, spare_room }
    }

    /// The `delay` is in hundredths of a second.
    pub(super) fn add(&mut self, patch: Patch, delay: u16) {
        let frame = self.spare.entry(patch.runs).or_insert_with_key(|runs| {
            let frame = compress(runs);
            let parts = frame.buffer.len() + frame.palette.as_ref().map_or(0, Vec::len);
            self.spare_bytes += bytes_of::<Run>(runs.len()) + bytes_of::<Frame>(2) + parts as u64;
            frame
        });
        [frame.left, frame.top] = patch.window.start.map(|pixels| pixels as u16);
        [frame.width, frame.height] = patch.window.extent().map(|pixels| pixels as u16);
        frame.delay = delay;
        self.encoder.write_lzw_pre_encoded_frame(frame).expect(IN_MEMORY);
        if self.spare_bytes > self.spare_room {
            self.spare.clear();
            self.spare_bytes = 0;
        }
    }

    pub(super) fn bytes(&self) -> u64 {
        self.encoder.get_ref().capacity() as u64 + self.spare_bytes
    }

    pub(super) fn finish(self) -> Vec<u8> {
        self.encoder.into_inner().expect(IN_MEMORY)
    }
}

fn compress(runs: &[Run]) -> Frame<'static> {
    let (palette, indices) = palette::index(runs);
    let mut frame = Frame {
        dispose: DisposalMethod::Keep,
        transparent: Some(palette::TRANSPARENT),
        palette: Some(palette),
        buffer: indices.into(),
        ..Frame::default()
    };
    frame.make_lzw_pre_encoded();
    frame.buffer.to_mut().shrink_to_fit();
    frame
}
