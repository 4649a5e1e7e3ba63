//! Which entry is which, however it is named or listed.
