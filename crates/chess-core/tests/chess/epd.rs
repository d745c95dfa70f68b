//! EPD and its operations.

use chess_core::{Epd, Position};

use crate::support::{known_counts, position, positions_of_both_games, uci};

const ROOK: &str = "6k1/5ppp/8/8/8/8/8/R3K3 w Q -";

fn epd(operations: &str) -> Epd {
    format!("{ROOK}{operations}").parse().unwrap_or_else(|error| panic!("{operations}: {error}"))
}

#[test]
fn operations_keep_their_operands_and_give_their_moves() {
    let record = epd(r#" pv O-O-O h6 Rd8+; c0 "a; \"b\" \\ \c" ""; noop; am Ra2, Kd1; ce -12;"#);
    assert!(record.opcodes().eq(["am", "c0", "ce", "noop", "pv"]));
    assert_eq!(record.moves("pv"), ["e1c1", "h7h6", "d1d8"].map(uci));
    assert_eq!(record.moves("am"), ["a1a2", "e1d1"].map(uci));
    assert!(record.operands("c0").unwrap().eq([r#"a; "b" \ \c"#, ""]));
    assert_eq!((record.operand("ce"), record.operand("noop")), (Some("-12"), None));
    assert!(record.operands("noop").is_some() && record.operands("bm").is_none());
    assert!(record.moves("bm").is_empty() && record.moves("ce").is_empty());
    assert_eq!(record.to_string().parse(), Ok(record));
}

#[test]
fn lines_as_suites_have_them_read_like_the_clean_one() {
    let clean = epd(" bm Ra8#; id \"one\";");
    for rest in [" bm Ra8#; id \"one\"\r\n", "; id \"one\";;bm\tRa8# ;", " 0 1 bm Ra8#;id \"one\""]
    {
        assert_eq!(epd(rest), clean, "{rest:?}");
    }
    assert_eq!(format!("\u{feff}{clean}").parse(), Ok(clean));
    for (line, (fen, counts)) in include_str!("../data/perft.epd").lines().zip(known_counts()) {
        let record: Epd = line.parse().unwrap();
        assert_eq!(record.position(), &position(fen));
        assert_eq!(record.operand("D2"), Some(&*counts[1].to_string()));
    }
}

#[test]
fn counters_are_operations() {
    let mut record = epd(" hmvc 7; fmvn 40;");
    assert_eq!(record.position().to_fen(), format!("{ROOK} 7 40"));
    assert_eq!([epd(" 7 40"), epd(" 7 40 hmvc 7;")], [record.clone(), record.clone()]);
    assert!(record.remove("hmvc") && record.remove("fmvn") && !record.remove("fmvn"));
    assert_eq!(record, epd(""));
    for position in positions_of_both_games(41, 8) {
        let read: Epd = Epd::from(position.clone()).to_string().parse().unwrap();
        assert_eq!(read.position(), &position);
    }
}

#[test]
fn what_is_set_is_written_in_the_standard_form() {
    let mut record = epd("");
    record.set("bm", ["a1a8", "e1c1"].map(uci)).unwrap();
    record.set("pv", ["Ra7", "g7-g6"]).unwrap();
    record.set("id", [7]).unwrap();
    record.set("note", ["plain", "two words"]).unwrap();
    let expected = r#" bm O-O-O Ra8#; id "7"; note plain "two words"; pv Ra7 g6;"#;
    assert_eq!(record.to_string(), format!("{ROOK}{expected}"));
    for (opcode, operand) in [("bm", "Ra9"), ("hmvc", "x"), ("c0", "a\nb"), ("", "a")] {
        assert!(record.set(opcode, [operand]).is_err());
    }
    assert_eq!(record, epd(expected));
}

#[test]
fn errors_name_the_cause() {
    for (rest, message) in [
        (" bm Rb2;", "bm Rb2: no rook can make that move to b2"),
        (" pv Ra7 Ra8;", "pv Ra8: no rook can make that move to a8"),
        (" id \"open;", "a string after id has no closing quote"),
        (" id \"a\"; id \"b\";", "the opcode id comes twice"),
        (" [0.5]", "\"[0.5]\" is not an opcode"),
        (" hmvc -1;", "hmvc needs one whole number"),
        (" 0 1 fmvn 2;", "fmvn needs one whole number"),
        (" bm Ra8#;\n8/8", "an EPD record is one line"),
    ] {
        let error = format!("{ROOK}{rest}").parse::<Epd>().unwrap_err().to_string();
        assert!(error.contains(message), "{rest:?}: {error}");
    }
    let stale = "6k1/8/8/8/8/8/8/R3K3 w KQ - id \"a\";";
    assert!(stale.parse::<Epd>().unwrap_err().to_string().contains("right to castle kingside"));
    assert!(Epd::parse_with(stale, Position::from_fen_lenient).is_ok());
}
