//! Each question's output and exit code. Programs rely on this JSON.

use serde_json::json;

use crate::Shell;

#[test]
fn tours() {
    let shell = Shell::new();
    let first = shell.run(0, "tour 3×4 --method backtrack --format json").out;
    assert!(first.starts_with(
        r#"{"status":"solved","rows":3,"cols":4,"closed":false,"path":[[0,0],[1,2],"#
    ));
    let closed = shell.json(0, "tour --closed --start E4");
    assert_eq!((&closed["closed"], &closed["path"][0]), (&json!(true), &json!([4, 4])));
    assert_eq!(closed["path"].as_array().unwrap().len(), 64);
    assert_eq!(
        shell.json(0, "tour 6 --closed --count"),
        json!({"status": "counted", "count": "9862"})
    );
    assert_eq!(shell.run(0, "tour 4 --count").out, "0\n");
    assert_eq!(
        shell.run(0, "tour 5 --method backtrack --all --format json").out.lines().count(),
        304
    );
    assert_eq!(shell.run(0, "tour 1 --from-zero").out, "0\n");
}

#[test]
fn impossible_and_stuck_exit_with_1() {
    let shell = Shell::new();
    for line in ["tour 5 --start 0,1", "tour 5 --start 0,1 --all"] {
        assert!(shell.json(1, line)["reason"].as_str().unwrap().contains("colour"));
    }
    for line in ["queens 3", "queens 3 --all", "queens 3 --unique", "queens 12 --place 0,0 1,2 5,7"]
    {
        assert_eq!(shell.json(1, line)["status"], "impossible");
        assert!(shell.run(1, line).out.starts_with("impossible: "));
    }
    let stuck = shell.json(1, "tour --method greedy --start 4,4");
    assert_eq!((&stuck["status"], stuck["path"].as_array().unwrap().len()), (&json!("stuck"), 27));
}

#[test]
fn hints() {
    let shell = Shell::new();
    let game = "tour 6 --holes c4 d4 --hint --after a6 b4 c6 e5 f3 e1";
    assert_eq!(shell.json(0, game), json!({"status": "play", "square": [3, 3]}));
    assert_eq!(shell.json(1, &format!("{game} c2")), json!({"status": "lost", "undo": 1}));
    assert_eq!(shell.json(0, "tour 1 --after a1 --hint"), json!({"status": "done"}));
}

#[test]
fn queens() {
    let shell = Shell::new();
    let first = json!({"status": "solved", "n": 8, "columns": [0, 4, 7, 5, 2, 6, 1, 3]});
    assert_eq!(shell.json(0, "queens --method backtrack"), first);
    assert_eq!(shell.run(0, "queens 8x8 --count").out, "92\n");
    assert_eq!(shell.run(0, "queens 12 --count --backend portable").out, "14200\n");
    assert_eq!(shell.run(0, "queens --fundamental --all --format json").out.lines().count(), 12);
    assert_eq!(
        shell.json(0, "queens 4 --block 0,1 --unique"),
        json!({"status": "unique", "columns": [2, 0, 3, 1]})
    );
    assert_eq!(shell.json(0, "queens 4 --unique")["examples"].as_array().unwrap().len(), 2);
    assert_eq!(shell.json(0, "queens 0"), json!({"status": "solved", "n": 0, "columns": []}));
}

#[test]
fn puzzles_from_files() {
    let shell = Shell::new();
    shell.write("ring", "S..\n.#.\n...\n");
    assert_eq!(shell.run(0, "tour --board ring --count").out, "2\n");
    shell.write("clues", "0 0 0\n0 0 2\n0 0 0\n");
    assert_eq!(shell.run(0, "tour --board ring --clues clues").out, "1 4 7\n6 # 2\n3 8 5\n");
    shell.refuses("tour 4 --board ring", "3x3, not 4x4");
    shell.write("queens", ".Q..\n#...\n....\n....\n");
    assert_eq!(shell.run(0, "queens --board queens").out, ". Q . .\n# . . Q\nQ . . .\n. . Q .\n");
    shell.write("regions", "AABB\nACBB\nCCDD\nCDDA\n");
    assert_eq!(
        shell.json(0, "regions regions --unique"),
        json!({"status": "unique", "columns": [1, 3, 0, 2]})
    );
    for file in ["made.txt", "made.csv", "made.json"] {
        shell.run(0, &format!("regions --generate 7 --seed 3 --output {file}"));
        assert_eq!(shell.run(0, &format!("regions {file} --count")).out, "1\n");
    }
}

#[test]
fn whatever_is_printed_passes_the_check() {
    let shell = Shell::new();
    let questions = [
        ("tour", "5x6 --closed"),
        ("tour", "3x4 --all --from-zero"),
        ("queens", "6 --all"),
        ("queens", "4 --unique"),
        ("queens", "1001"),
    ];
    for (kind, question) in questions {
        for extension in ["txt", "json", "csv", "tsv", "moves"] {
            shell.run(0, &format!("{kind} {question} --title Week-3 --output answer.{extension}"));
            assert!(
                shell.run(0, &format!("check {kind} answer.{extension}")).out.contains("\nvalid")
            );
        }
    }
    shell.write("wrong", "[[9,6,3,0],[4,1,8,11],[7,10,5,0]]");
    let verdict = shell.json(1, "check tour wrong");
    assert!(
        verdict["status"] == "invalid"
            && verdict["faults"][1].is_string()
            && verdict["read_as"].is_string()
    );
}

#[test]
fn a_limit_is_reported_as_stopped() {
    let shell = Shell::new();
    assert_eq!(shell.json(3, "queens 26 --count --time-limit 0")["status"], "stopped");
    assert_eq!(shell.json(3, "tour 8 --closed --count --memory-limit 1MB")["status"], "stopped");
    let list = shell.run(3, "queens 16 --all --time-limit 0.2 --format json").out;
    assert!(list.lines().last().unwrap().starts_with(r#"{"status":"stopped""#));
}

#[test]
fn animations() {
    let shell = Shell::new();
    let frames = shell.run(0, "queens 4 --method backtrack --animate --delay 0").out;
    assert_eq!(frames.split("\n\n").count(), 14);
    assert!(frames.ends_with(". Q . .\n. . . Q\nQ . . .\n. . Q .\n"));
    shell.run(1, "queens 3 --method backtrack --animate --delay 0");
    shell.run(1, "tour 4 --method warnsdorff --animate --format svg");
    let cut = shell.run(3, "tour --method backtrack --animate --max-frames 30 --format svg");
    assert!(
        cut.err.contains("30 frames")
            && cut.out.contains("<animate")
            && cut.out.ends_with("</svg>\n")
    );
    shell.run(0, "queens 4 --output queens.gif");
    assert!(shell.read("queens.gif").starts_with("GIF89a"));
}
