//! What the first release stored and printed, which every later one must give too.
