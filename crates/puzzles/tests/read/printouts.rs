//! What programs print, and how boards stand in source code.

use std::fmt::Debug;

use puzzles::read::{Form, ReadError, Reader};
use puzzles::{KnightsTour, Queens};

/// Reports every text that is read otherwise, and not just the first.
#[track_caller]
fn all_give<T: Debug + PartialEq>(
    texts: &[&str],
    wanted: T,
    read: impl Fn(&str) -> Result<T, ReadError>,
) {
    let outcomes = texts.iter().map(|text| (text, read(text)));
    let wrong = outcomes.filter(|(_, outcome)| outcome.as_ref() != Ok(&wanted));
    let wrong: String =
        wrong.map(|(text, outcome)| format!("\n{text}\n=> {outcome:?}\n")).collect();
    assert!(wrong.is_empty(), "{wrong}");
}

/// Each claim's verdict and columns.
fn placements(text: &str) -> Result<Vec<(bool, Vec<usize>)>, ReadError> {
    let claims = Reader::new().placements(text)?;
    Ok(claims
        .iter()
        .map(|c| (c.report().is_valid(), c.squares().iter().map(|q| q.col).collect()))
        .collect())
}

#[test]
fn one_placement() {
    let texts = [
        "Vector(1, 3, 0, 2)",
        "List((0,1), (1,3), (2,0), (3,2))",
        "Qs = [2,4,1,3] ;\nfalse.",
        "?- queens(4, S).\nS = [1/2, 2/4, 3/1, 4/3] .",
        "[1-2,2-4,3-1,4-3]",
        "[\"0100\", \"0001\", \"1000\", \"0010\"]\n\n2025",
        "[2,4,1,3]\ntrue .",
        "2 4 1 3\n...",
        "{0: 1, 1: 3, 2: 0, 3: 2}",
        "q = array1d(1..4, [2, 4, 1, 3]);\n----------\n==========",
        "clingo version 5.4.0\nSolving...\nAnswer: 1\nqueen(3,1) queen(1,2) queen(4,3) queen(2,4)\nSATISFIABLE\n\nModels       : 1+\nTime         : 0.003s (Solving: 0.00s 1st Model: 0.00s)",
        "queen(1,2).\nqueen(2,4).\nqueen(3,1).\nqueen(4,3).",
        "Queen at (0, 1)\nQueen at (1, 3)\nQueen at (2, 0)\nQueen at (3, 2)",
        "Queen 1: row 1, column 2\nQueen 2: row 2, column 4\nQueen 3: row 3, column 1\nQueen 4: row 4, column 3",
        "Row 1: column 2\nRow 2: column 4\nRow 3: column 1\nRow 4: column 3",
        "[Pos { row: 0, col: 1 }, Pos { row: 1, col: 3 }, Pos { row: 2, col: 0 }, Pos { row: 3, col: 2 }]",
        r#"[{"col":1,"row":0},{"col":3,"row":1},{"col":0,"row":2},{"col":2,"row":3}]"#,
        "q[1] = 2\nq[2] = 4\nq[3] = 1\nq[4] = 3",
        "Q0 = 1\nQ1 = 3\nQ2 = 0\nQ3 = 2",
        "[1] 2 4 1 3",
        "#(1 3 0 2)",
        "- : int array = [|1; 3; 0; 2|]",
        "Solution 1 3 0 2",
        " 1    2 4 1 3",
        "1 3 0 2  // the first",
        "1 3 0 2 (valid)",
        "4\n1 3 0 2\n92",
        "row,col\n0,1\n1,3\n2,0\n3,2",
        "[1, 3, 0, 2]\n. Q . .\n. . . Q\nQ . . .\n. . Q .",
        ".Q..\n...Q\nQ...\n..Q.\n2 4 1 3",
        "2 4 1 3\n  a b c d\n4 . Q . .\n3 . . . Q\n2 Q . . .\n1 . . Q .",
        ". Q . . 4\n. . . Q 3\nQ . . . 2\n. . Q . 1\na b c d",
        "  d c b a\n1 . Q . . 1\n2 . . . Q 2\n3 Q . . . 3\n4 . . Q . 4\n  d c b a",
        " _ _ _ _\n|_|Q|_|_|\n|_|_|_|Q|\n|Q|_|_|_|\n|_|_|Q|_|",
        "_________\n|_|Q|_|_|\n|_|_|_|Q|\n|Q|_|_|_|\n|_|_|Q|_|",
        "+---+---+---+---+\n|   |#Q#|   |###|\n+---+---+---+---+\n|###|   |###| Q |\n+---+---+---+---+\n| Q |###|   |###|\n+---+---+---+---+\n|###|   |#Q#|   |\n+---+---+---+---+",
        "|:::| Q |:::|   |\n|   |:::|   |:Q:|\n|:Q:|   |:::|   |\n|   |:::| Q |:::|",
        "░░ Q ░░ .\n. ░░ . Q\nQ . ░░ .\n. ░░ Q ░░",
        "[ ][Q][ ][ ]\n[ ][ ][ ][Q]\n[Q][ ][ ][ ]\n[ ][ ][Q][ ]",
        "No. 1\n-----\n-Q--\n---Q\nQ---\n--Q-",
        "**********\n.Q..\n...Q\nQ...\n..Q.\n**********",
        ".Q..\n...Q\nQ...\n..Q.\n...",
        "[.Q.., ...Q, Q..., ..Q.]",
        r#""board": ".Q..\n...Q\nQ...\n..Q.\n""#,
        "[\". Q . .\",\n \". . . Q\",\n \"Q . . .\",\n \". . Q .\"]",
        "4×4 Matrix{Int64}:\n 0  1  0  0\n 0  0  0  1\n 1  0  0  0\n 0  0  1  0",
        "ans =\n\n     0     1     0     0\n     0     0     0     1\n     1     0     0     0\n     0     0     1     0\n",
        "[0 1 0 0; 0 0 0 1; 1 0 0 0; 0 0 1 0]",
        "     [,1] [,2] [,3] [,4]\n[1,] \".\"  \"Q\"  \".\"  \".\" \n[2,] \".\"  \".\"  \".\"  \"Q\" \n[3,] \"Q\"  \".\"  \".\"  \".\" \n[4,] \".\"  \".\"  \"Q\"  \".\" ",
        "[['.', 'Q', '.', '.'], ['.', '.', '.', 'Q'], ['Q', '.', '.', '.'], ['.', '.', 'Q', '.']]",
        "{'n': 4, 'columns': [1, 3, 0, 2]}",
        r#"{"n": 4, "Columns": (1, 3, 0, 2,), note: "loose",}"#,
        r#"{"\u0063olumns": [1, 3, 0, 2]}"#,
        r#"{"status": "ok", "queens": [1, 3, 0, 2]}"#,
        "Solution 2/2\n1Q2/3Q/Q3/2Q1",
        "Path: b4-d3-a2-c1",
        "1\nPath: b4-d3-a2-c1",
        " Q\n   Q\nQ\n  Q",
        "b = \" Q  \" +\n \"   Q\" +\n \"Q   \" +\n \"  Q \";",
        "Solution 1  2 4 1 3\ntrue",
        "Sizes 5 6 7 8\n1 3 0 2",
        "2 3\n(0,1) (1,3) (2,0) (3,2)\n2025",
        "[[' ', 'Q', ' ', ' '], [' ', ' ', ' ', 'Q'], ['Q', ' ', ' ', ' '], [' ', ' ', 'Q', ' ']]",
        "[2, 4, 1, 3]\nTrue",
        ".Q..\n...Q\nQ...\n..Q.\nNone",
        ". # . .\n. . . #\n# . . .\n. . # .",
        "=Q==\n===Q\nQ===\n==Q=",
        "4\n2\n4\n1\n3",
        "4\nQueen 3: 0\nQueen 1: 1\nQueen 2: 3\nQueen 4: 2\n1",
        "x0=1 x1=3 x2=0 x3=2",
        "[Q_3 = 1,\n Q_1 = 2,\n Q_4 = 3,\n Q_2 = 4]",
        "Array\n(\n    [0] => 1\n    [1] => 3\n    [2] => 0\n    [3] => 2\n)",
        "x_0_0 = 0.0\nx_0_1 = 1.0\nx_1_3 = 1.0\nx_2_0 = 1.0\nx_2_1 = 0.0\nx_3_2 = 1.0\n1",
        "Solution 1: q1=2, q2=4, q3=1, q4=3",
        "Q0=1, Q1=3, Q2=0, Q3=2\nQ(4) = 2",
        "Q(3) = 0\nQ(4) = 2\n\n1 3 0 2",
        "t0 = 12\nt1 = 15\nq1 = 2\nq2 = 4\nq3 = 1\nq4 = 3",
        "count[0] = 1\ncount[1] = 0\n1\n3\n0\n2",
        "1 3 0 2\nx1=0 y1=0 x2=4 y2=4",
        "[0][1] [1][3] [2][0] [3][2]",
        "## [1] 2 4 1 3",
        "##      [,1] [,2] [,3] [,4]\n## [1,] 0 1 0 0\n## [2,] 0 0 0 1\n## [3,] 1 0 0 0\n## [4,] 0 0 1 0",
        "r1c2 r2c4 r3c1 r4c3",
        "0:1 1:3 2:0 3:2",
        "x,y\n0,1\n1,3\n2,0\n3,2",
        "row: 1 2 3 4\ncolumn: 2 4 1 3",
        "\"\",\"V1\",\"V2\",\"V3\",\"V4\"\n\"1\",0,1,0,0\n\"2\",0,0,0,1\n\"3\",1,0,0,0\n\"4\",0,0,1,0",
        ",Q,,,first row\n,,,Q,\nQ,,,,\n,,Q,,last row",
    ];
    all_give(&texts, vec![(true, vec![1, 3, 0, 2])], placements);
}

#[test]
fn two_placements() {
    let texts = [
        "1 2 4 1 3\n2 3 1 4 2",
        "#1 2 4 1 3\n#2 3 1 4 2",
        "Solution 1  2 4 1 3\nSolution 2  3 1 4 2\n2 solutions",
        "No. 1 2 4 1 3\nNo. 2 3 1 4 2",
        "1\n2 4 1 3\n2\n3 1 4 2",
        "1 2413\n2 3142",
        "q1=2, q2=4, q3=1, q4=3\nq1=3, q2=1, q3=4, q4=2",
        "q[0] = 1\nq[1] = 3\nq[2] = 0\nq[3] = 2\nq[0] = 2\nq[1] = 0\nq[2] = 3\nq[3] = 1",
        " 1 (2 4 1 3)\n 2 (3 1 4 2)",
        "1 3 0 2    2 0 3 1",
        "Qs = [2,4,1,3] ;\nQs = [3,1,4,2] ;\nfalse.",
        "[[1]]\n[1] 2 4 1 3\n\n[[2]]\n[1] 3 1 4 2",
        "1Q2/3Q/Q3/2Q1\n2 0 3 1",
        "r=0 c=1\nr=1 c=3\nr=2 c=0\nr=3 c=2\n\nr=0 c=2\nr=1 c=0\nr=2 c=3\nr=3 c=1",
        ".Q.. ..Q.\n...Q Q...\nQ... ...Q\n..Q. .Q..",
        ".Q.. | ..Q.\n...Q | Q...\nQ... | ...Q\n..Q. | .Q..",
        "First     Second\n. Q . .   . . Q .\n. . . Q   Q . . .\nQ . . .   . . . Q\n. . Q .   . Q . .",
        "0 1 0 0\t0 0 1 0\n0 0 0 1\t1 0 0 0\n1 0 0 0\t0 0 0 1\n0 0 1 0\t0 1 0 0",
        "+-------+  +-------+\n| |Q| | |  | | |Q| |\n| | | |Q|  |Q| | | |\n|Q| | | |  | | | |Q|\n| | |Q| |  | |Q| | |\n+-------+  +-------+",
        "  a b c d     a b c d\n4 . Q . .   4 . . Q .\n3 . . . Q   3 Q . . .\n2 Q . . .   2 . . . Q\n1 . . Q .   1 . Q . .",
        ".Q..\n...Q\nQ...\n..Q.\n********\n..Q.\nQ...\n...Q\n.Q..",
        "1\n.Q..\n...Q\nQ...\n..Q.\n2\n..Q.\nQ...\n...Q\n.Q..",
        "1 3 0 2\n.Q..\n...Q\nQ...\n..Q.\n\n2 0 3 1\n..Q.\nQ...\n...Q\n.Q..",
        r#"{"solutions": [{"id": 1, "queens": [1, 3, 0, 2]}, {"id": 2, "queens": [2, 0, 3, 1]}]}"#,
    ];
    all_give(&texts, vec![(true, vec![1, 3, 0, 2]), (true, vec![2, 0, 3, 1])], placements);
}

#[test]
fn a_wrong_answer_among_right_ones_is_reported_or_named() {
    let long = "2 5 1 4 7 0 6 3";
    for wrong in [
        "2 0 1 3",
        "[2, 0, 1]",
        "2 0 1",
        "2 0",
        "a1 b2 c3 d4",
        "2 0 1 3 oops",
        "Maybe 2 0 1 3",
        "2 0 ? 3 1 4",
    ] {
        for text in
            [format!("{wrong}\n{long}\n{long}\n{long}"), format!("{long}\n{long}\n{long}\n{wrong}")]
        {
            assert!(!placements(&text).is_ok_and(|all| all.iter().all(|one| one.0)), "{text}");
        }
    }
    for text in [
        "Solution 1: [1, 3, 0]\nSolution 2: [2, 0, 3, 1]",
        "1Q2/3Q/Q3/2Q1\n0 1 2 3",
        "{\"columns\": [1, 3, 0, 2]}\n\"columns\": [0, 1, 2, 3]}",
        "[1, 3, 0, 2]\nQ...\n.Q..\n..Q.\n...Q",
        "0 1 2 3 [1, 3, 0, 2]",
        "Path: b4-a3-d2-cZ\nNext\nPath: c4-a3-d2-b1",
        "[[1, 3, 0, 2], [2, NaN, 3, 1]]",
    ] {
        assert!(!placements(text).is_ok_and(|all| all.iter().all(|one| one.0)), "{text}");
    }
}

#[test]
fn a_stray_number_is_no_answer_beside_a_board_that_was_not_understood() {
    for (board, line) in [
        (".@..\n...@\n@...\n..@.", 5),
        ("Q + + +\n+ Q + +\n+ + Q +\n+ + + Q", 5),
        ("Placed on a1.\nPlaced on b2.\nPlaced on c3.\nPlaced on d4.", 5),
        ("0-3-1-4-2", 2),
        ("<0,0> <1,1> <2,2> <3,3>", 2),
    ] {
        for stray in ["1", "True", "Q"] {
            let error = placements(&format!("Result\n{board}\nDone\n{stray}")).unwrap_err();
            assert!(error.to_string().starts_with(&format!("line {line}:")), "{board}: {error}");
        }
    }
    all_give(&["N = 1\nSolution:\nQ\nDone.\nTime: 0.002s"], vec![(true, vec![0])], placements);
}

#[test]
fn other_codes_for_squares_are_refused_and_not_called_wrong() {
    for text in ["1 7 8 14", "12 24 31 43", "2 8 1 4"] {
        assert!(placements(text).unwrap_err().to_string().contains("too large to be columns"));
    }
    let axes = "x = [0,1,2,0,1,2,0,2,1,0,2,1]\ny = [0,2,0,1,3,1,2,3,1,3,2,0]";
    assert!(Reader::new().tours(axes).unwrap_err().to_string().contains("as pairs"));
}

#[test]
fn an_array_for_each_axis_is_refused_and_not_called_wrong() {
    for pattern in ["x[R] = R, y[R] = C\n", "xR=R yR=C\n", "row[R] = R\ncol[R] = C\n"] {
        let queen = |(row, col): (usize, &usize)| {
            pattern.replace('R', &row.to_string()).replace('C', &col.to_string())
        };
        let text: String = [1, 3, 0, 2].iter().enumerate().map(queen).collect();
        assert!(placements(&text).unwrap_err().to_string().contains("as pairs"), "{text}");
    }
}

#[test]
fn the_tenth_queens_label_is_no_square() {
    let columns = [0, 2, 5, 7, 9, 4, 8, 1, 3, 6];
    let line =
        |row: usize| format!("Q{} = {}{}\n", row + 1, (b'a' + columns[row]) as char, 10 - row);
    let text: String = (0..10).map(line).collect();
    assert_eq!(placements(&text), Ok(vec![(true, columns.map(usize::from).to_vec())]));
}

#[test]
fn a_number_above_numbered_squares_is_none_of_their_steps() {
    let steps = [[1, 4, 7, 10], [12, 9, 2, 5], [3, 6, 11, 8]];
    let lines = |line: fn(usize, usize, i32) -> String| -> String {
        (0..12).map(|at| line(at / 4, at % 4, steps[at / 4][at % 4])).collect()
    };
    let texts = [
        lines(|row, col, step| format!("b[{row}][{col}] = {step}\n")),
        lines(|row, col, step| format!("{}{} = {step}\n", (b'a' + col as u8) as char, 3 - row)),
        lines(|_, col, step| format!("{step:02}{}", if col < 3 { ':' } else { '\n' })),
    ];
    for text in texts {
        let claims = Reader::new().tours(format!("Exit code 0\n{text}")).unwrap();
        assert!(matches!(&claims[..], [claim] if claim.report().is_valid()), "{text}");
    }
}

#[test]
fn a_tour_by_the_indexes_of_its_squares() {
    let tour = KnightsTour::new((6, 6)).closed().solve().unwrap();
    let squares: Vec<_> = tour.iter().collect();
    let read = |reader: Reader, indexes: &[usize]| {
        let claim = reader.tours(format!("{indexes:?}")).unwrap().remove(0);
        (claim.report().faults().len(), claim.squares().to_vec())
    };
    for first in [0, 1] {
        let mut indexes: Vec<_> = squares.iter().map(|it| it.row * 6 + it.col + first).collect();
        assert_eq!(read(Reader::new(), &indexes), (0, squares.clone()));
        let as_table = Reader::new().form([Form::TableFromZero, Form::TableFromOne][first]);
        assert!(read(as_table, &indexes).0 > 20);
        indexes.push(indexes[0]);
        assert_eq!(read(Reader::new(), &indexes), (0, squares.clone()));
        indexes.swap(10, 11);
        assert_eq!(read(Reader::new(), &indexes).0, 2);
    }
}

#[test]
fn what_a_logger_puts_before_each_line_changes_nothing() {
    let stamps = [
        "2025/01/03 10:02:01 ",
        "[10:02:01] [INFO] ",
        "INFO:root:",
        "2025-01-03 10:02:01,123 - root - INFO - ",
        "10:02:01.120 [main] DEBUG org.example.Solver - ",
        "2025-01-03T10:02:01.1234567Z ",
        "[2025-01-03T10:02:01Z INFO  solver] ",
        "[main] INFO Solver - ",
        "03.01.2025 10:02:01 ",
        "[0.003s] ",
        "[   12.345678] ",
    ];
    for board in [". Q . .\n. . . Q\nQ . . .\n. . Q .", "- Q - -\n- - - Q\nQ - - -\n- - Q -"] {
        let logged =
            stamps.map(|it| format!("{it}Solved\n{board}").replace('\n', &format!("\n{it}")));
        all_give(
            &logged.each_ref().map(String::as_str),
            vec![(true, vec![1, 3, 0, 2])],
            placements,
        );
    }
}

#[test]
fn one_tour() {
    const PATH: [(usize, usize); 12] = [
        (0, 0),
        (1, 2),
        (2, 0),
        (0, 1),
        (1, 3),
        (2, 1),
        (0, 2),
        (2, 3),
        (1, 1),
        (0, 3),
        (2, 2),
        (1, 0),
    ];
    let listed = |form: &str| {
        let write = |(step, (row, col)): (usize, (usize, usize))| {
            form.replace('S', &step.to_string())
                .replace('R', &row.to_string())
                .replace('C', &col.to_string())
        };
        (1..).zip(PATH).map(write).collect::<String>()
    };
    let lists = [
        "Point(x=R, y=C), ",
        "java.awt.Point[x=R,y=C]\n",
        "(R . C) ",
        "{row: R, col: C},\n",
        "col C row R\n",
        "at(R,C).\n",
        "Move to (R, C)\n",
        "step S: row=R col=C\n",
        "{\"step\":S,\"x\":R,\"y\":C}\n",
        "path[S] = (R, C)\n",
        "R/C, ",
        "R-C ",
        "(np.int64(R), np.int64(C)), ",
        "board[R][C] = S\n",
        "[R][C] ",
        "rRcC ",
        "RC ",
    ]
    .map(listed);
    let tables = [
        "new int[][]{\n  new int[]{1, 4, 7, 10}, // top [first]\n  // middle\n  new int[]{12, 9, 2, 5},\n  new int[]{3, 6, 11, 8} /* 3 */\n};",
        "int b[3][4] = {\n  1, 4, 7, 10,\n  12, 9, 2, 5,\n  3, 6, 11, 8\n};",
        "a,b,c,d,remarks\n1,4,7,10,checked twice\n12,9,2,5,\n3,6,11,8,fine",
        "Q1\n3 4\n1 4 7 10\n12 9 2 5\n3 6 11 8",
        "listOf(1, 4, 7, 10),\nlistOf(12, 9, 2, 5),\nlistOf(3, 6, 11, 8)",
        "row(1,4,7,10).\nrow(12,9,2,5).\nrow(3,6,11,8).",
        "b[0] = [1, 4, 7, 10]\nb[1] = [12, 9, 2, 5]\nb[2] = [3, 6, 11, 8]",
        "board = [\n  [1, 4, 7, 10],  # rank 3\n  [12, 9, 2, 5],  # 2\n  [3, 6, 11, 8],\n]",
        "B = [1 4 7 10; 12 9 2 5; 3 6 11 8];",
        "[| 1, 4, 7, 10\n | 12, 9, 2, 5\n | 3, 6, 11, 8 |]",
        "  {1, 4, 7, 10},\n  {12, 9, 2, 5},\n  {3, 6, 11, 8}};",
        "1, 4, 7, 10,\n12, 9, 2, 5,\n3, 6, 11, 8};",
        "[\"1 4 7 10\", \"12 9 2 5\", \"3 6 11 8\"]",
        "    0  1   2   3\n0   1  4   7  10\n1  12  9   2   5\n2   3  6  11   8\n\n[3 rows x 4 columns]",
        " 1  4  7 10 | 3\n12  9  2  5 | 2\n 3  6 11  8 | 1\n a  b  c  d",
        " 1  4  7 10  a\n12  9  2  5  b\n 3  6 11  8  c",
        "line 1: 1 4 7 10\nline 2: 12 9 2 5\nline 3: 3 6 11 8",
        "*************\n 1  4  7 10\n12  9  2  5\n 3  6 11  8\n*************\n...",
        "Mon Jan 5 12:30:45 2025\n3 4\n0 0\n1 4 7 10\n12 9 2 5\n3 6 11 8\nyes .",
        r#"{"start": [0, 0], "board": [[1,4,7,10],[12,9,2,5],[3,6,11,8]]}"#,
    ];
    let texts: Vec<&str> = lists.iter().map(String::as_str).chain(tables).collect();
    let tours = |text: &str| {
        let claims = Reader::new().tours(text)?;
        Ok(claims.iter().map(|c| (c.report().is_valid(), c.squares().to_vec())).collect::<Vec<_>>())
    };
    let tour = (true, PATH.map(Into::into).to_vec());
    all_give(&texts, vec![tour.clone()], tours);
    let twice = [
        " 1  4  7 10     1  4  7 10\n12  9  2  5    12  9  2  5\n 3  6 11  8     3  6 11  8",
        "1 4 7 10\n12 9 2 5\n3 6 11 8\n--------\n1 4 7 10\n12 9 2 5\n3 6 11 8",
    ];
    all_give(&twice, vec![tour; 2], tours);
}

#[test]
fn one_board_to_tour() {
    let texts = [
        "String[] board = {\n  \"#S..\",\n  \"..#.\",\n  \"....\"};",
        "let board = [\"#S..\", \"..#.\", \"....\"];",
        "[\n  \"#S..\", // top\n  // \"####\",\n  \"..#.\",\n  \"....\"\n]",
        "vec![\n  \"#S..\".to_string(),\n  \"..#.\".to_string(),\n  \"....\".to_string(),\n]",
        "b = \" sxx\" +\n    \"xx x\" +\n    \"xxxx\";",
        "B := \"#S..\" &\n     \"..#.\" &\n     \"....\";",
        "b = (\"#S..\\n\"\n     \"..#.\\n\"\n     \"....\\n\")",
        "board = \"\"\"\n#S..\n..#.\n....\"\"\"",
        "const b = `#S..\n..#.\n....`;",
        "board := [][]int{\n\t{-1, 1, 0, 0},\n\t{0, 0, -1, 0},\n\t{0, 0, 0, 0},\n}",
        "int b[] = {\n -1, 1, 0, 0,\n 0, 0, -1, 0,\n 0, 0, 0, 0 };",
        "DATA \"#S..\"\nDATA \"..#.\"\nDATA \"....\"",
        r##"{"board": ["#S..", "..#.", "...."]}"##,
        "#S--\n--#-\n----",
        "+----+\n|#S--|\n|--#-|\n|----|\n+----+",
        "______\n#S..\n..#.\n....\n______",
        "#### Board\n# S . .\n. . # .\n. . . .",
        "3 4\n#S..\n..#.\n....",
        "4\n3 # S . .\n2 . . # .\n1 . . . .\n  a b c d",
        "7\n#S..\n..#.\n....\ntrue .",
        "**********\n#S..\n..#.\n....\n**********",
        "DATA #,S,.,.\nDATA .,.,#,.\nDATA .,.,.,.",
        "2025\n[# S . .; . . # .; . . . .]",
        "  0 1 2 3\n0   S 0 0\n1 0 0   0\n2 0 0 0 0",
        "### Board\n#S.. 3\n..#. 2\n.... 1\nabcd",
        "#S..  <- start here\n..#.\n....",
    ];
    let wanted = KnightsTour::new((3, 4)).start((0, 1)).holes([(0, 0), (1, 2)]);
    all_give(&texts, wanted, |text| Ok(Reader::new().tour_board(text)?.into_puzzle()));

    let two = Reader::new().tour_board("S...   S...\n....   ....\n....   ....").unwrap_err();
    assert!(two.to_string().contains("a second board"));
}

#[test]
fn a_size_is_no_row_of_a_board_with_blanks() {
    let board = "Sxxxxxx xxx\nxxxxx xxxxx\nx xxxxxxxxx\nxxxxxxxxxxx";
    let read = |text: &str| Ok(Reader::new().tour_board(text)?.into_puzzle());
    all_give(&[&format!("4 11\n{board}"), &format!("11\n{board}")], read(board).unwrap(), read);
}

#[test]
fn a_row_with_a_slip_or_cut_short_is_named() {
    for (text, line) in [
        ("S\t1\t1Z1\t1\n1\t1\t1\t1\t1\n1\t1\t1\t1\t1", "line 1:"),
        ("DATA S\nDATA .,.,.,.\nDATA .,.,.,.", "line 1:"),
    ] {
        assert!(
            Reader::new().tour_board(text).unwrap_err().to_string().starts_with(line),
            "{text}"
        );
    }
    let cut = Reader::new().tours("3  1  4\n2  8 11  2  5\n1  6  3  9 12\n   a  b  c  d");
    assert!(cut.unwrap_err().to_string().starts_with("line 1:"));
}

#[test]
fn a_title_as_long_as_a_row_leaves_a_wrong_answer_its_faults() {
    let board = (0..10).map(|row| format!("{}Q{}\n", ".".repeat(row), ".".repeat(9 - row)));
    let text = format!("Solving...\n{}", board.collect::<String>());
    assert_eq!(placements(&text), Ok(vec![(false, (0..10).collect())]));
}

#[test]
fn one_region_puzzle() {
    let texts = [
        "light blue,light blue,dark red,dark red\nlight blue,light blue,dark red,dark red\ntan,tan,old gold,old gold\ntan,tan,old gold,old gold",
        "const level = {\n  size: 4,\n  rows: [\n    \"AABB\",\n    \"AABB\",\n    \"CCDD\",\n    \"CCDD\"],\n  author: \"Ada\",\n};",
        "vec![\n vec![0, 0, 1, 1],\n vec![0, 0, 1, 1],\n vec![2, 2, 3, 3],\n vec![2, 2, 3, 3],\n]",
        "Level 3\n[1 1 2 2; 1 1 2 2; 3 3 4 4; 3 3 4 4]",
        "     [,1] [,2] [,3] [,4]\n[1,] A A B B\n[2,] A A B B\n[3,] C C D D\n[4,] C C D D",
        "[\"A A B B\", \"A A B B\", \"C C D D\", \"C C D D\"]",
        "A A B B 4\nA A B B 3\nC C D D 2\nC C D D 1\na b c d",
        "  A B C D\n1 A A B B\n2 A A B B\n3 C C D D\n4 C C D D",
        "4\n1 1 2 2\n1 1 2 2\n3 3 4 4\n3 3 4 4\n\nSolution: 2 4 1 3 5",
        "Level 12 of 80\nAABB\nAABB\nCCDD\nCCDD\n\nAnswer\n.Q..\n...Q\nQ...\n..Q.",
        r#"{"regions": ["\u0041ABB", "AABB", "CCDD", "CCDD"]}"#,
    ];
    let read = |text: &str| Ok(Reader::new().regions(text)?.puzzle().to_string());
    all_give(&texts, "AABB\nAABB\nCCDD\nCCDD".to_owned(), read);
    for between in ["\n", "\nNext\n\n", "\nLevel two\n"] {
        let error =
            read(&format!("AABB\nAABB\nCCDD\nCCDD\n{between}EEEF\nEFFF\nGGHH\nGGHH")).unwrap_err();
        assert!(error.to_string().contains("a second board"), "{error}");
    }
}

#[test]
fn excluded_diagonals() {
    let read = |text: &str| Ok(Reader::new().queens_board(text)?.into_puzzle());
    let texts = [
        "n = 4\nnumdiags = 2\ndiags = [[1, 1], [1, 0]]",
        "n = 4;diags = {(1, 1), (1, 0)};",
        "language ESSENCE' 1.0\nletting n be 4\nletting diags\n  be [[1, 1; int(1..2)], [1, 0; int(1..2)]; int(1..2)]",
        ".##.\n#..#\n....\n....",
    ];
    all_give(&texts, Queens::new(4).block([(0, 1), (1, 0), (0, 2), (1, 3)]), read);
    for (text, cause) in [
        ("n = 4\nnumdiags = 2\ndiags = [[1, 1]]", "line 2: `numdiags` is 2, but `diags` has 1"),
        ("n = 4\ndiags = [[1, 1],\n [7, 0]]", "line 3: [7, 0] is no diagonal"),
        ("n = 999999999\ndiags = [[999999998, 1]]", "the text has more than 10000000 blocked"),
    ] {
        assert!(read(text).unwrap_err().to_string().starts_with(cause), "{text}");
    }
}

#[test]
fn marks_that_give_a_solution_only_the_other_way_round_are_an_ambiguity() {
    for (free, hole, form) in [
        ('x', '.', Form::XFree),
        ('1', '0', Form::OneFree),
        ('.', 'o', Form::SwappedMarks),
        ('#', ' ', Form::SwappedMarks),
    ] {
        let text = "|HHHHHHSFFFHHHHHH|\n|HHHHHHFFFFHHHHHH|\n|HHHHHHFFFFHHHHHH|";
        let text = if hole == ' ' { " SF \nFFFF\nFFFF\n FF ".into() } else { text.to_owned() };
        let text = text.replace('F', &free.to_string()).replace('H', &hole.to_string());
        let Err(ReadError::Ambiguous { forms, .. }) = Reader::new().tour_board(&text) else {
            panic!("{text}")
        };
        assert_eq!(forms[1], form);
        let solves =
            |form| Reader::new().form(form).tour_board(&text).unwrap().puzzle().solve().is_ok();
        assert_eq!(forms.map(solves), [false, true], "{text}");
    }
    let queens = Reader::new().queens_board(".x..\n...x\nx...\n..x.");
    assert!(queens.is_ok(), "it has a solution either way");
    let queens = Reader::new().queens_board(".xx.\nx..x\nx...\n..x.".replace('x', "*"));
    assert!(matches!(queens, Err(ReadError::Ambiguous { .. })));
}
