//! Reading and writing PGN, and reading EPD.
//!
//! The games are random ones, unless `PGN_FILE` names a file of real ones. The `ratio/` lines
//! compare each way of reading with reading everything from a slice.

use std::hint::black_box;
use std::time::Duration;

use benches::timing::{compare, time};
use chess_core::pgn::{self, Element, PgnError, Record, Recorder};
use chess_core::{Epd, Position};
use criterion::Criterion;
use quickcheck::Gen;

const GAMES: usize = 1000;
/// As many as a tournament game has.
const PLIES: usize = 90;
const ROUNDS: usize = 31;

/// Every other game has a clock after each move, as a server's have.
fn random_games() -> Vec<u8> {
    let mut random = Gen::from_size_and_seed(32, 1);
    let game = |number: usize| {
        let mut recorder = Recorder::new(Position::initial());
        for _ in 0..PLIES {
            let Some(&mv) = random.choose(&recorder.position().legal_moves()) else { break };
            recorder.push(Element::Move(mv)).unwrap();
            if number % 2 == 1 {
                recorder.push(Element::Comment("[%clk 0:04:59]")).unwrap();
            }
        }
        recorder.finish().to_string()
    };
    (0..GAMES).map(game).collect::<String>().into_bytes()
}

fn count(games: impl Iterator<Item = Result<Record, PgnError>>) -> usize {
    games.map(black_box).count()
}

type Job = fn(&[u8]) -> usize;

const FROM_SLICE: Job = |text| count(pgn::read(text));
const OTHER_WAYS: [(&str, Job); 3] = [
    ("stream", |text| count(pgn::read_from(text))),
    ("main-lines", |text| count(pgn::read(text).skip_variations().skip_comments())),
    ("tags", |text| count(pgn::read(text).skip_moves())),
];

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1))
        .sample_size(10)
        .configure_from_args();
    let file = std::env::var_os("PGN_FILE");
    let text = file.map_or_else(random_games, |path| std::fs::read(path).expect("PGN_FILE"));
    let records: Vec<Record> = pgn::read(&text).flatten().collect();
    println!("{} good games in {} bytes", records.len(), text.len());

    criterion.bench_function("pgn/read/slice", |bencher| bencher.iter(|| FROM_SLICE(&text)));
    for (name, job) in OTHER_WAYS {
        let label = format!("pgn/read/{name}");
        assert_eq!(job(&text), FROM_SLICE(&text), "{label}");
        criterion.bench_function(&label, |bencher| bencher.iter(|| job(&text)));
        compare(&label, ROUNDS, || time(|| FROM_SLICE(&text)), || time(|| job(&text)));
    }
    criterion.bench_function("pgn/write", |bencher| {
        bencher.iter(|| records.iter().map(|record| record.to_string().len()).sum::<usize>());
    });

    let problem = |record: &Record| {
        let mut epd = Epd::from(record.end_position().clone());
        epd.set("bm", record.end_position().legal_moves().first()).unwrap();
        epd.set("id", ["suite.001"]).unwrap();
        epd.to_string()
    };
    let lines: Vec<String> = records.iter().map(problem).collect();
    criterion.bench_function("epd/read", |bencher| {
        bencher.iter(|| lines.iter().filter(|line| black_box(line.parse::<Epd>()).is_ok()).count());
    });
    criterion.final_summary();
}
