//! The JSON of answers: what the command line writes, and which of it a reader takes back.
//!
//! It is public only so that the command line can reach it, and is no part of the API.

mod field;
#[cfg(feature = "cli")]
mod play;
#[cfg(feature = "cli")]
mod written;

pub(crate) use field::Field;
#[cfg(feature = "cli")]
pub use play::{GeneratedJson, PlayJson};
#[cfg(feature = "cli")]
pub use written::{Faults, Json, TourBoard};

#[cfg(all(test, feature = "cli"))]
mod tests {
    use super::*;
    use crate::KnightsTour;

    #[test]
    fn every_field_that_is_read_is_written_under_its_name() {
        use Field::*;
        let puzzle = KnightsTour::new((2, 2)).leaper((0, 1)).holes([(1, 1)]);
        let path = &puzzle.solve().unwrap();
        let king = puzzle.clone().leapers(crate::Leaper::KING);
        for (json, fields) in [
            (
                Json::Tour { board: (&puzzle).into(), closed: false, path },
                &[Status, Rows, Cols, Holes, Leaper, Closed, Path][..],
            ),
            (Json::Stuck { board: (&king).into(), path: &[] }, &[Leapers]),
            (Json::Generated { n: 1, columns: &[0], regions: vec!["A"] }, &[N, Columns, Regions]),
            (Json::Several { examples: [&[], &[]] }, &[Examples]),
        ] {
            let object = serde_json::to_value(json).unwrap();
            assert!(fields.iter().all(|field| object.get(field.name()).is_some()), "{object}");
        }
    }
}
