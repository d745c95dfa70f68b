//! Reading games from a file, a pipe or anything else that gives bytes.
//!
//! The parser needs a whole game in one slice. If the buffer ends first, more is read and the game
//! is parsed again, which happens once in each bufferful.

use alloc::string::ToString;
use alloc::vec::Vec;
use core::fmt;
use core::iter::FusedIterator;
use std::io::{self, Read};

use super::bookmark::{Input, WINDOW};
use super::boundary::ends_with_result;
use super::error::{PgnError, PgnFault};
use super::record::Record;
use super::records::Records;

/// About 140 tournament games, so parsing one of them twice costs little. It fits the L2 cache.
/// The benchmark `pgn` compares a stream with a slice.
const FIRST_BUFFER_BYTES: usize = 128 << 10;

/// How often a game is parsed again only because it seems to have ended. Otherwise its text must
/// have doubled, which keeps the time linear however little each read brings.
const MAX_EARLY_TRIES: u32 = 8;

/// The games that `input` gives, one at a time, as [`read`](super::read) would find them.
///
/// It does its own buffering. Memory follows the longest game, and not the length of the input. If
/// the input fails, that is the last item: a [`PgnFault::Io`].
///
/// ```no_run
/// use chess_core::pgn;
///
/// for game in pgn::read_from(std::fs::File::open("games.pgn")?).skip_variations() {
///     match game {
///         Ok(game) => println!("{}", game.end_position()),
///         Err(error) => eprintln!("games.pgn, {error}"),
///     }
/// }
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn read_from<R: Read>(input: R) -> Records<Stream<R>> {
    Records::new(Stream {
        input,
        state: Input::MayGoOn,
        failure: None,
        buffer: Vec::new(),
        start: 0,
        end: 0,
    })
}

/// The source of a [`Records`] from [`read_from`].
pub struct Stream<R> {
    input: R,
    state: Input,
    failure: Option<io::Error>,
    /// The text that is still to be read is at `start..end`.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
}

impl<R: Read> Stream<R> {
    /// Reads until it is worth parsing again, which is early if a live source has just sent a result.
    fn refill(&mut self, early_tries: &mut u32) -> io::Result<()> {
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        debug_assert!(self.end < WINDOW);
        let enough = (2 * self.end).clamp(1, WINDOW);
        if self.buffer.len() < enough {
            self.buffer.resize(enough.max(FIRST_BUFFER_BYTES), 0);
        }
        while self.end < enough {
            let len = match self.input.read(&mut self.buffer[self.end..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                outcome => outcome?,
            };
            if len == 0 {
                self.state = Input::Ends;
                break;
            }
            self.end += len;
            let tail = &self.buffer[self.end.saturating_sub(16)..self.end];
            if *early_tries < MAX_EARLY_TRIES && ends_with_result(tail) {
                *early_tries += 1;
                break;
            }
        }
        Ok(())
    }
}

impl<R: Read> Iterator for Records<Stream<R>> {
    type Item = Result<Record, PgnError>;

    fn next(&mut self) -> Option<Self::Item> {
        let (stream, mut early_tries) = (&mut self.source, 0);
        loop {
            let mut text = &stream.buffer[stream.start..stream.end];
            let game = self.bookmark.next(&mut text, stream.state);
            stream.start = stream.end - text.len();
            if game.is_some() || stream.state == Input::Ends {
                return game;
            }
            // Only now, so that the whole games before a failure are not lost.
            if let Some(error) = stream.failure.take() {
                let fault = PgnFault::Io { kind: error.kind(), message: error.to_string() };
                let error = self.bookmark.error(text, fault);
                (stream.start, stream.state) = (stream.end, Input::Ends);
                return Some(Err(error));
            }
            stream.failure = stream.refill(&mut early_tries).err();
        }
    }
}

impl<R: Read> FusedIterator for Records<Stream<R>> {}

impl<R> fmt::Debug for Stream<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Stream").field("buffered", &(self.end - self.start)).finish_non_exhaustive()
    }
}
