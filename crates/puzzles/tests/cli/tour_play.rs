//! Setting and playing tours with step numbers.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::Shell;

const NUMBRIX: &str = "1 0 3\n0 9 0\n0 0 0\n";

#[test]
fn a_generated_puzzle_reads_back_with_its_level() {
    let shell = Shell::new();
    for (board, piece) in [("6", ""), ("5x6 --holes a1 c3", "--leaper king"), ("6", "--closed")] {
        for level in ["easy", "hard"] {
            for file in ["puzzle.txt", "puzzle.csv", "puzzle.json"] {
                let asked = format!("tour {board} {piece} --generate --level {level} --seed 3");
                shell.run(0, &format!("{asked} --output {file}"));
                let piece = if file.ends_with("json") { "" } else { piece };
                let puzzle = format!("tour {piece} --clues {file}");
                assert_eq!(shell.json(0, &format!("{puzzle} --grade"))["level"], level);
                let (made, only) =
                    (shell.json(0, &asked), shell.json(0, &format!("{puzzle} --unique")));
                assert_eq!((&only["status"], &only["path"]), (&json!("unique"), &made["path"]));
            }
        }
    }
}

#[test]
fn a_batch_has_each_puzzle_with_its_answer() {
    let out = Shell::new().run(0, "tour 6 --generate --level medium --number 4 --format json").out;
    assert_eq!(out.lines().collect::<HashSet<_>>().len(), 4);
    for line in out.lines() {
        let made: Value = serde_json::from_str(line).unwrap();
        assert_eq!((&made["status"], &made["level"]), (&json!("solved"), &json!("medium")));
        let clues: Vec<[usize; 3]> = serde_json::from_value(made["clues"].clone()).unwrap();
        assert!(clues.len() > 2);
        assert!(clues.iter().all(|&[row, col, step]| made["path"][step - 1] == json!([row, col])));
    }
}

#[test]
fn advice_is_a_number_or_the_mistakes_or_the_end() {
    let shell = Shell::new();
    shell.write("numbrix", NUMBRIX);
    let asked = |rest: &str| format!("tour --leaper wazir --clues numbrix {rest}");
    let next = shell.json(0, &asked("--advise"));
    assert_eq!((&next["status"], &next["rule"]), (&json!("deduced"), &json!("only_square")));
    assert_eq!(next["numbers"], json!([[0, 1, 2]]));
    assert_eq!(next["because"], json!([[0, 0], [0, 1], [0, 2]]));
    assert_eq!(
        shell.json(1, &asked("--advise --numbers a2=2")),
        json!({
            "status": "mistaken",
            "squares": [[0, 2], [1, 0]],
            "faults": ["3 on c3 is not one move from 2 on a2"],
        })
    );
    assert_eq!(shell.run(0, &asked("--explain")).out.lines().count(), 6);
    let full = asked("--advise --numbers b3=2 c2=4 2,2=5 b1=6 a1=7 a2=8");
    assert_eq!(shell.json(0, &full), json!({"status": "done"}));
}

#[test]
fn uniqueness_shows_two_tours_or_the_reason_for_none() {
    let shell = Shell::new();
    let several = shell.json(0, "tour 5 --start a1 --unique");
    let [one, other]: [Vec<[u8; 2]>; 2] =
        serde_json::from_value(several["examples"].clone()).unwrap();
    assert!(several["status"] == "several" && one != other && one.len() == 25);
    assert_eq!(shell.json(1, "tour 5 --closed --unique"), shell.json(1, "tour 5 --closed"));
}

#[test]
fn what_has_no_meaning_is_refused() {
    let shell = Shell::new();
    shell.refuses("tour 5 --grade", "several solutions");
    shell.refuses("tour 1x5 --leaper wazir --generate --level expert", "no expert puzzle");
    shell.refuses("tour 6 --closed --symmetric half --generate", "symmetric tours");
    shell.refuses("tour 40 --generate", "the limit is 1024");
    shell.refuses("tour 5 --advise --queens a1", "queens or crosses");
    shell.refuses("tour 5 --advise --from-zero", "count from 1");
    shell.refuses("tour 5 --level hard", "--generate");
    for other in ["--count", "--hint", "--unique", "--generate", "--method greedy"] {
        shell.refuses(&format!("tour 5 --grade {other}"), "cannot be used with");
    }
}
