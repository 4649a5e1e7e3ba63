//! The game's module for the results page.

use pulldown_cmark::{Event, Options, Parser, Tag};
use serde_json::{Value, json};
use toml::Spanned;

use crate::game::External;
use joute_game::Game;

/// Deeper elements lose their shape, and keep their text.
const DEEPEST: usize = 32;

/// All that comes from the folder is data in it, never code.
pub(crate) fn module(game: &External) -> String {
    let text =
        |file: &Option<Spanned<String>>| game.programs.folder.texts.get(file.as_ref()?.as_ref());
    let facts = json!({
        "name": game.name(),
        "title": game.title(),
        "viewer": text(&game.manifest.viewer),
        "host": include_str!("viewer_host.js"),
        "rules": text(&game.manifest.rules).map(|markdown| elements(markdown)),
    });
    include_str!("viewer.js").replacen("/* GAME */ null", &facts.to_string(), 1)
}

/// Text, or `[tag, address or null, ...children]`. The page parses no markup, so HTML stays text.
fn elements(markdown: &str) -> Vec<Value> {
    let mut open: Vec<Vec<Value>> = vec![Vec::new()];
    let mut flattened = 0;
    for event in Parser::new_ext(
        markdown,
        Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH,
    ) {
        let finished = match event {
            Event::Start(_) if open.len() > DEEPEST => {
                flattened += 1;
                continue;
            }
            Event::Start(tag) => {
                open.push(start(&tag));
                continue;
            }
            Event::End(_) if flattened > 0 => {
                flattened -= 1;
                continue;
            }
            Event::End(_) => open.pop().into(),
            Event::Code(code) => json!(["code", null, &*code]),
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => json!(&*text),
            Event::HardBreak => json!(["br", null]),
            Event::Rule => json!(["hr", null]),
            _ => json!(" "),
        };
        if let Some(parent) = open.last_mut() {
            parent.push(finished);
        }
    }
    open.pop().unwrap_or_default()
}

fn start(tag: &Tag) -> Vec<Value> {
    let name = match tag {
        Tag::Link { dest_url, .. }
            if ["https://", "http://"]
                .iter()
                .any(|it| dest_url.starts_with(it)) =>
        {
            return vec!["a".into(), json!(&**dest_url)];
        }
        // The page's own title is the only `h1`.
        Tag::Heading { level, .. } => ["h2", "h3", "h4"].get(*level as usize - 1).unwrap_or(&"h5"),
        Tag::Paragraph | Tag::HtmlBlock => "p",
        Tag::BlockQuote(_) => "blockquote",
        Tag::CodeBlock(_) => "pre",
        Tag::List(Some(_)) => "ol",
        Tag::List(None) => "ul",
        Tag::Item => "li",
        Tag::Table(_) => "table",
        Tag::TableHead | Tag::TableRow => "tr",
        Tag::TableCell => "td",
        Tag::Emphasis => "em",
        Tag::Strong => "strong",
        Tag::Strikethrough => "del",
        _ => "span",
    };
    vec![name.into(), Value::Null]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_and_odd_links_stay_text() {
        let shown = elements("# A\n<b>[x](javascript:y) [z](https://example.org)");
        let expected = json!([
            ["h2", null, "A"],
            [
                "p",
                null,
                "<b>",
                ["span", null, "x"],
                " ",
                ["a", "https://example.org", "z"]
            ],
        ]);
        assert_eq!(json!(shown), expected);
    }
}
