//! Setting and playing puzzles of queens and regions.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::Shell;

const HARD: &str = "AABBCCC\nAABBBDD\nBBBBBDD\nBBBDEED\nBBFDDDD\nFBFGDDD\nFFFGGDD\n";

fn objects(shell: &Shell, line: &str) -> Vec<Value> {
    let out = shell.run(0, &format!("{line} --format json")).out;
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_puzzle_is_graded_or_the_reason_is_given() {
    let shell = Shell::new();
    shell.write("hard", HARD);
    assert_eq!(shell.run(0, "regions hard --grade").out, "hard (16 easy steps, 1 hard)\n");
    let steps = json!({"easy": 16, "medium": 0, "hard": 1, "expert": 0});
    assert_eq!(
        shell.json(0, "regions hard --grade"),
        json!({"status": "graded", "level": "hard", "steps": steps})
    );
    assert_eq!(shell.json(0, "queens 4 --place b4 --grade")["level"], "easy");
    assert_eq!(shell.json(1, "regions hard --block f7 --grade")["status"], "impossible");
    shell.refuses("queens 8 --grade", "several solutions");
}

#[test]
fn advice_is_a_deduction_or_the_mistakes_or_the_end() {
    let shell = Shell::new();
    assert_eq!(
        shell.json(0, "queens 4 --place b4 --advise"),
        json!({
            "status": "deduced", "rule": "last_square", "level": "easy",
            "text": "d3 is the only open square of row 3, so it has a queen",
            "place": [[1, 3]], "cross": [], "numbers": [], "because": [[1, 3]],
            "facts": {"last_square": {"unit": {"row": 1}}},
        })
    );
    assert_eq!(
        shell.json(1, "queens 4 --place b4 --advise --queens b3 --crosses a2"),
        json!({
            "status": "mistaken", "squares": [[0, 1], [1, 1], [2, 0]],
            "faults": ["the queens on b4 and b3 are both in column b", "a2 is crossed, but it needs a queen"],
        })
    );
    assert_eq!(shell.json(0, "queens 4 --advise --queens b4 d3 a2 c1"), json!({"status": "done"}));
    let last = objects(&shell, "queens 4 --explain").pop().unwrap();
    assert_eq!(
        (&last["status"], last["examples"].as_array().map(Vec::len)),
        (&json!("several"), Some(2))
    );
}

#[test]
fn an_explanation_places_every_queen_and_shows_its_chains() {
    let shell = Shell::new();
    shell.run(0, "regions --generate 6 --level expert --output expert.txt");
    let steps = objects(&shell, "regions expert.txt --explain");
    let mut columns = [const { Value::Null }; 6];
    for queen in steps.iter().flat_map(|step| step["place"].as_array().unwrap()) {
        columns[queen[0].as_u64().unwrap() as usize] = queen[1].clone();
    }
    assert_eq!(json!(columns), shell.json(0, "regions expert.txt")["columns"]);
    assert!(steps.iter().any(|step| step["chains"][0][0]["rule"] == "suppose"));

    let text = shell.run(0, "regions expert.txt --explain").out;
    assert!(text.starts_with(&shell.read("expert.txt")) && text.contains("\n  suppose a queen on"));
    for flags in ["--advise", "--explain", "--explain --animate"] {
        let picture = shell.run(0, &format!("regions expert.txt {flags} --format svg")).out;
        assert!(roxmltree::Document::parse(&picture).is_ok(), "{flags}");
    }
}

#[test]
fn generated_puzzles_load_again_with_their_level_and_answer() {
    let shell = Shell::new();
    for (game, load) in [("regions", "regions"), ("queens", "queens --board")] {
        let generate = format!("{game} --generate 7 --level medium --seed 2");
        let made = objects(&shell, &format!("{generate} --number 3"));
        assert_eq!(made.iter().map(Value::to_string).collect::<HashSet<_>>().len(), 3);
        assert_eq!((&made[0]["status"], &made[0]["level"]), (&json!("solved"), &json!("medium")));
        for file in ["made.txt", "made.csv", "made.json"] {
            shell.run(0, &format!("{generate} --output {file}"));
            assert_eq!(shell.json(0, &format!("{load} {file} --grade"))["level"], "medium");
            assert_eq!(
                shell.json(0, &format!("{load} {file} --unique"))["columns"],
                made[0]["columns"]
            );
        }
        shell.run(0, &format!("check {game} made.json"));
    }
}

#[test]
fn an_answer_is_checked_against_its_regions() {
    let shell = Shell::new();
    shell.write("hard", HARD);
    shell.run(0, "regions hard --output right.txt");
    assert_eq!(shell.json(0, "check regions right.txt --board hard")["status"], "valid");
    shell.write("wrong", "a7 c6 e5 g4 b3 d2 f1");
    let faults = &shell.json(1, "check regions wrong --board hard")["faults"];
    assert_eq!(faults[0], "c6 and e5 are both in region B");
    shell.refuses("check regions right.txt", "--board");
}

#[test]
fn flags_that_do_not_go_together_are_refused() {
    let shell = Shell::new();
    shell.write("hard", HARD);
    for (line, cause) in [
        ("queens 8 --queens a1", "only to --advise"),
        ("queens 8 --grade --crosses a1", "only to --advise"),
        ("queens 8 --count --level hard", "only to --generate"),
        ("regions hard --number 2", "only to --generate"),
        ("regions hard --smallest-region 3", "--smallest-region"),
        ("queens 8 --grade --advise", "cannot be used with"),
        ("queens 8 --grade --shard 1/2", "cannot be used with"),
        ("queens --generate 8 --place a1", "cannot be used with"),
        ("queens --generate 7 --toroidal", "cannot be used with"),
        ("queens 6 --fundamental --advise", "fundamental solutions"),
        ("regions --generate 8 --grade", "cannot be used with"),
        ("regions --generate 8 --level tough", "easy, medium, hard and expert"),
        ("regions --generate 5 --level hard", "no hard puzzle"),
        ("regions hard --advise --numbers a1=3", "step numbers"),
        ("regions hard --advise --numbers a1", "e4=12"),
        ("regions hard --advise --queens 7,7", "off the 7x7 board"),
    ] {
        shell.refuses(line, cause);
    }
}
