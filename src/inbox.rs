//! Hands slow work to threads and collects their replies, so that the loop never waits for a disk
//! or a clipboard. A reply wakes the loop.

use std::sync::mpsc::{self, Receiver, SendError, Sender};
use std::sync::{Arc, OnceLock};
use std::task::Waker;
use std::thread;
use std::time::Duration;

type Job = Box<dyn FnOnce() + Send>;

/// Tells one job's reply from another's. Whoever no longer wants a reply forgets its ticket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket(u64);

/// `T` is the type of the replies.
pub struct Inbox<T> {
    sender: Sender<(Ticket, T)>,
    receiver: Receiver<(Ticket, T)>,
    waker: Arc<OnceLock<Waker>>,
    /// The queue of the thread that writes files. Most runs never start that thread.
    disk: Option<Sender<Job>>,
    started: u64,
    received: u64,
}

impl<T> Default for Inbox<T> {
    fn default() -> Self {
        let (sender, receiver) = mpsc::channel();
        Self { sender, receiver, waker: Arc::default(), disk: None, started: 0, received: 0 }
    }
}

impl<T: Send + 'static> Inbox<T> {
    /// From now on, each reply calls `waker`.
    pub fn set_waker(&mut self, waker: Waker) {
        self.waker.get_or_init(|| waker);
    }

    /// Runs `work` on a thread of its own, so that it holds up nothing else even if it never ends.
    pub fn spawn(&mut self, work: impl FnOnce() -> T + Send + 'static) -> Ticket {
        self.send(&start_thread(), work)
    }

    /// Runs `work` on the disk's thread, after all the jobs that were queued before it.
    pub fn queue(&mut self, work: impl FnOnce() -> T + Send + 'static) -> Ticket {
        let disk = self.disk.get_or_insert_with(start_thread).clone();
        self.send(&disk, work)
    }

    fn send(&mut self, thread: &Sender<Job>, work: impl FnOnce() -> T + Send + 'static) -> Ticket {
        self.started += 1;
        let (ticket, sender, waker) =
            (Ticket(self.started), self.sender.clone(), self.waker.clone());
        let job = move || {
            // The program may be ending, with nobody left to read the reply.
            sender.send((ticket, work())).ok();
            waker.get().inspect(|waker| waker.wake_by_ref());
        };
        if let Err(SendError(job)) = thread.send(Box::new(job)) {
            // The system had no thread to give, and a short wait is better than a lost save.
            job();
        }
        ticket
    }

    /// The next reply, if one comes within `timeout`.
    pub fn receive(&mut self, timeout: Duration) -> Option<(Ticket, T)> {
        if self.received == self.started {
            return None;
        }
        self.receiver.recv_timeout(timeout).ok().inspect(|_| self.received += 1)
    }

    /// Waits until the disk's thread has done all that was queued.
    pub fn flush(&self) {
        let (alive, ended) = mpsc::channel::<()>();
        if let Some(disk) = &self.disk {
            disk.send(Box::new(move || drop(alive))).ok();
            ended.recv().ok();
        }
    }
}

/// Starts a thread that does jobs in order, until the queue that is returned is dropped.
fn start_thread() -> Sender<Job> {
    let (queue, jobs) = mpsc::channel::<Job>();
    thread::Builder::new().spawn(|| jobs.into_iter().for_each(|job| job())).ok();
    queue
}

#[cfg(test)]
mod tests {
    use std::task::Wake;

    use super::*;

    struct Bell(Sender<()>);

    impl Wake for Bell {
        fn wake(self: Arc<Self>) {
            self.0.send(()).ok();
        }
    }

    #[test]
    fn a_job_that_hangs_holds_up_no_other_and_each_reply_wakes_the_loop() {
        let (mut inbox, (bell, rings)) = (Inbox::default(), mpsc::channel());
        inbox.set_waker(Arc::new(Bell(bell)).into());
        let (release, held) = mpsc::channel::<i32>();
        let slow = inbox.spawn(move || held.recv().unwrap());
        let queued = [inbox.queue(|| 1), inbox.queue(|| 2)];
        inbox.flush();
        assert_eq!(rings.try_iter().count(), 2);
        let replies: Vec<_> = std::iter::from_fn(|| inbox.receive(Duration::ZERO)).collect();
        assert_eq!(replies, [(queued[0], 1), (queued[1], 2)]);

        release.send(3).unwrap();
        assert_eq!(inbox.receive(Duration::MAX), Some((slow, 3)));
        assert_eq!(inbox.receive(Duration::MAX), None);
    }
}
