//! What a search asks of the allocator.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use chess::{Engine, Hooks, Limits, Strength};

use crate::support::{KIWIPETE, game, varied_games};

struct Counting;

thread_local! {
    /// The blocks and the bytes that this thread has asked for.
    static ASKED: Cell<(usize, usize)> = const { Cell::new((0, 0)) };
}

// SAFETY: it passes every call on to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ASKED.set((ASKED.get().0 + 1, ASKED.get().1 + layout.size()));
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

#[test]
fn a_search_allocates_nothing_once_it_has_begun() {
    let mut engine = Engine::new(1024).unwrap();
    for game in varied_games() {
        engine.begin(&game, &Strength::default(), &Limits::nodes(20_000)).unwrap();
        let before = ASKED.get();
        while !engine.step(5_000).unwrap() {}
        assert_eq!(ASKED.get(), before);
    }
}

#[test]
fn an_engine_takes_less_than_8_mb_beyond_its_table() {
    let (game, before) = (game(KIWIPETE, ""), ASKED.get().1);
    Engine::new(1024).unwrap().search(&game, &Strength::depth(6), &Limits::default(), Hooks::default()).unwrap();
    assert!((1 << 20..9 << 20).contains(&(ASKED.get().1 - before)));
}
