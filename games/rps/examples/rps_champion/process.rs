//! A program that plays on joute's protocol.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

pub(crate) struct Process {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl Process {
    pub(crate) fn start(command: &mut Command) -> io::Result<Process> {
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let output = BufReader::new(child.stdout.take().expect("stdout is piped"));
        Ok(Process { child, output })
    }

    pub(crate) fn exchange(&mut self, line: &[u8], reply: &mut Vec<u8>) -> io::Result<()> {
        let input = self.child.stdin.as_mut().expect("stdin is piped");
        input.write_all(&[line, b"\n"].concat())?;
        if !line.starts_with(b"end") {
            self.output.read_until(b'\n', reply)?;
        }
        Ok(())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Waiting closes the input, at which the adapters exit.
        self.child.wait().ok();
    }
}
