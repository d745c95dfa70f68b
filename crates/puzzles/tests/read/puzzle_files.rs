//! Boards, clues, parameters and regions.

use puzzles::read::{Form, ReadError, Reader};
use puzzles::{KnightsTour, Queens};

use crate::refusal;

#[test]
fn one_board_in_many_peoples_marks() {
    let wanted = KnightsTour::new((3, 4)).start((0, 1)).holes([(0, 0), (1, 2)]);
    let shapes = [
        "#S..\n..#.\n....",
        "# a comment\n# S . .\n. . # .\n. . . .",
        "xs..\n..x.\n....",
        ".sxx\nxx.x\nxxxx",
        ".100\n00.0\n0000",
        "0S11\n1101\n1111",
        " 100\n00 0\n0000",
        "  1 0 0\n0 0   0\n0 0 0 0",
        "-1,1,0,0\n0,0,-1,0\n0,0,0,0",
        ",1,0,0\n0,0,,0\n0,0,0,0",
    ];
    for shape in shapes {
        assert_eq!(
            Reader::new().tour_board(shape).map(|r| r.into_puzzle()),
            Ok(wanted.clone()),
            "{shape}"
        );
    }
    let giraffe = Reader::new().leaper((1, 4)).tour_board(shapes[0]).unwrap();
    assert_eq!(giraffe.into_puzzle(), wanted.leaper((1, 4)));
}

#[test]
fn x_and_dot_in_like_numbers_are_an_ambiguity() {
    let text = "sx..\nxx..\nx.x.";
    let Err(ReadError::Ambiguous { forms, .. }) = Reader::new().tour_board(text) else { panic!() };
    let holes =
        |form| Reader::new().form(form).tour_board(text).unwrap().puzzle().hole_squares().len();
    assert_eq!(forms.map(|form| (form, holes(form))), [(Form::XFree, 6), (Form::XHole, 5)]);

    let guessed = Reader::new().tour_board("sxx\nx.x\nxxx").unwrap();
    assert!(guessed.read_as().ends_with("(for the other way round, use --read-as x-hole)"));
}

#[test]
fn one_table_of_clues_in_many_peoples_marks() {
    let wanted = KnightsTour::new((4, 4)).start((0, 0)).clues([((2, 2), 10)]);
    let shapes = [
        "01 00 00 00\n00 00 00 00\n00 00 10 00\n00 00 00 00",
        "1 . . .\n. . . .\n. . 10 .\n. . . .",
        "0 _ _ _\n_ _ _ _\n_ _ 9 _\n_ _ _ _",
        " 1 -- -- --\n-- -- -- --\n-- -- 10 --\n-- -- -- --",
        "1,,,\n,,,\n,,10,\n,,,",
        "|1| | | |\n| | | | |\n| | |10| |\n| | | | |",
        "[[1,null,null,null],[null,null,null,null],[null,null,10,null],[null,null,null,null]]",
    ];
    for shape in shapes {
        assert_eq!(
            Reader::new().tour_clues(shape).map(|r| r.into_puzzle()),
            Ok(wanted.clone()),
            "{shape}"
        );
    }
    let lone_zero = Reader::new().tour_clues("0 3 6 9\n11 8 1 4\n2 5 10 7");
    assert!(matches!(lone_zero, Err(ReadError::Ambiguous { .. })));
}

#[test]
fn no_row_of_a_board_is_passed_over_in_silence() {
    let refusal = |text| refusal(Reader::new().tour_board(text));
    assert_eq!(
        refusal("S..\n.#\n..."),
        "line 2: this row has length 2, and the others have length 3; make them all as long, \
         with `#` for each square that is left out"
    );
    assert_eq!(refusal("S..\n.Z.\n..."), "line 2: \"Z\" is not a known mark");
    assert!(refusal("HH..HH\n......\n......").starts_with("line 1: \"HH..HH\" is not"));
    assert!(refusal("....\n....\nor\n....\n....").starts_with("line 4: a second board"));
    assert_eq!(refusal("S..\n..S"), "line 2: the board has more than one start");
}

#[test]
fn queens_boards() {
    let read = |text| Reader::new().queens_board(text).map(|reading| reading.into_puzzle());
    let given = Queens::new(4).place([(0, 1)]);
    for shape in
        ["1Q2/4/4/4", "0100\n0000\n0000\n0000", "$ mine\nletting n be 4\nletting init be [\n[0,1]]"]
    {
        assert_eq!(read(shape), Ok(given.clone()), "{shape}");
    }
    let both = "letting n = 4\nletting init = [[0,1]]\nletting blocks = [[3,3]]";
    for shape in [".Q..\n....\n..#.\n....", "_q__\n____\n__x_\n____", both] {
        assert_eq!(read(shape), Ok(given.clone().block([(2, 2)])), "{shape}");
    }
    assert_eq!(
        refusal(read("letting n = 4\nletting blocks = [[0,1]]")),
        "line 2: (0,1) is off the 4x4 board: `blocks` counts from 1",
    );
    assert!(refusal(read("letting n = 4\nletting walls = [[0,1]]")).contains("\"walls\""));
    assert!(matches!(read("....\n...."), Err(ReadError::NotSquare { .. })));
}

#[test]
fn regions_in_many_shapes() {
    let shapes = [
        "AABB/AABB/CCDD/CCDD",
        "Game\nAABB\nAABB\nCCDD\nCCDD\nEnjoy",
        "aABB\nAAbB\nCcDD\nCCDd",
        "1122\n1122\n3344\n3344",
        "[[0,0,1,1],[0,0,1,1],[2,2,3,3],[2,2,3,3]]",
        "4 AABB\n3 AABB\n2 CCDD\n1 CCDD\n  abcd",
        "🟥🟥🟦🟦\n🟥🟥🟦🟦\n🟩🟩⬜⬜\n🟩🟩⬜⬜",
        "red red blue blue\nred red blue blue\ntan tan pink pink\ntan tan pink pink",
        r#"{"status":"solved","n":4,"regions":["AABB","AABB","CCDD","CCDD"],"columns":[1,3,0,2]}"#,
    ];
    for shape in shapes {
        let puzzle = Reader::new().regions(shape).map(|reading| reading.puzzle().to_string());
        assert_eq!(puzzle.as_deref(), Ok("AABB\nAABB\nCCDD\nCCDD"), "{shape}");
    }
    let refusal = |text| refusal(Reader::new().regions(text));
    assert!(refusal("AABB\nAAB\nCCDD\nCCDD").starts_with("line 2: this row has length 3"));
    assert!(refusal("AABB\nAABB\nCCDD\nCCDE").ends_with("this one has 5"));
    assert!(refusal("AABB\nAABB\nCCDD\nCCDD\nCCDD").contains("5x4"));
}

#[test]
fn a_line_of_dots_is_a_row_unless_the_board_has_none() {
    let size = |text| Reader::new().tour_board(text).unwrap().puzzle().size().to_string();
    assert_eq!(
        [size("....."), size(" ..\n....\n .."), size("sxxx\nxxxx\n\n...")],
        ["1x5", "3x4", "2x4"]
    );
}
