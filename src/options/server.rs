//! The options of `serve`, as typed values.

use std::net::{Ipv4Addr, SocketAddr, ToSocketAddrs};

use joute_report::UploadTerms;

use super::Options;
use super::catalogue::*;
use super::values::{parse_count, parse_size, switch};
use crate::failure::Result;

const USUAL_PORT: u16 = 8080;
/// The limit on a zip.
const LARGEST_UPLOAD: u64 = 20 << 20;
const USUAL_UPLOADS_PER_HOUR: u32 = 20;
const MOST_UPLOADS_PER_HOUR: u32 = 3600;

impl Options {
    pub(crate) fn listen(&self) -> Result<SocketAddr> {
        let on_loopback = |port| SocketAddr::from((Ipv4Addr::LOCALHOST, port));
        let parse = |text: &str| {
            let address =
                text.parse().ok().map(on_loopback).or_else(|| text.to_socket_addrs().ok()?.next());
            address.ok_or_else(|| {
                format!("{text:?} is not a port, nor an address such as 0.0.0.0:8080")
            })
        };
        Ok(self.read(&LISTEN, parse)?.unwrap_or(on_loopback(USUAL_PORT)))
    }

    pub(crate) fn call(&self) -> Result<UploadTerms> {
        let confined = |text: &str| match switch(text)? {
            true => Ok(()),
            false => Err("uploads only ever run confined; remove it".to_owned()),
        };
        self.read(&SANDBOX, confined)?;
        let size = |text: &str| match parse_size(text)? {
            size @ ..=LARGEST_UPLOAD => Ok(size),
            _ => Err(format!("{text:?} is past the limit of 20 MiB")),
        };
        let count = |text: &str| parse_count(text, MOST_UPLOADS_PER_HOUR);
        Ok(UploadTerms {
            deadline: self.read(&DEADLINE, str::parse)?,
            largest_upload: self.read(&MAX_UPLOAD, size)?.unwrap_or(LARGEST_UPLOAD),
            uploads_per_hour: self
                .read(&UPLOADS_PER_HOUR, count)?
                .unwrap_or(USUAL_UPLOADS_PER_HOUR),
            examiners: self.jobs()?,
        })
    }
}
