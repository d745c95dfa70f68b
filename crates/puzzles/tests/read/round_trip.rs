//! Whatever is written reads back equal.

use fastrand::Rng;
use puzzles::draw::{Drawing, Format};
use puzzles::read::Reader;
use puzzles::{Grid, KnightsTour, Leaper, Numbering, Pos, Queens, RegionQueens, Size};
use serde_json::json;

use crate::{Seed, holds};

const BOARDS: [Format; 5] = [Format::Text, Format::Csv, Format::Tsv, Format::Unicode, Format::Ansi];

const TITLES: [&str; 8] = [
    "",
    "",
    "Tour",
    "8 queens, take 2",
    "=SUM(A1:B2)",
    "<script>alert(1)</script>",
    "\"Ada\" [draft",
    "Lösung: Nr. 7",
];

/// The drawings in one of `formats`, as the command line prints several results.
fn print(drawings: impl IntoIterator<Item = Drawing>, formats: &[Format], rng: &mut Rng) -> String {
    let (title, format) = (rng.choice(TITLES).unwrap(), *rng.choice(formats).unwrap());
    let numbering = if rng.bool() { Numbering::FromOne } else { Numbering::FromZero };
    let render = |drawing: Drawing| {
        drawing.title(title).numbering(numbering).render(format).unwrap().to_string()
    };
    let results: Vec<String> = drawings.into_iter().map(render).collect();
    results.join("\n") + rng.choice(["", "stopped: the time limit of 1s was reached\n"]).unwrap()
}

fn any_format(rng: &mut Rng) -> [Format; 1] {
    [BOARDS.get(rng.usize(..=BOARDS.len())).copied().unwrap_or(Format::Moves)]
}

fn any_side(rng: &mut Rng) -> usize {
    if rng.u8(..8) == 0 { rng.usize(9..32) } else { rng.usize(1..9) }
}

/// A walk until it is stuck, on a board where some of the other squares, or all, are holes.
fn any_walk(rng: &mut Rng) -> (KnightsTour, Leaper, Vec<Pos>) {
    let size = Size::new(any_side(rng), any_side(rng));
    let leaper = Leaper::from(rng.choice([(1, 2), (1, 2), (0, 1), (1, 1), (1, 4)]).unwrap());
    let mut walk = vec![Pos::new(rng.usize(..size.rows), rng.usize(..size.cols))];
    loop {
        let moves = leaper.moves(size, walk[walk.len() - 1]).filter(|to| !walk.contains(to));
        let Some(to) = rng.choice(moves.collect::<Vec<_>>()) else { break };
        walk.push(to);
    }
    let odds = rng.choice([0.0, 0.2, 1.0]).unwrap();
    let holes = size.positions().filter(|square| !walk.contains(square) && rng.f32() < odds);
    (KnightsTour::new(size).leaper(leaper).holes(holes), leaper, walk)
}

#[test]
fn walks_and_tours() {
    fn property(Seed(seed): Seed) {
        let rng = &mut Rng::with_seed(seed);
        let (puzzle, leaper, walk) = any_walk(rng);
        let report = puzzle.check(&walk).unwrap();
        let mut walks = vec![walk.clone()];
        if report.is_valid() && walk.len() > 1 && rng.bool() {
            walks.push(walk.iter().rev().copied().collect());
        }
        let drawing = |walk| Drawing::tour_puzzle(&puzzle).unwrap().with_squares(walk).unwrap();
        let format = any_format(rng);
        let text = print(walks.iter().map(drawing), &format, rng);

        let reader = Reader::new().leaper(leaper);
        let mut readings = vec![reader.tours_of(&puzzle, &text)];
        // Names show no holes, and two numbers a line may as well be pairs.
        if format != [Format::Moves] && puzzle.size().cols != 2 {
            readings.push(reader.tours(&text));
        }
        for claims in readings {
            let claims = claims.unwrap_or_else(|error| panic!("{text}{error}"));
            assert_eq!(claims.iter().map(|c| c.squares()).collect::<Vec<_>>(), walks, "{text}");
            assert_eq!(claims[0].puzzle(), &puzzle, "{text}");
            assert_eq!(claims[0].report().is_valid(), report.is_valid(), "{text}");
            assert_eq!(claims[0].report().is_closed(), report.is_closed(), "{text}");
        }
    }
    holds(3000, property as fn(_));
}

#[test]
fn walks_and_tours_as_json() {
    fn property(Seed(seed): Seed) {
        let (puzzle, leaper, walk) = any_walk(&mut Rng::with_seed(seed));
        let report = puzzle.check(&walk).unwrap();
        let pair = |square: Pos| [square.row, square.col];
        let result = json!({
            "status": if report.is_valid() { "solved" } else { "stuck" },
            "title": "“{\"path\": [[9, 9]]}” \\",
            "rows": puzzle.size().rows,
            "cols": puzzle.size().cols,
            "closed": report.is_closed(),
            "leaper": [leaper.short(), leaper.long()],
            "holes": puzzle.hole_squares().map(pair).collect::<Vec<_>>(),
            "path": walk.iter().copied().map(pair).collect::<Vec<_>>(),
        });
        let text = format!("{result}\n{result:#}\n{}\n", json!({"status": "stopped"}));
        let claims = Reader::new().tours(&text).unwrap();
        assert_eq!(claims.len(), 2, "{text}");
        for claim in claims {
            assert_eq!((claim.puzzle(), claim.squares()), (&puzzle, &walk[..]), "{text}");
            assert_eq!(claim.report().is_valid(), report.is_valid(), "{text}");
        }
    }
    holds(200, property as fn(_));
}

#[test]
fn placements() {
    fn property(Seed(seed): Seed) {
        let rng = &mut Rng::with_seed(seed);
        let n = any_side(rng);
        let blocked = Size::square(n).positions().skip(1).filter(|_| rng.u8(..10) == 0);
        let puzzle = Queens::new(n).block(blocked.collect::<Vec<_>>());
        let any_permutation = |_| {
            let mut columns: Vec<usize> = (0..n).collect();
            rng.shuffle(&mut columns);
            columns.into_iter().enumerate().map(Pos::from).collect::<Vec<_>>()
        };
        let mut placements: Vec<_> = (0..=seed % 3).map(any_permutation).collect();
        // A queen would hide the mark of its blocked square.
        placements
            .retain(|queens| !puzzle.blocked_squares().any(|square| queens.contains(&square)));
        placements.dedup();
        if placements.is_empty() {
            return;
        }

        let drawing =
            |queens| Drawing::queens_puzzle(&puzzle).unwrap().with_squares(queens).unwrap();
        let format = any_format(rng);
        let drawn = print(placements.iter().map(drawing), &format, rng);
        let line = |queens: &Vec<Pos>| {
            let columns: Vec<usize> = queens.iter().map(|queen| queen.col).collect();
            json!({"status": "solved", "n": n, "columns": columns}).to_string() + "\n"
        };
        for text in [placements.iter().map(line).collect(), drawn] {
            let claims = Reader::new().placements(&text).unwrap_or_else(|e| panic!("{text}{e}"));
            assert_eq!(
                claims.iter().map(|c| c.squares()).collect::<Vec<_>>(),
                placements,
                "{text}"
            );
            assert_eq!(claims[0].puzzle().size(), puzzle.size(), "{text}");
        }
    }
    holds(1500, property as fn(_));
}

#[test]
fn puzzles() {
    fn property(Seed(seed): Seed) {
        let rng = &mut Rng::with_seed(seed);
        let size = Size::square(any_side(rng).max(3));
        let mut squares: Vec<Pos> = size.positions().collect();
        rng.shuffle(&mut squares);
        let (marked, holes) = (squares[0], &squares[2..2 + rng.usize(..squares.len() / 2)]);

        let clue = (squares[1], rng.u64(2..=(squares.len() - holes.len()) as u64));
        let tour = KnightsTour::new(size).holes(holes).start(marked).clues([clue]);
        let text = print([Drawing::tour_puzzle(&tour).unwrap()], &BOARDS, rng);
        assert_eq!(Reader::new().tour_clues(&text).map(|r| r.into_puzzle()), Ok(tour), "{text}");

        let queens = Queens::new(size.rows).block(holes).place([marked]);
        let text = print([Drawing::queens_puzzle(&queens).unwrap()], &BOARDS, rng);
        assert_eq!(
            Reader::new().queens_board(&text).map(|r| r.into_puzzle()),
            Ok(queens),
            "{text}"
        );

        let n = if seed.is_multiple_of(16) { 60 } else { size.rows };
        let label =
            |square: Pos| if square.row == square.col { square.row } else { rng.usize(..n) };
        let regions = RegionQueens::new(&Grid::from_fn((n, n), label)).unwrap();
        let text = print([Drawing::regions(&regions)], &BOARDS, rng);
        assert_eq!(Reader::new().regions(&text).map(|r| r.into_puzzle()), Ok(regions), "{text}");
    }
    holds(500, property as fn(_));
}
