//! The settings in a URL, and those that libpq's variables add.

use std::collections::BTreeMap;

use percent_encoding::percent_decode_str;

const VARIABLES: [(&str, &str); 14] = [
    ("host", "PGHOST"),
    ("hostaddr", "PGHOSTADDR"),
    ("port", "PGPORT"),
    ("dbname", "PGDATABASE"),
    ("user", "PGUSER"),
    ("password", "PGPASSWORD"),
    ("passfile", "PGPASSFILE"),
    ("options", "PGOPTIONS"),
    ("application_name", "PGAPPNAME"),
    ("connect_timeout", "PGCONNECT_TIMEOUT"),
    ("channel_binding", "PGCHANNELBINDING"),
    ("target_session_attrs", "PGTARGETSESSIONATTRS"),
    ("sslmode", "PGSSLMODE"),
    ("sslrootcert", "PGSSLROOTCERT"),
];

/// By libpq's keywords. A value is bytes, since a password need not be UTF-8.
#[derive(Default)]
pub(super) struct Settings(BTreeMap<String, Vec<u8>>);

impl Settings {
    /// From what follows the scheme: `user:password@host:port,host:port/database?key=value`.
    /// The driver's own parser cannot tell a port that is left out from 5432.
    pub(super) fn read(
        url: &str,
        variable: impl Fn(&str) -> Option<String>,
    ) -> Result<Settings, String> {
        let mut settings = Settings::default();
        let (base, query) = url.split_once('?').unwrap_or((url, ""));
        // A part of the password would be taken for a name, which an error could then show.
        if query.contains('@') || base.matches('@').count() > 1 {
            return Err("in a password or a name, write @ as %40 and ? as %3F".into());
        }
        let (who, place) = base.split_once('@').unwrap_or(("", base));
        let (user, password) = who.split_once(':').unwrap_or((who, ""));
        let (servers, database) = place.split_once('/').unwrap_or((place, ""));
        let (hosts, ports): (Vec<_>, Vec<_>) = servers.split(',').map(host_and_port).unzip();
        settings.set("user", user);
        settings.set("password", password);
        settings.set("host", &hosts.join(","));
        settings.set("port", &ports.join(","));
        settings.set("dbname", database);
        for parameter in query.split('&').filter(|it| !it.is_empty()) {
            let pair = parameter.split_once('=');
            let (key, value) = pair.ok_or("after the ?, write each setting as key=value")?;
            settings.set(key, value);
        }
        for (key, name) in VARIABLES {
            if let Some(value) = variable(name).filter(|value| !value.is_empty()) {
                settings.0.entry(key.into()).or_insert(value.into());
            }
        }
        Ok(settings)
    }

    pub(super) fn take_bytes(&mut self, key: &str) -> Option<Vec<u8>> {
        self.0.remove(key)
    }

    pub(super) fn take(&mut self, key: &str) -> Option<String> {
        Some(String::from_utf8_lossy(&self.take_bytes(key)?).into())
    }

    /// In the form `key='value' key='value'`, which the driver reads.
    pub(super) fn to_keywords(&self) -> String {
        let pairs = self.0.iter().map(|(key, value)| {
            let value = String::from_utf8_lossy(value);
            let value = value.replace('\\', r"\\").replace('\'', r"\'");
            format!("{key}='{value}' ")
        });
        pairs.collect()
    }

    fn set(&mut self, key: &str, encoded: &str) {
        if !encoded.is_empty() {
            let value = percent_decode_str(encoded).collect();
            self.0.insert(key.into(), value);
        }
    }
}

/// An IPv6 address is in brackets.
fn host_and_port(server: &str) -> (&str, &str) {
    match server.strip_prefix('[').and_then(|it| it.split_once(']')) {
        Some((host, rest)) => (host, rest.trim_start_matches(':')),
        None => server.split_once(':').unwrap_or((server, "")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_variable_fills_only_what_the_url_leaves_out() {
        let variable = |name: &str| ["PGHOST", "PGPORT"].contains(&name).then(|| "env".into());
        for (url, keywords) in [
            ("", "host='env' port='env' "),
            ("h/d", "dbname='d' host='h' port='env' "),
            ("o'h%40@:1", r"host='env' port='1' user='o\'h@' "),
            ("[::1]:1,b", "host='::1,b' port='1,' "),
            ("h:1?port=2&host=%2Ftmp", "host='/tmp' port='2' "),
        ] {
            let settings = Settings::read(url, variable).unwrap();
            assert_eq!(settings.to_keywords(), keywords);
        }
    }
}
