//! A bad game is one error, and costs no other game.

use chess_core::pgn::{self, MAX_DEPTH, MAX_GAME_BYTES, MAX_TAGS, PgnFault};

use super::{game, summary};

/// Each follows a tag on line 3.
const BAD_GAMES: [(&str, &str); 17] = [
    ("1. d4\nd4 2. c4 {1-0\n[x]} *", "line 5: 1... d4: no pawn can make that move to d4"),
    ("1. e4 (1. d4\n(1. Nd5)) e5 *", "line 5: 1. Nd5: no knight can make that move to d5"),
    ("1. e4 <e5> *", "line 4: 1... <e5>: \"<e5>\" is not a move in algebraic notation"),
    ("1. e4 [%clk 0:01] e5 *", "line 4: 1... [%clk: \"[%clk\" is not a move"),
    ("1. f3 e5 2. g4 Qh4# 3. -- *", "line 4: 3. --: a player in check cannot pass"),
    ("1. e4 $256 *", "line 4: \"$256\" is not an annotation glyph"),
    ("1. e4 {open\ne5 *", "line 4: a comment is opened with { and never closed"),
    ("1. e4 (1. d4\nd5 *", "line 4: a variation is opened with ( and never closed"),
    ("1. e4 (1. d4\nd5", "line 4: a variation is opened with ( and never closed"),
    ("1. e4 ) e5 *", "line 4: a variation is closed with ) and was never opened"),
    ("(1. d4) 1. e4 *", "line 4: a variation comes before the move that it replaces"),
    ("[Site x]\n[White \"A\"]\n\n1. e4 *", "line 4: \"[Site x]\" is not a tag pair"),
    ("[Site \"two\nlines\"]\n[White \"A\"]\n\n1. e4 *", "line 4: \"[Site \\\"two\" is not a tag"),
    ("[FEN \"8/8 w - -\"]\n\n1. e4 *", "line 4: in the FEN tag, the placement field needs 8"),
    ("[Variant \"Crazyhouse\"]\n\n1. e4 P@e5 *", "line 4: the variant is \"Crazyhouse\""),
    ("[FEN \"8[Q]\"]\n[Variant \"Atomic\"] *", "line 5: the variant is \"Atomic\""),
    ("[Result \"1-0\"]\n\n1. e4 0-1", "line 6: the Result tag is 1-0, but the moves end with 0-1"),
];

#[test]
fn the_error_has_the_line_and_the_reason_and_the_next_game_is_read() {
    for (bad, message) in BAD_GAMES {
        for (line_break, last) in [("\n", "1. c4 {x} 1-0"), ("\r\n", "1. c4 1-0"), ("\r", "1-0")] {
            let text = format!("1. a3 *\n\n[Event \"bad\"]\n{bad}\n\n[Event \"good\"]\n\n{last}\n");
            let games = summary(pgn::read(&text.replace('\n', line_break)));
            let [first, error, next] = &games[..] else { panic!("{bad:?}: {games:?}") };
            assert_eq!([first, next], ["1. a3 *", last], "{bad:?}");
            assert!(error.starts_with(message), "{bad:?}: {error}");
        }
    }
}

#[test]
fn an_open_comment_does_not_swallow_games_without_tags() {
    let games = summary(pgn::read("1. e4 {open *\n\n1. d4 {closed} d5 *\n\n1. c4 {open"));
    assert_eq!((games.len(), &games[1][..]), (3, "1. d4 {closed} 1... d5 *"));
    assert!(games[0].starts_with("line 1: a comment") && games[2].starts_with("line 5: a comment"));
}

#[test]
fn utf_16_is_named() {
    let text = "\u{feff}[Event \"a\"]\n\n1. e4 *\n\n[Event \"b\"]\n\n*".encode_utf16();
    let games = summary(pgn::read(&text.flat_map(u16::to_le_bytes).collect::<Vec<u8>>()));
    assert_eq!(games, ["line 1: the text is UTF-16, and must be saved as UTF-8 or Latin-1"]);
}

/// The fault of the first game of `text`, after which one good game is put.
fn fault(text: &str) -> PgnFault {
    let text = format!("{text}\n\n[Event \"next\"]\n\n1. e4 *\n");
    let games: Vec<_> = pgn::read(&text).collect();
    #[cfg(feature = "std")]
    assert!(pgn::read_from(text.as_bytes()).eq(games.iter().cloned()));
    let [Err(error), Ok(_)] = &games[..] else { panic!("{} games", games.len()) };
    error.fault().clone()
}

#[test]
fn nesting_stops_at_its_limit() {
    let nested = |depth| format!("e4 {}{} *", "(d4 ".repeat(depth), ")".repeat(depth));
    let deepest = game(nested(MAX_DEPTH));
    assert_eq!(game(deepest.to_string()), deepest);
    assert!(deepest.to_string().lines().all(|line| line.len() < 80));
    assert_eq!(fault(&nested(MAX_DEPTH + 1)), PgnFault::TooDeep);
    assert_eq!(fault(&nested(50_000)), PgnFault::TooDeep);
}

#[test]
fn tags_stop_at_their_limit() {
    let tags = |count| (0..count).map(|tag| format!("[T{tag} \"\"]\n")).collect::<String>() + "*";
    let mut fullest = game(tags(MAX_TAGS));
    assert_eq!(game(fullest.to_string()), fullest);
    assert_eq!(fullest.set_tag("More", ""), Err(PgnFault::TooManyTags));
    assert_eq!(fault(&tags(MAX_TAGS + 1)), PgnFault::TooManyTags);
    assert_eq!(fault(&tags(10 * MAX_TAGS)), PgnFault::TooManyTags);
}

#[test]
fn a_game_stops_at_its_limit() {
    let of_len = |len: usize| format!("e4 {{{}}} *", "x".repeat(len - 7));
    assert_eq!(game(of_len(MAX_GAME_BYTES)).main_line().count(), 1);
    assert_eq!(fault(&of_len(MAX_GAME_BYTES + 1000)), PgnFault::TooLong);
}
