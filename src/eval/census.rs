//! A census of positions whose ruleset is chosen at run time.

use crate::Result;
use crate::solve::{Census, DynGame, Match};

impl Census {
    /// [`Census::search`], compiled once for all rulesets. `take` gets each
    /// [batch](crate::solve::Matches::next_batch) and the number of positions
    /// [examined](crate::solve::Matches::examined) so far.
    ///
    /// # Errors
    /// The first that `take` returns.
    pub fn search_in_batches(
        &mut self,
        positions: &mut dyn Iterator<Item = DynGame>,
        take: &mut dyn FnMut(Result<Vec<Match<DynGame>>>, u64) -> Result<()>,
    ) -> Result<()> {
        let mut matches = self.search(positions);
        while let Some(batch) = matches.next_batch() {
            take(batch, matches.examined())?;
        }
        Ok(())
    }
}
