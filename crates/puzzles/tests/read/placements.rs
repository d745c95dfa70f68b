//! The shapes of a claimed placement.

use puzzles::read::{Form, ReadError, Reader};
use puzzles::{Marks, Queens};

use crate::{only, refusal, sentences};

fn columns(text: &str) -> Vec<Vec<usize>> {
    let claims = Reader::new().placements(text).unwrap_or_else(|error| panic!("{text}: {error}"));
    assert!(claims.iter().all(|claim| claim.report().is_valid()), "{text}");
    claims.iter().map(|claim| claim.squares().iter().map(|queen| queen.col).collect()).collect()
}

#[test]
fn one_placement_in_many_shapes() {
    let shapes = [
        "1302",
        "2413",
        "2\n4\n1\n3",
        "1 3 0\n2",
        "Solution 1: [1, 3, 0, 2]",
        "(0,1) (1,3) (2,0) (3,2)",
        "[[3,1],[1,2],[4,3],[2,4]]",
        "row,col,queen\n0,1,1\n1,3,2\n2,0,3\n3,2,4",
        "row,col,value\n0,1,1\n1,3,1\n2,0,1\n3,2,1",
        "Qb4, Qd3, Qa2, Qc1",
        "FEN: 1q2/3q/q3/2q1",
        "[FEN \"1Q2/3Q/Q3/2Q1 w - - 0 1\"]",
        ".Q../...Q/Q.../..Q.",
        "['.Q..',\n '...Q',\n 'Q...',\n '..Q.']",
        "0100\n0001\n1000\n0010",
        "0 1 0 0\n0 0 0 2\n3 0 0 0\n0 0 4 0",
        "- x - -\n- - - x\nx - - -\n- - x -",
        "X Q X X\nX X X Q\nQ X X X\nX X Q X",
        "__ Q __ __\n__ __ __ Q\nQ __ __ __\n__ __ Q __",
        "| |♕| | |\n| | | |♕|\n|♕| | | |\n| | |♕| |",
        ",Q,,\n,,,Q\nQ,,,\n,,Q,",
        "  0 1 2 3\n0 . Q . .\n1 . . . Q\n2 Q . . .\n3 . . Q .",
        "4 .Q..\n3 ...Q\n2 Q...\n1 ..Q.\n  abcd",
        "[[False,True,False,False],[False,False,False,True],\n\
          [True,False,False,False],[False,False,True,False]]",
        r#"{"status":"unique","columns":[1,3,0,2]}"#,
    ];
    for shape in shapes {
        assert_eq!(columns(shape), [[1, 3, 0, 2]], "{shape}");
    }
}

#[test]
fn several_placements_are_kept_apart() {
    let shapes = [
        "1 3 0 2\n2 0 3 1",
        "[[1,3,0,2],[2,0,3,1]]",
        "b4 d3 a2 c1\nc4 a3 d2 b1",
        "1Q2/3Q/Q3/2Q1\n2Q1/Q3/3Q/1Q2",
        ".Q..\n...Q\nQ...\n..Q.\n..Q.\nQ...\n...Q\n.Q..",
        "1 3 0 2\n\n..Q.\nQ...\n...Q\n.Q..",
        r#"{"status":"several","examples":[[1,3,0,2],[2,0,3,1]]}"#,
    ];
    for shape in shapes {
        assert_eq!(columns(shape), [[1, 3, 0, 2], [2, 0, 3, 1]], "{shape}");
    }
}

#[test]
fn wrong_columns_are_faults_in_the_writers_numbering() {
    let faults = |text| sentences(only(Reader::new().placements(text)).report().faults());
    assert_eq!(faults("1 1 1 1")[0], "(1,1) and (2,1) attack each other along a column");
    assert_eq!(faults("0 0 0 0")[0], "(0,0) and (1,0) attack each other along a column");
    assert_eq!(faults("1 3 9 0"), ["(2,9) is off the 4x4 board", "there is no queen in row 2"]);
    assert_eq!(faults("1 3 -1 -1"), ["there is no queen in rows 2 to 3"]);
    let small = only(Reader::new().size((5, 5)).placements("1Q2/3Q/Q3/2Q1"));
    assert_eq!(sentences(small.report().faults()), ["the board is 4x4, not 5x5"]);
}

#[test]
fn rows_or_columns_matter_only_on_a_marked_board() {
    let puzzle = Queens::new(4).place([(0, 2)]);
    let Err(ReadError::Ambiguous { forms, .. }) = Reader::new().placements_of(&puzzle, "2 4 1 3")
    else {
        panic!("both readings are plausible")
    };
    assert_eq!(forms, [Form::ColumnsFromOne, Form::RowsFromOne]);
    let read = |form| only(Reader::new().form(form).placements_of(&puzzle, "2 4 1 3"));
    assert_eq!(
        sentences(read(forms[0]).report().faults()),
        ["the given queen on (1,3) is missing"]
    );
    assert!(read(forms[1]).report().is_valid());
}

#[test]
fn a_text_that_cannot_be_read_gets_the_cause() {
    let refusal = |text| refusal(Reader::new().placements(text));
    assert_eq!(
        refusal("8/8/7/8/8/8/8/8"),
        "line 1: FEN rank 6 has 7 squares, and there are 8 ranks"
    );
    assert!(refusal("8/8/8/2Q14/8/8/8/8").contains("rank 5 has 17 squares"));
    assert!(refusal("8/8/8/2N14/8/8/8/8").contains("rank 5 has the piece N"));
    assert_eq!(refusal(".Q..\n...Q\nQ.Z.\n..Q."), "line 3: \"Z\" is not a known mark");
    assert!(refusal(".Q..\n...Q\nQ...").starts_with("line 1: the board is 3x4, but"));
    assert!(Reader::new().size((4, 5)).placements("1 3 0 2").is_err());
}

#[test]
fn json_brings_its_given_queens_and_blocked_squares() {
    let text = r#"{"status":"solved","n":4,"columns":[1,3,0,2],"given":[[0,2]],"blocked":[[1,1]]}"#;
    let puzzle = Queens::new(4).place([(0, 2)]).block([(1, 1)]);
    assert_eq!(Reader::new().queens_board(text).unwrap().puzzle(), &puzzle);
    let claims = Reader::new().placements(format!("{text}\n{{\"columns\":[1,3,0,2]}}")).unwrap();
    assert_eq!([claims[0].puzzle(), claims[1].puzzle()], [&puzzle, &Queens::new(4)]);
    assert_eq!(sentences(claims[0].report().faults()), ["the given queen on (0,2) is missing"]);
    assert_eq!(claims[1].marks(), Marks::new().queens([(0, 1), (1, 3), (2, 0), (3, 2)]));
}

#[test]
fn answers_to_region_puzzles_keep_their_rules() {
    let reader = Reader::new();
    // Two of these queens share a diagonal, and do not touch.
    let json = r#"{"regions":["AAAAA","BBBBB","CCCCC","DDDDD","EEEEE"],"columns":[1,3,0,4,2],"given":[[0,1]]}"#;
    assert!(!only(reader.placements("1 3 0 4 2")).report().is_valid());
    let claim = only(reader.region_placements(None, json));
    assert!(claim.report().is_valid());
    let puzzle = reader.regions(json).unwrap().into_puzzle();
    assert_eq!((claim.puzzle(), puzzle.given_queens().len()), (&puzzle, 1));
    let claims = reader.region_placements(Some(&puzzle), "b5 d4 a3 e2 c1\n\n1 2 0 4 3").unwrap();
    assert_eq!([0, 1].map(|index| claims[index].report().is_valid()), [true, false]);
    assert!(refusal(reader.region_placements(None, "1 3 0 4 2")).contains("--board"));
}
