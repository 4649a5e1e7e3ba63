//! joute as its users call it.

mod admission;
mod bad_input;
mod build;
mod collect;
mod compare;
mod confinement;
mod contest_file;
mod debugging;
mod guide;
mod human;
mod kits;
mod php;
mod play;
mod python;
mod queue;
mod report;
mod resume;
mod run;
mod serve;
mod stand_in;
mod support;
mod watch;
mod zip;
