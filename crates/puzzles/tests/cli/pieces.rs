//! Variants of the queens, independence and domination.

use serde_json::json;

use crate::Shell;

#[test]
fn the_variants_of_queens_combine() {
    let shell = Shell::new();
    for (line, count) in [
        ("13 --toroidal", "4524"),
        ("1000 --toroidal", "0"),
        ("10 --leaper 1,2", "4"),
        ("10 --leaper knight --fundamental", "1"),
        ("12 --symmetric half", "80"),
        ("5 --toroidal --symmetric quarter --place b5", "1"),
    ] {
        assert_eq!(shell.run(0, &format!("queens {line} --count")).out.trim(), count, "{line}");
    }
    assert_eq!(shell.json(0, "queens 5 --toroidal")["columns"], json!([0, 2, 4, 1, 3]));
    for question in ["", "--all", "--unique"] {
        assert!(shell.run(1, &format!("queens 8 --toroidal {question}")).out.contains("Pólya"));
    }
}

#[test]
fn what_cannot_serve_a_variant_is_refused() {
    let shell = Shell::new();
    for flag in ["--shard 1/2", "--checkpoint run.json", "--count --record-format 1"] {
        shell.refuses(&format!("queens 7 --toroidal {flag}"), "toroidal queens cannot be combined");
    }
    assert!(!shell.path("run.json").exists());
    shell.refuses("queens 8 --symmetric half --method backtrack", "a classroom method");
    shell.refuses("queens 8 --leaper 1,2+1,3", "several leapers");
}

#[test]
fn an_answer_is_checked_by_the_rules_of_a_variant() {
    let shell = Shell::new();
    shell.run(0, "queens 11 --toroidal --leaper 1,2 --symmetric half --output all-three.txt");
    shell.run(0, "check queens all-three.txt --toroidal --leaper 1,2 --symmetric half");
    shell.run(0, "queens 8 --method backtrack --output classic.txt");
    shell.write("empty.txt", "........\n".repeat(8));
    shell.run(0, "check queens classic.txt");
    for (flags, fault) in [
        ("--toroidal", "wraps round"),
        ("--leaper knight --board empty.txt", "by a leap"),
        ("--symmetric half", "the turn takes"),
    ] {
        assert!(shell.run(1, &format!("check queens classic.txt {flags}")).out.contains(fault));
    }
    shell.write("mixed.jsonl", "{\"columns\":[1,3,0,2]}\n{\"columns\":[0,2,4,1,3]}\n");
    shell.refuses("check queens mixed.jsonl --toroidal", "different boards");
    shell.refuses("check tour classic.txt --toroidal", "only to a check of queens");
}

#[test]
fn pieces_are_placed_listed_and_counted() {
    let shell = Shell::new();
    assert_eq!(
        shell.json(0, "domination king 3x6"),
        json!({"status": "solved", "rows": 3, "cols": 6, "piece": "king", "squares": [[1, 1], [1, 4]]})
    );
    assert_eq!(shell.run(0, "independence rooks 2 --place a1").out, ". R\nR .\n");
    assert_eq!(shell.run(0, "domination knight 1x3 --block b1").out, "N # N\n");
    assert_eq!(shell.run(0, "independence queen --pieces 5 --count").out, "46736\n");
    assert_eq!(shell.run(0, "domination queen 6 --all --format json").out.lines().count(), 4);
    assert!(shell.run(1, "independence king --pieces 17 --all").out.contains("no more than 16"));
    assert_eq!(shell.json(3, "domination queen 20 --time-limit 0.05")["status"], "stopped");

    shell.run(0, "independence bishop 4 --output bishops.svg");
    shell.run(0, "independence bishop 4 --output bishops.gif");
    assert!(
        shell.read("bishops.svg").contains("<svg") && shell.read("bishops.gif").starts_with("GIF")
    );
    shell.refuses("independence pawn", "pawn's attacks");
    shell.refuses("independence knight --place a1 b3", "attack each other");
    shell.refuses("domination queen --count --output count.svg", "cannot be drawn");
}
