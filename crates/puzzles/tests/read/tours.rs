//! The shapes of a claimed tour.

use puzzles::read::{Form, ReadError, Reader};
use puzzles::{KnightsTour, Marks, Numbering, Size};

use crate::{only, refusal, sentences};

const TABLE: &str = "1 4 7 10\n12 9 2 5\n3 6 11 8";
const NAMES: &str = "a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2";
const PAIRS: &str = "0,0 1,2 2,0 0,1 1,3 2,1 0,2 2,3 1,1 0,3 2,2 1,0";

fn faults(reader: &Reader, text: &str) -> Vec<String> {
    sentences(only(reader.tours(text)).report().faults())
}

#[test]
fn one_tour_in_many_shapes() {
    let numbered = |line: fn(usize, &str) -> String| {
        PAIRS.split(' ').zip(1..).map(|(pair, step)| line(step, pair)).collect::<String>()
    };
    let names: Vec<&str> = NAMES.split(' ').collect();
    let shapes = [
        NAMES,
        PAIRS,
        "array([[ 1.,  4.,  7., 10.],\n [12.,  9.,  2.,  5.],\n [ 3.,  6., 11.,  8.]], dtype=float32)",
        "[[ 1  4  7 10]\n [12  9  2  5]\n [ 3  6 11  8]]",
        "int[][] board = {{1,4,7,10},{12,9,2,5},{3,6,11,8}};",
        r#"{"rows": 3, "board": [[1,4,7,10],[12,9,2,5],[3,6,11,8]]}"#,
        "[ 1][ 4][ 7][10]\n[12][ 9][ 2][ 5]\n[ 3][ 6][11][ 8]",
        "| |a|b|c|d|\n|-|-|-|-|-|\n|3|1|4|7|10|\n|2|12|9|2|5|\n|1|3|6|11|8|",
        "3 | 1 4 7 10 | 3\n2 | 12 9 2 5 | 2\n1 | 3 6 11 8 | 1",
        ",0,1,2,3\n0,1,4,7,10\n1,12,9,2,5\n2,3,6,11,8",
        "+--+--+--+--+\n| 1| 4| 7|10|\n+--+--+--+--+\n|12| 9| 2| 5|\n+--+--+--+--+\n| 3| 6|11| 8|",
        "Row 0: 1 4 7 10\nRow 1: 12 9 2 5\nRow 2: 3 6 11 8",
        "a: 1 4 7 10\nb: 12 9 2 5\nc: 3 6 11 8",
        "3 4\n1 4 7 10\n12 9 2 5\n3 6 11 8\n\n12",
        "\"１\",\"4.0\",\"7\",\"1.0E+01\",\n12,9,2,5,\n3,6,11,8,\n,,,,",
        &TABLE.replace(' ', "\t\t"),
        &NAMES.replace(' ', "-"),
        &NAMES.replace(' ', " → "),
        &format!("Path: {NAMES}."),
        &format!("Q1\n{NAMES}"),
        &format!("=SUM(A1:B2)\n{NAMES}"),
        &names.windows(2).map(|pair| pair.concat() + " ").collect::<String>(),
        &names.iter().zip(1..).map(|(name, step)| format!("{step}.♘{name} ")).collect::<String>(),
        &numbered(|step, pair| format!("Step {step}: ({pair})\n")),
        &numbered(|step, pair| format!("{step}. [{pair}]\n")),
        &numbered(|step, pair| format!("{step},{pair}\n")),
        &format!("{{\n  \"path\": [\n{}  ]\n}}", numbered(|_, pair| format!("    [{pair}],\n"))),
    ];
    let wanted = only(Reader::new().tours(TABLE));
    for shape in shapes {
        let claim = only(Reader::new().tours(shape));
        assert!(claim.report().is_valid(), "{shape}");
        assert_eq!(claim.squares(), wanted.squares(), "{shape}");
    }
    let flat = only(Reader::new().size((3, 4)).tours(TABLE.replace('\n', " ")));
    assert_eq!(flat.squares(), wanted.squares());
}

/// The squares of a 3x4 table in reading order, each written by `pattern`.
fn in_board_order(table: &str, pattern: &str) -> String {
    let write = |(index, step): (usize, &str)| {
        let (row, col) = (index / 4, index % 4);
        let name = Size::new(3, 4).square_name((row, col)).unwrap().to_string();
        let fields = [("$i", index), ("$r", row), ("$c", col)].map(|(it, n)| (it, n.to_string()));
        let fields = fields.into_iter().chain([("$s", step.into()), ("$n", name)]);
        fields.fold(pattern.to_owned(), |text, (field, value)| text.replace(field, &value))
    };
    table.split_whitespace().enumerate().map(write).collect()
}

#[test]
fn squares_with_step_numbers_may_come_in_any_order() {
    let shapes = [
        ["row,col,step\n", "$r,$c,$s\n", ""],
        ["Tour 1\n", "$s $r $c\n", ""],
        [",step,row,col\n", "$i,$s,$r,$c\n", ""],
        ["square;step\n", "$n;$s\n", ""],
        ["", "$s. $n\n", ""],
        ["Solution 3: {", "($r, $c): $s, ", "}"],
        ["", "visit($r,$c,$s) ", ""],
        ["[\n", "{\n\"step\": $s,\n\"row\": $r,\n\"col\": $c\n},\n", "]"],
    ];
    let wanted = only(Reader::new().tours(TABLE));
    for [before, each, after] in shapes {
        let text = |table| format!("{before}{}{after}", in_board_order(table, each));
        let claim = only(Reader::new().tours(text(TABLE)));
        assert_eq!(claim.squares(), wanted.squares(), "{each}");
        assert!(claim.read_as().ends_with("in the order of their step numbers"), "{each}");
        assert!(claim.passed_over().iter().all(|lines| *lines.end() == 1), "{each}");
        let swapped = faults(&Reader::new(), &text("1 4 7 10 11 9 2 5 3 6 12 8"));
        assert!(swapped.len() == 1 && swapped[0].starts_with("11 at "), "{each}: {swapped:?}");
    }
}

#[test]
fn numbered_lists_stand_apart_and_a_row_of_another_shape_is_named() {
    let list = in_board_order(TABLE, "$r,$c,$s\n");
    let both = Reader::new().tours(format!("{list}\n{list}")).unwrap();
    assert!(both.len() == 2 && both.iter().all(|claim| claim.report().is_valid()));
    for (damaged, line) in [(format!("-,-,-\n{list}"), 1), (list.replace("1,1,9", "1,1"), 6)] {
        let message = refusal(Reader::new().tours(damaged));
        assert!(message.starts_with(&format!("line {line}:")), "{message}");
    }
}

#[test]
fn a_repeated_number_and_a_missing_one_are_both_named() {
    assert_eq!(
        faults(&Reader::new(), "[[9,6,3,0],[4,1,8,11],[7,10,5,0]]"),
        ["0 is there twice, at d3 and d1", "2 is missing"],
    );
}

#[test]
fn zero_is_the_first_step_or_an_unvisited_square() {
    let reader = Reader::new();
    assert!(faults(&reader, "0 3 6 9\n11 8 1 4\n2 5 10 7").is_empty());
    let one_short = "1 4 7 10\n0 9 2 5\n3 6 11 8";
    assert_eq!(faults(&reader, one_short), ["12 is missing", "a2 is never visited"]);
    assert_eq!(faults(&reader, "0 3 -1 -1\n-1 -1 1 4\n2 5 -1 -1")[0], "6 to 11 are missing");
    assert_eq!(
        faults(&reader.clone().form(Form::TableFromZero), one_short),
        ["1 at a3 is not a knight's move from 0 at a2"],
    );
    assert!(faults(&reader.clone().form(Form::TableWithHoles), one_short).is_empty());
    let holey = KnightsTour::new((3, 4)).holes([(1, 0)]);
    for text in [one_short, "0 3 6 9\n0 8 1 4\n2 5 10 7"] {
        assert!(only(reader.tours_of(&holey, text)).report().is_valid(), "{text}");
    }
}

#[test]
fn a_blank_that_decides_the_verdict_is_an_ambiguity() {
    for text in ["1,4,7,10,\n,9,2,5,\n3,6,11,8,", " 1  4  7 10\n    9  2  5\n 3  6 11  8"] {
        assert_eq!(
            refusal(Reader::new().tours(text)),
            "line 1 is ambiguous: the tour is whole if the squares with no number are holes, and \
             not if they are unvisited; settle it with --read-as table-with-holes or --read-as \
             table-from-1",
        );
        assert!(faults(&Reader::new().form(Form::TableWithHoles), text).is_empty());
        let unvisited = faults(&Reader::new().form(Form::TableFromOne), text);
        assert_eq!(unvisited, ["12 is missing", "a2 is never visited"]);
    }
    let stuck = Reader::new().tours("1 - - -\n- - 2 -\n3 - - -");
    assert!(matches!(stuck, Err(ReadError::Ambiguous { .. })));
}

#[test]
fn pairs_that_are_right_only_the_other_way_round_are_an_ambiguity() {
    let reader = Reader::new().size((4, 3));
    let Err(ReadError::Ambiguous { forms, .. }) = reader.tours(PAIRS) else { panic!() };
    assert_eq!(forms, [Form::PairsFromZero, Form::XyFromZero]);
    assert_eq!(faults(&reader.clone().form(forms[0]), PAIRS)[0], "5 at (1,3) is off the 4x3 board");
    assert!(faults(&reader.form(forms[1]), PAIRS).is_empty());
}

#[test]
fn faults_name_squares_as_the_writer_did() {
    let reader = Reader::new().size((3, 4));
    assert_eq!(
        faults(&reader, "(1,1) (2,3) (3,4)")[0],
        "3 at (3,4) is not a knight's move from 2 at (2,3)",
    );
    assert_eq!(
        faults(&reader, "a3 c2 A4 e1")[..2],
        ["3 at a4 is off the 3x4 board", "4 at e1 is off the 3x4 board"],
    );
    assert_eq!(faults(&reader, "(0,0) (-1,2)")[0], "2 at (-1,2) is off the 3x4 board");
    assert_eq!(faults(&Reader::new().size((4, 3)), TABLE), ["the board is 3x4, not 4x3"]);
}

#[test]
fn a_move_must_leave_from_where_the_last_arrived() {
    let text = "1. Na3-c2 2. Nc2-a1 3. Nc1-b3 4. Nb3-d2";
    assert_eq!(faults(&Reader::new(), text)[0], "move 3 leaves c1, but the piece is on a1");
}

#[test]
fn a_claim_to_be_closed_is_checked() {
    let not_closed = ["the tour is not closed: its end a2 is not a knight's move from a3"];
    assert_eq!(faults(&Reader::new(), &format!("{NAMES} a3")), not_closed);
    let names = NAMES.replace(' ', "\",\"");
    let json = format!(r#"{{"closed":true,"path":["{names}"]}}"#);
    assert_eq!(faults(&Reader::new(), &json), not_closed);
}

#[test]
fn the_letter_of_the_knight_is_told_from_a_far_file() {
    let squares = |reader: Reader| only(reader.tours("na1 nb3")).squares()[0].col;
    assert_eq!(squares(Reader::new()), 0);
    assert_eq!(squares(Reader::new().size(Size::new(3, 400))), 364);
}

#[test]
fn several_tours_are_kept_apart() {
    let text = format!("{TABLE}\n\n{TABLE}\n\n{NAMES}\n{NAMES}\nLast\n{PAIRS}\nstopped: at 1 s\n");
    let claims = Reader::new().tours(text).unwrap();
    assert_eq!(claims.iter().map(|claim| claim.line()).collect::<Vec<_>>(), [1, 5, 9, 10, 12]);
    assert!(claims.iter().all(|claim| claim.report().is_valid()));
}

#[test]
fn a_text_that_cannot_be_read_gets_the_cause() {
    let refusal = |text| refusal(Reader::new().tours(text));
    assert_eq!(
        refusal("1 4 7 10\n12 9 2\n3 6 11 8"),
        "line 2: this row has length 3, and the others have length 4",
    );
    assert_eq!(
        refusal("n/a 4 7 10\n12 9 2 5\n3 6 11 8"),
        "line 1: \"n/a\" is not a number, a square or a known mark",
    );
    assert!(
        refusal("a3 c2 a1 b3 d2 b1\nc3 d1 b\x07 d3 c1 a2").starts_with(r#"line 2: "b\u{7}" is"#)
    );
    assert_eq!(refusal("[[1,4,7,10],\n[12,9,2,5],"), "line 1: a bracket opens and never closes");
    assert_eq!(refusal("\n{\"path\":[[0,0],"), "line 2: this JSON object never ends");
    for text in ["", "No solution\nCalls made: 1", r#"{"status":"impossible","reason":"1 2"}"#] {
        assert!(refusal(text).starts_with("the text holds no tour"), "{text}");
    }
}

#[test]
fn forms_print_and_parse_by_name() {
    for &form in Form::ALL {
        assert_eq!(form.to_string().to_uppercase().parse(), Ok(form));
    }
    assert!(
        "table".parse::<Form>().unwrap_err().to_string().contains("table-from-0, table-from-1")
    );
}

#[test]
fn marks_keep_the_writers_gaps_and_repeats() {
    let table = only(Reader::new().tours("0 . 4\n. 4 1"));
    assert_eq!(table.numbering(), Numbering::FromZero);
    assert_eq!(
        table.marks(),
        Marks::new().numbers([((0, 0), 1), ((1, 2), 2), ((0, 2), 5), ((1, 1), 5)])
    );
    let list = only(Reader::new().size((3, 4)).tours("a3 a9 a1 a3"));
    assert_eq!(list.marks(), Marks::new().numbers([((0, 0), 1), ((2, 0), 3), ((0, 0), 4)]));
    let whole = only(Reader::new().tours(NAMES));
    assert_eq!(whole.marks(), Marks::new().numbers(whole.squares().iter().copied().zip(1..)));
}
