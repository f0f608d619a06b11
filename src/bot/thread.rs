//! A thread that borrows from its caller, and is joined when it is dropped.

use std::marker::PhantomData;

const STACK_BYTES: usize = 512 * 1024;

pub(super) struct Thread<'a> {
    _running: system::Running,
    _borrows: PhantomData<&'a ()>,
}

impl<'a> Thread<'a> {
    /// Gives `None` if the system refuses a thread. The work must catch its own panics.
    ///
    /// # Safety
    /// The result must be dropped, and not forgotten.
    pub unsafe fn start(work: impl FnOnce() + Send + 'a) -> Option<Self> {
        // SAFETY: the drop joins the thread before its borrows end.
        Some(Self { _running: unsafe { system::start(work) }?, _borrows: PhantomData })
    }
}

/// Uses pthreads directly. `std::thread` registers thread-local destructors on the host's thread, and those would keep
/// `dlclose` from unloading this library.
#[cfg(unix)]
mod system {
    use std::ffi::c_void;
    use std::mem::MaybeUninit;
    use std::ptr::null_mut;

    pub struct Running(libc::pthread_t);

    pub unsafe fn start<W: FnOnce() + Send>(work: W) -> Option<Running> {
        extern "C" fn run<W: FnOnce()>(work: *mut c_void) -> *mut c_void {
            // SAFETY: `start` gave this thread the box.
            let work = unsafe { Box::from_raw(work.cast::<W>()) };
            work();
            null_mut()
        }
        let (mut attributes, mut thread) = (MaybeUninit::uninit(), MaybeUninit::uninit());
        // SAFETY: each is initialised before it is read, and the box has one owner whether or not the thread starts.
        unsafe {
            if libc::pthread_attr_init(attributes.as_mut_ptr()) != 0 {
                return None;
            }
            libc::pthread_attr_setstacksize(attributes.as_mut_ptr(), super::STACK_BYTES);
            let work = Box::into_raw(Box::new(work));
            let failure = libc::pthread_create(thread.as_mut_ptr(), attributes.as_ptr(), run::<W>, work.cast());
            libc::pthread_attr_destroy(attributes.as_mut_ptr());
            if failure != 0 {
                drop(Box::from_raw(work));
                return None;
            }
            Some(Running(thread.assume_init()))
        }
    }

    impl Drop for Running {
        fn drop(&mut self) {
            // SAFETY: the thread is joined only here.
            unsafe { libc::pthread_join(self.0, null_mut()) };
        }
    }
}

#[cfg(not(unix))]
mod system {
    use std::thread::{Builder, JoinHandle};

    pub struct Running(Option<JoinHandle<()>>);

    pub unsafe fn start(work: impl FnOnce() + Send) -> Option<Running> {
        // SAFETY: the caller's promise.
        let handle = unsafe { Builder::new().stack_size(super::STACK_BYTES).spawn_unchecked(work) }.ok()?;
        Some(Running(Some(handle)))
    }

    impl Drop for Running {
        fn drop(&mut self) {
            self.0.take().map(JoinHandle::join);
        }
    }
}
