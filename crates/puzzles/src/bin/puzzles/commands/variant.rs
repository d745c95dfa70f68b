//! Toroidal, leaping and symmetric queens, for `queens` and `check` alike.

use puzzles::Queens;
use puzzles::read::{PlacementClaim, Reader};

use super::context::Context;
use crate::args::{CheckArgs, Leaps, VariantArgs};
use crate::input;
use crate::outcome::Failure;

pub(super) fn with_variant(
    mut puzzle: Queens,
    args: &VariantArgs,
    leaps: Option<&Leaps>,
) -> Result<Queens, Failure> {
    if args.toroidal {
        puzzle = puzzle.toroidal();
    }
    puzzle = args.symmetric.into_iter().fold(puzzle, Queens::symmetric);
    match leaps.map(|Leaps(leapers)| &leapers[..]) {
        None => Ok(puzzle),
        Some(&[leaper]) => Ok(puzzle.leaper(leaper)),
        Some(_) => {
            Err(Failure::usage("queens cannot be combined with several leapers: give one A,B"))
        }
    }
}

/// Reads the answers once to learn their board, and again to judge them by the variant's rules.
pub(super) fn claims_of_variant(
    args: &CheckArgs,
    context: &Context,
    reader: &Reader,
) -> Result<Vec<PlacementClaim>, Failure> {
    let (bytes, control) = (input::bytes(&args.file, &context.limits)?, &context.limits.control());
    let failure = |error| input::failure(&args.file, error);
    let claims = reader.placements_with(&bytes, control).map_err(failure)?;
    let shown = claims[0].puzzle().clone();
    if claims.into_iter().any(|claim| *claim.puzzle() != shown) {
        let cause =
            "has answers on different boards, and a variant is checked on one: give --board";
        return Err(Failure::file(&args.file, cause));
    }
    let puzzle = with_variant(shown, &args.variant, args.leaper.as_ref())?;
    reader.placements_of_with(&puzzle, &bytes, control).map_err(failure)
}
