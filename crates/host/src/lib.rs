//! Runs bots as child processes, and trusts none of them. It knows no game.
//!
//! A [`Host`] starts each [`Launch`] in a process group of its own, and sees to it that the group
//! ends, however joute does. A [`LiveTable`] seats two bots and watches both from one thread with
//! `poll`: it writes without blocking, drains stderr, times each seat by itself, and turns whatever
//! goes wrong on a bot's side into a fault. A launch with a [`Confinement`] cannot harm the machine.
//!
//! All of joute's `unsafe` is in this crate's `sys` module.

mod child;
mod confinement;
mod cores;
mod descriptors;
mod excerpt;
mod host;
mod inbox;
mod job;
mod launch;
mod limits;
mod pipes;
mod process;
mod stopwatch;
mod sys;
mod table;
mod wings;

pub use confinement::{Confinement, Protection, Quota, Role, protections};
pub use cores::claim_core;
pub use descriptors::{SpareDescriptors, reserve_descriptors};
pub use host::{Cancellation, Host};
pub use job::Finished;
pub use launch::Launch;
pub use limits::{Framing, Limits};
pub use sys::wait_politely;
pub use table::{Listener, LiveTable, Occupant, SeatReport};
pub use wings::Wings;
