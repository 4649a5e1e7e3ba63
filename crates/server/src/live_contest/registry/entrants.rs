//! Who is invited, and the hashes of everybody's tokens.

use std::collections::HashMap;

use joute_entry::collect::Student;
use rusqlite::Row;
use serde::Serialize;
use serde_json::json;

use super::{Registry, read_json};
use crate::Error;
use crate::live_contest::Token;
use crate::live_contest::links::Holder;

const COLUMNS: &str = "id, name, columns_json, token_hash";

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Entrant {
    pub id: i64,
    pub name: String,
    /// Their row of the roster, which only the organiser is shown.
    #[serde(skip)]
    pub columns: Vec<(String, String)>,
    /// Tells their present link from an earlier one, and gives nothing of it away.
    pub link_id: String,
}

impl Registry {
    pub(crate) fn entrants(&self) -> Result<Vec<Entrant>, Error> {
        let select = format!("SELECT {COLUMNS} FROM entrants ORDER BY id");
        let mut select = self.database.prepare_cached(&select)?;
        let entrants = select.query_map([], read_entrant)?;
        Ok(entrants.collect::<Result<_, _>>()?)
    }

    pub(crate) fn entrant(&self, id: i64) -> Result<Entrant, Error> {
        let select = format!("SELECT {COLUMNS} FROM entrants WHERE id = ?");
        let mut select = self.database.prepare_cached(&select)?;
        Ok(select.query_row([id], read_entrant)?)
    }

    pub(crate) fn add_entrant(&self, student: &Student) -> Result<(Entrant, Token), Error> {
        let token = Token::random();
        self.database.execute(
            "INSERT INTO entrants (name, token_hash, columns_json) VALUES (?, ?, ?)",
            (
                &student.name,
                token.hash().as_bytes(),
                json!(student.columns).to_string(),
            ),
        )?;
        Ok((self.entrant(self.database.last_insert_rowid())?, token))
    }

    pub(crate) fn set_name(&self, id: i64, name: &str) -> Result<(), Error> {
        let update = "UPDATE entrants SET name = ? WHERE id = ?";
        self.database.execute(update, (name, id))?;
        Ok(())
    }

    pub(crate) fn set_columns(&self, id: i64, columns: &[(String, String)]) -> Result<(), Error> {
        let update = "UPDATE entrants SET columns_json = ? WHERE id = ?";
        self.database
            .execute(update, (json!(columns).to_string(), id))?;
        Ok(())
    }

    pub(crate) fn replace_token(&self, id: i64) -> Result<(Entrant, Token), Error> {
        let token = Token::random();
        let update = "UPDATE entrants SET token_hash = ? WHERE id = ?";
        self.database
            .execute(update, (token.hash().as_bytes(), id))?;
        Ok((self.entrant(id)?, token))
    }

    pub(crate) fn add_organiser_token(&self, token: &Token) -> Result<(), Error> {
        let insert = "INSERT INTO organiser_tokens VALUES (?)";
        self.database.execute(insert, [token.hash().as_bytes()])?;
        Ok(())
    }

    pub(crate) fn replace_organiser_tokens(&self) -> Result<Token, Error> {
        let token = Token::random();
        self.database.execute("DELETE FROM organiser_tokens", [])?;
        self.add_organiser_token(&token)?;
        Ok(token)
    }

    pub(crate) fn token_holders(&self) -> Result<HashMap<blake3::Hash, Holder>, Error> {
        let mut select = self.database.prepare(
            "SELECT token_hash, id FROM entrants UNION ALL SELECT hash, NULL FROM organiser_tokens",
        )?;
        let holders = select.query_map([], |row| {
            let entrant: Option<i64> = row.get(1)?;
            let holder = entrant.map_or(Holder::Organiser, Holder::Entrant);
            Ok((blake3::Hash::from_bytes(row.get(0)?), holder))
        })?;
        Ok(holders.collect::<Result<_, _>>()?)
    }
}

fn read_entrant(row: &Row) -> rusqlite::Result<Entrant> {
    Ok(Entrant {
        id: row.get(0)?,
        name: row.get(1)?,
        columns: read_json(row, 2)?,
        link_id: blake3::Hash::from_bytes(row.get(3)?).to_hex()[..12].into(),
    })
}
