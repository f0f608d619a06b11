//! Declares the search's constants. With `--cfg tuning`, and only then, each thread may give them other values.

/// A constant of the search, as the tuner sees it.
#[derive(Clone, Copy, Debug)]
pub struct Constant {
    /// The name of its function.
    pub name: &'static str,
    /// The value that ships.
    pub value: i32,
    /// A change that is large enough to show in games, and small enough to stay sensible.
    pub step: i32,
}

/// Makes a function of each `name = value ~ step;`, and lists them in `ALL`. None may be negative.
macro_rules! tunable {
    ($($(#[$doc:meta])* $name:ident = $value:literal ~ $step:literal;)*) => {
        /// Every constant, in the order that `set` takes them.
        pub const ALL: &[Constant] = &[$(Constant { name: stringify!($name), value: $value, step: $step }),*];

        #[cfg(tuning)]
        #[allow(non_camel_case_types)]
        enum Index { $($name),* }

        #[cfg(tuning)]
        thread_local! {
            static VALUES: [std::cell::Cell<i32>; ALL.len()] = const { [$(std::cell::Cell::new($value)),*] };
        }

        $(
            $(#[$doc])*
            #[inline(always)]
            pub(super) fn $name() -> i32 {
                #[cfg(tuning)]
                return VALUES.with(|values| values[Index::$name as usize].get());
                #[cfg(not(tuning))]
                $value
            }
        )*

        /// Changes the constants for this thread's searches, and says whether this build can.
        #[cfg_attr(not(tuning), allow(unused_variables))]
        pub fn set(values: &[i32]) -> bool {
            #[cfg(tuning)]
            VALUES.with(|cells| cells.iter().zip(values).for_each(|(cell, &value)| cell.set(value)));
            cfg!(tuning)
        }
    };
}

pub(super) use tunable;
