//! A worker's side of the tables.

use joute_tournament::Pairing;
use postgres::Client;
use postgres::types::Type;

use crate::position;
use crate::{Error, schema};

/// A tournament whose leader is there.
pub(super) struct OpenTournament {
    pub tournament: i64,
    pub has_matches: bool,
}

/// Where one worker is served the matches of one tournament.
#[derive(Clone, Copy)]
pub(super) struct WorkerTables<'a> {
    pub tournament: i64,
    pub worker: i64,
    pub name: &'a str,
}

pub(super) struct Finished {
    pub position: i64,
    /// The record, or why there is none.
    pub played: Result<Vec<u8>, String>,
}

pub(super) enum WorkerStatus {
    Welcome,
    Closed,
    Dismissed(String),
}

pub(super) fn open_tournaments(database: &mut Client) -> Result<Vec<OpenTournament>, Error> {
    if !schema::exists(database)? {
        return Ok(Vec::new());
    }
    let select = "
        SELECT id, (SELECT true FROM joute.matches WHERE tournament = id AND worker IS NULL LIMIT 1)
        FROM joute.tournaments WHERE open_until > now()";
    let rows = database.query_typed(select, &[])?.into_iter();
    Ok(Vec::from_iter(rows.map(|row| OpenTournament {
        tournament: row.get(0),
        has_matches: row.get::<_, Option<bool>>(1).is_some(),
    })))
}

impl WorkerTables<'_> {
    /// The leader's version, and its manifest.
    pub(super) fn manifest(self, database: &mut Client) -> Result<Option<(String, String)>, Error> {
        let select = "SELECT version, brief FROM joute.tournaments WHERE id = $1";
        Ok(database
            .query_typed_opt(select, &[(&self.tournament, Type::INT8)])?
            .map(|row| (row.get(0), row.get(1))))
    }

    pub(super) fn bundle(
        self,
        database: &mut Client,
        hash: &str,
    ) -> Result<Option<Vec<u8>>, Error> {
        let select = "SELECT tar FROM joute.parcels WHERE tournament = $1 AND hash = $2";
        Ok(database
            .query_typed_opt(
                select,
                &[(&self.tournament, Type::INT8), (&hash, Type::TEXT)],
            )?
            .map(|row| row.get(0)))
    }

    /// Renews the lease on all that the worker holds. A refusal is left for the leader to read.
    pub(super) fn renew_lease(
        self,
        database: &mut Client,
        refusal: Option<&str>,
    ) -> Result<WorkerStatus, Error> {
        let upsert = "
            INSERT INTO joute.workers SELECT id, $2, $3, now(), $4 FROM joute.tournaments WHERE id = $1
            ON CONFLICT (tournament, id) DO UPDATE
                SET seen = now(), refusal = coalesce(workers.refusal, $4)
            RETURNING refusal, (SELECT open_until > now() FROM joute.tournaments WHERE id = $1)";
        let row = database.query_typed_opt(
            upsert,
            &[
                (&self.tournament, Type::INT8),
                (&self.worker, Type::INT8),
                (&self.name, Type::TEXT),
                (&refusal, Type::TEXT),
            ],
        )?;
        Ok(match row.map(|row| (row.get(0), row.get(1))) {
            Some((Some(reason), _)) => WorkerStatus::Dismissed(reason),
            Some((None, true)) => WorkerStatus::Welcome,
            Some((None, false)) | None => WorkerStatus::Closed,
        })
    }

    pub(super) fn leave(self, database: &mut Client) -> Result<(), Error> {
        let delete =
            "DELETE FROM joute.workers WHERE tournament = $1 AND id = $2 AND refusal IS NULL";
        database.execute_typed(
            delete,
            &[(&self.tournament, Type::INT8), (&self.worker, Type::INT8)],
        )?;
        Ok(())
    }

    pub(super) fn claim(
        self,
        database: &mut Client,
        most: usize,
        suspects: bool,
        columns: Columns,
    ) -> Result<Vec<Pairing>, Error> {
        // A database that has seen only games for two has no column for the others.
        let players = if columns.has_others {
            "ARRAY[first, second] || others"
        } else {
            "ARRAY[first, second]"
        };
        let arguments = if columns.has_arguments {
            "arguments"
        } else {
            "NULL::text"
        };
        let update = format!(
            "
            UPDATE joute.matches SET worker = $2 WHERE ctid = ANY (ARRAY (
                SELECT ctid FROM joute.matches
                WHERE tournament = $1 AND worker IS NULL AND is_suspect = $4
                ORDER BY position LIMIT $3 FOR UPDATE SKIP LOCKED
            ))
            RETURNING position, {players}, seed, {arguments}"
        );
        let rows = database.query_typed(
            &update,
            &[
                (&self.tournament, Type::INT8),
                (&self.worker, Type::INT8),
                (&(most as i64), Type::INT8),
                (&suspects, Type::BOOL),
            ],
        )?;
        Ok(Vec::from_iter(rows.iter().map(|row| {
            Pairing {
                players: (row.get::<_, Vec<i32>>(1).into_iter())
                    .map(|player| player as usize)
                    .collect(),
                seed: row.get::<_, i64>(2).cast_unsigned(),
                arguments: (row.get::<_, Option<&str>>(3))
                    .and_then(|json| serde_json::from_str(json).ok())
                    .unwrap_or_default(),
                ..position::pairing_at(row.get(0))
            }
        })))
    }

    /// A result counts only while its lease lasts: on a machine that slept, a bot would seem late.
    pub(super) fn hand_in(self, database: &mut Client, finished: &[Finished]) -> Result<(), Error> {
        // Without `IS TRUE`, the planner may make a quadratic join of what is one hashed look-up.
        let insert = "
            WITH held AS (
                DELETE FROM joute.matches
                WHERE tournament = $1 AND position = ANY ($3) AND worker = $2 RETURNING position
            )
            INSERT INTO joute.results
            SELECT $1, position, $2, record, failure
            FROM unnest($3::int8[], $4::bytea[], $5::text[]) AS played (position, record, failure)
            WHERE (position IN (SELECT position FROM held)) IS TRUE
            ON CONFLICT DO NOTHING";
        let positions = Vec::from_iter(finished.iter().map(|it| it.position));
        let records = Vec::from_iter(finished.iter().map(|it| it.played.as_ref().ok()));
        let failures = Vec::from_iter(finished.iter().map(|it| it.played.as_ref().err()));
        database.execute_typed(
            insert,
            &[
                (&self.tournament, Type::INT8),
                (&self.worker, Type::INT8),
                (&positions, Type::INT8_ARRAY),
                (&records, Type::BYTEA_ARRAY),
                (&failures, Type::TEXT_ARRAY),
            ],
        )?;
        Ok(())
    }

    /// Gives back all the worker's matches but these.
    pub(super) fn keep_only(self, database: &mut Client, positions: &[i64]) -> Result<(), Error> {
        let update = "UPDATE joute.matches SET worker = NULL
                      WHERE tournament = $1 AND worker = $2 AND position <> ALL ($3)";
        database.execute_typed(
            update,
            &[
                (&self.tournament, Type::INT8),
                (&self.worker, Type::INT8),
                (&positions, Type::INT8_ARRAY),
            ],
        )?;
        Ok(())
    }
}

/// Which of the columns that a database may lack this tournament's matches have.
#[derive(Clone, Copy)]
pub(super) struct Columns {
    pub has_others: bool,
    pub has_arguments: bool,
}
