//! Steps as a player reads them.

use grid::{Pos, Size};

use super::board::UnitBoard;
use super::hall::UnitGroup;
use super::layout::{Attacks, SquareId, UnitId};
use super::rules::UnitRule;
use crate::control::{Booking, Pacer, bytes_of};
use crate::deduce::deduction::Deduction;
use crate::deduce::rule::{Rule, Unit};
use crate::error::Stop;
use crate::level::Level;
use crate::notation::{Notation, in_a_list, region_letter};

/// A sentence names no more squares than this.
const MOST_NAMED: usize = 8;

/// `booking` pays for the links of chains, which can be very many.
pub(super) fn in_words<A: Attacks>(
    board: &UnitBoard<A>,
    rule: &UnitRule,
    booking: &mut Booking,
    pacer: &mut Pacer,
) -> Result<Deduction, Stop> {
    board.pay_for_scan(pacer)?;
    let size = board.layout.size;
    let unit_of = |&id: &UnitId| board.layout.units[id as usize];
    let both = |group: &UnitGroup| {
        [&group.units, &group.within].map(|ids| ids.iter().map(unit_of).collect::<Vec<_>>())
    };
    let mut because = open_squares(board, rule.premises());
    let mut crosses = positions(board, board.closed_by(rule));
    let mut queens = Vec::new();
    let (data, text) = match rule {
        UnitRule::LastSquare { unit, .. } => {
            (queens, crosses) = (because.clone(), Vec::new());
            let unit = unit_of(unit);
            let (square, name) = (name_squares(&queens, size), name_units(&[unit], size));
            let text = format!("{square} is the only open square of {name}, so it has a queen");
            (Rule::LastSquare { unit }, text)
        }
        UnitRule::Confined(group) => {
            let [units, within] = both(group);
            let those = match within[..] {
                [unit] => format!("that {}", noun(unit)),
                _ => format!("those {}s", noun(within[0])),
            };
            let fit = fit_only_in(&units, &within, size);
            (Rule::Confined { units, within }, format!("{fit}, so the rest of {those} is empty"))
        }
        UnitRule::AttacksAll(unit) => {
            let unit = unit_of(unit);
            let squares = name_squares(&crosses, size).replace(" and ", " or ");
            let (name, they_are) =
                (name_units(&[unit], size), if crosses.len() == 1 { "it is" } else { "they are" });
            let text =
                format!("a queen on {squares} would leave no room in {name}, so {they_are} empty");
            (Rule::AttacksAll { unit }, text)
        }
        UnitRule::Contradiction(group) => match both(group) {
            [units, within] if within.is_empty() => {
                let text = format!("{} has no open square", name_units(&units, size));
                (Rule::NoRoom { unit: units[0] }, text)
            }
            [units, within] => {
                let text = fit_only_in(&units, &within, size);
                (Rule::Overcrowded { units, within }, text)
            }
        },
        UnitRule::Turned(squares) => {
            because = squares.iter().filter_map(|&square| board.lost_image(square)).collect();
            because.sort_unstable();
            because.dedup();
            let squares = name_squares(&crosses, size).replace(" and ", " or ");
            let they_are = if crosses.len() == 1 { "it is" } else { "they are" };
            let needs = "would need another where the turn takes her, and none can stand there";
            (Rule::Turned, format!("a queen on {squares} {needs}, so {they_are} empty"))
        }
        UnitRule::Refuted(square, steps) => {
            return refutation(board, *square, steps, booking, pacer);
        }
    };
    Ok(Deduction { queens, crosses, because, ..Deduction::new(data, rule.level(), text) })
}

fn refutation<A: Attacks>(
    board: &UnitBoard<A>,
    square: SquareId,
    steps: &[UnitRule],
    booking: &mut Booking,
    pacer: &mut Pacer,
) -> Result<Deduction, Stop> {
    let queen = board.layout.square(square).pos;
    let name = name_squares(&[queen], board.layout.size);
    let supposed =
        Deduction::new(Rule::Suppose, Level::Expert, format!("suppose a queen on {name}"));
    let mut chain = vec![Deduction { queens: vec![queen], ..supposed }];
    let mut trial = board.supposing(square, pacer)?;
    for step in steps {
        let mut link = in_words(&trial, step, booking, pacer)?;
        if matches!(link.rule, Rule::NoRoom { .. }) {
            // These are the squares that the unit has lost.
            link.because = open_squares(board, step.premises());
        }
        let squares = bytes_of::<Pos>(link.crosses.len() + link.because.len());
        booking.grow(bytes_of::<Deduction>(2) + squares)?;
        chain.push(link);
        trial.take(step);
    }

    let mut because: Vec<Pos> = chain.iter().flat_map(Deduction::because).copied().collect();
    because.sort_unstable();
    because.dedup();
    let later = match steps.len() - 1 {
        0 => String::new(),
        1 => " after one step".to_owned(),
        count => format!(" after {count} steps"),
    };
    let end = &chain[steps.len()];
    let text = format!("if {name} has a queen, then{later} {end}, so {name} is empty");
    let deduction = Deduction::new(Rule::Refutation, Level::Expert, text);
    Ok(Deduction { crosses: vec![queen], because, chains: vec![chain], ..deduction })
}

fn open_squares<A: Attacks>(board: &UnitBoard<A>, units: &[UnitId]) -> Vec<Pos> {
    positions(board, units.iter().flat_map(|&unit| board.open_in(unit)))
}

fn positions<A: Attacks>(
    board: &UnitBoard<A>,
    ids: impl IntoIterator<Item = SquareId>,
) -> Vec<Pos> {
    let mut squares: Vec<Pos> = ids.into_iter().map(|id| board.layout.square(id).pos).collect();
    squares.sort_unstable();
    squares
}

fn fit_only_in(units: &[Unit], within: &[Unit], size: Size) -> String {
    let fit = if units.len() == 1 { "fits" } else { "fit" };
    format!("{} {fit} only in {}", name_units(units, size), name_units(within, size))
}

fn name_squares(squares: &[Pos], size: Size) -> String {
    let named = &squares[..squares.len().min(MOST_NAMED)];
    Notation::Names(size).show_list(named, squares.len() as u64)
}

const fn noun(unit: Unit) -> &'static str {
    match unit {
        Unit::Row(_) => "row",
        Unit::Column(_) => "column",
        Unit::Region(_) => "region",
    }
}

/// "row 8" or "regions B and D". The units are of one kind, in order. Rows and columns are named
/// as in the names of their squares, so rows count from the bottom.
pub(super) fn name_units(units: &[Unit], size: Size) -> String {
    let label = |&unit: &Unit| match unit {
        Unit::Row(row) => (size.rows - row).to_string(),
        Unit::Column(col) => size.square_name((0, col)).map(|name| name.file()).unwrap_or_default(),
        Unit::Region(region) => region_letter(region).to_string(),
    };
    let mut labels: Vec<String> = units.iter().map(label).collect();
    if matches!(units[0], Unit::Row(_)) {
        labels.reverse();
    }
    let plural = if units.len() == 1 { "" } else { "s" };
    format!("{}{plural} {}", noun(units[0]), in_a_list(&labels))
}
