//! The `[[mark]]` tables of a contest file.

use std::fs;

use joute_config::{Config, ContestFile};
use joute_game::Points;
use joute_runner::Failure;
use joute_tournament::Mark;

/// The input goes on from here, and so cannot name a file to read.
const START: &[u8] = br#"game = "filler"
entries = ["@voronoi"]
panel = ["@random", "@heatmap"]
maps = ["map00", "map01"]
sandbox = "off"
[[mark]]
"#;

/// They are refused as the user's mistake, or name only what is played and are read as they are stored.
pub fn marks(input: &[u8]) -> bool {
    let scratch = tempfile::tempdir().unwrap();
    let path = scratch.path().join("contest.toml");
    fs::write(&path, [START, input].concat()).unwrap();
    let plan = ContestFile::read(&path).and_then(|file| {
        let config = Config::parse(file.source.clone())?;
        file.plan(&config)
    });
    let plan = match plan {
        Ok(plan) => plan,
        Err(Failure::BadInput(_)) => return false,
        Err(failure) => panic!("{failure}"),
    };
    let (marks, maps) = (&plan.contest.marks, &plan.contest.variants);
    for mark in marks {
        let is_on_panel = |name: &String| plan.panel.iter().any(|it| it.name == *name);
        let is_played = |name: &String| maps.iter().any(|it| it.name == *name);
        assert!(mark.against.as_ref().is_none_or(is_on_panel), "{mark:?}");
        assert!(mark.map.as_ref().is_none_or(is_played), "{mark:?}");
        assert!(mark.points >= Points::default(), "{mark:?}");
    }
    let stored = serde_json::to_vec(marks).unwrap();
    assert_eq!(
        *marks,
        serde_json::from_slice::<Vec<Mark>>(&stored).unwrap()
    );
    true
}
