//! Runs bots as child processes, and trusts none of them. It knows no game.
//!
//! A [`Supervisor`] starts each [`Launch`] in a process group of its own, and sees to it that the group
//! ends, however joute does. A [`LiveTable`] seats the bots and watches them all from one thread with
//! `poll`: it writes without blocking, drains stderr, times each seat by itself, and turns whatever
//! goes wrong on a bot's side into a fault. A launch with a [`Confinement`] cannot harm the machine.
//!
//! A bot is charged only for time that it had. Each match has cores of its own, a bot that works
//! outside its turn is stopped there, and what the machine keeps from a bot is left off its clock.
//!
//! All of joute's `unsafe` is in this crate's `sys` module.

mod allowance;
mod child;
mod confinement;
mod cores;
mod descriptors;
mod excerpt;
mod group;
mod inbox;
mod job;
mod launch;
mod limits;
mod log_recorder;
mod off_turn;
mod pipes;
mod process;
mod process_pool;
mod procfs;
mod referee;
mod spawning;
mod supervisor;
mod sys;
mod table;
mod timer;
mod trouble;

pub use confinement::{
    Confinement, Protection, Quota, Role, RuntimeNeeds, limitations, protections,
};
pub use cores::CoreClaim;
pub use descriptors::{SpareDescriptors, reserve_descriptors};
pub use job::Finished;
pub use launch::Launch;
pub use limits::{Framing, Limits, Pause};
pub use process_pool::ProcessPool;
pub use referee::{RefereeListener, RefereeOutput};
pub use spawning::spawn;
pub use supervisor::{Cancellation, Supervisor};
pub use sys::wait_politely;
pub use table::{Listener, LiveTable, Logged, Participant, SeatReport};
pub use trouble::Trouble;

joute_game::catalogue!("sandbox");
