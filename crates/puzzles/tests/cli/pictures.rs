//! Sheets, games in progress and the classroom's stages.

use serde_json::json;

use crate::Shell;

fn classed(svg: &str, class: &str) -> usize {
    svg.matches(&format!("class=\"{class}\"")).count()
}

#[test]
fn a_list_of_pictures_is_one_sheet_up_to_a_limit() {
    let shell = Shell::new();
    let svg = shell.run(0, "queens 8 --fundamental --all --format svg --title Twelve").out;
    assert_eq!(["frame", "piece", "title"].map(|class| classed(&svg, class)), [12, 96, 1]);
    assert_eq!(svg.matches("<svg").count(), 1);
    shell.run(0, "tour 3x4 --all --output all.gif");
    assert!(shell.read("all.gif").starts_with("GIF89a"));
    shell.refuses("queens 30 --all --format svg", "squares on a sheet");
    shell.refuses("queens 12 --all --format svg", "boards on a sheet");
    shell.run(1, "queens 3 --all --output none.svg");
    assert!(!shell.path("none.svg").exists());
}

#[test]
fn the_stages_of_the_exercise_claim_no_solution() {
    let shell = Shell::new();
    let stage = |avoid| shell.json(0, &format!("queens 4 --method backtrack --avoid {avoid}"));
    assert_eq!(stage("nothing"), json!({"status": "placed", "columns": [0, 0, 0, 0]}));
    assert_eq!(stage("columns"), json!({"status": "placed", "columns": [0, 1, 2, 3]}));
    assert_eq!(stage("attacks")["status"], "solved");
    let frames = shell.run(0, "queens 2 --method backtrack --avoid nothing --animate --delay 0");
    assert!(frames.out.ends_with("Q .\nQ .\n"));
    shell.refuses("queens 4 --method backtrack --avoid columns --all", "--avoid attacks");
}

#[test]
fn stats_go_with_the_answer_or_after_a_list() {
    let shell = Shell::new();
    let text = shell.run(0, "queens 8 --method backtrack --stats").out;
    assert!(text.ends_with("\n113 placements, 105 take-backs\n"));
    let answer = shell.json(1, "queens 3 --method backtrack --stats");
    assert_eq!([&answer["placements"], &answer["take_backs"]], [5, 5]);
    let list = shell.run(0, "queens 4 --method backtrack --all --stats --format json").out;
    assert_eq!(
        list.lines().nth(2),
        Some(r#"{"status":"tallied","placements":16,"take_backs":16}"#)
    );
    assert_eq!(shell.json(0, "tour 8 --method warnsdorff --stats")["placements"], 64);
    shell.run(3, "queens 40 --method backtrack --stats --time-limit 0.1");
}

#[test]
fn skipping_steps_lets_an_animation_reach_its_solution() {
    let (shell, search) = (Shell::new(), "queens 8 --method backtrack --animate --delay 0");
    shell.run(3, &format!("{search} --max-frames 20"));
    let frames = shell.run(0, &format!("{search} --max-frames 20 --skip-steps")).out;
    assert!(frames.ends_with(&shell.run(0, "queens 8 --method backtrack").out));
    assert!((10..=20).contains(&frames.split("\n\n").count()));
}

#[test]
fn an_explanation_skips_no_step_and_does_not_offer_to() {
    let (shell, lesson) = (Shell::new(), "queens 4 --place 0,1 --explain --animate --delay 0");
    shell.refuses(&format!("{lesson} --skip-steps"), "raise --max-frames");
    let message = shell.run(3, &format!("{lesson} --max-frames 2")).err;
    assert!(message.contains("--max-frames") && !message.contains("--skip-steps"), "{message}");
}

#[test]
fn a_hint_and_given_numbers_are_drawn() {
    let shell = Shell::new();
    let hint = shell.run(0, "tour 5 --after 0,0 1,2 --hint --format svg").out;
    assert_eq!(["result", "caption"].map(|class| classed(&hint, class)), [1, 1]);
    shell.write("clues.txt", "1 0 0 0\n0 0 0 0\n0 6 0 0\n");
    let solved = shell.run(0, "tour --clues clues.txt --format svg --show numbers").out;
    assert_eq!(["number given", "path"].map(|class| classed(&solved, class)), [2, 0]);
}

#[test]
fn a_check_draws_each_answer_as_written_with_its_faults() {
    let shell = Shell::new();
    shell.write("tour.txt", "0 3 6 9\n7 10 1 4\n2 5 11 8\n");
    let svg = shell.run(1, "check tour tour.txt --format svg").out;
    assert_eq!(["number", "fault"].map(|class| classed(&svg, class)), [12, 5]);
    assert!(svg.contains(">0</text>") && !svg.contains(">12</text>") && svg.contains("invalid: "));
    shell.run(1, "check tour tour.txt --size 3x3 --output small.svg");
    shell.run(1, "check tour tour.txt --size 5x5 --output large.gif");

    shell.write("queens.txt", "[1, 3, 0, 2]\n[1, 3, 0, 0]\n");
    shell.write("board.txt", "Q . . .\n. . . Q\n. Q . .\n. . Q .\n");
    for size in [3, 5] {
        shell.run(1, &format!("check queens board.txt --size {size} --output other.svg"));
    }
    let svg = shell.run(1, "check queens queens.txt --format svg").out;
    assert_eq!(["frame", "piece", "fault"].map(|class| classed(&svg, class)), [2, 8, 2]);
}

#[test]
fn a_sheet_of_puzzles_comes_with_or_without_its_answers() {
    let (shell, sheet) = (Shell::new(), "regions --generate 6 --number 6 --format svg");
    let [blank, key] = ["", "--answers"].map(|flag| shell.run(0, &format!("{sheet} {flag}")).out);
    assert_eq!([&blank, &key].map(|svg| classed(svg, "piece")), [0, 36]);
    let squares =
        |svg: &str| svg.lines().filter(|line| line.contains("region-")).collect::<String>();
    assert_eq!((classed(&key, "frame"), squares(&blank)), (6, squares(&key)));
}

#[test]
fn an_explanation_is_animated_with_its_sentences() {
    let shell = Shell::new();
    shell.run(0, "regions --generate 6 --level expert --output puzzle.txt");
    let told = shell.run(0, "regions puzzle.txt --explain").out;
    let frames = shell.run(0, "regions puzzle.txt --explain --animate --delay 0").out;
    let (_legend, sentences) = told.split_once("\n\n").unwrap();
    assert!(sentences.lines().any(|link| link.starts_with("  ")));
    assert!(sentences.lines().all(|sentence| frames.contains(sentence.trim())));
    let last = frames.rsplit("\n\n").next().unwrap().replace('x', ".");
    assert_eq!(last, shell.run(0, "regions puzzle.txt").out);
    let svg = shell.run(0, "regions puzzle.txt --explain --animate --format svg").out;
    assert!(svg.contains("<animate") && classed(&svg, "reason") > 0);
}
