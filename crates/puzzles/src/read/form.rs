//! The readings that a caller can insist on.

use std::fmt;
use std::str::FromStr;

/// Declares each form once, with its name.
macro_rules! forms {
    ($($(#[$doc:meta])* $form:ident = $name:literal,)*) => {
        /// One way to read a text that could be read in several.
        ///
        /// It prints and parses as the name that the command line's `--read-as` takes.
        ///
        /// ```
        /// use puzzles::read::Form;
        ///
        /// assert_eq!("table-from-0".parse(), Ok(Form::TableFromZero));
        /// assert_eq!(Form::XFree.to_string(), "x-free");
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Form {
            $($(#[$doc])* $form,)*
        }

        impl Form {
            /// Every form.
            pub const ALL: &[Self] = &[$(Self::$form),*];

            /// The name that it prints and parses as.
            #[must_use]
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$form => $name,)*
                }
            }
        }
    };
}

forms! {
    /// `table-from-0`: a table of steps that starts at 0. Only `#` is a hole in an answer.
    TableFromZero = "table-from-0",
    /// `table-from-1`: a table of steps in which 0 is no step. Only `#` is a hole in an answer.
    TableFromOne = "table-from-1",
    /// `table-with-holes`: a table of steps in which every square with no step is a hole.
    TableWithHoles = "table-with-holes",
    /// `pairs-from-0`: squares as (row,col), from 0.
    PairsFromZero = "pairs-from-0",
    /// `pairs-from-1`: squares as (row,col), from 1.
    PairsFromOne = "pairs-from-1",
    /// `xy-from-0`: squares as (col,row), from 0, with the first row on top.
    XyFromZero = "xy-from-0",
    /// `xy-from-1`: squares as (col,row), from 1, with the first row on top.
    XyFromOne = "xy-from-1",
    /// `columns-from-0`: each row's queen by its column, from 0.
    ColumnsFromZero = "columns-from-0",
    /// `columns-from-1`: each row's queen by its column, from 1.
    ColumnsFromOne = "columns-from-1",
    /// `rows-from-0`: each column's queen by its row, from 0, with the first row on top.
    RowsFromZero = "rows-from-0",
    /// `rows-from-1`: each column's queen by its row, from 1, with the first row on top.
    RowsFromOne = "rows-from-1",
    /// `x-free`: a board on which `x` is a free square.
    XFree = "x-free",
    /// `x-hole`: a board on which `x` is a hole or a blocked square.
    XHole = "x-hole",
    /// `1-free`: a board on which `1` is a free square.
    OneFree = "1-free",
    /// `1-hole`: a board on which `1` is a hole or a blocked square.
    OneHole = "1-hole",
    /// `usual-marks`: a board on which the mark that is more often a free square is one.
    UsualMarks = "usual-marks",
    /// `swapped-marks`: a board on which that mark is a hole, and the other one is free.
    SwappedMarks = "swapped-marks",
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Form {
    type Err = ParseFormError;

    /// Reads a form's [name](Self::name), in either letter case.
    fn from_str(name: &str) -> Result<Self, ParseFormError> {
        let is_named = |form: &Self| form.name().eq_ignore_ascii_case(name.trim());
        Self::ALL.iter().copied().find(is_named).ok_or(ParseFormError)
    }
}

/// A name is not that of a [`Form`]. The message lists those that are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no such form: the forms are {}", all_names())]
#[non_exhaustive]
pub struct ParseFormError;

fn all_names() -> String {
    Form::ALL.iter().map(|form| form.name()).collect::<Vec<_>>().join(", ")
}
