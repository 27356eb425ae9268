//! Sorting options by their cuts, and removing the dominated ones.

use std::cmp::Ordering;
use std::hint::select_unpredictable;

use super::cut::Cut;
use super::engine::Engine;
use super::repr::Value;
use crate::{Player, Result};

/// Orders options with the best for `player` first: by the cut reached when the opponent replies,
/// then by the other cut. So an option can be dominated by a later one only if the two tie.
#[inline]
pub(super) fn best_first(player: Player, a: &Value, b: &Value) -> Ordering {
    if a.is_narrow() && b.is_narrow() {
        sort_key(player, b).cmp(&sort_key(player, a))
    } else {
        best_first_wide(player, a, b)
    }
}

fn sort_best_first(player: Player, options: &mut [Value]) {
    options.sort_unstable_by(|a, b| best_first(player, a, b));
}

/// The cuts of a narrow option, signed so that more is better for `player`: the one reached when
/// the opponent replies, then the one reached if `player` could move again.
#[inline]
fn signed_cuts(player: Player, option: &Value) -> (i32, i32) {
    select_unpredictable(
        player == Player::Left,
        (option.right, option.left),
        (-option.left, -option.right),
    )
}

/// The signed cuts as one word, which compares without a branch.
#[inline]
fn sort_key(player: Player, option: &Value) -> i64 {
    let (after_reply, best) = signed_cuts(player, option);
    (i64::from(after_reply) << 32) + i64::from(best)
}

/// The best signed cut after the opponent replies, if all options are narrow and there are any.
#[inline]
fn best_narrow_cut(player: Player, options: &[Value]) -> Option<i32> {
    let (best, narrow) = options
        .iter()
        .fold((i32::MIN, true), |(best, narrow), option| {
            (
                best.max(signed_cuts(player, option).0),
                narrow & option.is_narrow(),
            )
        });
    (narrow && !options.is_empty()).then_some(best)
}

/// The cut that `player` reaches by the best of these options.
#[inline]
pub(super) fn best_cut(player: Player, options: &[Value]) -> Option<Cut> {
    match best_narrow_cut(player, options) {
        Some(best) => Some(Cut::unpack((best * player.sign()).into())),
        None => options
            .iter()
            .min_by(|a, b| best_first(player, a, b))
            .map(|best| best.cut(player.opponent())),
    }
}

/// Removes the options whose domination shows in the cuts alone, which spares sorting them.
#[inline]
fn remove_dominated_by_cuts(player: Player, options: &mut Vec<Value>) {
    let Some(best_after_reply) = best_narrow_cut(player, options) else {
        return;
    };
    let mut kept = 0;
    for next in 0..options.len() {
        let (after_reply, best) = signed_cuts(player, &options[next]);
        options.swap(kept, next);
        kept += usize::from(after_reply.max(best) >= best_after_reply);
    }
    options.truncate(kept);
}

#[cold]
fn best_first_wide(player: Player, a: &Value, b: &Value) -> Ordering {
    let cuts = |value: &Value| (value.cut(player.opponent()), value.cut(player));
    if player == Player::Left {
        cuts(b).cmp(&cuts(a))
    } else {
        cuts(a).cmp(&cuts(b))
    }
}

impl Engine<'_> {
    /// As [`Engine::remove_dominated`], for two antichains of which the first has `run` options.
    pub(super) fn merge_antichains(
        &mut self,
        player: Player,
        options: &mut Vec<Value>,
        mut run: usize,
    ) -> Result<()> {
        let mut next = run;
        'options: while next < options.len() {
            self.tick()?;
            let mut earlier = 0;
            while earlier < run {
                if self.prefers(player, &options[earlier], &options[next])? {
                    options.swap_remove(next);
                    continue 'options;
                } else if self.prefers(player, &options[next], &options[earlier])? {
                    options.remove(earlier);
                    (run, next) = (run - 1, next - 1);
                } else {
                    earlier += 1;
                }
            }
            next += 1;
        }
        sort_best_first(player, options);
        Ok(())
    }

    /// Removes the dominated options, and sorts the rest by [`best_first`].
    pub(super) fn remove_dominated(
        &mut self,
        player: Player,
        options: &mut Vec<Value>,
    ) -> Result<()> {
        remove_dominated_by_cuts(player, options);
        sort_best_first(player, options);
        let mut kept = options.len().min(1);
        'options: for next in 1..options.len() {
            for earlier in 0..kept {
                if self.prefers(player, &options[earlier], &options[next])? {
                    continue 'options;
                }
            }
            self.tick()?;
            let mut earlier = kept;
            while earlier > 0 && best_first(player, &options[earlier - 1], &options[next]).is_eq() {
                earlier -= 1;
                if self.prefers(player, &options[next], &options[earlier])? {
                    kept -= 1;
                    options.swap(earlier, kept);
                }
            }
            options.swap(kept, next);
            kept += 1;
        }
        options.truncate(kept);
        Ok(())
    }
}
