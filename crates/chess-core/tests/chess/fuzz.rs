//! Random and mutated input for every parser and `Deserialize`: nothing panics, errors stay short,
//! and whatever is accepted holds together.
//!
//! Each test makes a fixed number of rounds, then goes on until `FUZZ_SECONDS` have passed.

use std::fmt::{Debug, Display};
use std::str::FromStr;
use std::time::{Duration, Instant};

use chess_core::pgn::{self, Record};
use chess_core::{Board, CastlingRights, Epd, Move, Position, Tile};
use quickcheck::{Arbitrary, Gen};

use crate::pgn::random::random_records;
use crate::support::{below, known_counts, positions_of_both_games, seeded};

const ROUNDS: usize = 20_000;
const TOKENS: &str = "/ - x = + ( ) 0 1 3 6 8 9 a b e g h A G H w K k Q q R r N n B P p O ♞ ♔ é – \" , \
    e.p. e3 d6 4294967295 99999999999999999999 \u{fe0f} \0";
const PGN_TOKENS: &str = "{ } ( ) [ ] \" \\ ; % $ $9 . ... 1. * 1-0 0-1 ½-½ -- Z0 !? +- e4 O-O 0-0 \
    \n \n\n \r \r\n \n% \n[Event\t\"a\"]\n [Variant\t\"Chess960\"] [SetUp\"0\"] \u{feff} \u{a0} … \0";
const EPD_TOKENS: &str = "; \" \\ , - 0 7 4294967296 bm pv hmvc fmvn id c0 O-O Kd1 \n \t \u{a0} é";

fn fuzz(seed: u64, round: impl FnMut(&mut Gen)) {
    fuzz_for(ROUNDS, seed, round);
}

fn fuzz_for(rounds: usize, seed: u64, mut round: impl FnMut(&mut Gen)) {
    let seconds = std::env::var("FUZZ_SECONDS").map_or(0, |text| text.parse().unwrap());
    let (start, mut random) = (Instant::now(), seeded(seed));
    (0..rounds).for_each(|_| round(&mut random));
    while start.elapsed() < Duration::from_secs(seconds) {
        round(&mut random);
    }
}

fn mutate(random: &mut Gen, original: &[u8]) -> Vec<u8> {
    mutate_with(TOKENS, random, original)
}

fn mutate_with(tokens: &str, random: &mut Gen, original: &[u8]) -> Vec<u8> {
    let tokens: Vec<&str> = tokens.split(' ').chain([" "]).collect();
    let mut bytes = original.to_vec();
    for _ in 0..below(random, 4) {
        let at = below(random, bytes.len() + 1);
        let next = bytes.len().min(at + 1);
        let token = random.choose(&tokens).unwrap().bytes();
        match below(random, 8) {
            0 => bytes.truncate(at),
            1 => bytes.insert(at, u8::arbitrary(random)),
            2 => _ = bytes.splice(at..at, String::arbitrary(random).into_bytes()),
            3 => _ = bytes.drain(at..next),
            4 => _ = bytes.splice(at..at, token),
            5 => bytes.extend_from_within(at..),
            _ => _ = bytes.splice(at..next, token),
        }
    }
    bytes
}

fn mutate_text(random: &mut Gen, original: &str) -> String {
    String::from_utf8_lossy(&mutate(random, original.as_bytes())).into_owned()
}

fn accepted<T>(result: Result<T, impl Display>) -> Option<T> {
    result.map_err(|error| assert!(error.to_string().len() < 400, "{error}")).ok()
}

/// Parses `text`, and checks that an accepted value prints as text that reads back the same.
fn round_trip<T: FromStr<Err: Display> + Display + PartialEq + Debug>(text: &str) -> Option<T> {
    let value: T = accepted(text.parse())?;
    assert_eq!(value.to_string().parse::<T>().ok().as_ref(), Some(&value), "{text:?}");
    Some(value)
}

#[test]
fn fen() {
    let fens: Vec<&str> = known_counts().map(|(fen, _)| fen).collect();
    fuzz(7, |random| {
        let fen = random.choose(&fens).unwrap();
        let text = mutate_text(random, fen);
        if let Some(board) = accepted(Board::from_fen(&text)) {
            assert_eq!(Board::from_fen(&board.to_fen()), Ok(board));
        }
        if let Some(start) = round_trip::<Position>(&text)
            && let Some(&mv) = random.choose(&start.legal_moves())
        {
            let next = start.after(mv).unwrap();
            assert_eq!(accepted(Position::from_fen(&next.to_fen())), Some(next), "{mv} in {start}");
        }
    });
}

#[test]
fn fen_dialects() {
    type Reader = fn(&str) -> Result<Position, chess_core::FenError>;
    const READERS: [(Reader, Reader); 2] = [
        (Position::from_fen, Position::from_fen_lenient),
        (Position::from_x_fen, Position::from_x_fen_lenient),
    ];
    let positions = positions_of_both_games(19, 12);
    fuzz(20, |random| {
        let original = random.choose(&positions).unwrap();
        let fen = if bool::arbitrary(random) { original.to_fen() } else { original.to_x_fen() };
        // The placement is most of the text, so one field is picked first.
        let mut fields: Vec<String> = fen.split(' ').map(String::from).collect();
        let field = *random.choose(&[0, 0, 1, 2, 2, 2, 3, 4]).unwrap();
        fields[field] = mutate_text(random, &fields[field]);
        let text = fields.join(" ");
        for (strict, lenient) in READERS {
            let (strictly, leniently) = (accepted(strict(&text)), accepted(lenient(&text)));
            assert!(strictly.is_none() || strictly == leniently, "{text:?}");
            let Some(start) = leniently else { continue };
            assert_eq!(Board::from_fen(&text).as_ref(), Ok(start.board()), "{text:?}");
            assert_eq!(round_trip(&start.to_fen()).as_ref(), Some(&start), "{text:?}");
            let by_x_fen = Position::from_x_fen(&start.to_x_fen()).unwrap();
            assert_eq!(by_x_fen.count_legal_moves(), start.count_legal_moves(), "{text:?}");
            let king = start.king(start.turn());
            for mv in start.legal_moves().into_iter().filter(|mv| mv.from() == king) {
                let next = start.after(mv).unwrap();
                assert_eq!(accepted(next.to_fen().parse()), Some(next), "{mv} in {start}");
            }
        }
    });
}

/// A figurine keeps a placement from the quick reader, and means the same to the full one.
#[test]
fn placements() {
    let positions = positions_of_both_games(21, 12);
    fuzz(22, |random| {
        let fen = random.choose(&positions).unwrap().board().to_fen();
        let text = mutate_text(random, &fen);
        let with_figurine = text.replacen('k', "♚", 1);
        if !text.contains(char::is_whitespace) {
            assert_eq!(Board::from_fen(&text), Board::from_fen(&with_figurine), "{text:?}");
        }
    });
}

#[test]
fn moves_and_small_values() {
    let positions = positions_of_both_games(8, 30);
    fuzz(9, |random| {
        let position = random.choose(&positions).unwrap();
        let Some(&mv) = random.choose(&position.legal_moves()) else { return };
        for original in [position.to_san(mv).unwrap(), mv.to_string()] {
            let text = mutate_text(random, &original);
            let read = [position.parse_san(&text), position.parse_uci(&text)];
            for mv in read.into_iter().filter_map(accepted) {
                assert!(position.is_legal(mv), "{text:?} in {position}");
            }
            round_trip::<Move>(&text);
        }
        round_trip::<Tile>(&mutate_text(random, mv.to().name()));
        round_trip::<CastlingRights>(&mutate_text(random, &position.castling_rights().to_string()));
    });
}

#[test]
fn pgn_files() {
    // Without most of their tags, so that the mutations fall on the moves too.
    let is_telling = |line: &&str| !line.ends_with("?\"]\n");
    let short = |game: &Record| game.to_string().split_inclusive('\n').filter(is_telling).collect();
    let games: Vec<String> = random_records(23, 200, 30).iter().map(short).collect();
    fuzz_for(ROUNDS / 10, 24, |random| {
        let file = [(); 2].map(|()| random.choose(&games).unwrap().as_str()).concat();
        let tokens = random.choose(&[PGN_TOKENS, PGN_TOKENS, TOKENS]).unwrap();
        let file = mutate_with(tokens, random, file.as_bytes());
        let shown = file.escape_ascii();
        let read: Vec<_> = pgn::read(&file).collect();
        #[cfg(feature = "std")]
        {
            let source = crate::pgn::streaming::trickle(&file, 1 + below(random, 200));
            assert_eq!(pgn::read_from(source).collect::<Vec<_>>(), read, "{shown}");
        }
        let records: Vec<Record> = read.iter().cloned().filter_map(accepted).collect();
        for record in &records {
            let again: Vec<_> = pgn::read(&record.to_string()).collect();
            assert_eq!(again, [Ok(record.clone())], "{shown}");
            assert_eq!(record.positions().last().as_ref(), Some(record.end_position()), "{shown}");
        }
        let headings: Vec<_> = pgn::read(&file).skip_moves().collect();
        let main_lines: Vec<_> = pgn::read(&file).skip_variations().skip_comments().collect();
        if records.len() == read.len() {
            let tags =
                headings.iter().map(|game| game.as_ref().unwrap().tags().collect::<Vec<_>>());
            assert!(tags.eq(records.iter().map(|game| game.tags().collect::<Vec<_>>())), "{shown}");
            let ends = main_lines.iter().map(|game| game.as_ref().unwrap().end_position());
            assert!(ends.eq(records.iter().map(Record::end_position)), "{shown}");
        }
    });
}

#[test]
fn epd_lines() {
    let line = |position: Position| {
        let (mut record, moves) = (Epd::from(position.clone()), position.legal_moves());
        record.set("bm", moves.iter().take(2)).unwrap();
        record.set("pv", moves.iter().last()).unwrap();
        record.set("id", ["a \"b\"; c\\"]).unwrap();
        record.to_string()
    };
    let lines: Vec<String> = positions_of_both_games(25, 4).into_iter().map(line).collect();
    fuzz(26, |random| {
        let (line, tokens) = (random.choose(&lines).unwrap(), random.choose(&[EPD_TOKENS, TOKENS]));
        let text = mutate_with(tokens.unwrap(), random, line.as_bytes());
        if let Some(record) = round_trip::<Epd>(&String::from_utf8_lossy(&text)) {
            assert!(
                record.moves("bm").iter().all(|&mv| record.position().is_legal(mv)),
                "{record}"
            );
        }
    });
}

#[test]
fn huge_text_gets_a_short_error() {
    let start = Position::initial();
    for unit in ["8/", "p", "9", "O-", "é", "8/8/8/8/8/8/8/8 w "] {
        let text = unit.repeat(100_000);
        assert!(accepted(Position::from_x_fen(&format!("k7/8/8/8/8/8/8/7K w {text} -"))).is_none());
        assert!(round_trip::<Position>(&text).is_none() && round_trip::<Tile>(&text).is_none());
        assert!(round_trip::<Move>(&text).is_none() && accepted(start.parse_san(&text)).is_none());
    }
}

#[cfg(feature = "serde")]
#[test]
fn stored_forms() {
    use chess_core::{DrawClaim, Game, Outcome, Piece, Promotion, Wing};

    fn check<T>(random: &mut Gen, value: &T)
    where
        T: serde::Serialize + serde::de::DeserializeOwned + PartialEq + Debug,
    {
        let json = mutate(random, &serde_json::to_vec(value).unwrap());
        let binary = mutate(random, &postcard::to_allocvec(value).unwrap());
        let read = [serde_json::from_slice::<T>(&json).ok(), postcard::from_bytes(&binary).ok()];
        for value in read.into_iter().flatten() {
            let json = serde_json::to_vec(&value).unwrap();
            assert_eq!(serde_json::from_slice::<T>(&json).unwrap(), value);
        }
    }

    let positions = positions_of_both_games(10, 10);
    fuzz(11, |random| {
        let start = random.choose(&positions).unwrap();
        let (tile, piece): (Tile, Piece) = start.board().pieces().next().unwrap();
        let mut game = Game::from(start.clone());
        while let Some(&mv) = random.choose(&game.position().legal_moves())
            && game.moves().len() < 4
            && game.play(mv).is_ok()
        {}
        match below(random, 8) {
            0 => check(random, start),
            1 => check(random, start.board()),
            2 => check(random, &start.legal_moves()),
            3 => check(random, &start.board().occupied()),
            4 => check(random, &(tile, piece, start.castling_rights())),
            5 => check(random, &(piece.player(), piece.kind(), Promotion::Rook, Wing::Kingside)),
            6 => {
                let mate = Outcome::Checkmate { winner: start.turn() };
                check(random, &(mate, DrawClaim::FiftyMoves));
            }
            _ => check(random, &game),
        }
    });
}
