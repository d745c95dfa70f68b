//! Reading from `io::Read` finds what reading a slice does.

use std::cell::Cell;
use std::io::{self, ErrorKind, Read};

use chess_core::pgn::{self, PgnFault, Record};

use super::random::random_records;
use super::summary;

/// A source whose reads are a closure's.
struct Source<F>(F);

impl<F: FnMut(&mut [u8]) -> io::Result<usize>> Read for Source<F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0(buffer)
    }
}

/// Gives `text` in pieces of `len` bytes, and is interrupted before each.
pub(crate) fn trickle(mut text: &[u8], len: usize) -> impl Read {
    let mut is_interrupted = false;
    Source(move |buffer: &mut [u8]| {
        is_interrupted = !is_interrupted;
        if is_interrupted {
            return Err(ErrorKind::Interrupted.into());
        }
        let len = len.min(buffer.len());
        text.read(&mut buffer[..len])
    })
}

#[test]
fn the_text_may_be_cut_anywhere() {
    let text = "\u{feff}% x\r\n[A \"b\\\"]\r\n[C\r\n\"d\"\r\n]\r\n\r\n1. e4 (1. d4 1-0 ) 1… e5 ½-½ {a}\r\n\
        %y\r\n1. d4 d4 *\r\n\r\n1. c4\r\n\r\n1. g3 {b\r\n[Event \"c\"]\r\n1. b3 {d} 0-1";
    let whole: Vec<_> = pgn::read(text).collect();
    assert!(whole.iter().map(Result::is_ok).eq([true, false, true, false, true]), "{whole:?}");
    for (head, tail) in (0..text.len()).map(|cut| text.as_bytes().split_at(cut)) {
        assert_eq!(pgn::read_from(head.chain(tail)).collect::<Vec<_>>(), whole, "{}", head.len());
    }
}

#[test]
fn reads_of_any_size_give_the_same_games() {
    let records = random_records(33, 40, 100);
    let file: String = records.iter().map(Record::to_string).collect();
    for len in [1, 7, 1000] {
        let games = pgn::read_from(trickle(file.as_bytes(), len));
        assert!(games.map(Result::unwrap).eq(records.iter().cloned()), "{len}");
    }
}

#[test]
fn an_endless_source_is_read_with_one_small_buffer() {
    let (mut text, largest) = (b"[Event \"a\"]\n\n1. e4 *\n\n".iter().cycle(), Cell::new(0));
    let endless = Source(|buffer: &mut [u8]| {
        largest.set(largest.get().max(buffer.len()));
        buffer.fill_with(|| *text.next().unwrap());
        Ok(buffer.len())
    });
    assert!(pgn::read_from(endless).take(20_000).all(|game| game.is_ok()));
    assert_eq!(largest.get(), 128 << 10);
}

#[test]
fn a_live_game_is_handed_over_when_it_ends() {
    let mut lines = ["[Event \"a long name\"]\n", "\n", "1. e4\n", "1-0\n"].into_iter();
    let live = Source(|buffer: &mut [u8]| lines.next().expect("it waited").as_bytes().read(buffer));
    assert_eq!(summary(pgn::read_from(live).take(1)), ["1. e4 1-0"]);
}

#[test]
fn a_failure_is_the_last_item() {
    let broken = Source(|_: &mut [u8]| Err(io::Error::new(ErrorKind::TimedOut, "too slow")));
    let games: Vec<_> = pgn::read_from(b"1. e4 *\n\n1. d4".chain(broken)).collect();
    let [Ok(_), Err(error)] = &games[..] else { panic!("{games:?}") };
    assert!(matches!(error.fault(), PgnFault::Io { kind: ErrorKind::TimedOut, .. }));
    assert_eq!(error.to_string(), "line 3: the input cannot be read: too slow");
}
