//! Lookup tables that are built at compile time.

/// An array of `$len` values, built at compile time.
macro_rules! table {
    ($len:expr, $empty:expr, |$index:ident| $value:expr) => {{
        let mut table = [$empty; $len];
        let mut $index = 0;
        while $index < $len {
            table[$index] = $value;
            $index += 1;
        }
        table
    }};
}
pub(crate) use table;
