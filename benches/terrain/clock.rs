//! Processor time, user and system together.

unsafe extern "C" {
    /// Microseconds, on a POSIX system.
    safe fn clock() -> std::ffi::c_long;
}

/// The seconds that `work` takes. Dropping what it returns is not counted.
pub fn seconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = clock();
    let _kept = std::hint::black_box(work());
    (clock() - start) as f64 / 1e6
}
