//! One arrangement: the survey's where that is proved to do, and otherwise the engine's.

use grid::Pos;
use rustc_hash::FxHashSet;

use super::arrangement::Arrangement;
use super::board::PieceBoard;
use super::dominating::Dominating;
use super::independent::Independent;
use super::problem::Problem;
use super::statement::{Goal, PiecePuzzle};
use crate::control::{Pacer, bytes_of, bytes_of_table};
use crate::error::{Error, Reason, Stop};

/// What is known of a board without a search. Its numbers leave out the given pieces.
#[derive(Debug)]
enum Survey {
    Independent(Independent),
    Dominating(Dominating),
}

/// A valid puzzle that is being worked on.
#[derive(Debug)]
pub(super) struct Solver {
    pub(super) board: PieceBoard,
    given: Vec<Pos>,
    /// How many pieces are to be added, unless that is the best number.
    wanted: Option<usize>,
    survey: Survey,
    problem: Option<Problem>,
}

impl Solver {
    /// It is "impossible" if the survey rules out the number of pieces.
    pub(super) fn new(
        statement: &PiecePuzzle,
        goal: Goal,
        pacer: &mut Pacer,
    ) -> Result<Self, Error> {
        let board = PieceBoard::new(statement, goal, pacer)?;
        let survey = match goal {
            Goal::Independence => Survey::Independent(Independent::survey(&board, pacer)?),
            Goal::Domination => Survey::Dominating(Dominating::survey(&board, pacer)?),
        };
        let (given, squares) = (statement.given.len(), board.area() - statement.blocked.len());
        let added = |pieces: usize| match (pieces.checked_sub(given), &survey) {
            (None, _) => Err(Reason::TooManyGiven { pieces, given }),
            _ if pieces > squares => Err(Reason::TooFewSquares { pieces, squares }),
            (Some(added), &Survey::Independent(Independent { most, .. })) if added > most => {
                Err(Reason::TooManyPieces { pieces, most: given + most })
            }
            (Some(added), &Survey::Dominating(Dominating { fewest, .. })) if added < fewest => {
                Err(Reason::TooFewPieces { pieces, fewest: given + fewest })
            }
            (Some(added), _) => Ok(added),
        };
        let wanted = statement.pieces.map(added).transpose()?;
        let given = statement.given.iter().copied().collect();
        Ok(Self { board, given, wanted, survey, problem: None })
    }

    pub(super) const fn goal(&self) -> Goal {
        match self.survey {
            Survey::Independent(_) => Goal::Independence,
            Survey::Dominating(_) => Goal::Domination,
        }
    }

    /// The numbers of pieces to try adding, in order. The first that has a solution is the answer.
    pub(super) fn numbers(&self) -> Vec<usize> {
        match (self.wanted, &self.survey) {
            (Some(wanted), _) => vec![wanted],
            (None, Survey::Independent(survey)) => {
                (survey.found.len()..=survey.most).rev().collect()
            }
            (None, Survey::Dominating(survey)) => (survey.fewest..=survey.found.len()).collect(),
        }
    }

    /// The squares of the pieces to add.
    pub(super) fn solve(&mut self, pacer: &mut Pacer) -> Result<Vec<Pos>, Error> {
        if let Survey::Independent(survey) = &mut self.survey
            && survey.found.len() < self.wanted.unwrap_or(survey.most)
        {
            survey.fill_cliques(&self.board, pacer)?;
            if self.wanted > Some(survey.most) {
                return Err(Reason::Exhausted.into());
            }
        }
        for number in self.numbers() {
            if let Some(squares) = self.adapt_survey(number, pacer)? {
                return Ok(squares);
            }
            let problem = self.problem(pacer)?;
            if let Some(chosen) = problem.selector.find(number, pacer)? {
                return Ok(problem.squares_of(&chosen).collect());
            }
        }
        Err(Reason::Exhausted.into())
    }

    /// The engine's problem, which is made when it is first needed.
    pub(super) fn problem(&mut self, pacer: &mut Pacer) -> Result<&mut Problem, Error> {
        let problem = match (self.problem.take(), &self.survey) {
            (Some(problem), _) => problem,
            (None, Survey::Independent(survey)) => Problem::packing(&self.board, survey, pacer)?,
            (None, Survey::Dominating(_)) => Problem::covering(&self.board, pacer)?,
        };
        Ok(self.problem.insert(problem))
    }

    /// The given pieces and the `added` ones.
    pub(super) fn arrangement(&self, mut added: Vec<Pos>) -> Arrangement {
        added.extend(&self.given);
        Arrangement::new(self.board.piece, self.board.size, added)
    }

    /// Independent pieces stay so when some are left out, and dominating ones when more are added.
    fn adapt_survey(&self, number: usize, pacer: &Pacer) -> Result<Option<Vec<Pos>>, Stop> {
        let _booking = pacer.memory().book(bytes_of::<Pos>(number))?;
        Ok(match &self.survey {
            Survey::Independent(survey) => survey.found.get(..number).map(<[Pos]>::to_vec),
            Survey::Dominating(Dominating { found, .. }) if found.len() <= number => {
                let _booking = pacer.memory().book(bytes_of_table::<Pos>(found.len()))?;
                let taken: FxHashSet<Pos> = found.iter().copied().collect();
                let spare =
                    self.board.candidates(Goal::Domination).filter(|at| !taken.contains(at));
                Some(found.iter().copied().chain(spare).take(number).collect())
            }
            Survey::Dominating(_) => None,
        })
    }
}
