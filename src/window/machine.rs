//! How much memory the machine and the process's own limits allow.

use crate::memory::{LEAST_MIB, USUAL_MIB};

/// What the program takes beside its budget: its code and libraries, stacks, frames and sprites.
const OVERHEAD_MIB: u64 = 48;

/// The memory budget, unless the user sets one.
pub fn default_budget_mib() -> usize {
    // Other programs need the other half of the machine.
    let half_of_machine = physical_memory().map(|bytes| bytes / 2);
    let limit = process_limits().into_iter().chain(half_of_machine).min().unwrap_or(u64::MAX);
    // The rest allows for gaps in the heap, and for a list that is copied as it grows.
    let budget = (limit >> 20).saturating_sub(OVERHEAD_MIB) * 3 / 4;
    budget.clamp(LEAST_MIB as u64, USUAL_MIB as u64) as usize
}

/// Makes the C library's allocator frugal. By default it reserves 64 MiB of addresses for each
/// thread, which counts against `ulimit -v`.
pub fn share_one_heap() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it only sets a parameter of the allocator, under the allocator's own lock.
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
}

#[cfg(unix)]
fn physical_memory() -> Option<u64> {
    // SAFETY: `sysconf` takes no pointer, and answers -1 if it does not know.
    let [pages, page_size] =
        [libc::_SC_PHYS_PAGES, libc::_SC_PAGESIZE].map(|name| unsafe { libc::sysconf(name) });
    u64::try_from(pages).ok()?.checked_mul(u64::try_from(page_size).ok()?)
}

/// `ulimit -v`, `ulimit -d`, and the limit of a container or service on Linux.
#[cfg(unix)]
#[allow(clippy::useless_conversion, reason = "a limit has 32 bits on some machines")]
fn process_limits() -> Vec<u64> {
    let mut limits = Vec::new();
    for resource in [libc::RLIMIT_AS, libc::RLIMIT_DATA] {
        let mut limit = libc::rlimit { rlim_cur: libc::RLIM_INFINITY, rlim_max: 0 };
        // SAFETY: `limit` is a valid place for the answer.
        unsafe { libc::getrlimit(resource, &mut limit) };
        limits.push(limit.rlim_cur.into());
    }
    let groups = std::fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
    let own_group = groups.lines().find_map(|line| line.strip_prefix("0::")).unwrap_or("/");
    for group in std::path::Path::new(own_group).ancestors() {
        let text = std::fs::read_to_string(format!("/sys/fs/cgroup{}/memory.max", group.display()));
        limits.extend(text.unwrap_or_default().trim().parse::<u64>());
    }
    limits
}

#[cfg(windows)]
fn physical_memory() -> Option<u64> {
    use windows_sys::Win32::System::SystemInformation::{GlobalMemoryStatusEx, MEMORYSTATUSEX};
    let mut status =
        MEMORYSTATUSEX { dwLength: size_of::<MEMORYSTATUSEX>() as u32, ..Default::default() };
    // SAFETY: `status` is a valid place for the answer, and states its own size.
    let has_answered = unsafe { GlobalMemoryStatusEx(&mut status) } != 0;
    has_answered.then_some(status.ullTotalPhys)
}

#[cfg(windows)]
fn process_limits() -> Vec<u64> {
    Vec::new()
}
