//! Hands slow work to a thread, so that the loop never waits for it.

use std::any::Any;
use std::marker::PhantomData;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use crate::model::Refusal;

/// How often the loop looks for the outcome of a job, while there is one.
pub const POLL: Duration = Duration::from_millis(8);

type Task = Box<dyn FnOnce() + Send>;

/// Every job's outcome travels as this, because a channel is 8 KB of code for each type it carries.
type Answer = Box<dyn Any + Send>;

/// A thread that does jobs in the order given. It starts with the first, as most runs need none.
#[derive(Default)]
pub struct Worker(Option<Sender<Task>>);

impl Worker {
    pub fn run<T: Send + 'static>(
        &mut self,
        work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
    ) -> Job<T> {
        let (answer, job) = mpsc::channel::<Answer>();
        let queue = self.0.get_or_insert_with(|| {
            let (queue, tasks) = mpsc::channel::<Task>();
            // Without a thread the tasks are dropped, and each job reports that.
            thread::Builder::new().spawn(|| tasks.into_iter().for_each(|task| task())).ok();
            queue
        });
        // Nobody need be waiting for the answer any more.
        queue.send(Box::new(move || drop(answer.send(Box::new(work()))))).ok();
        Job(job, PhantomData)
    }
}

/// The answer to work that may not be done yet.
pub struct Job<T>(Receiver<Answer>, PhantomData<T>);

impl<T: Send + 'static> Job<T> {
    /// For work that took no time.
    pub fn done(outcome: Result<T, Refusal>) -> Self {
        let (answer, job) = mpsc::channel::<Answer>();
        answer.send(Box::new(outcome)).ok();
        Self(job, PhantomData)
    }

    /// Takes the job out of `slot` if it ends within `patience`, and returns its outcome.
    pub fn take_if_done(slot: &mut Option<Self>, patience: Duration) -> Option<Result<T, Refusal>> {
        let outcome = slot.as_ref()?.outcome(patience)?;
        *slot = None;
        Some(outcome)
    }

    /// The outcome, if it comes within `patience`. It can be had only once.
    pub fn outcome(&self, patience: Duration) -> Option<Result<T, Refusal>> {
        match self.0.recv_timeout(patience) {
            Ok(answer) => Some(Self::open(answer)),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(Err(no_thread())),
        }
    }

    /// Blocks until the outcome is there.
    pub fn wait(self) -> Result<T, Refusal> {
        self.0.recv().map_or_else(|_| Err(no_thread()), Self::open)
    }

    fn open(answer: Answer) -> Result<T, Refusal> {
        *answer.downcast().expect("a job is answered with its own type")
    }
}

fn no_thread() -> Refusal {
    Refusal::new("a background thread could not be started, or has stopped")
}
