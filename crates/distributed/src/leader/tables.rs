//! The leader's side of the tables.

use std::time::Duration;

use joute_entry::BundleCache;
use joute_game::Side;
use postgres::Client;
use postgres::types::Type;
use serde_json::json;

use super::pending_jobs::PendingJob;
use crate::{Error, Manifest, VERSION, schema};

/// How long workers go on without their leader, which may be restarting.
const OPEN_FOR: &str = "interval '1 minute'";

/// One tournament's rows.
#[derive(Clone, Copy)]
pub(super) struct LeaderTables(pub i64);

/// What a worker handed in.
pub(super) struct Delivery {
    pub position: i64,
    pub worker: i64,
    /// The record, or why there is none.
    pub played: Result<Vec<u8>, String>,
}

pub(super) struct WorkerRow {
    pub id: i64,
    pub name: String,
    pub refusal: Option<String>,
    pub is_alive: bool,
}

impl LeaderTables {
    /// Workers see the tournament only once its bundles are there.
    pub(super) fn open(
        self,
        database: &mut Client,
        manifest: &Manifest,
        bundles: &BundleCache,
        seats: usize,
    ) -> Result<(), Error> {
        schema::install(database)?;
        if seats > 2 {
            schema::add_column(database, "others", "integer[]")?;
        }
        if manifest.has_trials {
            schema::add_column(database, "arguments", "text")?;
        }
        let forsaken =
            "SELECT id FROM joute.tournaments WHERE open_until < now() - interval '1 day'";
        for row in database.query_typed(forsaken, &[])? {
            LeaderTables(row.get(0)).clear(database)?;
        }
        let mut transaction = database.transaction()?;
        for bundle in manifest.bundles() {
            let look = "SELECT FROM joute.parcels WHERE tournament = $1 AND hash = $2";
            if transaction
                .query_typed_opt(look, &[(&self.0, Type::INT8), (&bundle, Type::TEXT)])?
                .is_none()
            {
                let insert = "INSERT INTO joute.parcels VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
                transaction.execute_typed(
                    insert,
                    &[
                        (&self.0, Type::INT8),
                        (&bundle, Type::TEXT),
                        (&bundles.pack(bundle)?, Type::BYTEA),
                    ],
                )?;
            }
        }
        let insert = format!(
            "INSERT INTO joute.tournaments VALUES ($1, $2, $3, clock_timestamp() + {OPEN_FOR})
             ON CONFLICT (id) DO UPDATE SET open_until = excluded.open_until"
        );
        transaction.execute_typed(
            &insert,
            &[
                (&self.0, Type::INT8),
                (&VERSION, Type::TEXT),
                (&manifest.to_json(), Type::TEXT),
            ],
        )?;
        Ok(transaction.commit()?)
    }

    /// False if the tournament is no longer there.
    pub(super) fn keep_open(self, database: &mut Client) -> Result<bool, Error> {
        let update =
            format!("UPDATE joute.tournaments SET open_until = now() + {OPEN_FOR} WHERE id = $1");
        Ok(database.execute_typed(&update, &[(&self.0, Type::INT8)])? == 1)
    }

    /// Stops the claims, and tells whether all that was claimed has been collected.
    pub(super) fn drain(self, database: &mut Client) -> Result<bool, Error> {
        let close = "
            WITH closed AS (
                UPDATE joute.tournaments SET open_until = now() WHERE id = $1 AND open_until > now()
            )
            SELECT FROM joute.matches WHERE tournament = $1 AND worker IS NOT NULL
            UNION ALL SELECT FROM joute.results WHERE tournament = $1
            LIMIT 1";
        Ok(database
            .query_typed_opt(close, &[(&self.0, Type::INT8)])?
            .is_none())
    }

    pub(super) fn clear(self, database: &mut Client) -> Result<(), Error> {
        let mut transaction = database.transaction()?;
        // No leader will be there to do it again after a crash.
        transaction.batch_execute("SET LOCAL synchronous_commit = on")?;
        transaction.execute_typed(
            "DELETE FROM joute.tournaments WHERE id = $1",
            &[(&self.0, Type::INT8)],
        )?;
        for table in ["matches", "results", "workers", "parcels"] {
            let delete = format!("DELETE FROM joute.{table} WHERE tournament = $1");
            transaction.execute_typed(&delete, &[(&self.0, Type::INT8)])?;
        }
        Ok(transaction.commit()?)
    }

    /// Leaves alone those that are there already, or have a result waiting.
    pub(super) fn post(self, database: &mut Client, jobs: &[PendingJob]) -> Result<(), Error> {
        if jobs.is_empty() {
            return Ok(());
        }
        let has_groups = jobs.iter().any(|job| job.pairing.players.count() > 2);
        let arguments = Vec::from_iter(jobs.iter().map(|job| {
            let arguments = &job.pairing.arguments;
            arguments
                .iter()
                .any(Option::is_some)
                .then(|| json!(arguments).to_string())
        }));
        let has_arguments = arguments.iter().any(Option::is_some);
        let columns = [
            (
                has_groups,
                ", others",
                ", string_to_array(others, ',')::int4[]",
            ),
            (has_arguments, ", arguments", ", arguments"),
        ];
        let needed = columns.into_iter().filter(|&(is_needed, ..)| is_needed);
        let (names, values): (String, String) =
            needed.map(|(_, name, value)| (name, value)).unzip();
        let insert = format!(
            "INSERT INTO joute.matches (tournament, position, first, second, seed, is_suspect {names})
             SELECT $1, position, first, second, seed, is_suspect {values}
             FROM unnest($2::int8[], $3::int4[], $4::int4[], $5::int8[], $6::bool[], $7::text[], $8::text[])
                 AS posted (position, first, second, seed, is_suspect, others, arguments)
             WHERE position NOT IN (SELECT position FROM joute.results WHERE tournament = $1)
             ON CONFLICT DO NOTHING"
        );
        // As text, since `unnest` would flatten an array of arrays.
        let others = Vec::from_iter(jobs.iter().map(|job| {
            let others = job.pairing.players.iter().skip(2);
            Vec::from_iter(others.map(usize::to_string)).join(",")
        }));
        let positions = Vec::from_iter(jobs.iter().map(PendingJob::position));
        let [first, second] = Side::BOTH
            .map(|side| Vec::from_iter(jobs.iter().map(|job| job.pairing.players[side] as i32)));
        let seeds = Vec::from_iter(jobs.iter().map(|job| job.pairing.seed.cast_signed()));
        let suspects = Vec::from_iter(jobs.iter().map(PendingJob::is_suspect));
        database.execute_typed(
            &insert,
            &[
                (&self.0, Type::INT8),
                (&positions, Type::INT8_ARRAY),
                (&first, Type::INT4_ARRAY),
                (&second, Type::INT4_ARRAY),
                (&seeds, Type::INT8_ARRAY),
                (&suspects, Type::BOOL_ARRAY),
                (&others, Type::TEXT_ARRAY),
                (&arguments, Type::TEXT_ARRAY),
            ],
        )?;
        Ok(())
    }

    /// The matches that are waiting, being played or handed in.
    pub(super) fn count(self, database: &mut Client) -> Result<usize, Error> {
        let select = "SELECT (SELECT count(*) FROM joute.matches WHERE tournament = $1)
                           + (SELECT count(*) FROM joute.results WHERE tournament = $1)";
        Ok(database
            .query_typed_one(select, &[(&self.0, Type::INT8)])?
            .get::<_, i64>(0) as usize)
    }

    pub(super) fn retain(self, database: &mut Client, positions: &[i64]) -> Result<(), Error> {
        let delete = "DELETE FROM joute.matches
                      WHERE tournament = $1 AND position NOT IN (SELECT unnest($2::int8[]))";
        database.execute_typed(
            delete,
            &[(&self.0, Type::INT8), (&positions, Type::INT8_ARRAY)],
        )?;
        Ok(())
    }

    /// They stay in the database until they are [acknowledged](Self::acknowledge).
    pub(super) fn results(
        self,
        database: &mut Client,
        most: usize,
    ) -> Result<Vec<Delivery>, Error> {
        let select = "SELECT position, worker, record, coalesce(failure, '') FROM joute.results
                      WHERE tournament = $1 ORDER BY position LIMIT $2";
        let rows = database
            .query_typed(
                select,
                &[(&self.0, Type::INT8), (&(most as i64), Type::INT8)],
            )?
            .into_iter();
        Ok(Vec::from_iter(rows.map(|row| Delivery {
            position: row.get(0),
            worker: row.get(1),
            played: row.get::<_, Option<_>>(2).ok_or_else(|| row.get(3)),
        })))
    }

    pub(super) fn acknowledge(self, database: &mut Client, positions: &[i64]) -> Result<(), Error> {
        if !positions.is_empty() {
            let delete = "DELETE FROM joute.results WHERE tournament = $1 AND position = ANY ($2)";
            database.execute_typed(
                delete,
                &[(&self.0, Type::INT8), (&positions, Type::INT8_ARRAY)],
            )?;
        }
        Ok(())
    }

    pub(super) fn workers(
        self,
        database: &mut Client,
        lease: Duration,
    ) -> Result<Vec<WorkerRow>, Error> {
        let select = "SELECT id, name, refusal, seen > now() - make_interval(secs => $2)
                      FROM joute.workers WHERE tournament = $1";
        let rows = database
            .query_typed(
                select,
                &[(&self.0, Type::INT8), (&lease.as_secs_f64(), Type::FLOAT8)],
            )?
            .into_iter();
        Ok(Vec::from_iter(rows.map(|row| WorkerRow {
            id: row.get(0),
            name: row.get(1),
            refusal: row.get(2),
            is_alive: row.get(3),
        })))
    }

    /// Takes back the matches of workers unseen for a lease: each position, with its worker.
    pub(super) fn reap(
        self,
        database: &mut Client,
        lease: Duration,
    ) -> Result<Vec<(i64, i64)>, Error> {
        let delete = "
            DELETE FROM joute.matches
            WHERE tournament = $1 AND worker IS NOT NULL AND worker NOT IN (
                SELECT id FROM joute.workers
                WHERE tournament = $1 AND seen > now() - make_interval(secs => $2)
            )
            RETURNING position, worker";
        let rows = database.query_typed(
            delete,
            &[(&self.0, Type::INT8), (&lease.as_secs_f64(), Type::FLOAT8)],
        )?;
        Ok(rows.iter().map(|row| (row.get(0), row.get(1))).collect())
    }

    pub(super) fn dismiss(
        self,
        database: &mut Client,
        worker: i64,
        reason: &str,
    ) -> Result<(), Error> {
        let update = "UPDATE joute.workers SET refusal = $3 WHERE tournament = $1 AND id = $2";
        database.execute_typed(
            update,
            &[
                (&self.0, Type::INT8),
                (&worker, Type::INT8),
                (&reason, Type::TEXT),
            ],
        )?;
        Ok(())
    }
}
