//! What every command is given.

use puzzles::Control;
use puzzles::read::Reader;

use crate::args::Arguments;
use crate::squares::TypedSquares;

/// What the flags that all commands share come to.
pub(crate) struct Context {
    pub(super) control: Control,
    pub(super) reader: Reader,
    pub(crate) squares: TypedSquares,
}

impl Context {
    pub(crate) fn new(arguments: &Arguments) -> Self {
        let reader = arguments.read_as.iter().copied().fold(Reader::new(), Reader::form);
        Self {
            control: crate::limits::control(&arguments.limits),
            reader,
            squares: TypedSquares::default(),
        }
    }
}
