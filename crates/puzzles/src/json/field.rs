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
    Closed,
    Path,
    N,
    Columns,
    Examples,
    Regions,
}

impl Field {
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Status => "status",
            Self::Rows => "rows",
            Self::Cols => "cols",
            Self::Holes => "holes",
            Self::Leaper => "leaper",
            Self::Closed => "closed",
            Self::Path => "path",
            Self::N => "n",
            Self::Columns => "columns",
            Self::Examples => "examples",
            Self::Regions => "regions",
        }
    }
}
