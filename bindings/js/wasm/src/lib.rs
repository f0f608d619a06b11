//! The exports of `chess.h`, and what JavaScript needs to call them: memory, and pointers to its callbacks.

mod allocator;

use std::alloc::{self, Layout};
use std::ffi::c_void;
use std::ptr;

// Naming the crate links its exports in.
use chess as _;

#[global_allocator]
static ALLOCATOR: allocator::LargeSteps = allocator::LargeSteps;

const ALIGNMENT: usize = 8;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn should_stop() -> i32;
    safe fn on_progress(line: *const c_void);
}

fn layout(size: usize) -> Option<Layout> {
    Layout::from_size_align(size.max(1), ALIGNMENT).ok()
}

/// Zeroed memory, or NULL.
#[unsafe(no_mangle)]
pub extern "C" fn allocate(size: usize) -> *mut u8 {
    // SAFETY: the layout is not empty.
    layout(size).map_or(ptr::null_mut(), |layout| unsafe { alloc::alloc_zeroed(layout) })
}

/// # Safety
/// `memory` came from `allocate(size)`, and is not used again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn release(memory: *mut u8, size: usize) {
    if let Some(layout) = layout(size) {
        // SAFETY: the caller's promise.
        unsafe { alloc::dealloc(memory, layout) }
    }
}

/// A `ChessStopFn` that asks the host.
#[unsafe(no_mangle)]
pub extern "C" fn stop_callback() -> extern "C" fn(*mut c_void) -> i32 {
    extern "C" fn callback(_user: *mut c_void) -> i32 {
        should_stop()
    }
    callback
}

/// A `ChessProgressFn` that tells the host.
#[unsafe(no_mangle)]
pub extern "C" fn progress_callback() -> extern "C" fn(*mut c_void, *const c_void) {
    extern "C" fn callback(_user: *mut c_void, line: *const c_void) {
        on_progress(line);
    }
    callback
}
