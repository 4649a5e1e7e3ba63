//! What the user says of how one entry is built and started.

use std::path::Path;

use joute_game::Message;
use serde::{Deserialize, Serialize};

use crate::arguments::{Environment, check_environment, check_words};

/// These replace what an entry's files would give.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Commands {
    pub run: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub build: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub args: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "Environment::is_empty")]
    pub env: Environment,
}

impl Commands {
    /// Whether they have a say in which program is the bot.
    pub fn choose_the_program(&self) -> bool {
        self.run.is_some() || self.build.is_some()
    }

    pub fn have_args_or_env(&self) -> bool {
        self.args.as_ref().is_some_and(|args| !args.is_empty()) || !self.env.is_empty()
    }

    /// These, and the others' where these have none.
    #[must_use]
    pub fn or(&self, others: &Commands) -> Commands {
        let mut env = others.env.clone();
        env.extend(self.env.clone());
        Commands {
            run: self.run.clone().or(others.run.clone()),
            build: self.build.clone().or(others.build.clone()),
            args: self.args.clone().or(others.args.clone()),
            env,
        }
    }

    /// Whether a program can be given these arguments and variables.
    pub fn check(&self) -> Result<(), Message> {
        check_words(self.args.iter().flatten())?;
        check_environment(&self.env)
    }

    /// That BOT, with these arguments and variables, as it can be typed.
    pub fn added_to(&self, bot: &str) -> String {
        if !self.have_args_or_env() {
            return bot.into();
        }
        let quote = |word: &str| shell_words::quote(word).into_owned();
        let mut words = Vec::from_iter((!self.env.is_empty()).then(|| "env".into()));
        let variables = self.env.iter();
        words.extend(variables.map(|(name, value)| format!("{name}={}", quote(value))));
        words.push(if Path::new(bot).exists() {
            quote(bot)
        } else {
            bot.into()
        });
        words.extend(self.args.iter().flatten().map(|word| quote(word)));
        words.join(" ")
    }
}
