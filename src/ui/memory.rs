//! Keeps the window from holding on to memory that it has done with.

use bevy::prelude::*;
use bevy::render::settings::{MemoryHints, WgpuSettings};

const MEBIBYTE: u64 = 1 << 20;

/// The default takes 200 MB of the graphics card in two blocks, which never fall empty.
pub fn thrifty_graphics() -> WgpuSettings {
    let suballocated_device_memory_block_size = 4 * MEBIBYTE..8 * MEBIBYTE;
    let memory_hints = MemoryHints::Manual { suballocated_device_memory_block_size };
    WgpuSettings { memory_hints, ..default() }
}

/// Left to itself, glibc keeps freed blocks of up to 32 MB, such as those of a map being read.
pub fn give_back_large_blocks() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it only sets a number, under the allocator's own lock.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, MEBIBYTE as i32 / 4);
    }
}
