//! The tables, which the first leader makes.

use postgres::types::Type;
use postgres::{Client, GenericClient};

use crate::Error;

const FORMAT: i32 = 1;

/// Keeps two leaders from making the tables at once.
const LOCK: i64 = i64::from_be_bytes(*b"jouteddl");

pub(crate) fn exists(database: &mut impl GenericClient) -> Result<bool, Error> {
    let look = "SELECT FROM pg_namespace WHERE nspname = 'joute'";
    if database.query_typed_opt(look, &[])?.is_none() {
        return Ok(false);
    }
    match database
        .query_typed_one("SELECT number FROM joute.format", &[])?
        .try_get(0)?
    {
        FORMAT => Ok(true),
        other => Err(Error::OtherFormat(other)),
    }
}

pub(crate) fn install(database: &mut Client) -> Result<(), Error> {
    let mut transaction = database.transaction()?;
    transaction.execute_typed("SELECT pg_advisory_xact_lock($1)", &[(&LOCK, Type::INT8)])?;
    if !exists(&mut transaction)? {
        transaction.batch_execute(include_str!("schema.sql"))?;
    }
    if transaction
        .query_typed_opt("SELECT FROM pg_roles WHERE rolname = 'joute_worker'", &[])?
        .is_some()
    {
        transaction.batch_execute(include_str!("grants.sql"))?;
    }
    Ok(transaction.commit()?)
}

/// The players after the first two, and the arguments of a tuning, each have a column that is added
/// when a tournament first needs it. So a joute that knows neither can share a database.
pub(crate) fn add_column(database: &mut Client, name: &str, kind: &str) -> Result<(), Error> {
    // Only the table's owner may alter it, even when there is nothing to add.
    let look =
        "SELECT FROM pg_attribute WHERE attrelid = 'joute.matches'::regclass AND attname = $1";
    if database
        .query_typed_opt(look, &[(&name, Type::TEXT)])?
        .is_none()
    {
        database.batch_execute(&format!(
            "ALTER TABLE joute.matches ADD IF NOT EXISTS {name} {kind}"
        ))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_docs_show_the_grants() {
        assert!(include_str!("../../../docs/machines.md").contains(include_str!("grants.sql")));
    }
}
