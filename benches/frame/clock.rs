//! The processor time and the memory of this program, as Linux counts them.

use std::ffi::c_int;

const CLOCK_THREAD_CPUTIME_ID: c_int = 3;

unsafe extern "C" {
    safe fn clock_gettime(clock: c_int, seconds_and_nanoseconds: &mut [i64; 2]) -> c_int;
}

/// Of the calling thread alone, so that a software rasteriser's threads are left out.
pub fn thread_seconds() -> f64 {
    let mut time = [0; 2];
    assert_eq!(clock_gettime(CLOCK_THREAD_CPUTIME_ID, &mut time), 0);
    time[0] as f64 + time[1] as f64 / 1e9
}

/// The most that the process has had resident.
pub fn peak_megabytes() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").expect("this runs on Linux");
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    let kibibytes: Option<f64> = line.and_then(|it| it.trim().strip_suffix(" kB")?.parse().ok());
    kibibytes.expect("the kernel reports it") * 1024.0 / 1e6
}
