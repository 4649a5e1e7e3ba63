//! A `postgres://` URL, read as libpq reads it.

mod password_file;
mod settings;

use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;
use std::{env, fmt};

use postgres::{Client, Config};
use tokio_postgres_rustls::MakeRustlsConnect;

use crate::error::describe;
use crate::tls;
use settings::Settings;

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
    /// Why the password file was not used, which matters only if the server then refuses.
    pub(crate) password_warning: Option<String>,
}

impl Address {
    /// `options` are for the session, as on the server's command line. The user's own come later,
    /// and so win.
    pub(crate) fn connect(&self, options: Option<&str>) -> Result<Client, postgres::Error> {
        let mut config = self.config.clone();
        if let Some(options) = options {
            let own = self.config.get_options().unwrap_or_default();
            config.options(&format!("{options} {own}"));
        }
        config.connect(self.tls.clone())
    }
}

impl FromStr for Address {
    type Err = String;

    fn from_str(url: &str) -> Result<Address, String> {
        let rest = SCHEMES.iter().find_map(|scheme| url.strip_prefix(scheme));
        let rest = rest.ok_or("a queue is a URL such as postgres://user@host/database")?;
        let mut settings = Settings::read(rest, |name| env::var(name).ok())?;
        let mode = settings.take("sslmode");
        let roots = settings.take("sslrootcert");
        let (mode, tls) = tls::configure(mode.as_deref(), roots.as_deref())?;
        let password = settings.take_bytes("password");
        let usual_file = || env::home_dir().unwrap_or_default().join(".pgpass");
        let file = settings
            .take("passfile")
            .map_or_else(usual_file, PathBuf::from);

        let keywords = settings.to_keywords();
        let mut config: Config = keywords.parse().map_err(|error| describe(&error))?;
        if config.get_hosts().is_empty() && config.get_hostaddrs().is_empty() {
            return Err(
                "the URL names no host; write postgres://user@host/database, or set PGHOST".into(),
            );
        }
        let password = match password {
            Some(password) => Ok(Some(password)),
            None => password_file::look_up(&file, &config).map(|found| found.map(Vec::from)),
        };
        if let Ok(Some(password)) = &password {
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
            password_warning: password.err(),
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
