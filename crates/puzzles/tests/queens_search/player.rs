//! A player who knows the rules of reasoning, and applies them the slow and obvious way.

use std::collections::BTreeSet;

use puzzles::{
    Advice, Deduction, Error, Grade, Level, Marks, Pos, Queens, RegionQueens, Rule, Size, Unit,
};

use crate::oracle::{attack, brute_force};

#[derive(Clone, Debug)]
pub(crate) enum Game {
    Regions(RegionQueens),
    Completion(Queens),
    /// The function says which other squares of a board of n rows attack each other.
    Variant(Queens, fn(usize, Pos, Pos) -> bool),
}

/// The same call on either puzzle.
macro_rules! either {
    ($game:expr, $puzzle:ident => $call:expr) => {
        match $game {
            Game::Regions($puzzle) => $call,
            Game::Completion($puzzle) | Game::Variant($puzzle, _) => $call,
        }
    };
}

impl Game {
    pub(crate) fn size(&self) -> Size {
        either!(self, puzzle => puzzle.size())
    }

    pub(crate) fn grade(&self) -> Result<Grade, Error> {
        either!(self, puzzle => puzzle.grade())
    }

    pub(crate) fn advise(&self, marks: &Marks) -> Result<Advice, Error> {
        either!(self, puzzle => puzzle.advise(marks))
    }

    pub(crate) fn explain(&self, marks: &Marks) -> Result<Vec<Advice>, Error> {
        either!(self, puzzle => puzzle.explain(marks))
    }

    /// The marks, with the given queens as queens and the blocked squares as crosses.
    pub(crate) fn with_clues(&self, marks: &Marks) -> Marks {
        either!(self, puzzle => marks.clone().queens(puzzle.given_queens()).crosses(puzzle.blocked_squares()))
    }

    fn units(&self, at: Pos) -> Vec<Unit> {
        let region = match self {
            Self::Regions(puzzle) => puzzle.region_at(at).map(Unit::Region),
            _ => None,
        };
        [Unit::Row(at.row), Unit::Column(at.col)].into_iter().chain(region).collect()
    }

    pub(crate) fn clash(&self, a: Pos, b: Pos) -> bool {
        let puzzle = match self {
            Self::Regions(puzzle) => puzzle,
            Self::Completion(_) => return attack(a, b),
            Self::Variant(puzzle, also) => return attack(a, b) || also(puzzle.size().rows, a, b),
        };
        let touch = a.row.abs_diff(b.row) <= 1 && a.col.abs_diff(b.col) <= 1;
        touch || a.row == b.row || a.col == b.col || puzzle.region_at(a) == puzzle.region_at(b)
    }

    /// Every solution that has these marks.
    pub(crate) fn solutions(&self, marks: &Marks) -> Vec<Marks> {
        let marks = self.with_clues(marks);
        let is_free = |at: Pos| {
            marks.crossed_squares().all(|cross| cross != at)
                && marks.queen_squares().all(|queen| queen.row != at.row || queen == at)
        };
        let all = brute_force(self.size().rows, &is_free, &|a, b| self.clash(a, b));
        all.into_iter()
            .map(|columns| Marks::new().queens(columns.into_iter().enumerate()))
            .collect()
    }

    fn open(&self, marks: &Marks) -> Vec<Pos> {
        let marks = self.with_clues(marks);
        let is_open = |&at: &Pos| {
            marks.crossed_squares().all(|cross| cross != at)
                && marks.queen_squares().all(|queen| !self.clash(queen, at))
        };
        self.size().positions().filter(is_open).collect()
    }

    fn inside(&self, squares: &[Pos], units: &[Unit]) -> Vec<Pos> {
        let is_inside = |at: &Pos| self.units(*at).iter().any(|unit| units.contains(unit));
        squares.iter().copied().filter(is_inside).collect()
    }

    /// The level of the easiest step below expert, by trying every set of units.
    pub(crate) fn easiest_step(&self, marks: &Marks) -> Option<Level> {
        let open = self.open(marks);
        let kinds = self.units(Pos::new(0, 0)).len();
        let of_kind = |squares: &[Pos], kind: usize| -> Vec<Unit> {
            Vec::from_iter(BTreeSet::from_iter(squares.iter().map(|&at| self.units(at)[kind])))
        };
        let mut levels = Vec::new();
        for kind in 0..kinds {
            let all = of_kind(&open, kind);
            for subset in 1..1_u32 << all.len() {
                let chosen = (0..all.len()).filter(|bit| subset >> bit & 1 == 1);
                let units: Vec<Unit> = chosen.map(|bit| all[bit]).collect();
                let own = self.inside(&open, &units);
                let attacks_all =
                    |at: &Pos| !own.contains(at) && own.iter().all(|&to| self.clash(*at, to));
                if units.len() == 1 && (own.len() == 1 || open.iter().any(attacks_all)) {
                    return Some(Level::Easy);
                }
                for within in (0..kinds).map(|other| of_kind(&own, other)) {
                    if within.len() == units.len() && self.inside(&open, &within).len() > own.len()
                    {
                        levels.push(Level::ALL[units.len().min(3) - 1]);
                    }
                }
            }
        }
        levels.into_iter().min()
    }

    /// Checks a deduction by looking at the board alone.
    pub(crate) fn assert_follows(&self, marks: &Marks, step: &Deduction) {
        let open = self.open(marks);
        let queens: Vec<Pos> = self.with_clues(marks).queen_squares().collect();
        let open_in = |units: &[Unit]| {
            assert_eq!(self.inside(&queens, units), [], "{step}");
            self.inside(&open, units)
        };
        assert!(step.queens().iter().chain(step.crosses()).all(|at| open.contains(at)), "{step}");
        let (own, placed, crossed) = (step.because(), step.queens(), step.crosses());
        let holds = match step.rule() {
            Rule::LastSquare { unit, .. } => {
                open_in(&[*unit]) == own && own.len() == 1 && placed == own && crossed.is_empty()
            }
            Rule::Confined { units, within, .. } => {
                let mut rest = open_in(within);
                rest.retain(|at| !own.contains(at));
                (open_in(units) == own && self.inside(own, within) == own)
                    && (units.len() == within.len() && crossed == rest && placed.is_empty())
            }
            Rule::AttacksAll { unit, .. } => {
                let attacks_all = |at: &Pos| own.iter().all(|to| at != to && self.clash(*at, *to));
                open_in(&[*unit]) == own && crossed.iter().all(attacks_all) && placed.is_empty()
            }
            Rule::NoRoom { unit, .. } => open_in(&[*unit]).is_empty(),
            Rule::Overcrowded { units, within, .. } => {
                open_in(units) == own
                    && self.inside(own, within) == own
                    && within.len() < units.len()
            }
            Rule::Refutation => {
                let [[suppose, links @ .., end]] = step.chains().collect::<Vec<_>>()[..] else {
                    panic!("{step} has not one whole chain");
                };
                let mut supposed = marks.clone().queens(suppose.queens());
                for link in links.iter().chain([end]) {
                    self.assert_follows(&supposed, link);
                    supposed.apply(link);
                }
                (*suppose.rule() == Rule::Suppose && suppose.queens() == crossed)
                    && matches!(end.rule(), Rule::NoRoom { .. } | Rule::Overcrowded { .. })
            }
            _ => false,
        };
        assert!(holds, "{step}\n{step:?}\n{self:?}\n{marks:?}");
    }

    /// Follows the advice to its end, and checks each step. Gives the steps and the last advice.
    pub(crate) fn play(&self, mut marks: Marks) -> (Vec<Deduction>, Advice) {
        let (solutions, explained) = (self.solutions(&marks), self.explain(&marks).unwrap());
        let mut steps = Vec::new();
        loop {
            let advice = self.advise(&marks).unwrap();
            match (&advice, &explained[steps.len()]) {
                (Advice::Several(..), Advice::Several(..)) => {}
                (advised, explained) => assert_eq!(advised, explained),
            }
            let Advice::Next(step) = advice else {
                assert_eq!(self.easiest_step(&marks), None, "{self:?}");
                return (steps, advice);
            };
            self.assert_follows(&marks, &step);
            assert_eq!(step.level(), self.easiest_step(&marks).unwrap_or(Level::Expert), "{step}");
            let before = marks.len();
            marks.apply(&step);
            assert!(marks.len() > before, "{step}");
            assert!(solutions.iter().all(|solution| agrees(&marks, solution)), "{step}");
            steps.push(step);
        }
    }
}

pub(crate) fn agrees(marks: &Marks, solution: &Marks) -> bool {
    let has_queen = |at: Pos| solution.queen_squares().any(|queen| queen == at);
    marks.queen_squares().all(has_queen) && !marks.crossed_squares().any(has_queen)
}
