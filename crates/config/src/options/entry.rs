//! How entries are built and confined.

use std::path::PathBuf;
use std::time::Duration;

use joute_entry::{PhpChoice, Policy, Purpose, Spec};
use joute_game::Form;
use joute_runner::Result;
use joute_sandbox::Quota;

use crate::values::{parse_duration, parse_size, parse_switch};
use crate::{RECOGNISERS, Source};

/// `None` is any.
type RequiredForm = Option<&'static Form>;

#[derive(clap::Args)]
#[command(next_help_heading = "Building and running the bots")]
pub struct EntryOptions {
    /// Confine the bots and their builds, away from your files and the network [default: on, but off
    /// for `play`, `compare` and `tune` unless a bot is an archive]
    #[arg(long, value_name = "on|off", value_parser = parse_switch)]
    pub(crate) sandbox: Option<bool>,
    /// The memory that each confined bot may use
    #[arg(long, value_name = "SIZE", value_parser = parse_size, default_value = "512MiB")]
    memory: u64,
    /// The disk space that each confined bot may use
    #[arg(long, value_name = "SIZE", value_parser = parse_size, default_value = "64MiB")]
    scratch: u64,
    /// The interpreter for PHP entries [default: php]
    #[arg(long, value_name = "PATH", value_parser = str::parse::<PathBuf>)]
    php: Option<PathBuf>,
    /// Refuse to start with another version of PHP
    #[arg(long, value_name = "X.Y")]
    php_version: Option<String>,
    /// The time allowed to build each entry
    #[arg(long, value_name = "TIME", value_parser = parse_duration, default_value = "5min")]
    build_timeout: Duration,
    /// Where composer downloads PHP libraries [default: Packagist]
    #[arg(long, value_name = "URL|DIR")]
    composer_repository: Option<String>,
    /// Refuse an entry whose files are not laid out as that contest's rules require
    #[arg(long, value_name = RECOGNISERS.form_names().join("|"), default_value = "any")]
    #[arg(value_parser = |name: &str| RECOGNISERS.form(name))]
    form: RequiredForm,
}

impl EntryOptions {
    pub fn policy(&self, purpose: Purpose, confined_by_default: bool) -> Policy {
        let quota = Quota {
            memory_bytes: self.memory,
            disk_bytes: self.scratch,
            ..Quota::BOT
        };
        Policy {
            purpose,
            sandbox: self.sandbox.unwrap_or(confined_by_default).then_some(quota),
            php: self.php(),
            build_timeout: self.build_timeout,
            composer_repository: self.composer_repository.clone(),
            recognisers: RECOGNISERS,
            form: self.form,
        }
    }

    /// For the user's own bots, which are trusted unless one came as an archive.
    pub fn policy_for(&self, specs: &[Spec], purpose: Purpose) -> Policy {
        self.policy(purpose, specs.iter().any(Spec::is_archive))
    }

    pub fn php(&self) -> PhpChoice {
        PhpChoice {
            program: self.php.clone(),
            version: self.php_version.clone(),
        }
    }

    /// A path in a contest file starts from that file's folder.
    pub(crate) fn resolve_paths(&mut self, source: &Source) -> Result<()> {
        if let Some(php) = source.get("php").filter(|php| php.text.contains('/')) {
            self.php = Some(php.path());
        }
        if let Some(repository) = source.get("composer-repository") {
            let text = &repository.text;
            match repository.path().canonicalize() {
                Ok(folder) => self.composer_repository = Some(folder.to_string_lossy().into()),
                Err(_) if text.contains("://") => {}
                Err(_) => {
                    return Err(repository.refuse(format!("{text:?} is not a folder, nor a URL")));
                }
            }
        }
        Ok(())
    }
}
