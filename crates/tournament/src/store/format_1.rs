//! A `results.db` of format 1: reading it as it is, and upgrading it.
//!
//! Views that belong to the connection present it as format 2. Every query reads those, and the
//! upgrade copies from them.

use rusqlite::{Connection, ErrorCode, TransactionBehavior};

use super::{FORMAT, SCHEMA, Store, StoreError, damaged, stored_format};

/// The tables of format 1 that format 2 replaces.
const OLD_TABLES: [&str; 3] = ["entries", "admissions", "matches"];
/// Those of format 2 for which there is a view.
const NEW_TABLES: [&str; 7] = [
    "players",
    "admissions",
    "rules",
    "matches",
    "set_aside_matches",
    "priors",
    "ratings",
];
/// Before the name of each old table, during the upgrade.
const RENAMED: &str = "old_";

impl Store {
    /// Writes nothing to the file.
    pub(super) fn view_format_1(&self) -> Result<(), StoreError> {
        create_views(&self.database, "")?;
        self.has_views.set(true);
        Ok(())
    }

    /// In one transaction, so a failure or a kill leaves format 1. The records, which are nearly
    /// all of the file, stay where they are.
    pub(super) fn upgrade(&mut self) -> Result<(), StoreError> {
        // Otherwise `records` would go on referring to the old matches, under their new name.
        self.database
            .execute_batch("PRAGMA foreign_keys = OFF; PRAGMA legacy_alter_table = ON")?;
        let upgraded = replace_tables(&mut self.database);
        self.has_views.set(upgraded.is_err());
        self.database
            .execute_batch("PRAGMA foreign_keys = ON; PRAGMA legacy_alter_table = OFF")?;
        upgraded.map_err(|error| match error.sqlite_error_code() {
            Some(ErrorCode::ConstraintViolation) => damaged(error),
            _ => error.into(),
        })
    }

    /// For a reader outside its snapshot, whose views fail once another joute has upgraded the file.
    pub(super) fn across_upgrade<T>(
        &self,
        read: impl Fn() -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        match read() {
            Err(_) if self.has_views.get() && stored_format(&self.database)? == Some(FORMAT) => {
                self.database.execute_batch("PRAGMA query_only = OFF")?;
                let dropped = drop_views(&self.database);
                self.database.execute_batch("PRAGMA query_only = ON")?;
                dropped?;
                self.has_views.set(false);
                read()
            }
            result => result,
        }
    }
}

fn replace_tables(database: &mut Connection) -> rusqlite::Result<()> {
    let transaction = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
    drop_views(&transaction)?;
    for table in OLD_TABLES {
        transaction.execute_batch(&format!("ALTER TABLE {table} RENAME TO {RENAMED}{table}"))?;
    }
    transaction.execute_batch(SCHEMA)?;
    create_views(&transaction, RENAMED)?;
    for table in NEW_TABLES {
        let copy = format!("INSERT INTO main.{table} SELECT * FROM temp.{table}");
        transaction.execute_batch(&copy)?;
    }
    drop_views(&transaction)?;
    for table in OLD_TABLES {
        transaction.execute_batch(&format!("DROP TABLE {RENAMED}{table}"))?;
    }
    transaction.pragma_update(None, "user_version", FORMAT)?;
    transaction.commit()
}

fn create_views(database: &Connection, prefix: &str) -> rusqlite::Result<()> {
    let mut views = include_str!("format_1.sql").to_owned();
    for table in OLD_TABLES {
        views = views.replace(&format!("{{{table}}}"), &format!("main.{prefix}{table}"));
    }
    database.execute_batch(&views)
}

fn drop_views(database: &Connection) -> rusqlite::Result<()> {
    for view in NEW_TABLES {
        database.execute_batch(&format!("DROP VIEW temp.{view}"))?;
    }
    Ok(())
}
