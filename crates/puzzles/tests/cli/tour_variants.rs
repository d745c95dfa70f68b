//! Other pieces than the knight, and symmetry.

use serde_json::json;

use crate::Shell;

#[test]
fn a_piece_is_a_name_or_a_sum() {
    let shell = Shell::new();
    for king in ["king", "King", "0,1+1,1", "ferz+wazir", "(1,1)+(1,0)"] {
        assert_eq!(shell.run(0, &format!("tour 4 --leaper {king} --closed --count")).out, "2830\n");
    }
    assert_eq!(shell.json(0, "tour 3 --leaper king")["leapers"], json!([[0, 1], [1, 1]]));
    assert_eq!(shell.json(0, "tour 3 --leaper wazir")["leaper"], json!([0, 1]));
    shell.refuses("tour --leaper king+", "giraffe");
}

#[test]
fn hidato_is_solved_and_its_answer_checked() {
    let shell = Shell::new();
    let help = shell.run(0, "tour --help").out;
    assert!(help.contains("Hidato") && help.contains("Numbrix"));
    shell.write("hidato.txt", "1 0 3\n0 9 0\n0 6 0\n");
    for format in ["text", "json"] {
        shell.run(
            0,
            &format!(
                "tour --leaper king --clues hidato.txt --format {format} --output {format}.txt"
            ),
        );
        shell.run(0, &format!("check tour {format}.txt --leaper king"));
    }
    shell.run(0, "check tour json.txt");
    assert!(shell.run(1, "check tour text.txt").out.contains("is not a knight's move"));
}

#[test]
fn symmetric_and_fundamental_tours() {
    let shell = Shell::new();
    assert_eq!(shell.run(0, "tour 6 --closed --fundamental --count").out, "1245\n");
    let listed =
        shell.run(0, "tour 6 --closed --symmetric quarter --fundamental --all --format json");
    assert_eq!(listed.out.lines().count(), 5);
    assert!(shell.run(1, "tour 8 --closed --symmetric quarter").out.contains("colour"));
    shell.refuses("tour 6 --closed --symmetric half --holes a1 a2", "breaks the symmetry");
    shell.refuses("tour 5 --fundamental --start a1", "cannot be combined");
}
