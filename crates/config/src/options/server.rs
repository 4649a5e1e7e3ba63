//! Where `serve` listens, and what it takes.

use std::net::{Ipv4Addr, SocketAddr, ToSocketAddrs};

use joute_server::Deadline;

use crate::values::{MIB, Parsed, parse_count, parse_size};

/// The limit on a zip.
const LARGEST_UPLOAD: u64 = 20 * MIB;
const MOST_PER_HOUR: u32 = 3600;

#[derive(clap::Args)]
#[command(next_help_heading = "The server")]
pub struct ServerOptions {
    /// Where `serve` listens: a port, or HOST:PORT
    #[arg(long, value_name = "ADDRESS", value_parser = parse_address)]
    #[arg(default_value = "127.0.0.1:8080")]
    pub listen: SocketAddr,
    /// When `serve` stops taking uploads, such as "2027-03-01 18:00 Europe/Paris" [default: when
    /// you start the tournament]
    #[arg(long, value_name = "DATE TIME ZONE")]
    pub(crate) deadline: Option<Deadline>,
    /// The largest file that an entrant may upload to `serve`
    #[arg(long, value_name = "SIZE", value_parser = parse_upload_size, default_value = "20MiB")]
    pub(crate) max_upload: u64,
    /// How many files each entrant may upload to `serve` in an hour
    #[arg(long, value_name = "N", value_parser = parse_count::<MOST_PER_HOUR>)]
    #[arg(default_value = "20")]
    pub(crate) uploads_per_hour: u32,
    /// How many practice matches each entrant may play on `serve` in an hour; 0 allows none
    #[arg(long, value_name = "N", value_parser = parse_practices, default_value = "20")]
    pub(crate) practices_per_hour: u32,
}

fn parse_address(text: &str) -> Parsed<SocketAddr> {
    let on_loopback = text
        .parse()
        .ok()
        .map(|port| SocketAddr::from((Ipv4Addr::LOCALHOST, port)));
    let address = on_loopback.or_else(|| text.to_socket_addrs().ok()?.next());
    address.ok_or_else(|| format!("{text:?} is not a port, nor an address such as 0.0.0.0:8080"))
}

fn parse_practices(text: &str) -> Parsed<u32> {
    let count = text.parse().ok().filter(|&count| count <= MOST_PER_HOUR);
    count.ok_or_else(|| format!("{text:?} is not a whole number from 0 to {MOST_PER_HOUR}"))
}

fn parse_upload_size(text: &str) -> Parsed<u64> {
    match parse_size(text)? {
        size @ ..=LARGEST_UPLOAD => Ok(size),
        _ => Err(format!("{text:?} is past the limit of 20 MiB")),
    }
}
