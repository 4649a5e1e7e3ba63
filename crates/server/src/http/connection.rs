//! A visitor's socket: when its bytes arrived, and how long it may leave an answer unread.

use std::io::{self, IoSlice, IoSliceMut};
use std::net::{SocketAddr, TcpListener};
use std::os::fd::AsRawFd;
use std::pin::Pin;
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll, ready};
use std::time::Duration;

use jiff::Timestamp;
use nix::sys::socket::{self, Backlog, ControlMessageOwned, MsgFlags, sockopt};
use nix::sys::time::{TimeVal, TimeValLike};
use tokio::io::{AsyncRead, AsyncWrite, Interest, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::{Sleep, sleep};

use crate::lock;

const LONGEST_UNREAD: Duration = Duration::from_secs(30);

/// A listener for [`Server::run`](super::Server::run).
pub fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let listener = TcpListener::bind(address)?;
    // With the usual queue of 128, the rest of a rush would have to connect again a second later.
    socket::listen(&listener, Backlog::MAXCONN)?;
    // Connections inherit this. Where the system gives no times, the clock is read in their place.
    let _ = socket::setsockopt(&listener, sockopt::ReceiveTimestamp, &true);
    Ok(listener)
}

/// When the bytes that have been read from a connection had all reached this machine. The kernel
/// notes that, so it does not depend on how soon the server got to them.
#[derive(Clone, Default)]
pub(super) struct Arrival(Arc<Mutex<Timestamp>>);

impl Arrival {
    pub(super) fn time(&self) -> Timestamp {
        *lock(&self.0)
    }

    pub(super) fn not_before(&self, time: Timestamp) {
        let mut latest = lock(&self.0);
        *latest = time.max(*latest);
    }
}

pub(super) struct Connection {
    stream: TcpStream,
    arrival: Arrival,
    /// Runs while the visitor takes nothing of what is waiting to be written.
    unread: Option<Pin<Box<Sleep>>>,
}

impl Connection {
    pub(super) fn new(stream: TcpStream) -> Connection {
        let _ = stream.set_nodelay(true);
        Connection {
            stream,
            arrival: Arrival::default(),
            unread: None,
        }
    }

    pub(super) fn arrival(&self) -> Arrival {
        self.arrival.clone()
    }

    fn receive(&self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut buffers = [IoSliceMut::new(buffer)];
        let mut control = nix::cmsg_space!(TimeVal);
        let socket = self.stream.as_raw_fd();
        let message =
            socket::recvmsg::<()>(socket, &mut buffers, Some(&mut control), MsgFlags::empty())?;
        let time = message
            .cmsgs()
            .into_iter()
            .flatten()
            .find_map(|control| match control {
                ControlMessageOwned::ScmTimestamp(time) => {
                    Timestamp::from_microsecond(time.num_microseconds()).ok()
                }
                _ => None,
            });
        if message.bytes > 0 {
            self.arrival.not_before(time.unwrap_or_else(Timestamp::now));
        }
        Ok(message.bytes)
    }
}

impl AsyncRead for Connection {
    fn poll_read(
        self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        loop {
            ready!(self.stream.poll_read_ready(context))?;
            match self.stream.try_io(Interest::READABLE, || {
                self.receive(buffer.initialize_unfilled())
            }) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
                read => return Poll::Ready(read.map(|length| buffer.advance(length))),
            }
        }
    }
}

impl AsyncWrite for Connection {
    fn poll_write(
        self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(context, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        pieces: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        let written = Pin::new(&mut self.stream).poll_write_vectored(context, pieces);
        if written.is_ready() {
            self.unread = None;
            return written;
        }
        let unread = self
            .unread
            .get_or_insert_with(|| Box::pin(sleep(LONGEST_UNREAD)));
        unread
            .as_mut()
            .poll(context)
            .map(|()| Err(io::ErrorKind::TimedOut.into()))
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}
