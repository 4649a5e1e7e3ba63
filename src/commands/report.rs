//! `joute report`.

use std::io;
use std::path::{Path, PathBuf};

use joute_config::{Accepts, Flags, GAMES, OptionSet, PageOptions, find_stored_game};
use joute_report::{Export, Results, StandingsJson, write_feedback, write_site};
use joute_runner::{Failure, InPath, Result};
use joute_terminal::{print, print_json, unless_unread};
use joute_tournament::Store;
use serde::Serialize;

#[derive(clap::Args)]
pub(crate) struct Report {
    /// The results folder of a tournament, or of `joute demo`
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Print standings.csv, standings.json, matches.csv, matches.json or marks.csv, and write no page
    #[arg(long, value_name = "NAME", conflicts_with = "json")]
    export: Option<Export>,
    /// Write the page in this folder for a static host, with every replay, and nothing in DIR
    #[arg(long, value_name = "FOLDER", conflicts_with = "export")]
    site: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: Flags<Report>,
}

impl Accepts for Report {
    fn options() -> OptionSet {
        OptionSet::default().group::<PageOptions>()
    }
}

impl Report {
    pub(crate) fn run(self) -> Result<()> {
        let page = self.flags.config()?.page;
        if let Some(export) = self.export {
            require_one_tournament(&self.folder)?;
            return match read(&self.folder, &page)?.export(export, io::stdout().lock()) {
                Err(joute_report::Error::Io(error)) => unless_unread(Err(error)),
                exported => Ok(exported?),
            };
        }
        let tournaments: Vec<_> = tournament_folders(&self.folder)
            .iter()
            .map(|folder| read(folder, &page))
            .collect::<Result<_>>()?;
        let Some(site) = &self.site else {
            return publish(&self.folder, &tournaments, self.json);
        };
        let page = write_site(site, title(&tournaments), &tournaments).in_path(site)?;
        announce(&page, None, &tournaments, self.json)
    }
}

/// The demo keeps each game in a folder of that name.
fn tournament_folders(folder: &Path) -> Vec<PathBuf> {
    let is_stored = |folder: &Path| Store::path(folder).exists();
    let games = Vec::from_iter(
        GAMES
            .iter()
            .map(|game| folder.join(game.name()))
            .filter(|folder| is_stored(folder)),
    );
    if is_stored(folder) || games.is_empty() {
        vec![folder.into()]
    } else {
        games
    }
}

/// Refuses the demo's folder, and names those in it that would do.
pub(super) fn require_one_tournament(folder: &Path) -> Result<()> {
    let folders = tournament_folders(folder);
    if folders == [folder] {
        return Ok(());
    }
    let names = Vec::from_iter(folders.iter().map(|it| it.display().to_string()));
    let problem = format!(
        "it has a tournament for each game; name one of {}",
        names.join(", ")
    );
    Err(Failure::BadInput(problem).about(folder.display()))
}

fn read(folder: &Path, page: &PageOptions) -> Result<Results> {
    let mut results = Results::read(folder, find_stored_game).in_path(folder)?;
    results.present(page.presentation(results.contest().presentation));
    if let Some(title) = &page.title {
        results.standings.contest.title.clone_from(title);
    }
    Ok(results)
}

#[derive(Serialize)]
struct ReportJson<'a> {
    page: &'a Path,
    #[serde(skip_serializing_if = "Option::is_none")]
    feedback: Option<&'a Path>,
    tournaments: Vec<StandingsJson<'a>>,
}

/// Writes the pages, and says where they are.
pub(super) fn publish(folder: &Path, tournaments: &[Results], as_json: bool) -> Result<()> {
    let page = write_page(folder, tournaments)?;
    let feedback = match tournaments {
        [only] => write_feedback(folder, only).in_path(folder)?,
        _ => None,
    };
    announce(&page, feedback.as_deref(), tournaments, as_json)
}

fn announce(
    page: &Path,
    feedback: Option<&Path>,
    tournaments: &[Results],
    as_json: bool,
) -> Result<()> {
    if as_json {
        let tournaments = tournaments.iter().map(Results::standings_json).collect();
        return print_json(&ReportJson {
            page,
            feedback,
            tournaments,
        });
    }
    print(format_args!("Results: {}\n", page.display()))?;
    feedback.map_or(Ok(()), |folder| {
        print(format_args!(
            "Each student's private page: {}\n",
            folder.display()
        ))
    })
}

pub(super) fn write_page(folder: &Path, tournaments: &[Results]) -> Result<PathBuf> {
    joute_report::write_page(folder, title(tournaments), tournaments).in_path(folder)
}

fn title(tournaments: &[Results]) -> &str {
    match tournaments {
        [only] => &only.contest().title,
        _ => "joute demo",
    }
}
