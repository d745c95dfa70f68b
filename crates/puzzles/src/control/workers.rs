//! The threads of one call, and the one way to share jobs among them.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// A pool of one call's own. On rayon's global pool, an hours-long count would starve the
/// caller's other work, and a busy pool would keep a call from meeting its time limit.
#[derive(Debug)]
pub(crate) struct Workers {
    #[cfg(feature = "parallel")]
    pool: Option<rayon::ThreadPool>,
}

impl Workers {
    /// Does the jobs, which the threads take in order, one at a time.
    ///
    /// Each thread makes one worker, which can keep its buffers from job to job. Once a job fails
    /// or panics, no other is started.
    pub(crate) fn for_each<J, E: Send, W: FnMut(J) -> Result<(), E>>(
        &self,
        jobs: impl Iterator<Item = J> + Send,
        new_worker: impl Fn() -> W + Sync,
    ) -> Result<(), E> {
        let queue = Mutex::new(Some(jobs));
        let work = || {
            let _closer = CloseOnExit(&queue);
            std::iter::from_fn(|| lock(&queue).as_mut()?.next()).try_for_each(new_worker())
        };
        self.run(work).into_iter().collect()
    }

    /// [`for_each`](Self::for_each) for jobs with results, which come back in the jobs' order.
    pub(crate) fn map<J, T: Send, E: Send, W: FnMut(J) -> Result<T, E>>(
        &self,
        jobs: impl Iterator<Item = J> + Send,
        new_worker: impl Fn() -> W + Sync,
    ) -> Result<Vec<T>, E> {
        let results = Mutex::new(Vec::with_capacity(jobs.size_hint().0));
        self.for_each(jobs.enumerate(), || {
            let (mut worker, results) = (new_worker(), &results);
            move |(index, job)| worker(job).map(|result| lock(results).push((index, result)))
        })?;
        let mut results = results.into_inner().unwrap_or_else(PoisonError::into_inner);
        results.sort_unstable_by_key(|&(index, _)| index);
        Ok(results.into_iter().map(|(_, result)| result).collect())
    }
}

#[cfg(feature = "parallel")]
impl Workers {
    /// Where the system gives no threads, the calling thread does all the work.
    pub(crate) fn new(threads: usize) -> Self {
        let build = || rayon::ThreadPoolBuilder::new().num_threads(threads).build().ok();
        Self { pool: (threads > 1).then(build).flatten() }
    }

    /// Runs `work` once on each thread.
    fn run<T: Send>(&self, work: impl Fn() -> T + Sync) -> Vec<T> {
        match &self.pool {
            Some(pool) => pool.broadcast(|_| work()),
            None => vec![work()],
        }
    }
}

#[cfg(not(feature = "parallel"))]
impl Workers {
    pub(crate) fn new(_threads: usize) -> Self {
        Self {}
    }

    fn run<T: Send>(&self, work: impl Fn() -> T + Sync) -> Vec<T> {
        vec![work()]
    }
}

/// A panic under the lock goes on to the caller, so nothing that it left half done is used.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// When one thread leaves, for whatever reason and even by a panic, the others take no more jobs.
struct CloseOnExit<'q, I>(&'q Mutex<Option<I>>);

impl<I> Drop for CloseOnExit<'_, I> {
    fn drop(&mut self) {
        *lock(self.0) = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_the_order_of_the_jobs() {
        let doubles = Workers::new(3).map(0..1000, || |job| Ok::<_, ()>(2 * job));
        assert_eq!(doubles, Ok((0..1000).map(|job| 2 * job).collect()));
    }

    #[test]
    fn a_failure_ends_an_endless_queue() {
        let worker = || |job: u64| if job == 50 { Err(job) } else { Ok(()) };
        assert_eq!(Workers::new(3).for_each(0.., worker), Err(50));
    }
}
