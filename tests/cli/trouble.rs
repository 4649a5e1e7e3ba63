//! The machine's trouble, which is never an entry's result.
