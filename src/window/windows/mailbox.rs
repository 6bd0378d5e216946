//! What the window's thread and the loop's leave for each other.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::Wake;
use std::thread::{self, Thread};

use crate::window::news::News;

pub struct Mailbox {
    news: Mutex<News>,
    has_news: AtomicBool,
    is_woken: AtomicBool,
    /// The title that the loop wants, as Windows spells text.
    title: Mutex<Vec<u16>>,
    main_loop: Thread,
}

impl Mailbox {
    /// Call this on the loop's thread.
    pub fn new() -> Self {
        Self {
            news: Mutex::default(),
            has_news: AtomicBool::new(false),
            is_woken: AtomicBool::new(false),
            title: Mutex::default(),
            main_loop: thread::current(),
        }
    }

    /// Adds to the news, and wakes the loop.
    pub fn report(&self, add: impl FnOnce(&mut News)) {
        add(&mut lock(&self.news));
        self.has_news.store(true, Ordering::SeqCst);
        self.main_loop.unpark();
    }

    pub fn has_news(&self) -> bool {
        self.has_news.load(Ordering::SeqCst)
    }

    /// Whether the waker has been used since this was last asked.
    pub fn take_wake_up(&self) -> bool {
        self.is_woken.swap(false, Ordering::SeqCst)
    }

    pub fn collect(&self, news: &mut News) {
        self.has_news.store(false, Ordering::SeqCst);
        let mut fresh = lock(&self.news);
        news.events.append(&mut fresh.events);
        news.dropped = fresh.dropped.take();
        news.is_exposed |= std::mem::take(&mut fresh.is_exposed);
        news.state = fresh.state;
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
        self.is_woken.store(true, Ordering::SeqCst);
        self.main_loop.unpark();
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
