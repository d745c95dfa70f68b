//! The values that flags take.

use std::time::Duration;

use clap::ValueEnum;
use puzzles::draw::{Show, Theme};
use puzzles::{Avoid, Backend, JumpOrder, Leaper, RecordFormat, Size, TourMethod, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum OutputFormat {
    #[value(alias = "txt")]
    Text,
    Json,
    Csv,
    Tsv,
    Moves,
    Svg,
    Gif,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(crate) enum ThemeName {
    #[value(alias = "default")]
    Standard,
    Classroom,
    Print,
}

impl From<ThemeName> for Theme {
    fn from(name: ThemeName) -> Self {
        match name {
            ThemeName::Standard => Self::Standard,
            ThemeName::Classroom => Self::Classroom,
            ThemeName::Print => Self::Print,
        }
    }
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(crate) enum ShowName {
    Numbers,
    Path,
    Both,
}

impl From<ShowName> for Show {
    fn from(name: ShowName) -> Self {
        match name {
            ShowName::Numbers => Self::Numbers,
            ShowName::Path => Self::Path,
            ShowName::Both => Self::Both,
        }
    }
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(crate) enum AvoidName {
    Nothing,
    Columns,
    Attacks,
}

impl From<AvoidName> for Avoid {
    fn from(name: AvoidName) -> Self {
        match name {
            AvoidName::Nothing => Self::Nothing,
            AvoidName::Columns => Self::Columns,
            AvoidName::Attacks => Self::Attacks,
        }
    }
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(crate) enum TourMethodName {
    Greedy,
    Backtrack,
    Warnsdorff,
}

impl From<TourMethodName> for TourMethod {
    fn from(name: TourMethodName) -> Self {
        match name {
            TourMethodName::Greedy => Self::Greedy,
            TourMethodName::Backtrack => Self::Backtrack,
            TourMethodName::Warnsdorff => Self::Warnsdorff,
        }
    }
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(crate) enum QueensMethodName {
    Backtrack,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(crate) enum OrderName {
    Clockwise,
    RowsFirst,
}

impl From<OrderName> for JumpOrder {
    fn from(name: OrderName) -> Self {
        match name {
            OrderName::Clockwise => Self::Clockwise,
            OrderName::RowsFirst => Self::RowsFirst,
        }
    }
}

/// Two whole numbers with a comma between them, in brackets or not.
pub(crate) fn pair(text: &str) -> Option<(usize, usize)> {
    let (first, second) = text.trim_matches(['(', ')', '[', ']', ' ']).split_once(',')?;
    first.trim().parse().ok().zip(second.trim().parse().ok())
}

/// A piece, as the leapers that it may move as.
#[derive(Clone, Debug)]
pub(crate) struct Leaps(pub(crate) Vec<Leaper>);

/// Leapers or names of pieces, with `+` between them.
pub(super) fn leaps(text: &str) -> Result<Leaps, &'static str> {
    let mut leapers = Vec::new();
    for part in text.split('+') {
        match part.trim().to_ascii_lowercase().as_str() {
            "knight" => leapers.push(Leaper::KNIGHT),
            "king" => leapers.extend(Leaper::KING),
            "wazir" => leapers.push(Leaper::WAZIR),
            "ferz" => leapers.push(Leaper::FERZ),
            "camel" => leapers.push(Leaper::CAMEL),
            "zebra" => leapers.push(Leaper::ZEBRA),
            "giraffe" => leapers.push(Leaper::GIRAFFE),
            legs => leapers.push(pair(legs).map(Leaper::from).ok_or(
                "a leaper is two whole numbers, such as 1,2, or one of knight, king, wazir, ferz, \
                 camel, zebra and giraffe; join several with +",
            )?),
        }
    }
    Ok(Leaps(leapers))
}

pub(super) fn turn(text: &str) -> Result<Turn, &'static str> {
    match text.to_ascii_lowercase().as_str() {
        "half" => Ok(Turn::Half),
        "quarter" => Ok(Turn::Quarter),
        _ => Err("the turns are half and quarter"),
    }
}

pub(super) fn backend(text: &str) -> Result<Backend, &'static str> {
    let named = Backend::ALL.iter().find(|backend| backend.name().eq_ignore_ascii_case(text));
    named.copied().ok_or("the back ends are avx512, avx2, neon, simd128 and portable")
}

pub(super) fn record_format(text: &str) -> Result<RecordFormat, &'static str> {
    let named = RecordFormat::ALL.iter().find(|format| format.to_string() == text);
    named.copied().ok_or("the formats are 1 and 2")
}

pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("a time is a number of seconds from 0 to 10^19, such as 0.5")
}

pub(super) fn bytes(text: &str) -> Result<u64, &'static str> {
    parse_size::parse_size(text)
        .or(Err("a size is a number with a unit, such as 500MB, 4GB or 2GiB"))
}

/// `8`, or a square board such as `8x8`.
pub(super) fn queens(text: &str) -> Result<usize, &'static str> {
    let side = || text.parse().ok().filter(|size: &Size| size.is_square()).map(|size| size.rows);
    text.parse().ok().or_else(side).ok_or("write a number of queens or a square board: 8 or 8x8")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_take_decimal_and_binary_units() {
        let sizes = ["512", "4 GB", "1.5k", "2MiB"].map(bytes);
        assert_eq!(sizes, [Ok(512), Ok(4_000_000_000), Ok(1500), Ok(2 << 20)]);
        assert!(["", "GB", "-1GB", "4XB", "nan"].map(bytes).iter().all(Result::is_err));
    }
}
