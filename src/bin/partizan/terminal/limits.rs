//! The options that bound a computation.

use std::time::Duration;

use clap::builder::{RangedU64ValueParser, TypedValueParser};
use partizan::eval::Calculator;
use partizan::{Budget, Error, ErrorKind, Result};

use super::input::read_file;
use super::job::Job;

const MAX_THREADS: u64 = 1024;

/// More threads than this only take turns, and each that waits for work slows the others.
const MAX_THREADS_PER_CORE: usize = 4;

#[derive(Clone, clap::Args)]
pub struct Limits {
    /// The threads to compute on
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=MAX_THREADS).map(within_cores))]
    pub threads: Option<usize>,

    /// Give up on a computation after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub timeout: Option<Duration>,

    /// Give up on a computation that needs more memory than this, such as 500M or 4G
    #[arg(long, value_name = "SIZE", value_parser = bytes, allow_negative_numbers = true)]
    pub max_memory: Option<usize>,
}

fn within_cores(threads: usize) -> usize {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    threads.min(MAX_THREADS_PER_CORE * cores)
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.trim().trim_end_matches('s').parse::<f64>() {
        Ok(seconds) if seconds > 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err("expected a number of seconds above 0, such as 10 or 0.5"),
    }
}

fn bytes(text: &str) -> Result<usize, &'static str> {
    const EXPECTED: &str = "expected a size above 0, such as 500M or 1.5G";
    const MEBIBYTE: f64 = (1 << 20) as f64;
    let text = text.trim().to_ascii_lowercase();
    let (amount, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let amount = amount
        .trim()
        .parse::<f64>()
        .ok()
        .filter(|&amount| amount > 0.0)
        .ok_or(EXPECTED)?;
    let power = match unit {
        // Nobody means a terabyte by a bare number, or less than a megabyte.
        "" if amount < MEBIBYTE => 2,
        "" | "b" => 0,
        "k" | "kb" | "kib" => 1,
        "m" | "mb" | "mib" => 2,
        "g" | "gb" | "gib" => 3,
        "t" | "tb" | "tib" => 4,
        _ => return Err(EXPECTED),
    };
    Ok((amount * 1024f64.powi(power)) as usize)
}

impl Limits {
    /// Sizes rayon's global pool. Call it once, before any work.
    pub fn start_threads(&self) -> Result<()> {
        let Some(threads) = self.threads else {
            return Ok(());
        };
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads);
        pool.build_global().map_err(|error| {
            Error::new(
                ErrorKind::Io,
                format!("cannot start {threads} threads: {error}"),
            )
        })
    }

    /// It has one thread unless more are asked for.
    pub fn calculator(&self) -> Calculator {
        let mut calculator = Calculator::new();
        calculator.set_file_reader(read_file);
        if let Some(threads @ 2..) = self.threads {
            calculator.set_threads(threads);
        }
        calculator
    }

    /// A budget whose time starts now.
    pub fn budget(&self) -> Budget {
        let mut budget = Budget::unlimited();
        if let Some(timeout) = self.timeout {
            budget = budget.with_timeout(timeout);
        }
        if let Some(bytes) = self.max_memory {
            budget = budget.with_memory(bytes);
        }
        budget
    }

    /// Starts a computation that Ctrl-C can cancel.
    pub fn job(&self) -> Job {
        Job::new(self.budget(), self.threads.unwrap_or(1))
    }
}
