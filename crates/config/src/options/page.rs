//! How the results are shown.

use joute_game::Language;
use joute_tournament::Presentation;

use crate::values::parse_switch;

#[derive(clap::Args)]
pub struct PageOptions {
    /// The title of the results
    #[arg(long, value_name = "TEXT")]
    pub title: Option<String>,
    /// The language of the results [default: en in a terminal; on a page, the reader's browser's]
    #[arg(long, value_name = "en|fr")]
    pub(crate) language: Option<Language>,
    /// Show each entry's source on the page [default: off]
    #[arg(long, value_name = "on|off", value_parser = parse_switch)]
    publish_source: Option<bool>,
    /// Show stderr with each fault and admission test [default: on, but off for `serve`]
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
