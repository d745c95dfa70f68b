//! A list of squares in which repetition is stored once.

use std::mem;
use std::sync::Arc;

use grid::{Offset, Pos};

/// A list of squares, made of plain runs and of shorter routes that repeat at a regular distance.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Route {
    parts: Vec<Segment>,
    len: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Segment {
    Run(Run),
    /// `body`, then `body` moved by `stride`, and so on.
    Repeat {
        body: Route,
        times: usize,
        stride: Offset,
    },
}

/// Shared, so that neither a clone nor an owning iterator has to copy the squares.
pub(super) type Run = Arc<Vec<Pos>>;

/// Where a route keeps one of its squares: it is `run[at]`, moved by `shift`.
#[derive(Clone, Copy, Debug)]
pub(super) struct RunCursor<'a> {
    pub(super) run: &'a Run,
    pub(super) at: usize,
    pub(super) shift: Offset,
}

impl<'a> RunCursor<'a> {
    /// This square and those after it in the run, not yet moved.
    #[inline]
    pub(super) fn rest(self) -> &'a [Pos] {
        &self.run[self.at..]
    }
}

impl Route {
    /// A walk pays for each run that it enters, so shorter bodies are written out several times.
    const WORTHWHILE_RUN: u64 = 512;

    pub(crate) const fn len(&self) -> u64 {
        self.len
    }

    pub(crate) fn first(&self) -> Pos {
        self.square(0).expect("only a route with squares is asked for its ends")
    }

    pub(crate) fn last(&self) -> Pos {
        self.square(self.len - 1).expect("the last index is below the length")
    }

    pub(crate) fn square(&self, index: u64) -> Option<Pos> {
        self.locate(index).map(|RunCursor { run, at, shift }| moved(run[at], shift))
    }

    pub(super) fn locate(&self, mut index: u64) -> Option<RunCursor<'_>> {
        for part in &self.parts {
            match part {
                _ if index >= part.len() => index -= part.len(),
                Segment::Run(run) => {
                    return Some(RunCursor { run, at: index as usize, shift: Offset::default() });
                }
                Segment::Repeat { body, stride, .. } => {
                    let place = body.locate(index % body.len)?;
                    let more = scaled(*stride, (index / body.len) as isize);
                    let shift =
                        Offset::new(place.shift.rows + more.rows, place.shift.cols + more.cols);
                    return Some(RunCursor { shift, ..place });
                }
            }
        }
        None
    }

    /// This route, followed by `next`.
    pub(crate) fn then(mut self, next: Self) -> Self {
        self.len += next.len;
        for part in next.parts {
            match (self.parts.last_mut(), part) {
                (Some(Segment::Run(run)), Segment::Run(more)) => Arc::make_mut(run).extend(&*more),
                (_, part) => self.parts.push(part),
            }
        }
        self
    }

    /// This route `times` in a row, each copy `stride` further than the one before.
    pub(crate) fn repeated(self, times: usize, stride: Offset) -> Self {
        let copy = |nth: usize| self.clone().shifted(scaled(stride, nth as isize));
        let batch = Self::WORTHWHILE_RUN.div_ceil(self.len) as usize;
        let batches = times / batch;
        let mut route = Self::default();
        if batches > 0 {
            let body = (0..batch).map(copy).fold(Self::default(), Self::then);
            let stride = scaled(stride, batch as isize);
            route = Segment::Repeat { body, times: batches, stride }.into();
        }
        (batches * batch..times).map(copy).fold(route, Self::then)
    }

    pub(crate) fn shifted(mut self, by: Offset) -> Self {
        for part in &mut self.parts {
            match part {
                Segment::Run(run) => {
                    *run = Arc::new(run.iter().map(|&square| moved(square, by)).collect());
                }
                Segment::Repeat { body, .. } => *body = mem::take(body).shifted(by),
            }
        }
        self
    }

    pub(crate) fn reversed(mut self) -> Self {
        self.parts.reverse();
        for part in &mut self.parts {
            match part {
                Segment::Run(run) => Arc::make_mut(run).reverse(),
                Segment::Repeat { body, times, stride } => {
                    let to_last_copy = scaled(*stride, *times as isize - 1);
                    *body = mem::take(body).reversed().shifted(to_last_copy);
                    *stride = scaled(*stride, -1);
                }
            }
        }
        self
    }

    /// The first `index` squares, and the others.
    pub(crate) fn split_at(self, mut index: u64) -> (Self, Self) {
        let (mut before, mut after) = (Self::default(), Self::default());
        for part in self.parts {
            let len = part.len();
            let (head, tail) = match index {
                0 => (Self::default(), part.into()),
                _ if index >= len => (part.into(), Self::default()),
                _ => part.split_within(index),
            };
            (before, after, index) =
                (before.then(head), after.then(tail), index.saturating_sub(len));
        }
        (before, after)
    }

    /// The squares before and after the move between `one` and `other`, made in either direction.
    /// Moves inside a repetition are not found.
    pub(crate) fn split_at_move(&self, one: Pos, other: Pos) -> Option<(Self, Self)> {
        self.parts.iter().enumerate().find_map(|(index, part)| {
            let Segment::Run(run) = part else { return None };
            let at =
                run.windows(2).position(|pair| pair == [one, other] || pair == [other, one])?;
            let (head, tail) = run.split_at(at + 1);
            let before = Self::of(self.parts[..index].to_vec()).then(head.to_vec().into());
            let after = Self::from(tail.to_vec()).then(Self::of(self.parts[index + 1..].to_vec()));
            Some((before, after))
        })
    }

    fn of(parts: Vec<Segment>) -> Self {
        Self { len: parts.iter().map(Segment::len).sum(), parts }
    }
}

impl Segment {
    fn len(&self) -> u64 {
        match self {
            Self::Run(run) => run.len() as u64,
            Self::Repeat { body, times, .. } => body.len * *times as u64,
        }
    }

    fn split_within(self, index: u64) -> (Route, Route) {
        match self {
            Self::Run(run) => {
                let (head, tail) = run.split_at(index as usize);
                (head.to_vec().into(), tail.to_vec().into())
            }
            Self::Repeat { body, times, stride } => {
                let copy = |nth: usize| body.clone().shifted(scaled(stride, nth as isize));
                let copies = |from: usize, to: usize| match to - from {
                    0 => Route::default(),
                    times => Self::Repeat { body: copy(from), times, stride }.into(),
                };
                let nth = (index / body.len) as usize;
                let (head, tail) = copy(nth).split_at(index % body.len);
                (copies(0, nth).then(head), tail.then(copies(nth + 1, times)))
            }
        }
    }
}

impl From<Segment> for Route {
    fn from(part: Segment) -> Self {
        Self::of(vec![part])
    }
}

impl From<Vec<Pos>> for Route {
    fn from(run: Vec<Pos>) -> Self {
        Segment::Run(Arc::new(run)).into()
    }
}

/// A route stays on its board, so this never wraps.
#[inline]
pub(super) const fn moved(square: Pos, by: Offset) -> Pos {
    Pos::new(square.row.wrapping_add_signed(by.rows), square.col.wrapping_add_signed(by.cols))
}

const fn scaled(offset: Offset, factor: isize) -> Offset {
    Offset::new(offset.rows * factor, offset.cols * factor)
}
