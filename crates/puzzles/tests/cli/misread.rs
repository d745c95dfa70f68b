//! Ordinary files that are easy to misread get the results in their index.

use std::fs;
use std::path::Path;

use crate::{Ran, Shell};

#[test]
fn each_file_gets_its_result() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/misread");
    let index = fs::read_to_string(folder.join("index.csv")).unwrap();
    assert_eq!(index.lines().count(), 25);
    for row in index.lines().skip(1) {
        let [file, line, result, ..] = row.split(',').collect::<Vec<_>>()[..] else { panic!() };
        let shell = Shell::new();
        shell.write("FILE", fs::read(folder.join(file)).unwrap());
        let ran = Ran::from(shell.command(line).output().unwrap());
        let is_verdict = |line: &&str| line.starts_with("valid") || line.starts_with("invalid");
        let verdicts = ran.out.lines().filter(is_verdict).map(|line| line.starts_with("valid"));
        let verdicts: Vec<bool> = verdicts.collect();
        let refuses = |advice| ran.code == Some(2) && ran.err.contains(advice);
        let is_right = match (file, result.split_once(' ')) {
            ("ragged_board.txt", _) => refuses("line 2: this row has length 4") && refuses("`#`"),
            ("x_free_minority.txt", _) => {
                refuses("--read-as x-free")
                    && shell.run(0, &format!("{line} --read-as x-free")).out == "2\n"
            }
            ("region_row_dropped.txt", _) => refuses("line 1: the board is 6x5"),
            ("short_region_row.txt", _) => refuses("line 6: this row has length 3"),
            (_, Some(("count", count))) => ran.out.trim() == count,
            (_, Some(("first", "invalid"))) => {
                ran.code == Some(1) && verdicts == [false, true, true]
            }
            (_, Some(("last", "valid"))) => verdicts.last() == Some(&true),
            (_, Some((count, "valid"))) => verdicts == vec![true; count.parse().unwrap()],
            _ => false,
        };
        assert!(is_right, "{row}\n{ran:?}");
    }
}

#[test]
fn the_reader_says_what_it_chose() {
    let shell = Shell::new();
    shell.write("own", "S..\n.#.\n...\n");
    assert_eq!(shell.run(0, "tour --board own").err, "");
    shell.write("other", "Ring\nby Ada\n\nsxx\nx.x\nxxx\nEnjoy\n");
    assert_eq!(
        shell.run(0, "tour --board other").err,
        "other: read as a 3x3 board with `x` for a free square, `.` for a hole, `S` for the start \
         (for the other way round, use --read-as x-hole)\nother: passed over lines 1-2, 7\n",
    );
    shell.write("answer", "1 3 0 2\nDone\n");
    assert_eq!(shell.run(0, "check queens answer").err, "answer: passed over line 2\n");
}

#[test]
fn a_region_puzzle_is_not_taken_for_another() {
    let shell = Shell::new();
    shell.run(0, "regions --generate 5 --output made.json");
    shell.refuses("check queens made.json", "Region Queens");
    let rows = (0..257).map(|row| format!("{row} ").repeat(257) + "\n");
    shell.write("large", rows.collect::<String>());
    shell.refuses("regions large", "the number of rows is 257, and the limit is 256");
}
