//! The calculator's table of values, kept from run to run.

use std::any::Any;
use std::io::{BufRead, Seek, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Calculator;
use crate::error::quote;
use crate::games::*;
use crate::solve::{Autosave, Known, ValueSolver};
use crate::storage::schema::{PartType, Schema};
use crate::storage::table::{Input, read_table, write_table};
use crate::{Budget, Error, ErrorKind, Result};

/// Where a [`Calculator`] saves the values of the positions that it solves, and when.
/// [`Calculator::set_table_store`] has an example.
pub trait TableStore: Send + Sync {
    /// Replaces the stored table with what `write` writes.
    ///
    /// # Errors
    /// If `write` fails, or the table cannot be stored. The old table should then stay.
    fn save(&self, write: &dyn Fn(&mut dyn Write) -> Result<()>) -> Result<()>;

    /// Whether a search for a value should pause now, to save what is new. It is asked every
    /// thousand positions or so. By default a search never pauses.
    fn is_due(&self) -> bool {
        false
    }
}

/// The built-in rulesets that search with a table.
fn schemas() -> Vec<Schema> {
    macro_rules! schemas {
        ($($game:ident),*) => { vec![$(Schema::of::<$game>()),*] };
    }
    schemas! {
        Amazons, ArcKayles, Chomp, Clobber, Col, Cram, Domineering, Fission, Hackenbush, Konane,
        NodeKayles, NoGo, SkiJumps, Snort, Tiontobl, ToadsAndFrogs, TopplingDominoes, Wythoff, CannibalClobber,
        CoinTurning, FibonacciNim, GeneralizedToadsAndFrogs, Push, Shove, TakeAndBreak
    }
}

/// The schema of a table of these rulesets.
fn joined(schemas: &[&Schema]) -> Schema {
    let rulesets: Vec<&str> = schemas.iter().map(|one| one.ruleset.as_str()).collect();
    let types = schemas.iter().flat_map(|one| {
        one.types.iter().map(|part_type| PartType {
            name: match schemas.len() {
                1 => part_type.name.clone(),
                _ => format!("{}:{}", one.ruleset, part_type.name),
            },
            codec: Arc::clone(&part_type.codec),
        })
    });
    Schema {
        ruleset: rulesets.join(","),
        types: types.collect(),
    }
}

fn has_type(schema: &Schema, wanted: &PartType) -> bool {
    let id = |part_type: &PartType| (part_type.codec.as_ref() as &dyn Any).type_id();
    schema.types.iter().any(|own| id(own) == id(wanted))
}

/// What the store holds.
#[derive(Default)]
struct Stored {
    /// Indices of [`schemas`].
    rulesets: Vec<usize>,
    /// A sum over the entries that grows with each new one, and with each that says more.
    knowledge: u128,
}

pub(super) struct StoredTable {
    store: Arc<dyn TableStore>,
    schemas: Vec<Schema>,
    stored: Mutex<Stored>,
}

impl StoredTable {
    fn stored(&self) -> MutexGuard<'_, Stored> {
        self.stored.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn schema(&self, rulesets: &[usize]) -> Schema {
        let schemas = rulesets.iter().map(|&index| &self.schemas[index]);
        joined(&schemas.collect::<Vec<_>>())
    }

    /// What a save would store, in a table of `rulesets` and of as few others as it takes.
    fn survey(&self, solver: &ValueSolver, mut rulesets: Vec<usize>) -> Stored {
        let all = joined(&self.schemas.iter().collect::<Vec<_>>());
        let (mut is_used, mut knowledge, mut last) = (vec![false; all.types.len()], 0, None);
        let counted = solver.try_for_each(&mut |part, known| {
            last = all.type_of(part, last);
            if let Some(index) = last {
                is_used[index] = true;
                knowledge += match known {
                    Known::Value(_) | Known::Comparison { .. } => 1,
                    Known::Nimber(bits) => 1 + u128::from(bits),
                };
            }
            Ok(())
        });
        counted.expect("counting cannot fail");
        for (part_type, _) in all.types.iter().zip(is_used).filter(|pair| pair.1) {
            let has_it = |&index: &usize| has_type(&self.schemas[index], part_type);
            if !rulesets.iter().any(has_it)
                && let Some(new) = (0..self.schemas.len()).find(has_it)
            {
                // Tiontobl has all the types of Snort, and takes its place.
                let lacks = |part_type| !has_type(&self.schemas[new], part_type);
                rulesets.retain(|&old| self.schemas[old].types.iter().any(lacks));
                rulesets.push(new);
            }
        }
        Stored {
            rulesets,
            knowledge,
        }
    }

    fn save_if_new(&self, solver: &ValueSolver) -> Result<bool> {
        let mut stored = self.stored();
        let now = self.survey(solver, stored.rulesets.clone());
        if now.knowledge == stored.knowledge {
            return Ok(false);
        }
        let schema = self.schema(&now.rulesets);
        (self.store).save(&|out| write_table(solver, &schema, out).map(drop))?;
        *stored = now;
        Ok(true)
    }

    fn load(&self, input: &mut dyn Input, budget: &Budget) -> Result<ValueSolver> {
        let mut rulesets = Vec::new();
        let mut choose = |names: &str| {
            for name in names.split(',') {
                let index = self.schemas.iter().position(|one| one.ruleset == name);
                rulesets.push(index.ok_or_else(|| {
                    let message =
                        format!("this is a table of {}, which is not built in", quote(name));
                    Error::new(ErrorKind::InvalidData, message)
                })?);
            }
            Ok(self.schema(&rulesets))
        };
        let solver = read_table(input, &mut choose, budget)?;
        *self.stored() = self.survey(&solver, rulesets);
        Ok(solver)
    }
}

impl Autosave for StoredTable {
    fn is_due(&self) -> bool {
        self.store.is_due()
    }

    fn save(&self, solver: &ValueSolver) -> Result<()> {
        self.save_if_new(solver).map(drop)
    }
}

impl Calculator {
    /// From now on the calculator forgets no value of a position, and saves those of the built-in
    /// rulesets in `store`. It starts from `saved`, the table that the store holds, if there is one.
    ///
    /// ```
    /// use partizan::eval::{Calculator, TableStore};
    /// use partizan::{Budget, Result};
    /// use std::io::{Cursor, Write};
    /// use std::sync::{Arc, Mutex};
    ///
    /// #[derive(Default)]
    /// struct InMemory(Mutex<Vec<u8>>);
    ///
    /// impl TableStore for InMemory {
    ///     fn save(&self, write: &dyn Fn(&mut dyn Write) -> Result<()>) -> Result<()> {
    ///         let mut bytes = Vec::new();
    ///         write(&mut bytes)?;
    ///         *self.0.lock().unwrap() = bytes;
    ///         Ok(())
    ///     }
    /// }
    ///
    /// let (store, budget) = (Arc::new(InMemory::default()), Budget::unlimited());
    /// for is_first_run in [true, false] {
    ///     let saved = Cursor::new(store.0.lock().unwrap().clone());
    ///     let mut calculator = Calculator::new();
    ///     calculator.set_table_store(store.clone(), (!is_first_run).then_some(saved), &budget)?;
    ///     calculator.execute("domineering(4,4)", &budget)?;
    ///     assert_eq!(calculator.save_table()?, is_first_run);
    /// }
    /// # Ok::<(), partizan::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`ValueSolver::load`]. The calculator is then as it was.
    pub fn set_table_store(
        &mut self,
        store: Arc<dyn TableStore>,
        saved: Option<impl BufRead + Seek>,
        budget: &Budget,
    ) -> Result<()> {
        let table = StoredTable {
            store,
            schemas: schemas(),
            stored: Mutex::default(),
        };
        let loaded = saved.map(|mut saved| table.load(&mut saved, budget));
        let loaded = loaded.transpose()?;
        self.solvers.keep_values(Arc::new(table), loaded);
        Ok(())
    }

    /// Saves the table in its [store](Calculator::set_table_store) if it has gained anything, and
    /// says whether it did.
    ///
    /// # Errors
    /// Those of [`TableStore::save`].
    pub fn save_table(&self) -> Result<bool> {
        match self.solvers.stored_table() {
            Some((table, solver)) => table.save_if_new(solver),
            None => Ok(false),
        }
    }
}
