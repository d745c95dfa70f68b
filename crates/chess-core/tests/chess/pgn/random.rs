//! Random annotated games.

use chess_core::pgn::{Element, GameResult, Nag, Record, Recorder};
use chess_core::{Player, Position};
use quickcheck::{Arbitrary, Gen};

use crate::support::{below, positions_of_both_games, seeded};

const WORDS: &str =
    "good but see Réti 1-0 * 1. ( ) { } ; % [%clk 0:01] [Event \"x\"] \\ \" $1 \n \t ♞";

fn prose(random: &mut Gen) -> String {
    let words: Vec<&str> = WORDS.split(' ').collect();
    let count = below(random, 12);
    (0..count).map(|_| *random.choose(&words).unwrap()).collect::<Vec<_>>().join(" ")
}

fn random_record(random: &mut Gen, start: Position, elements: usize) -> Record {
    let mut recorder = Recorder::new(start);
    for _ in 0..below(random, elements) {
        let comment = prose(random);
        let element = match (below(random, 20), random.choose(&recorder.position().legal_moves())) {
            (0, _) => Element::NullMove,
            (1, _) => Element::Nag(Nag(u8::arbitrary(random))),
            (2 | 3, _) => Element::Comment(&comment),
            (4 | 5, _) => Element::BeginVariation,
            (6 | 7, _) | (_, None) => Element::EndVariation,
            (_, Some(&mv)) => Element::Move(mv),
        };
        let before = recorder.position().clone();
        if recorder.push(element).is_err() {
            assert_eq!(recorder.position(), &before);
        }
    }
    let mut record = recorder.finish();
    for _ in 0..below(random, 4) {
        let name = random.choose(&["Event", "White", "Annotator", "ECO", "x_1"]).unwrap();
        record.set_tag(name, &prose(random)).unwrap();
    }
    let [white, black] = Player::ALL.map(GameResult::Win);
    record.set_result(
        *random.choose(&[white, black, GameResult::Draw, GameResult::Unknown]).unwrap(),
    );
    record
}

/// Games of up to `elements` elements. Half start from a position of either kind of chess.
pub(crate) fn random_records(seed: u64, count: usize, elements: usize) -> Vec<Record> {
    let (mut random, starts) = (seeded(seed), positions_of_both_games(seed, 6));
    let record = |index: usize| {
        let start = random.choose(&starts).filter(|_| index % 2 == 1).cloned().unwrap_or_default();
        random_record(&mut random, start, elements)
    };
    (0..count).map(record).collect()
}
