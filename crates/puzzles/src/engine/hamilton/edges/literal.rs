//! Variables and literals, as in a SAT solver.

use crate::engine::graph::{Edge, Key, key};

key! {
    /// Something that a solution has or has not: an edge, or what a search numbers after the edges.
    Variable
}

impl From<Edge> for Variable {
    fn from(edge: Edge) -> Self {
        Self::at(edge.index())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Open,
    Taken,
    Dropped,
}

key! {
    /// That a variable is taken, or that it is dropped.
    Literal
}

impl Literal {
    pub(crate) fn taken(variable: impl Into<Variable>) -> Self {
        Self(2 * variable.into().0 + 1)
    }

    pub(crate) fn dropped(variable: impl Into<Variable>) -> Self {
        Self(2 * variable.into().0)
    }

    pub(crate) fn variable(self) -> Variable {
        Variable(self.0 / 2)
    }

    pub(crate) fn value(self) -> Value {
        if self.0 % 2 == 1 { Value::Taken } else { Value::Dropped }
    }

    pub(crate) fn negated(self) -> Self {
        Self(self.0 ^ 1)
    }
}
