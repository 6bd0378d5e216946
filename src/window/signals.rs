//! Turns the system's requests to stop into a count, so that the run can be saved first.

use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicU8, AtomicUsize};
use std::sync::{Once, OnceLock};
use std::task::Waker;

static COUNT: AtomicUsize = AtomicUsize::new(0);
static FIRST_SIGNAL: AtomicU8 = AtomicU8::new(0);
static WAKER: OnceLock<Waker> = OnceLock::new();

/// From now on SIGINT, SIGTERM and SIGHUP are only counted, and a write past the limit on file
/// size only fails. On Windows, Ctrl+C and the closing of the console are counted.
pub fn install() {
    static ONCE: Once = Once::new();
    #[cfg(unix)]
    ONCE.call_once(|| drop(unix::install()));
    #[cfg(windows)]
    ONCE.call_once(windows::install);
}

/// From now on each request calls `waker`, which must be safe to call in a signal handler.
pub(super) fn set_waker(waker: Waker) {
    WAKER.set(waker).ok();
}

/// How many requests to stop have come.
pub fn count() -> usize {
    COUNT.load(SeqCst)
}

/// The status by which a shell reports the first of them: 128 and the signal's number.
pub fn exit_code() -> Option<u8> {
    (count() > 0).then(|| 128 + FIRST_SIGNAL.load(SeqCst))
}

/// If the first of them was Ctrl+C, ends the process by that signal. A shell stops its loop only
/// for a program that died of SIGINT, and not for one that exited with 130.
pub fn raise_interrupt() {
    #[cfg(unix)]
    if i32::from(FIRST_SIGNAL.load(SeqCst)) == libc::SIGINT {
        signal_hook::low_level::emulate_default_handler(libc::SIGINT).ok();
    }
}

fn note(signal: u8) {
    FIRST_SIGNAL.compare_exchange(0, signal, SeqCst, SeqCst).ok();
    COUNT.fetch_add(1, SeqCst);
    WAKER.get().inspect(|waker| waker.wake_by_ref());
}

#[cfg(unix)]
mod unix {
    use std::io;

    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};
    use signal_hook::low_level::register;

    pub fn install() -> io::Result<()> {
        for signal in [SIGINT, SIGTERM, SIGHUP] {
            // `nohup` has asked for the run to outlive its terminal.
            if signal == SIGHUP && is_ignored(signal) {
                continue;
            }
            // SAFETY: the handler only changes atomics, and wakes the loop by a write to a socket.
            unsafe { register(signal, move || super::note(signal as u8)) }?;
        }
        // SAFETY: the handler does nothing.
        unsafe { register(SIGXFSZ, || {}) }.map(drop)
    }

    fn is_ignored(signal: libc::c_int) -> bool {
        // SAFETY: zero is a valid `sigaction`, and with no new action the call only fills it in.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            libc::sigaction(signal, std::ptr::null(), &mut action);
            action.sa_sigaction == libc::SIG_IGN
        }
    }
}

#[cfg(windows)]
mod windows {
    use std::thread;

    use windows_sys::Win32::System::Console::{CTRL_CLOSE_EVENT, SetConsoleCtrlHandler};

    const SIGHUP: u8 = 1;
    const SIGINT: u8 = 2;

    pub fn install() {
        // SAFETY: the handler is a plain function, which any thread may run.
        unsafe { SetConsoleCtrlHandler(Some(handle), 1) };
    }

    extern "system" fn handle(event: u32) -> i32 {
        let is_closing = event >= CTRL_CLOSE_EVENT;
        super::note(if is_closing { SIGHUP } else { SIGINT });
        if is_closing {
            // Windows ends the process as soon as this returns, so leave that to the main thread.
            loop {
                thread::park();
            }
        }
        1
    }
}
