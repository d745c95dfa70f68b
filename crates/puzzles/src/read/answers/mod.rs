//! Reading people's answers, and checking them.

mod claims;
mod placements;
mod queen_boards;
mod queen_columns;
mod queen_setting;
mod squares;
mod tour_setting;
mod tour_table;
mod tours;

pub(super) use placements::placements;
pub(super) use tours::tours;
