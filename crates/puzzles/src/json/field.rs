//! The fields that are read back.

/// A field of an answer. Other people's files may have any of them without the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    /// The command line always writes it, and counts squares from 0.
    Status,
    Rows,
    Cols,
    Holes,
    Leaper,
    /// In place of [`Leaper`](Self::Leaper), for a piece with several.
    Leapers,
    Closed,
    Path,
    Clues,
    /// Of a puzzle. `Closed` is of its answer, which may close by chance.
    MustClose,
    N,
    Columns,
    Examples,
    Regions,
    Given,
    Blocked,
}

impl Field {
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Status => "status",
            Self::Rows => "rows",
            Self::Cols => "cols",
            Self::Holes => "holes",
            Self::Leaper => "leaper",
            Self::Leapers => "leapers",
            Self::Closed => "closed",
            Self::Path => "path",
            Self::Clues => "clues",
            Self::MustClose => "must_close",
            Self::N => "n",
            Self::Columns => "columns",
            Self::Examples => "examples",
            Self::Regions => "regions",
            Self::Given => "given",
            Self::Blocked => "blocked",
        }
    }
}
