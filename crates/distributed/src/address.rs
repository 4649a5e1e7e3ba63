//! A `postgres://` URL, read as libpq reads it.

use std::str::FromStr;
use std::time::Duration;
use std::{env, fmt};

use percent_encoding::percent_decode_str;
use postgres::{Client, Config};
use tokio_postgres_rustls::MakeRustlsConnect;

use crate::error::describe;
use crate::tls;

const SCHEMES: [&str; 2] = ["postgres://", "postgresql://"];
const HIDDEN: &str = "***";

/// A machine that loses power says nothing, and TCP alone would wait hours for it.
const LONGEST_SILENCE: Duration = Duration::from_secs(10);

/// Where a queue is. It prints without its password.
#[derive(Clone)]
pub struct Address {
    config: Config,
    tls: MakeRustlsConnect,
    shown: String,
}

impl Address {
    pub(crate) fn connect(&self) -> Result<Client, postgres::Error> {
        self.config.connect(self.tls.clone())
    }
}

impl FromStr for Address {
    type Err = String;

    fn from_str(url: &str) -> Result<Address, String> {
        if !SCHEMES.iter().any(|scheme| url.starts_with(scheme)) {
            return Err("a queue is a URL such as postgres://user@host/database".into());
        }
        let (base, query) = url.split_once('?').unwrap_or((url, ""));
        // A part of the password would be taken for a name, which an error could then show.
        if query.contains('@') || base.matches('@').count() > 1 {
            return Err("in a password or a name, write @ as %40 and ? as %3F".into());
        }
        let mut parameters: Vec<&str> = query.split('&').filter(|it| !it.is_empty()).collect();
        let mut take = |key: &str, variable: &str| {
            let given = parameters.extract_if(.., |it| it.starts_with(key)).last();
            let given = given.map(|it| percent_decode_str(&it[key.len()..]).decode_utf8_lossy());
            given.map(String::from).or_else(|| env::var(variable).ok())
        };
        let mode = take("sslmode=", "PGSSLMODE");
        let roots = take("sslrootcert=", "PGSSLROOTCERT");
        let (mode, tls) = tls::configure(mode.as_deref(), roots.as_deref())?;

        let rest = format!("{base}?{}", parameters.join("&"));
        let mut config: Config = rest.parse().map_err(|error| describe(&error))?;
        if config.get_hosts().is_empty() && config.get_hostaddrs().is_empty() {
            return Err("the URL names no host; write postgres://user@host/database".into());
        }
        if let (None, Ok(password)) = (config.get_password(), env::var("PGPASSWORD")) {
            config.password(password);
        }
        if config.get_application_name().is_none() {
            config.application_name("joute");
        }
        if config.get_connect_timeout().is_none() {
            config.connect_timeout(LONGEST_SILENCE);
        }
        config.ssl_mode(mode).tcp_user_timeout(3 * LONGEST_SILENCE);
        config
            .keepalives_idle(LONGEST_SILENCE)
            .keepalives_interval(LONGEST_SILENCE);
        Ok(Address {
            config,
            tls,
            shown: hide_password(url),
        })
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.shown)
    }
}

/// One word of a command line, with stars for the password if it holds a queue's URL.
pub fn hide_password(word: &str) -> String {
    let start = SCHEMES
        .iter()
        .find_map(|scheme| Some(word.find(scheme)? + scheme.len()));
    let Some((before, rest)) = start.map(|start| word.split_at(start)) else {
        return word.into();
    };
    let hide_value = |parameter: &str| match parameter.split_once("password=") {
        Some((start, _)) => format!("{start}password={HIDDEN}"),
        None => parameter.into(),
    };
    let rest = Vec::from_iter(rest.split('&').map(hide_value)).join("&");
    match rest
        .rsplit_once('@')
        .and_then(|(who, place)| Some((who.split_once(':')?.0, place)))
    {
        Some((user, place)) => format!("{before}{user}:{HIDDEN}@{place}"),
        None => format!("{before}{rest}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_password_is_hidden_wherever_it_is() {
        for (word, shown) in [
            (
                "postgres://ada:secret@host:1/db",
                "postgres://ada:***@host:1/db",
            ),
            (
                "--queue=postgresql://ada:s@e/c?r:t@host",
                "--queue=postgresql://ada:***@host",
            ),
            (
                "postgres://host/db?password=a@b?c&port=1",
                "postgres://host/db?password=***&port=1",
            ),
            ("postgres://ada@host:1/db", "postgres://ada@host:1/db"),
            ("ada:b@c", "ada:b@c"),
        ] {
            assert_eq!(hide_password(word), shown);
        }
    }

    #[test]
    fn a_bad_url_is_explained_without_its_password() {
        for (url, cause) in [
            ("mysql://ada:secret@host", "such as postgres://"),
            ("postgres://ada:my@secret@host", "%40"),
            ("postgres://ada:secret@/db", "no host"),
            ("postgres://ada:secret@host:port", "`port`"),
            ("postgres://ada:secret@host?colour=red", "`colour`"),
            ("postgres://ada:secret@host?sslmode=yes", "verify-full"),
            (
                "postgres://ada:secret@host?sslmode=verify-ca&sslrootcert=no%20file",
                "no file",
            ),
            (
                "postgres://ada:secret@host?sslmode=require&sslrootcert=system",
                "verify-full",
            ),
        ] {
            let error = url.parse::<Address>().err().expect(url);
            assert!(
                error.contains(cause) && !error.contains("secret"),
                "{error}"
            );
        }
    }
}
