//! Who comes first.
