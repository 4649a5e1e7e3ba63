//! How the results are shown.

use joute_game::Language;
use joute_tournament::Presentation;

use crate::values::parse_switch;

#[derive(clap::Args)]
#[command(next_help_heading = "The results page")]
pub struct PageOptions {
    /// The title of the results
    #[arg(long, value_name = "TEXT")]
    pub title: Option<String>,
    /// The language of the results [default: English in a terminal, and the browser's language on a
    /// page]
    #[arg(long, value_name = "en|fr")]
    pub(crate) language: Option<Language>,
    /// Show each entry's source code on the page [default: off]
    #[arg(long, value_name = "on|off", value_parser = parse_switch)]
    publish_source: Option<bool>,
    /// Show what a bot wrote to stderr beside its faults and admission tests [default: on, but off
    /// for `serve`]
    #[arg(long, value_name = "on|off", value_parser = parse_switch)]
    publish_stderr: Option<bool>,
}

impl PageOptions {
    /// What these options leave unsaid stays as in `earlier`.
    pub fn presentation(&self, earlier: Presentation) -> Presentation {
        Presentation {
            language: self.language.or(earlier.language),
            publish_source: self.publish_source.unwrap_or(earlier.publish_source),
            publish_stderr: self.publish_stderr.or(earlier.publish_stderr),
        }
    }
}
