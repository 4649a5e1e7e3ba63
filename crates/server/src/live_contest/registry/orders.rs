//! The organiser's orders, and whether the tournament is to run.

use jiff::Timestamp;
use rusqlite::{OptionalExtension, Row};
use serde_json::{Value, json};

use super::{Entrant, Registry, read_json, read_time};
use crate::Error;
use crate::live_contest::log::{Logged, Order};

const COLUMNS: &str = "number, time, entrant, name, json, in_file_json, is_due";

impl Registry {
    /// The earliest first.
    pub(crate) fn orders(&self) -> Result<Vec<Logged>, Error> {
        let select = format!("SELECT {COLUMNS} FROM orders ORDER BY number");
        let mut select = self.database.prepare(&select)?;
        let orders = select.query_map([], read_order)?;
        Ok(orders.collect::<Result<_, _>>()?)
    }

    pub(crate) fn add_order(
        &self,
        entrant: Option<&Entrant>,
        order: &Order,
        in_file: &Value,
    ) -> Result<Logged, Error> {
        let insert =
            format!("INSERT INTO orders VALUES (NULL, ?, ?, ?, ?, ?, ?) RETURNING {COLUMNS}");
        let values = (
            Timestamp::now().as_second(),
            entrant.map(|entrant| entrant.id),
            entrant.map(|entrant| &entrant.name),
            json!(order).to_string(),
            in_file.to_string(),
            order.changes_results(),
        );
        Ok(self.database.query_row(&insert, values, read_order)?)
    }

    pub(crate) fn mark_followed(&self, number: i64) -> Result<(), Error> {
        let update = "UPDATE orders SET is_due = FALSE WHERE number = ?";
        self.database.execute(update, [number])?;
        Ok(())
    }

    /// `None` until the tournament is first started.
    pub(crate) fn is_running(&self) -> Result<Option<bool>, Error> {
        let select = "SELECT is_running FROM tournament";
        Ok(self
            .database
            .query_row(select, [], |row| row.get(0))
            .optional()?)
    }

    pub(crate) fn set_running(&self, is_running: Option<bool>) -> Result<(), Error> {
        match is_running {
            Some(order) => self
                .database
                .execute("REPLACE INTO tournament VALUES (1, ?)", [order])?,
            None => self.database.execute("DELETE FROM tournament", [])?,
        };
        Ok(())
    }
}

fn read_order(row: &Row) -> rusqlite::Result<Logged> {
    Ok(Logged {
        number: row.get(0)?,
        time: read_time(row, 1)?,
        entrant: row.get(2)?,
        name: row.get(3)?,
        order: read_json(row, 4)?,
        in_file: read_json(row, 5)?,
        is_due: row.get(6)?,
    })
}
