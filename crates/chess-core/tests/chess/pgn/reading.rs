//! Files as the standard has them, and as programs really save them.

use chess_core::pgn::{self, GameResult, Nag};
use chess_core::{Epd, Outcome, Player, Position};

use super::{game, moves, summary};
use crate::support::{position, uci};

#[test]
fn the_documented_records_hold() -> Result<(), Box<dyn std::error::Error>> {
    let text = "[White \"A\"]\n\n1. e4 {best} e5 (1... c5 $1 2. Nf3) 2. Nf3 *\n\n1. d4 d4 *\n\n1. c4 1-0\n";
    let games: Vec<_> = pgn::read(text).collect();
    let first = games[0].as_ref().map_err(|error| error.to_string())?;
    assert_eq!((first.tag("White"), first.main_line().count()), (Some("A"), 3));
    assert!(first.end_position().to_fen().starts_with("rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2"));
    assert!(games[1].is_err() && games[2].is_ok());
    assert_eq!(&pgn::read(&first.to_string()).next().ok_or("no game")??, first);

    assert_eq!(Position::chess960(518)?.board(), Position::initial().board());
    let shuffled: Position = "1r4kr/8/8/8/8/8/8/1R4KR w HBhb - 0 1".parse()?;
    assert_eq!(shuffled.parse_san("O-O")?.to_string(), "g1h1");
    let problem: Epd = "6k1/5ppp/8/8/8/8/8/R3K3 w Q - bm Ra8#; id \"one\";".parse()?;
    assert_eq!(problem.position().legal_moves().len(), 16);
    assert_eq!(Position::initial().after_null_move()?.turn(), chess_core::Player::Black);
    Ok(())
}

#[test]
fn every_way_to_save_a_game_reads_like_the_clean_one() {
    let clean =
        "[White \"A\"]\n[Result \"1-0\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bc4 {a b} Bc5\n4. O-O 1-0\n";
    let changes = [
        ("[White", "\u{feff}[White"),
        ("[White", "\u{feff}% escaped {\n; the file's own\n{and this}\n\n[White"),
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", " "),
        ("\n\n", "\n"),
        ("\n\n", ""),
        ("]\n[", "]\n\n["),
        ("[White \"A\"]", "  [ White\n\t\"A\" ]"),
        ("[White \"A\"]", "[White \"B\"][White\"A\"]"),
        ("[Result \"1-0\"]", ""),
        ("\"1-0\"", "\"?\""),
        (". ", "."),
        ("1. e4 e5 2.", "1 e4 1 ... e5 2 ."),
        ("1. e4 e5 2.", "1.\u{a0}e4\u{a0}1…e5"),
        ("1. e4 e5", "1. e4\n1... e5"),
        ("Nf3", "♘g1-f3"),
        ("{a b}", "{ a\n\n  b }"),
        ("{a b}", "; a b\n"),
        (" {a b} ", "{a b}{}()"),
        ("\n4.", "\n%4. d4 (\n4."),
        ("O-O", "0-0"),
        ("O-O 1-0\n", "O-O"),
        ("O-O 1-0\n", "O-O*"),
        ("O-O 1-0\n", "O-O 1–0\n\n{the end}\n\x1a"),
    ];
    for (from, to) in changes {
        assert_eq!(game(clean.replace(from, to)), game(clean), "{from:?} as {to:?}");
    }
}

#[test]
fn text_is_utf8_or_else_latin_1() {
    let record =
        game(b"[White \"R\xe9ti\"][Black \"R\xc3\xa9ti\"] 1.\xa0e4 {\x93\x8aah\x94} \xbd-\xbd");
    assert_eq!([record.tag("White"), record.tag("Black")], [Some("Réti"); 2]);
    assert_eq!(moves(&record), "1. e4 {“Šah”} 1/2-1/2");
}

#[test]
fn values_are_read_whether_or_not_they_are_escaped() {
    for (written, value) in [
        (r#"a \"b\" \\"#, r#"a "b" \"#),
        (r#"a \"] b"#, r#"a "] b"#),
        (r#"The "Big" One"#, r#"The "Big" One"#),
        (r"C:\games\", r"C:\games\"),
        ("[a] {b ;c", "[a] {b ;c"),
        ("a\tb", "a b"),
        ("", ""),
    ] {
        assert_eq!(game(format!("[Event \"{written}\"]\n*")).tag("Event"), Some(value));
    }
}

#[test]
fn a_comment_may_hold_anything() {
    for (comment, kept) in [
        ("1-0 ) ( ; [%clk 0:01]", "1-0 ) ( ; [%clk 0:01]"),
        ("see\n\n[Event \"x\"]\n\n1. d4 1-0\n\n1. c4", "see [Event \"x\"] 1. d4 1-0 1. c4"),
        ("a {b\n% c", "a {b % c"),
    ] {
        let record = game(format!("1. e4 {{{comment}}} e5 *"));
        assert!(record.main_line().next().unwrap().comments().eq([kept]), "{comment:?}");
        assert_eq!(record.main_line().count(), 2);
    }
}

#[test]
fn signs_become_glyphs_and_the_null_move_is_read() {
    for (text, expected) in [
        (
            "e4! e5?! Nf3!!+- +/- = N $0 $255",
            "1. e4 $1 1... e5 $6 2. Nf3 $3 $18 $16 $10 $146 $0 $255 *",
        ),
        ("e4$1$2 -- 2. d4 Z0", "1. e4 $1 $2 1... -- 2. d4 -- *"),
        ("e4 a6 e5 d5 exd6 e.p. e6 Bb5 +", "1. e4 a6 2. e5 d5 3. exd6 e6 4. Bb5+ *"),
        (
            "e4 (d4 1-0) (c4 0-1 {short}) 1/2 {agreed}",
            "1. e4 (1. d4) (1. c4 {short}) {agreed} 1/2-1/2",
        ),
    ] {
        assert_eq!(moves(&game(text)), expected);
    }
}

#[test]
fn games_are_told_apart_without_results_or_empty_lines() {
    for (text, expected) in [
        ("", &[][..]),
        (" {only} ;comments", &[]),
        ("[Event \"a\"] 1. e4 [Event \"b\"] 1. d4", &["1. e4 *", "1. d4 *"]),
        ("1. e4 1-0[Event \"b\"]1. d4 0-1\u{feff}[Event \"c\"]*", &["1. e4 1-0", "1. d4 0-1", "*"]),
        ("1. e4\n\n1. d4 d5\n1. c4 c5", &["1. e4 *", "1. d4 d5 *", "1. c4 c5 *"]),
        ("1. e4 (\n\n1. d4) e5 *", &["1. e4 (1. d4) 1... e5 *"]),
        ("[White \"a\"]\n\n[White \"b\"]\n[Event \"b\"]\n[Event \"c\"]", &["*"; 3]),
    ] {
        assert_eq!(summary(pgn::read(text)), expected, "{text:?}");
    }
}

#[test]
fn the_tree_is_walked_by_lines() {
    let record =
        game("{start} 1. e4 $1 {a} ({why} 1. d4 d5 (1... --) {c}) (1. c4) {b} 1... e5 0-1");
    let mut main = record.main_line();
    let (e4, e5) = (main.next().unwrap(), main.next().unwrap());
    assert!(main.introduction().eq(["start"]) && main.next().is_none());
    assert!(e4.nags().eq([Nag(1)]) && e4.comments().eq(["a", "b"]));
    assert_eq!((e5.mv(), e5.variations().count()), (Some(uci("e7e5")), 0));

    let [d4, c4] = &e4.variations().collect::<Vec<_>>()[..] else { panic!() };
    assert!(
        d4.introduction().eq(["why"]) && c4.clone().map(|ply| ply.mv()).eq([Some(uci("c2c4"))])
    );
    let d5 = d4.clone().last().unwrap();
    assert!(d5.comments().eq(["c"]) && d5.variations().flatten().map(|ply| ply.mv()).eq([None]));

    assert_eq!(record.positions().nth(2).as_ref(), Some(record.end_position()));
    assert_eq!(record.result(), GameResult::Win(Player::Black));
}

#[test]
fn starts_come_from_the_tags() {
    const SHUFFLED: &str = "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w";
    let rooks = "1r4kr/8/8/8/8/8/8/1R4KR w";
    for (tags, start) in [
        ("[Variant \"From Position\"][FEN \"\"]".into(), Position::initial()),
        ("[FEN \"4k3/8/8/8/8/8/8/4K2R b KQkq e3\"]".into(), position("4k3/8/8/8/8/8/8/4K2R b K -")),
        ("[Variant \"Chess 960\"]".into(), Position::chess960(518).unwrap()),
        (format!("[FEN \"{SHUFFLED} KQkq - 0 1\"]"), Position::chess960(0).unwrap()),
        (
            format!("[FEN \"{SHUFFLED} KQkq -\"][Variant \"Standard\"]"),
            position(&format!("{SHUFFLED} - -")),
        ),
        (
            format!("[FEN \"{rooks} Kq -\"][Variant \"fischerandom\"]"),
            position(&format!("{rooks} Hb -")),
        ),
        (format!("[FEN \"{rooks} Hb - 0 1\"]"), position(&format!("{rooks} Hb -"))),
    ] {
        let record = game(&tags);
        assert_eq!(record.start_position(), &start, "{tags}");
        assert_eq!(game(record.to_string()), record, "{tags}");
    }
    let castled = game(format!("[Variant \"Chess960\"][FEN \"{rooks} KQkq - 0 1\"] 1. O-O-O O-O"));
    assert_eq!(castled.end_position().to_fen(), "1r3rk1/8/8/8/8/8/8/2KR3R w - - 2 2");
}

#[test]
fn a_game_may_go_on_past_a_draw() {
    let bare = game("[FEN \"8/8/4k3/8/8/4K3/8/8 w - - 0 70\"] 70. Ke4 Kd6 1/2-1/2");
    let replayed = bare.to_game().unwrap();
    assert_eq!(replayed.position(), bare.end_position());
    assert_eq!(replayed.outcome(), Some(Outcome::InsufficientMaterial));

    let shuffled = game("Nf3 Nf6 Ng1 Ng8 ".repeat(5) + "e4").to_game().unwrap();
    assert_eq!((shuffled.moves().len(), shuffled.outcome()), (21, None));
    assert_eq!(game("1. e4 --").to_game(), None);
}

#[test]
fn what_is_skipped_is_not_checked() {
    let text = "[White \"A\"] 1. e4 {a} (1. Ke3 {)} (?)) e5 1-0\n\n1. Qh9 {b} 0-1";
    let by_line = ["1. e4 {a} 1... e5 1-0", "1. e4 e5 1-0"];
    assert_eq!(summary(pgn::read(text).skip_variations())[0], by_line[0]);
    assert_eq!(summary(pgn::read(text).skip_variations().skip_comments())[0], by_line[1]);
    assert_eq!(summary(pgn::read(text).skip_moves()), ["1-0", "0-1"]);
    assert_eq!(pgn::read(text).skip_moves().next().unwrap().unwrap().tag("White"), Some("A"));
}
