//! Seeded random command lines. `FUZZ_SECONDS` makes the run longer.

use std::io::Read;
use std::time::{Duration, Instant};

use quickcheck::{Arbitrary, Gen};

use crate::{Ran, Shell};

const NUMBERS: &str = "0 1 2 3 4 5 6 8 12 17 32 33 64 65 1000 4294967296 18446744073709551615 -1";
const SIZES: &str = "1 3x4 5 5x6 6 8 4x9 3x41 1x9 0x5 30 2x2147483647 1000000x1000001 9x 8×8";
const SQUARES: &str =
    "0,0 0,1 1,2 2,1 2,2 3,3 4,2 7,7 a1 b3 c5 E4 zz9 a0 29,29 18446744073709551615,0 , é";
const FILES: &str = "board clues regions tour record mutant mutant mutant absent . -";

const TOUR: &[(&str, &str)] = &[
    ("--start", SQUARES),
    ("--end", SQUARES),
    ("--holes", SQUARES),
    ("--after", SQUARES),
    ("--closed", ""),
    ("--board", FILES),
    ("--clues", FILES),
    ("--seed", NUMBERS),
    ("--all", ""),
    ("--count", ""),
    ("--hint", ""),
    ("--unique", ""),
    ("--generate", ""),
    ("--level", "easy hard expert"),
    ("--grade", ""),
    ("--explain", ""),
    ("--numbers", "a1=1 b3=2 c5=0 0,0=18446744073709551615 a1 =3"),
    ("--leaper", "0,0 0,1 1,1 1,3 2,3 1,18446744073709551615 king knight+2,2 0,0+0,1"),
    ("--symmetric", "half quarter"),
    ("--fundamental", ""),
    ("--method", "greedy backtrack warnsdorff"),
];
const QUEENS: &[(&str, &str)] = &[
    ("--place", SQUARES),
    ("--block", SQUARES),
    ("--board", FILES),
    ("--seed", NUMBERS),
    ("--fundamental", ""),
    ("--all", ""),
    ("--count", ""),
    ("--unique", ""),
    ("--method", "backtrack"),
    ("--checkpoint", "mutant run"),
    ("--shard", "1/1 2/3 0/0 4294967295/4294967295"),
    ("--backend", "avx2 portable"),
    ("--grade", ""),
    ("--advise", ""),
    ("--crosses", SQUARES),
    ("--toroidal", ""),
    ("--leaper", "0,0 1,1 1,2 2,5 1,18446744073709551615 king"),
    ("--symmetric", "half quarter"),
];
const PIECES: &[(&str, &str)] = &[
    ("--place", SQUARES),
    ("--block", SQUARES),
    ("--pieces", NUMBERS),
    ("--all", ""),
    ("--count", ""),
];
const REGIONS: &[(&str, &str)] = &[
    ("--all", ""),
    ("--count", ""),
    ("--unique", ""),
    ("--seed", NUMBERS),
    ("--place", SQUARES),
    ("--block", SQUARES),
    ("--grade", ""),
    ("--advise", ""),
    ("--explain", ""),
    ("--queens", SQUARES),
    ("--level", "easy hard expert"),
    ("--number", "0 1 3"),
];
const CHECK: &[(&str, &str)] =
    &[("--size", SIZES), ("--board", FILES), ("--leaper", "0,0 1,2 1,4")];
const SHARED: &[(&str, &str)] = &[
    ("--format", "text json csv moves svg gif"),
    ("--from-zero", ""),
    ("--theme", "classroom"),
    ("--animate", ""),
    ("--title", "<a> =1 \u{1b}[2J"),
    ("--threads", "0 1 3"),
];

fn pick<'a>(random: &mut Gen, words: &'a str) -> &'a str {
    random.choose(&words.split(' ').collect::<Vec<_>>()).unwrap()
}

fn command_line(random: &mut Gen) -> String {
    let commands = [
        ("tour", SIZES, TOUR),
        ("tour", SIZES, TOUR),
        ("queens", NUMBERS, QUEENS),
        ("queens", NUMBERS, QUEENS),
        ("regions", FILES, REGIONS),
        ("regions --generate", NUMBERS, REGIONS),
        ("independence queen", SIZES, PIECES),
        ("independence knight", SIZES, PIECES),
        ("domination bishop", SIZES, PIECES),
        ("check tour", FILES, CHECK),
        ("check queens", FILES, CHECK),
        ("merge", FILES, SHARED),
    ];
    let &(command, operands, flags) = random.choose(&commands).unwrap();
    let mut line = format!("{command} {}", pick(random, operands));
    for flags in [flags, flags, flags, SHARED, SHARED] {
        let &(flag, values) = random.choose(flags).unwrap();
        if bool::arbitrary(random) {
            line += &format!(" {flag} {}", pick(random, values));
        }
    }
    line + " --time-limit 0.05 --memory-limit 200MB --delay 0 --max-frames 6"
}

fn mutate(random: &mut Gen, text: String) -> Vec<u8> {
    let mut bytes = text.into_bytes();
    for _ in 0..u8::arbitrary(random) % 4 {
        let (at, from) =
            (usize::arbitrary(random) % bytes.len(), usize::arbitrary(random) % bytes.len());
        match u8::arbitrary(random) % 3 {
            0 => bytes[at] = u8::arbitrary(random),
            1 => bytes.insert(at, bytes[from]),
            _ => _ = bytes.remove(at),
        }
    }
    bytes
}

#[test]
fn no_command_line_panics_or_hangs() {
    let shell = Shell::new();
    shell.write("board", "S....\n..#..\n.....\n.....\n.....\n");
    shell.write("clues", "1 0 0 0\n0 0 2 0\n0 0 0 12\n");
    shell.write("regions", "AABB\nACBB\nCCDD\nCDDA\n");
    shell.run(0, "tour 5 --output tour");
    shell.run(0, "queens 8 --shard 1/1 --output record");

    let seconds = std::env::var("FUZZ_SECONDS").map_or(0, |seconds| seconds.parse().unwrap());
    let (start, random) = (Instant::now(), &mut Gen::from_size_and_seed(1000, 7));
    for _ in (0..).take_while(|&round| round < 200 || start.elapsed().as_secs() < seconds) {
        let original = shell.read(pick(random, "board clues regions tour record"));
        shell.write("mutant", mutate(random, original));
        let line = command_line(random);
        let mut child = shell.command(&line).spawn().unwrap();
        let stdout = child.stdout.take().unwrap();
        // Closing the pipe ends an output that is rightly endless.
        std::thread::spawn(|| stdout.take(1 << 16).read_to_end(&mut Vec::new()));
        let deadline = Instant::now() + Duration::from_secs(120);
        while child.try_wait().unwrap().is_none() && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(2));
        }
        child.kill().unwrap();
        let ran = Ran::from(child.wait_with_output().unwrap());
        let is_explained =
            ran.code != Some(2) || ran.err.lines().any(|line| line.starts_with("error: "));
        assert!(matches!(ran.code, Some(0..=3)) && is_explained, "puzzles {line}: {ran:?}");
    }
}
