//! What a name says of whether a program is the bot.

/// Another bot to practise against speaks the protocol too, so no trial can rule these out.
const UNLIKELY: [&str; 24] = [
    "backup", "baseline", "bench", "conftest", "demo", "display", "dummy", "example", "gui", "old",
    "opponent", "plot", "random", "referee", "render", "sample", "setup", "sparring", "test",
    "train", "view", "visu", "viz", "vis",
];
/// A word of this length counts at the start of a longer one too: `visu` in `visualiser`.
const LEAST_PREFIX: usize = 4;

const MAIN: [&str; 2] = ["main", "submission"];
const USUAL: [&str; 6] = ["agent", "bot", "index", "joueur", "player", "solution"];

/// From the likeliest down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Likelihood {
    /// `main.py`, or what a project's own files point to.
    Main,
    /// `bot.py`, `my_agent.py`, or the game's name.
    Usual,
    Plain,
    /// `visualiser`, `test_bot.py`, `random_player.c`.
    Unlikely,
}

impl Likelihood {
    pub(crate) fn of(file_name: &str, game: Option<&str>) -> Likelihood {
        let stem = file_name
            .rsplit_once('.')
            .map_or(file_name, |(stem, _)| stem);
        let words = words(stem);
        let is_unlikely = |word: &String| {
            UNLIKELY
                .iter()
                .any(|it| word == it || it.len() >= LEAST_PREFIX && word.starts_with(it))
        };
        let is_usual = |word: &String| {
            let word = word.strip_prefix("my").unwrap_or(word);
            USUAL.contains(&word) || MAIN.contains(&word) || Some(word) == game
        };
        match &words[..] {
            _ if words.iter().any(is_unlikely) => Likelihood::Unlikely,
            [word] if MAIN.contains(&word.as_str()) => Likelihood::Main,
            _ if words.iter().any(is_usual) => Likelihood::Usual,
            _ => Likelihood::Plain,
        }
    }
}

/// `MyBot_v2` has `my`, `bot`, `v` and `2`.
fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut previous = ' ';
    for letter in name.chars() {
        let starts_word = letter.is_uppercase() && previous.is_lowercase()
            || letter.is_numeric() != previous.is_numeric();
        spaced.extend(starts_word.then_some(' '));
        spaced.extend(letter.to_lowercase());
        previous = letter;
    }
    let words = spaced.split(|letter: char| !letter.is_alphanumeric());
    words
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::Likelihood::*;
    use super::*;

    #[test]
    fn a_name_is_read_word_by_word() {
        for (name, likelihood) in [
            ("main.py", Main),
            ("__main__.py", Main),
            ("main (1).c", Usual),
            ("MyBot2.java", Usual),
            ("mybot.py", Usual),
            ("filler", Usual),
            ("guillaume.py", Plain),
            ("contest.py", Plain),
            ("fdf_viz", Unlikely),
            ("visualizer", Unlikely),
            ("BotTest.java", Unlikely),
            ("random_bot.py", Unlikely),
        ] {
            assert_eq!(Likelihood::of(name, Some("filler")), likelihood, "{name}");
        }
    }
}
