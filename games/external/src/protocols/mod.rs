//! The ways in which a referee may speak.

pub(crate) mod brutaltester;
pub(crate) mod codingame;
pub(crate) mod joute;
mod joute_message;
