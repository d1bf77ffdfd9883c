//! Storage on both of its back ends, and what is particular to each.

#![cfg(test)]

/// Makes each function a test on SQLite, and another on the browser's rows. One that is not listed
/// is reported as dead code.
macro_rules! on_both_backends {
    ($($name:ident),* $(,)?) => {$(
        mod $name {
            #[test]
            fn sqlite() {
                super::$name(&crate::disk::Disk::sqlite());
            }

            #[test]
            fn browser() {
                super::$name(&crate::disk::Disk::browser());
            }
        }
    )*};
}

mod browser;
mod catalog;
mod crowd;
mod disk;
mod kills;
mod open;
mod rules;
mod suite;
mod years;
