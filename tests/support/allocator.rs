//! An allocator that counts what each thread asks for, and can refuse. A test program that includes this file uses it.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

/// An allocation of this size must fail with an error.
const LARGE: usize = 4096;

struct Counting;

thread_local! {
    /// The blocks and the bytes that this thread has asked for.
    pub static ASKED: Cell<(usize, usize)> = const { Cell::new((0, 0)) };
    /// How many large blocks this thread gets before one is refused.
    pub static REFUSES_AFTER: Cell<Option<usize>> = const { Cell::new(None) };
}

// SAFETY: it refuses a call, or passes it on to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ASKED.set((ASKED.get().0 + 1, ASKED.get().1 + layout.size()));
        if layout.size() >= LARGE
            && let Some(left) = REFUSES_AFTER.get()
        {
            REFUSES_AFTER.set(left.checked_sub(1));
            if left == 0 {
                return std::ptr::null_mut();
            }
        }
        // SAFETY: the caller's promise.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller's promise.
        unsafe { System.dealloc(block, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;
