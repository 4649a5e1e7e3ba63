//! joute as its users call it.

mod bad_input;
mod contest_file;
mod php;
mod play;
mod resume;
mod run;
mod stand_in;
mod support;
