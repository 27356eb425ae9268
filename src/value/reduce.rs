//! Reduction to canonical form: remove dominated options and bypass reversible ones.

use std::sync::Arc;

use super::cut::{Cut, simplest_between};
use super::dominance::best_cut;
use super::engine::Engine;
use super::invariants::check_canonical;
use super::node::{Node, Sign};
use super::option_lists::OptionLists;
use super::order::le_by_cuts;
use super::repr::{Shape, Value};
use super::store;
use crate::{Player, Result};

/// The game being reduced, for comparison with the options of its options.
struct Unreduced {
    cuts: [Cut; 2],
    /// A node with its present options, made only if the cuts leave a comparison open.
    uninterned: Option<Value>,
}

/// The result of trying to reverse an option.
enum Reversal {
    None,
    Through(Value),
    /// The store has a node with the present options, so they are canonical.
    Known(Value),
}

fn with_cuts([left, right]: [Cut; 2], (node, sign): (Arc<Node>, Sign)) -> Value {
    Value::assemble(left, right, Shape::Node(node, sign))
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
        lists.antichains = None;
        self.caches().spare_lists.push(lists);
        value
    }

    fn reduce_in_place(&mut self, lists: &mut OptionLists) -> Result<Value> {
        self.tick()?;
        // The simplicity theorem: if numbers fit between the cuts, the game is the simplest of them.
        let cuts = Player::BOTH.map(|player| best_cut(player, lists.side(player)));
        let cuts = match cuts {
            [Some(left), Some(right)] if left >= right => [left, right],
            [left, right] => return Ok(simplest_between(left.as_ref(), right.as_ref()).into()),
        };
        let mut game = Unreduced {
            cuts,
            uninterned: None,
        };

        // Here the mex rule spares an impartial game the comparison of each pair of options.
        if let Some(value) = lists.closed_form(&game.cuts)? {
            return Ok(value);
        }
        for player in Player::BOTH {
            match lists.antichains {
                Some(lens) => {
                    self.merge_antichains(player, lists.side(player), lens[player.index()])?
                }
                None => self.remove_dominated(player, lists.side(player))?,
            }
        }
        // Whether the uninterned node, if there is one, still has the options in `lists`.
        let mut is_current = true;
        for player in Player::BOTH {
            let mut index = 0;
            while index < lists.side(player).len() {
                match self.reversal(player, index, lists, &mut game)? {
                    Reversal::None => index += 1,
                    Reversal::Known(value) => return Ok(value),
                    Reversal::Through(reply) => {
                        reply.check_unfoldable()?;
                        let side = lists.side(player);
                        side.swap_remove(index);
                        let run = side.len();
                        side.extend(reply.unordered_options(player));
                        self.merge_antichains(player, side, run)?;
                        is_current &= game.uninterned.is_none();
                        index = 0;
                    }
                }
            }
        }
        if let Some(value) = lists.closed_form(&game.cuts)? {
            return Ok(value);
        }
        let key = lists.key(&game.cuts);
        let mut is_new = false;
        let interned = store::intern(&key, || {
            is_new = true;
            match game.uninterned.as_ref().map(Value::shape) {
                Some(Shape::Node(node, _)) if is_current => Arc::clone(node),
                _ => Arc::new(key.to_node(self.caches().fresh_id())),
            }
        });
        let value = with_cuts(game.cuts, interned);
        if cfg!(debug_assertions) && is_new {
            check_canonical(&value);
        }
        Ok(value)
    }

    /// Looks for a reply to an option that leaves the opponent no worse off than before the move.
    fn reversal(
        &mut self,
        player: Player,
        index: usize,
        lists: &OptionLists,
        game: &mut Unreduced,
    ) -> Result<Reversal> {
        let option = &lists.sides[player.index()][index];
        // A number x is not reversible: for Left, x^R <= G would give x <= G, which no G^L satisfies.
        if option.is_number() {
            return Ok(Reversal::None);
        }
        if let (true, Some(left), Some(right)) =
            (option.is_narrow(), game.cuts[0].pack(), game.cuts[1].pack())
        {
            let cuts = [left.into(), right.into()];
            let mut open = false;
            for reply in option.view().options(player.opponent()) {
                let ends = [reply.left, reply.right];
                let (low, high) = if player == Player::Left {
                    (ends, cuts)
                } else {
                    (cuts, ends)
                };
                match le_by_cuts(low, high) {
                    Some(true) => return Ok(Reversal::Through(reply.to_value())),
                    Some(false) => {}
                    None => open = true,
                }
            }
            if !open {
                return Ok(Reversal::None);
            }
        }
        let uninterned = match &game.uninterned {
            Some(uninterned) => uninterned,
            None => {
                let key = lists.key(&game.cuts);
                if let Some(known) = store::find(&key) {
                    return Ok(Reversal::Known(with_cuts(game.cuts.clone(), known)));
                }
                let node = Arc::new(key.to_node(self.caches().fresh_id()));
                let sign = node.own_sign();
                game.uninterned
                    .insert(with_cuts(game.cuts.clone(), (node, sign)))
            }
        };
        if option.is_narrow() && uninterned.is_narrow() {
            let negate = player == Player::Right;
            for reply in option.view().options(player.opponent()) {
                if self.le_narrow(
                    reply.negated_if(negate),
                    uninterned.view().negated_if(negate),
                )? {
                    return Ok(Reversal::Through(reply.to_value()));
                }
            }
        } else {
            for reply in option.options_against(player.opponent(), uninterned) {
                if self.prefers(player, uninterned, &reply)? {
                    return Ok(Reversal::Through(reply));
                }
            }
        }
        Ok(Reversal::None)
    }
}
