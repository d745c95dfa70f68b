//! Reading people's answers, and checking them.

mod claims;
mod indexes;
mod numbered;
mod placements;
mod queen_columns;
mod rules;
mod spelling;
mod squares;
mod tour_table;
mod tours;

pub(super) use placements::placements;
pub(super) use tours::tours;
