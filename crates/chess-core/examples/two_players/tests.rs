use chess_core::{Board, Player};

use crate::play;
use crate::table::{Free, Ruled, Table};

fn transcript(table: &mut dyn Table, input: &[u8]) -> String {
    let mut out = Vec::new();
    play(table, input, &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

#[test]
fn players_take_turns_to_move_anywhere() {
    let mut table = Free::new();
    let text = transcript(&mut table, b"B1 G8\r\na7-a3\ne1e5");
    assert!(text.contains("White moves b1 to g8 and takes the black knight."), "{text}");
    assert_eq!(table.board().to_fen(), "rnbqkbNr/1ppppppp/8/4K3/8/p7/PPPPPPPP/R1BQ1BNR");
    assert!(text.ends_with("Black to move: \nGoodbye.\n"), "{text}");
}

#[test]
fn bad_input_gets_one_message_and_the_same_turn() {
    let long = vec![b'x'; 100_000];
    let cases: [(&[u8], &str); 8] = [
        (b"", "write two tiles"),
        (b"e2", "write two tiles"),
        (b"e7 e5", "the piece on e7 is not yours"),
        (b"e4 e5", "there is no piece on e4"),
        (b"e2 e2", "must move to another tile"),
        (b"e2 e9", "\"e9\" is not a tile"),
        (b"\xff\xfe e4", "write two tiles"),
        (&long, "is not a tile"),
    ];
    for (line, message) in cases {
        let mut table = Free::new();
        let text = transcript(&mut table, &[line, b"\n"].concat());
        assert!(text.contains(message), "{text}");
        assert_eq!(text.matches("White to move").count(), 2, "{text}");
        assert_eq!((table.board(), table.turn()), (&Board::initial(), Player::White));
    }
}

#[test]
fn the_rules_refuse_moves_and_end_the_game() {
    let text = transcript(&mut Ruled::default(), b"b1 g8\nf3\ne7 e5\ng2g4\nQh4\na3\n");
    assert!(text.contains("Try again: a knight cannot move from b1 to g8."), "{text}");
    assert!(text.contains("Black plays Qh4#."), "{text}");
    assert!(text.ends_with("Game over: Black wins by checkmate.\n"), "{text}");
}

#[test]
fn moves_are_taken_back_and_draws_claimed() {
    let input = format!("undo\ndraw\ne4\nundo\n{}draw\n", "Nf3\nNf6\nNg1\nNg8\n".repeat(2));
    let text = transcript(&mut Ruled::default(), input.as_bytes());
    for message in ["no move to take back", "no draw can be", "e4 is taken back", "may be claimed"]
    {
        assert!(text.contains(message), "{text}");
    }
    assert!(text.ends_with("Game over: draw by threefold repetition.\n"), "{text}");
}

#[test]
fn help_keeps_the_turn_and_quit_stops() {
    let tables: [&mut dyn Table; 2] = [&mut Free::new(), &mut Ruled::default()];
    for table in tables {
        let text = transcript(table, b"help\r\n Quit \ne2 e4\n");
        assert_eq!((text.matches(table.help()).count(), text.matches("quit").count()), (2, 2));
        assert!(text.ends_with("White to move: Goodbye.\n"), "{text}");
        assert_eq!(table.board(), &Board::initial());
    }
}

#[test]
fn moves_and_resigning_need_the_rules() {
    let input = b"e4\nf5\nQh5\nmoves\nresign\ng6\n";
    let text = transcript(&mut Ruled::default(), input);
    assert!(text.contains("Black may play: g6\n"), "{text}");
    assert!(text.ends_with("Game over: White wins by resignation.\n"), "{text}");

    let text = transcript(&mut Free::new(), input);
    assert_eq!(text.matches("needs a game started with --rules").count(), 2, "{text}");
}
