//! Every stored type: its form is pinned, and no damage to it causes a panic, whether on loading or
//! on use. Set `FUZZ_SECONDS` for a longer run.

use std::fmt::Debug;
use std::time::{Duration, Instant};
use std::{env, panic};

use fastrand::Rng;
use puzzles::draw::{Drawing, Format};
use puzzles::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

const USUAL_ROUNDS: u64 = 500;

const EXTREMES: [u64; 8] = [0, 31, 32, 65, 1000, i32::MAX as u64, 1 << 32, u64::MAX];

/// Replaces one number, which mostly leaves the text well formed.
fn change_a_number(json: &mut Vec<u8>, rng: &mut Rng) {
    let is_digit = |at: usize| json.get(at).is_some_and(u8::is_ascii_digit);
    let starts = (0..json.len()).filter(|&at| is_digit(at) && !is_digit(at.wrapping_sub(1)));
    let Some(start) = rng.choice(starts.collect::<Vec<_>>()) else { return };
    let end = (start..).find(|&at| !is_digit(at)).unwrap();
    let number = if rng.u8(..4) == 0 { rng.choice(EXTREMES).unwrap() } else { rng.u64(..10) };
    json.splice(start..end, number.to_string().into_bytes());
}

fn change_bytes(bytes: &mut Vec<u8>, rng: &mut Rng) {
    let start = rng.usize(..=bytes.len());
    let end = bytes.len().min(start + rng.usize(..3));
    let new = match rng.u8(..5) {
        0 => bytes[start..end].repeat(3),
        1 => vec![u8::MAX; rng.usize(..10)],
        2 => vec![rng.u8(..8)],
        _ => (0..rng.u8(..3)).map(|_| rng.u8(..)).collect(),
    };
    bytes.splice(start..end, new);
}

/// Whatever loads must be stored again unchanged, and is then handed to `put_to_use`.
fn damage<T: Serialize + DeserializeOwned + PartialEq + Debug>(forms: &[&str], put_to_use: fn(T)) {
    let values: Vec<T> = forms.iter().map(|json| serde_json::from_str(json).unwrap()).collect();
    for (value, json) in values.iter().zip(forms) {
        assert_eq!(&serde_json::to_string(value).unwrap(), json);
    }
    let seconds = env::var("FUZZ_SECONDS").map_or(0, |seconds| seconds.parse().unwrap());
    let end = Instant::now() + Duration::from_secs(seconds);
    for round in (0..).take_while(|&round| round < USUAL_ROUNDS || Instant::now() < end) {
        let rng = &mut Rng::with_seed(round);
        let value = rng.choice(&values).unwrap();
        let mut json = serde_json::to_vec(value).unwrap();
        let mut bytes = postcard::to_allocvec(value).unwrap();
        for _ in 0..rng.u8(1..5) {
            if rng.u8(..8) == 0 {
                change_bytes(&mut json, rng);
            } else {
                change_a_number(&mut json, rng);
            }
            change_bytes(&mut bytes, rng);
        }
        let outcome = panic::catch_unwind(|| {
            let loaded = [serde_json::from_slice(&json).ok(), postcard::from_bytes(&bytes).ok()];
            for value in loaded.into_iter().flatten() {
                let stored = serde_json::to_string::<T>(&value).unwrap();
                assert_eq!(serde_json::from_str::<T>(&stored).unwrap(), value);
                put_to_use(value);
            }
        });
        assert!(outcome.is_ok(), "round {round}: {} or {bytes:?}", json.escape_ascii());
    }
}

fn brief() -> Control {
    Control::new().threads(1).work_budget(2000).memory_limit(20_000_000)
}

fn draw(drawing: Result<Drawing, Error>, size: Size) {
    if size.rows.max(size.cols) < 20
        && let Ok(drawing) = drawing
    {
        for format in [Format::Text, Format::Unicode, Format::Moves, Format::Svg] {
            drop(drawing.render(format).map(|text| text.to_string()));
        }
    }
}

#[test]
fn tour_puzzles() {
    let forms = [
        concat!(
            r#"{"size":{"rows":6,"cols":6},"leaper":[1,2],"closed":false,"start":[0,0],"#,
            r#""end":[4,5],"holes":[[2,2],[2,3]],"moves":[[2,1]],"clues":[[[3,3],7]],"seed":9}"#
        ),
        concat!(
            r#"{"size":{"rows":5,"cols":8},"leaper":[1,2],"closed":true,"start":null,"#,
            r#""end":null,"holes":[],"moves":[],"clues":[],"seed":null}"#
        ),
        concat!(
            r#"{"size":{"rows":7,"cols":4},"leaper":[1,2],"closed":false,"start":[0,0],"#,
            r#""end":[2,3],"holes":[],"moves":[],"clues":[],"seed":null}"#
        ),
        concat!(
            r#"{"size":{"rows":4,"cols":4},"leaper":[[0,1],[1,1]],"closed":true,"start":[0,0],"#,
            r#""end":null,"holes":[],"moves":[[1,1]],"clues":[],"seed":null,"symmetric":"half"}"#
        ),
        concat!(
            r#"{"size":{"rows":3,"cols":7},"leaper":[1,2],"closed":false,"start":null,"#,
            r#""end":null,"holes":[],"moves":[],"clues":[],"seed":null,"fundamental":true}"#
        ),
    ];
    damage(&forms, |puzzle: KnightsTour| {
        let (solved, count) = (puzzle.solve_with(&brief()), puzzle.count_with(&brief()));
        match (solved, count) {
            (Ok(tour), count) => {
                assert_ne!(count, Ok(Count::ZERO));
                assert!(tour.len() > 1000 || puzzle.check(&tour).unwrap().is_valid());
            }
            (Err(Error::Impossible(_)), Ok(count)) => assert_eq!(count, Count::ZERO),
            _ => {}
        }
        drop(puzzle.hint_with(&brief()));
        drop(puzzle.solutions_with(&brief()).map(|tours| tours.take(3).count()));
        drop(puzzle.walk(TourMethod::Backtrack).run_with(&brief()));
        draw(Drawing::tour_puzzle(&puzzle), puzzle.size());
    });
}

#[test]
fn queens_puzzles() {
    let forms = [
        r#"{"n":9,"given":[[0,1]],"blocked":[[1,0],[2,2]],"fundamental":false,"seed":7}"#,
        r#"{"n":6,"given":[],"blocked":[],"fundamental":true,"seed":null}"#,
        concat!(
            r#"{"n":13,"given":[[0,1]],"blocked":[[2,2]],"fundamental":false,"seed":7,"#,
            r#""toroidal":true,"leaper":[1,2],"symmetric":"half"}"#
        ),
        concat!(
            r#"{"n":12,"given":[],"blocked":[],"fundamental":true,"seed":null,"#,
            r#""toroidal":false,"leaper":[2,3],"symmetric":"quarter"}"#
        ),
    ];
    damage(&forms, |puzzle: Queens| {
        match (puzzle.solve_with(&brief()), puzzle.count_with(&brief())) {
            (Ok(placement), count) => {
                assert_ne!(count, Ok(0));
                assert!(puzzle.check(&placement).unwrap().is_valid());
            }
            (Err(Error::Impossible(_)), Ok(count)) => assert_eq!(count, 0),
            _ => {}
        }
        drop(puzzle.uniqueness_with(&brief()));
        drop(puzzle.walk().run_with(&brief()));
        draw(Drawing::queens_puzzle(&puzzle), puzzle.size());
    });
}

#[test]
fn region_puzzles() {
    let form = r#"{"regions":{"rows":4,"cols":4,"cells":[0,0,1,1,0,2,1,1,2,2,3,3,2,3,3,0]}}"#;
    let conditioned = form.replace("}}", r#"},"given":[[0,1]],"blocked":[[2,2],[3,3]]}"#);
    damage(&[form, &conditioned], |puzzle: RegionQueens| {
        assert_eq!(puzzle.solve().is_ok(), puzzle.count().is_ok_and(|count| count > 0));
        assert_eq!(puzzle.grade().is_ok(), puzzle.count() == Ok(1));
        draw(Ok(Drawing::regions(&puzzle)), puzzle.size());
    });
}

#[test]
fn independence_and_domination() {
    let form = |piece: &str, pieces: &str| {
        format!(
            r#"{{"piece":"{piece}","size":{{"rows":4,"cols":5}},"pieces":{pieces},"given":[[0,1]],"blocked":[[2,2]]}}"#
        )
    };
    let forms =
        [form("queen", "3"), form("bishop", "null"), form("knight", "9"), form("rook", "4")];
    let forms = forms.each_ref().map(String::as_str);
    fn agree(solved: Result<Arrangement, Error>, count: Result<Count, Error>) {
        match (solved, count) {
            (Ok(_), count) => assert_ne!(count, Ok(Count::ZERO)),
            (Err(Error::Impossible(_)), Ok(count)) => assert_eq!(count, Count::ZERO),
            _ => {}
        }
    }
    damage(&forms, |puzzle: Independence| {
        agree(puzzle.solve_with(&brief()), puzzle.count_with(&brief()));
        draw(Drawing::independence_puzzle(&puzzle), puzzle.size());
    });
    damage(&forms, |puzzle: Domination| {
        agree(puzzle.solve_with(&brief()), puzzle.count_with(&brief()));
        draw(Drawing::domination_puzzle(&puzzle), puzzle.size());
    });
    let form = r#"{"piece":"king","size":{"rows":3,"cols":6},"squares":[[1,1],[1,4]]}"#;
    damage(&[form], |kings: Arrangement| draw(Ok(Drawing::arrangement(&kings)), kings.size()));
}

#[test]
fn reports() {
    let form = concat!(
        r#"[{"faults":[{"kind":{"empty_rows":{"first":1,"last":2}},"notation":{"names":{"rows":4,"cols":4}}},"#,
        r#"{"kind":{"shared_region":{"region":1,"first":[0,0],"second":[2,2]}},"notation":{"row_col":"from_one"}}]},"#,
        r#"{"faults":[{"kind":{"missing_steps":{"first":3,"last":5}},"notation":{"col_row":"from_zero"}}],"closed":false}]"#
    );
    damage(&[form], |(queens, tour): (puzzles::QueensReport, puzzles::TourReport)| {
        assert!(queens.faults().iter().all(|fault| !fault.to_string().is_empty()));
        assert!(tour.faults().iter().all(|fault| !fault.to_string().is_empty()));
    });
}

#[test]
fn tours() {
    let forms = [
        concat!(
            r#"{"size":{"rows":3,"cols":3},"leaper":[1,2],"holes":1,"#,
            r#""path":[[0,0],[1,2],[2,0],[0,1],[2,2],[1,0],[0,2],[2,1]]}"#
        ),
        r#"{"size":{"rows":2,"cols":2},"leaper":[0,1],"holes":2,"path":[[0,0],[0,1]]}"#,
        r#"{"size":{"rows":2,"cols":2},"leaper":[[0,1],[1,1]],"holes":2,"path":[[0,0],[1,1]]}"#,
    ];
    damage(&forms, |tour: Tour| {
        assert_eq!(tour.iter().count() as u64, tour.len());
        draw(Drawing::tour(&tour), tour.size());
    });
}

#[test]
fn placements() {
    let forms = [r#"{"columns":[1,3,0,2],"game":"queens"}"#, r#"{"columns":[0],"game":"regions"}"#];
    damage(&forms, |placement: Placement| {
        assert!(placement.iter().all(|queen| placement.contains(queen)));
        draw(Ok(Drawing::placement(&placement)), placement.size());
    });
}

#[test]
fn boards() {
    damage(&[r#"{"n":4,"queens":[[0,1],[1,3],[2,0],[3,3]]}"#], |board: QueensBoard| {
        assert!(
            !board.is_solved() || board.iter().all(|queen| board.attackers(queen).count() == 0)
        );
    });
}

#[test]
fn records() {
    damage(
        &[include_str!("../data/queens-checkpoint-v1.json").trim_end()],
        |count: PartialCount| {
            assert_eq!(count.total().is_ok(), count.is_finished());
        },
    );
}

#[test]
fn small_values() {
    type Values = (Count, Shard, Leaper, Vec<Hint>, Vec<Step>);
    let form = concat!(
        r#"["9862","3/16",[1,4],[{"play":[3,3]},{"lost":{"undo":2}},"done"],"#,
        r#"[{"place":[0,0]},{"take_back":[1,2]},"solved","stuck"]]"#
    );
    damage(&[form], |(count, shard, leaper, ..): Values| {
        assert_eq!(count.to_string().parse(), Ok(count));
        assert!((1..=shard.shards()).contains(&shard.number()));
        assert!(leaper.moves((9, 9), (4, 4)).all(|to| leaper.connects((4, 4), to)));
    });
}
