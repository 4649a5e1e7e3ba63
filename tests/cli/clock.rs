//! The time that a bot is charged, whatever its neighbours do.
