//! Grows the module's memory in large steps.
//!
//! Rust's allocator asks for just the 64 KB pages that it lacks. Past 64 MB, V8 collects garbage at each such request.

use std::alloc::{GlobalAlloc, Layout, System};
use std::arch::wasm32::memory_size;
use std::hint::black_box;

const PAGE_BYTES: usize = 1 << 16;

pub struct LargeSteps;

/// Runs `allocate`, and if that has grown the memory, grows it by a quarter more.
fn with_room_to_spare(allocate: impl FnOnce() -> *mut u8) -> *mut u8 {
    let pages = memory_size::<0>();
    let memory = allocate();
    if memory_size::<0>() > pages
        && let Ok(spare) = Layout::array::<u8>(pages / 4 * PAGE_BYTES)
    {
        // SAFETY: the stack alone is over four pages, so the size is not zero. The block is freed as it was allocated.
        unsafe {
            // The allocator keeps the freed block for later requests, and has not touched its pages.
            let block = black_box(System.alloc(spare));
            if !block.is_null() {
                System.dealloc(block, spare);
            }
        }
    }
    memory
}

// SAFETY: each method passes its arguments on to the system's allocator, and returns what that does.
unsafe impl GlobalAlloc for LargeSteps {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promise.
        with_room_to_spare(|| unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promise.
        with_room_to_spare(|| unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, memory: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller's promise.
        with_room_to_spare(|| unsafe { System.realloc(memory, layout, size) })
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        // SAFETY: the caller's promise.
        unsafe { System.dealloc(memory, layout) }
    }
}
