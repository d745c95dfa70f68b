//! The values that flags take.

use std::time::Duration;

use clap::ValueEnum;
use puzzles::draw::Theme;
use puzzles::{Backend, JumpOrder, Leaper, RecordFormat, Size, TourMethod};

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
}

impl From<ThemeName> for Theme {
    fn from(name: ThemeName) -> Self {
        match name {
            ThemeName::Standard => Self::Standard,
            ThemeName::Classroom => Self::Classroom,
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

pub(super) fn leaper(text: &str) -> Result<Leaper, &'static str> {
    pair(text).map(Leaper::from).ok_or("a leaper is two whole numbers, such as 1,2")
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
