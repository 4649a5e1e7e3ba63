//! Starts a child so that it inherits none of another's pipes.

use std::io;
use std::process::{Child, Command};
use std::sync::{Mutex, PoisonError};

/// Linux makes a pipe and marks it close-on-exec in one call. macOS takes two, and a child that
/// another thread starts between them would hold the pipe open.
const PIPES_CAN_LEAK: bool = !cfg!(target_os = "linux");

/// Every child of a joute that has several threads must be started through this.
pub fn spawn(command: &mut Command) -> io::Result<Child> {
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = PIPES_CAN_LEAK.then(|| TURN.lock().unwrap_or_else(PoisonError::into_inner));
    command.spawn()
}
