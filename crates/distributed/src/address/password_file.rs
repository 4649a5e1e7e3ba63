//! libpq's password file, each of whose lines is `host:port:database:user:password`.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use postgres::Config;
use postgres::config::Host;

const USUAL_PORT: u16 = 5432;
/// Where builds of libpq look for a socket by default. The file calls that `localhost`.
const USUAL_SOCKETS: [&str; 3] = ["/var/run/postgresql", "/run/postgresql", "/tmp"];

/// An error says why the file is ignored.
pub(super) fn look_up(file: &Path, config: &Config) -> Result<Option<String>, String> {
    let Ok(about) = fs::metadata(file) else {
        return Ok(None);
    };
    let ignored = |why: &str| format!("{} is ignored, since {why}", file.display());
    if about.permissions().mode() & 0o077 != 0 {
        return Err(ignored("others may use it; run `chmod 600` on it"));
    }
    let bytes = fs::read(file).map_err(|error| ignored(&error.to_string()))?;
    let text = String::from_utf8_lossy(&bytes);
    let user = config.get_user().map(String::from);
    let user = user.or_else(|| whoami::username().ok()).unwrap_or_default();
    let database = config.get_dbname().unwrap_or(&user);
    let ports = config.get_ports();
    let hosts = hosts(config).into_iter().enumerate();
    let mut passwords = Vec::from_iter(hosts.map(|(index, host)| {
        let port = ports.get(index).or(ports.first()).unwrap_or(&USUAL_PORT);
        find(&text, [&host, &port.to_string(), database, &user])
    }));
    passwords.dedup();
    // The driver sends one password to whichever host answers.
    if passwords.len() > 1 {
        return Err(ignored("it does not give all the hosts the same password"));
    }
    Ok(passwords.pop().flatten())
}

fn hosts(config: &Config) -> Vec<String> {
    let name = |host: &Host| match host {
        Host::Tcp(name) => name.clone(),
        Host::Unix(folder) if USUAL_SOCKETS.map(Path::new).contains(&&**folder) => {
            "localhost".into()
        }
        Host::Unix(folder) => folder.display().to_string(),
    };
    match config.get_hosts() {
        [] => Vec::from_iter(config.get_hostaddrs().iter().map(ToString::to_string)),
        hosts => hosts.iter().map(name).collect(),
    }
}

/// The first line that matches counts.
fn find(text: &str, wanted: [&str; 4]) -> Option<String> {
    let mut lines = text.lines().filter(|line| !line.starts_with('#'));
    lines.find_map(|mut rest| {
        for value in wanted {
            let (field, after) = split_field(rest);
            if field != value && !rest.starts_with("*:") {
                return None;
            }
            rest = after?;
        }
        Some(split_field(rest).0)
    })
}

/// A field without its backslashes, and what follows its colon.
fn split_field(text: &str) -> (String, Option<&str>) {
    let mut field = String::new();
    let mut letters = text.chars();
    while let Some(letter) = letters.next() {
        match letter {
            ':' => return (field, Some(letters.as_str())),
            '\\' => field.push(letters.next().unwrap_or('\\')),
            _ => field.push(letter),
        }
    }
    (field, None)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_line_that_matches_gives_the_password() {
        let text = "#*:*:*:*:no\nh:1:d:bob:no\n\\*:*:*:*:no\nh:1:d:ada\n\\:\\:1:*:d:*:a\\:b\\\\\r\n*:1:*:ada:c";
        assert_eq!(find(text, ["::1", "1", "d", "ada"]).unwrap(), "a:b\\");
        assert_eq!(find(text, ["h", "1", "d", "ada"]).unwrap(), "c");
        assert_eq!(find(text, ["h", "2", "d", "ada"]), None);
    }
}
