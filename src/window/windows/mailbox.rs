//! What the window's thread and the loop's leave for each other.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::Wake;
use std::thread::{self, Thread};

use crate::window::backend::Report;

pub struct Mailbox {
    report: Mutex<Report>,
    is_woken: AtomicBool,
    /// The title that the loop wants, as Windows spells text.
    title: Mutex<Vec<u16>>,
    main_loop: Thread,
}

impl Mailbox {
    /// Call this on the loop's thread.
    pub fn new() -> Self {
        Self {
            report: Mutex::default(),
            is_woken: AtomicBool::new(false),
            title: Mutex::default(),
            main_loop: thread::current(),
        }
    }

    /// Adds to the report, and wakes the loop.
    pub fn report(&self, add: impl FnOnce(&mut Report)) {
        add(&mut lock(&self.report));
        self.is_woken.store(true, Ordering::SeqCst);
        self.main_loop.unpark();
    }

    /// Whether there has been a report or a wake-up since this was last asked.
    pub fn take_wake_up(&self) -> bool {
        self.is_woken.swap(false, Ordering::SeqCst)
    }

    pub fn collect(&self, report: &mut Report) {
        let mut fresh = lock(&self.report);
        report.events.append(&mut fresh.events);
        report.dropped = fresh.dropped.take();
        report.is_exposed |= std::mem::take(&mut fresh.is_exposed);
        report.state = fresh.state;
    }

    pub fn leave_title(&self, title: &str) {
        *lock(&self.title) = title.encode_utf16().chain([0]).collect();
    }

    pub fn title(&self) -> Vec<u16> {
        lock(&self.title).clone()
    }
}

impl Wake for Mailbox {
    fn wake(self: Arc<Self>) {
        self.report(|_| {});
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
