//! The export form, and making records.

use chess_core::pgn::{self, Element, PgnFault, Record, Recorder, Variation};
use chess_core::{Game, Position};

use super::random::random_records;
use super::{game, moves};
use crate::support::position;

#[test]
fn the_export_form_is_the_standards() {
    let text = r#"[b "\\"][Zone "\""][White "A"][FEN "4k3/8/8/8/8/8/8/R3K2R b KQ - 3 9"]
        Kd7 0-0-0! Ke6 {The king walks up the board, and both of the rooks follow it there}
        Rhe1 (Rde1 Kf5 (Kd5)) Kf5 ; a } brace
        1-0"#;
    let expected = r#"[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "A"]
[Black "?"]
[Result "1-0"]
[FEN "4k3/8/8/8/8/8/8/R3K2R b KQ - 3 9"]
[SetUp "1"]
[Zone "\""]
[b "\\"]

9... Kd7 10. O-O-O+ $1 10... Ke6 {The king walks up the board, and both of the
rooks follow it there} 11. Rhe1+ (11. Rde1+ Kf5 (11... Kd5)) 11... Kf5
; a } brace
1-0

"#;
    assert_eq!(game(text).to_string(), expected);
}

#[test]
fn random_games_read_back_equal_from_tidy_lines() {
    let records = random_records(31, 300, 120);
    let file: String = records.iter().map(Record::to_string).collect();
    assert!(pgn::read(&file).map(Result::unwrap).eq(records.iter().cloned()));
    for record in &records {
        let text = record.to_string();
        for line in text.split_once("\n\n").unwrap().1.lines() {
            assert!(line.chars().count() < 80 || line.starts_with(';'), "{line}");
            assert!(line == line.trim() && !line.starts_with(['%', '[']), "{line:?}");
        }
    }
}

/// Plays a line and all its variations by plain recursion, and counts the moves.
fn replay(line: Variation<'_>, position: &mut Position) -> usize {
    let mut count = 0;
    for ply in line {
        count +=
            1 + ply.variations().map(|side| replay(side, &mut position.clone())).sum::<usize>();
        *position = ply.played_in(position).unwrap();
    }
    count
}

#[test]
fn the_tree_and_the_flat_movetext_agree() {
    for record in random_records(32, 100, 120) {
        let mut position = record.start_position().clone();
        let plies =
            record.movetext().filter(|it| matches!(it, Element::Move(_) | Element::NullMove));
        assert_eq!(replay(record.main_line(), &mut position), plies.count());
        assert_eq!(&position, record.end_position());

        let mut recorder = Recorder::new(record.start_position().clone());
        record.movetext().try_for_each(|element| recorder.push(element)).unwrap();
        let mut copy = recorder.finish();
        record.tags().try_for_each(|(name, value)| copy.set_tag(name, value)).unwrap();
        assert_eq!(copy, record);

        let text = record.to_string();
        let played = pgn::read(&text).skip_variations().next().unwrap().unwrap();
        assert!(played.positions().eq(record.positions()));
        assert!(played.main_line().all(|ply| ply.variations().count() == 0));
    }
}

#[test]
fn a_game_becomes_a_record_with_its_start_and_result() {
    let mut mate = Game::from(position("1r4kr/5ppp/8/8/8/8/5PPP/R5KR b Hh - 0 30"));
    ["Rb2", "Ra8", "Rb8", "Rxb8"].into_iter().for_each(|san| _ = mate.play_san(san).unwrap());
    let record = Record::from(&mate);
    assert_eq!(moves(&record), "30... Rb2 31. Ra8+ Rb8 32. Rxb8# 1-0");
    assert_eq!(record.tag("Variant"), Some("Chess960"));
    assert_eq!(record.tag("FEN"), Some("1r4kr/5ppp/8/8/8/8/5PPP/R5KR b Kk - 0 30"));
    assert_eq!(game(record.to_string()).to_game(), Some(mate));
}

#[test]
fn tags_cannot_be_made_to_contradict_the_moves() {
    let mut record = game("[White \"A\"][ECO \"B00\"] 1. e4 1-0");
    let before = record.clone();
    for (name, value, message) in [
        ("Two words", "", "is not the name of a tag"),
        ("Result", "2-0", "is not one of the results"),
        ("FEN", "4k3/8/8/8/8/8/8/4K3 w - -", "would change the start"),
        ("Variant", "Chess960", "would change the start"),
        ("Variant", "Horde", "the variant is \"Horde\""),
    ] {
        let fault: PgnFault = record.set_tag(name, value).unwrap_err();
        assert!(fault.to_string().contains(message) && record == before, "{fault}");
    }
    record.retain_tags(|_, _| false);
    assert_eq!(record, game("1. e4 1-0"));
}
