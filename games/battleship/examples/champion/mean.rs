//! The mean of a sample, with its standard error.

use std::fmt;

pub(crate) struct Mean {
    pub(crate) value: f64,
    error: f64,
}

impl Mean {
    pub(crate) fn of(sample: impl Iterator<Item = f64>) -> Mean {
        let sample: Vec<f64> = sample.collect();
        let size = sample.len() as f64;
        let value = sample.iter().sum::<f64>() / size;
        let squares: f64 = sample.iter().map(|it| (it - value).powi(2)).sum();
        Mean {
            value,
            error: squares.sqrt() / size,
        }
    }
}

impl fmt::Display for Mean {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = f.precision().unwrap_or(2);
        write!(f, "{:.digits$} ± {:.digits$}", self.value, self.error)
    }
}
