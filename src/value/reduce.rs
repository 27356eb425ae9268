//! Reduction to canonical form: remove dominated options and bypass reversible ones.

use std::cmp::Ordering;
use std::hint::select_unpredictable;
use std::sync::Arc;

use super::cut::{Cut, simplest_between};
use super::engine::Engine;
use super::node::{Facing, Node, Outline};
use super::nus::Nus;
use super::order::le_by_cuts;
use super::repr::{Core, Value};
use super::store;
use crate::{Dyadic, Error, Nimber, Player, Result};

/// The options of a form that is yet to be reduced.
#[derive(Default)]
pub(crate) struct OptionLists {
    sides: [Vec<Value>; 2],
    /// Where each side divides into two runs, if neither run has a dominated option within it.
    pub(super) runs: Option<[usize; 2]>,
}

impl OptionLists {
    #[inline]
    pub(crate) fn side(&mut self, player: Player) -> &mut Vec<Value> {
        &mut self.sides[player.index()]
    }

    fn outline<'a>(&'a self, cuts: &'a [Cut; 2]) -> Outline<'a> {
        Outline::new(
            [&self.sides[0], &self.sides[1]],
            [&cuts[0].stop, &cuts[1].stop],
        )
    }

    /// The form's closed form, if its options are just those of one; `number` is both its stops.
    fn closed_form(&self, number: &Dyadic) -> Result<Option<Nus>> {
        let infinitesimal = |option: &Value| match option.core() {
            Core::Nus(nus) if option.left_stop() == *number => Some(nus),
            _ => None,
        };
        let nimber = |option| {
            infinitesimal(option)
                .filter(|nus| nus.ups == 0)
                .map(|nus| Nimber::new(nus.star))
        };
        if self
            .sides
            .iter()
            .flatten()
            .all(|option| nimber(option).is_some())
        {
            let [left, right] = self
                .sides
                .each_ref()
                .map(|side| Nimber::mex(side.iter().filter_map(nimber)));
            if left == right {
                return Ok(Some(Nus::nimber(left.get())));
            }
        }
        for player in Player::BOTH {
            let sign = i64::from(player.sign());
            let [theirs] = &self.sides[player.opponent().index()][..] else {
                continue;
            };
            let Some(theirs) = infinitesimal(theirs).filter(|nus| nus.ups * sign >= 0) else {
                continue;
            };
            let ours = &self.sides[player.index()];
            let has = |nus| ours.iter().any(|option| infinitesimal(option) == Some(nus));
            if has(Nus::ZERO)
                && (ours.len() == 1 || ours.len() == 2 && theirs == Nus::ZERO && has(Nus::STAR))
            {
                return theirs.plus(Nus { ups: sign, star: 1 }).map(Some);
            }
        }
        Ok(None)
    }
}

/// Orders options from the best for `player`, by the cut that the opponent then reaches and
/// next by the other. An option can be dominated by a later one only if the two tie.
#[inline]
fn by_promise(player: Player, a: &Value, b: &Value) -> Ordering {
    if a.is_narrow() && b.is_narrow() {
        promise(player, b).cmp(&promise(player, a))
    } else {
        by_promise_wide(player, a, b)
    }
}

/// The two cuts of a narrow option as `player` sees them: the one after the opponent's move, then the other.
#[inline]
fn outlook(player: Player, option: &Value) -> (i32, i32) {
    select_unpredictable(
        player == Player::Left,
        (option.right, option.left),
        (-option.left, -option.right),
    )
}

/// The outlook as one word, which compares without a branch.
#[inline]
fn promise(player: Player, option: &Value) -> i64 {
    let (worst, best) = outlook(player, option);
    (i64::from(worst) << 32) + i64::from(best)
}

/// The best `worst` of an outlook, if all options are narrow and there are any.
#[inline]
fn best_guarantee(player: Player, options: &[Value]) -> Option<i32> {
    let (best, narrow) = options
        .iter()
        .fold((i32::MIN, true), |(best, narrow), option| {
            (
                best.max(outlook(player, option).0),
                narrow & option.is_narrow(),
            )
        });
    (narrow && !options.is_empty()).then_some(best)
}

/// The cut that `player` reaches by the best of these options.
#[inline]
fn best_cut(player: Player, options: &[Value]) -> Option<Cut> {
    match best_guarantee(player, options) {
        Some(best) => Some(Cut::unpack((best * player.sign()).into())),
        None => options
            .iter()
            .min_by(|a, b| by_promise(player, a, b))
            .map(|best| best.cut(player.opponent())),
    }
}

/// Drops the options that another's cuts alone dominate, which spares sorting them.
#[inline]
fn drop_hopeless(player: Player, options: &mut Vec<Value>) {
    let Some(guarantee) = best_guarantee(player, options) else {
        return;
    };
    let mut kept = 0;
    for next in 0..options.len() {
        let (worst, best) = outlook(player, &options[next]);
        options.swap(kept, next);
        kept += usize::from(worst.max(best) >= guarantee);
    }
    options.truncate(kept);
}

#[cold]
fn by_promise_wide(player: Player, a: &Value, b: &Value) -> Ordering {
    let cuts = |value: &Value| (value.cut(player.opponent()), value.cut(player));
    if player == Player::Left {
        cuts(b).cmp(&cuts(a))
    } else {
        cuts(a).cmp(&cuts(b))
    }
}

/// The game being reduced, for comparison with the options of its options.
struct Whole {
    cuts: [Cut; 2],
    /// An uninterned form of it, made only if the cuts leave a comparison open.
    form: Option<Value>,
}

/// The result of trying to reverse an option.
enum Reversal {
    None,
    Through(Value),
    /// The store already has the form, so it is canonical.
    Known(Value),
}

fn with_cuts([left, right]: [Cut; 2], (node, facing): (Arc<Node>, Facing)) -> Value {
    Value::assemble(left, right, Core::Node(node, facing))
}

impl Engine<'_> {
    /// Empty lists, to fill and pass to [`Engine::reduce`].
    #[inline]
    pub(crate) fn option_lists(&mut self) -> OptionLists {
        self.caches().spare_lists.pop().unwrap_or_default()
    }

    /// The canonical form of a game with these options.
    pub(crate) fn reduce(&mut self, mut lists: OptionLists) -> Result<Value> {
        let value = self.reduce_in_place(&mut lists);
        for side in &mut lists.sides {
            side.clear();
            side.shrink_to(1024);
        }
        lists.runs = None;
        self.caches().spare_lists.push(lists);
        value
    }

    fn reduce_in_place(&mut self, lists: &mut OptionLists) -> Result<Value> {
        self.tick()?;
        let cuts = Player::BOTH.map(|player| best_cut(player, lists.side(player)));
        let cuts = match cuts {
            [Some(left), Some(right)] if left >= right => [left, right],
            [left, right] => return Ok(simplest_between(left.as_ref(), right.as_ref()).into()),
        };
        let mut whole = Whole { cuts, form: None };
        let closed_form = |lists: &OptionLists, [left, right]: &[Cut; 2]| {
            let nus = if left.stop == right.stop {
                lists.closed_form(&left.stop)?
            } else {
                None
            };
            Ok::<_, Error>(nus.map(|nus| Value::from_nus(left.stop.clone(), nus)))
        };
        // Here the mex rule spares an impartial game the comparison of each pair of options.
        if let Some(value) = closed_form(lists, &whole.cuts)? {
            return Ok(value);
        }
        for player in Player::BOTH {
            match lists.runs {
                Some(runs) => self.merge_runs(player, lists.side(player), runs[player.index()])?,
                None => self.remove_dominated(player, lists.side(player))?,
            }
        }
        let mut form_is_current = true;
        for player in Player::BOTH {
            let mut index = 0;
            while index < lists.side(player).len() {
                match self.reversal(player, index, lists, &mut whole)? {
                    Reversal::None => index += 1,
                    Reversal::Known(value) => return Ok(value),
                    Reversal::Through(reply) => {
                        reply.check_unfoldable()?;
                        let side = lists.side(player);
                        side.swap_remove(index);
                        let run = side.len();
                        side.extend(reply.unordered_options(player));
                        self.merge_runs(player, side, run)?;
                        form_is_current &= whole.form.is_none();
                        index = 0;
                    }
                }
            }
        }
        if let Some(value) = closed_form(lists, &whole.cuts)? {
            return Ok(value);
        }
        let outline = lists.outline(&whole.cuts);
        let interned = store::intern(&outline, || match whole.form.as_ref().map(Value::core) {
            Some(Core::Node(node, _)) if form_is_current => Arc::clone(node),
            _ => Arc::new(outline.to_node(self.caches().fresh_id())),
        });
        Ok(with_cuts(whole.cuts, interned))
    }

    /// Like [`Engine::remove_dominated`], for options that are `run` incomparable ones and then more such.
    fn merge_runs(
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
        options.sort_unstable_by(|a, b| by_promise(player, a, b));
        Ok(())
    }

    /// Keeps only the best of `options`, sorted by promise.
    fn remove_dominated(&mut self, player: Player, options: &mut Vec<Value>) -> Result<()> {
        drop_hopeless(player, options);
        options.sort_unstable_by(|a, b| by_promise(player, a, b));
        let mut kept = options.len().min(1);
        'options: for next in 1..options.len() {
            for earlier in 0..kept {
                if self.prefers(player, &options[earlier], &options[next])? {
                    continue 'options;
                }
            }
            self.tick()?;
            let mut earlier = kept;
            while earlier > 0 && by_promise(player, &options[earlier - 1], &options[next]).is_eq() {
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

    /// Looks for a reply to an option that leaves the opponent no worse off than in the whole game.
    fn reversal(
        &mut self,
        player: Player,
        index: usize,
        lists: &OptionLists,
        whole: &mut Whole,
    ) -> Result<Reversal> {
        let option = &lists.sides[player.index()][index];
        // A number's replies are worse than the number for whoever makes them. So one could reverse
        // it only if the number were at most the game, and no option is.
        if option.is_number() {
            return Ok(Reversal::None);
        }
        if let (true, Some(left), Some(right)) = (
            option.is_narrow(),
            whole.cuts[0].pack(),
            whole.cuts[1].pack(),
        ) {
            let cuts = [left.into(), right.into()];
            let mut open = false;
            for reply in option.term().options(player.opponent()) {
                let ends = [reply.left, reply.right];
                match if player == Player::Left {
                    le_by_cuts(ends, cuts)
                } else {
                    le_by_cuts(cuts, ends)
                } {
                    Some(true) => return Ok(Reversal::Through(reply.to_value())),
                    Some(false) => {}
                    None => open = true,
                }
            }
            if !open {
                return Ok(Reversal::None);
            }
        }
        let form = match &whole.form {
            Some(form) => form,
            None => {
                let outline = lists.outline(&whole.cuts);
                if let Some(known) = store::find(&outline) {
                    return Ok(Reversal::Known(with_cuts(whole.cuts.clone(), known)));
                }
                let node = Arc::new(outline.to_node(self.caches().fresh_id()));
                let facing = node.own_facing();
                whole
                    .form
                    .insert(with_cuts(whole.cuts.clone(), (node, facing)))
            }
        };
        if option.is_narrow() && form.is_narrow() {
            let negate = player == Player::Right;
            for reply in option.term().options(player.opponent()) {
                if self.le_terms(reply.negated_if(negate), form.term().negated_if(negate))? {
                    return Ok(Reversal::Through(reply.to_value()));
                }
            }
        } else {
            for reply in option.options_against(player.opponent(), form) {
                if self.prefers(player, form, &reply)? {
                    return Ok(Reversal::Through(reply));
                }
            }
        }
        Ok(Reversal::None)
    }
}
