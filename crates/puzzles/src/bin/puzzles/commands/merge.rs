//! `puzzles merge`.

use puzzles::{Error, PartialCount, RecordError};

use super::context::Context;
use super::records;
use crate::args::MergeArgs;
use crate::outcome::{Failure, Outcome};
use crate::output::Output;

pub(crate) fn merge(
    args: &MergeArgs,
    context: &Context,
    output: &mut Output,
) -> Result<Outcome, Failure> {
    output.require_text("a count")?;
    let (mut records, mut sources) = (Vec::new(), Vec::new());
    for path in &args.files {
        records.extend(records::read(path, &context.limits)?);
        sources.resize(records.len(), path);
    }
    let total = PartialCount::merge(&records).map_err(|error| match &error {
        Error::Record(RecordError::Repeated { index, earlier, .. }) => Failure::file(
            sources[*index],
            format!("{error}, first in {}", sources[*earlier].display()),
        ),
        Error::Record(fault) => match fault.index() {
            Some(index) => Failure::file(sources[index], error),
            None => error.into(),
        },
        _ => error.into(),
    })?;
    output.count(total)
}
