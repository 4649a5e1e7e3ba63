//! A child's three pipes, none of which ever blocks.

use std::io;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::time::Duration;

use rustix::buffer::spare_capacity;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, ioctl_fionbio, read, write};
use smallvec::SmallVec;

/// The most that a pipe holds by default, so one read empties it.
pub(crate) const PIPE_CAPACITY: usize = 64 * 1024;

#[derive(Default)]
pub(crate) struct Pipes {
    pub stdin: Pipe,
    pub stdout: Pipe,
    pub stderr: Pipe,
}

impl Pipes {
    pub(crate) fn of(child: std::process::Child) -> io::Result<Pipes> {
        let stdin = Pipe::new(child.stdin)?;
        let stdout = Pipe::new(child.stdout)?;
        Ok(Pipes {
            stdin,
            stdout,
            stderr: Pipe::new(child.stderr)?,
        })
    }
}

/// joute's end of a pipe. It closes itself when the other end has.
#[derive(Default)]
pub(crate) struct Pipe(Option<OwnedFd>);

impl Pipe {
    fn new(end: Option<impl Into<OwnedFd>>) -> io::Result<Pipe> {
        let end = end.map(Into::into);
        if let Some(end) = &end {
            ioctl_fionbio(end, true)?;
        }
        Ok(Pipe(end))
    }

    pub(crate) fn is_closed(&self) -> bool {
        self.0.is_none()
    }

    pub(crate) fn close(&mut self) {
        self.0 = None;
    }

    /// Appends what one read gives, which may be nothing.
    pub(crate) fn read_into(&mut self, buffer: &mut Vec<u8>) -> io::Result<()> {
        let Some(end) = &self.0 else { return Ok(()) };
        buffer.reserve(PIPE_CAPACITY);
        match read(end, spare_capacity(buffer)) {
            Ok(0) => self.close(),
            Ok(_) | Err(Errno::AGAIN | Errno::INTR) => {}
            Err(error) => return Err(error.into()),
        }
        Ok(())
    }

    /// Takes from the buffer what the pipe has room for; everything, if nobody reads any more.
    pub(crate) fn write_from(&mut self, buffer: &mut Vec<u8>) -> io::Result<()> {
        match self
            .0
            .as_ref()
            .map_or(Err(Errno::PIPE), |end| write(end, buffer))
        {
            Ok(written) => drop(buffer.drain(..written)),
            Err(Errno::AGAIN | Errno::INTR) => {}
            Err(Errno::PIPE) => {
                self.close();
                buffer.clear();
            }
            Err(error) => return Err(error.into()),
        }
        Ok(())
    }

    pub(crate) fn awaiting_data(&self) -> Option<Interest<'_>> {
        self.0.as_ref().map(|end| Interest::data(end.as_fd()))
    }

    pub(crate) fn awaiting_room(&self) -> Option<Interest<'_>> {
        self.0
            .as_ref()
            .map(|end| Interest(end.as_fd(), PollFlags::OUT))
    }
}

/// Something to wait for on a pipe.
#[derive(Clone, Copy)]
pub(crate) struct Interest<'a>(BorrowedFd<'a>, PollFlags);

impl<'a> Interest<'a> {
    pub(crate) fn data(from: BorrowedFd<'a>) -> Interest<'a> {
        Interest(from, PollFlags::IN)
    }
}

/// Which of each program's three pipes are ready.
pub(crate) type Readiness = SmallVec<[[bool; 3]; 3]>;

/// Sleeps until a pipe is ready or the time is up.
pub(crate) fn wait(
    interests: &[[Option<Interest>; 3]],
    at_most: Duration,
) -> io::Result<Readiness> {
    let wanted = interests.iter().flatten().flatten();
    let wanted = wanted.map(|it| PollFd::from_borrowed_fd(it.0, it.1));
    let mut polled = SmallVec::<[_; 8]>::from_iter(wanted);
    let timeout = Timespec::try_from(at_most).map_err(io::Error::other)?;
    match poll(&mut polled, Some(&timeout)) {
        Ok(_) | Err(Errno::INTR) => {}
        Err(error) => return Err(error.into()),
    }
    let mut are_ready = polled.iter().map(|pipe| !pipe.revents().is_empty());
    let mut is_ready = |it: Option<Interest>| it.is_some() && are_ready.next() == Some(true);
    Ok(interests
        .iter()
        .map(|pipes| pipes.map(&mut is_ready))
        .collect())
}
