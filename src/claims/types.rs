//! What the notes say about the types of positions and of their sums.

use super::plain_search::PlainSearch;
use super::tree::{Tree, day_two};
use super::{ClaimContext, claims};
use crate::Outcome::{Left, Next, Previous, Right};
use crate::{Game, NormalPlay, Outcome, Player, Result};

claims! {
    "types-from-options": "A player wins moving first exactly when some move reaches that player's own type or P"
        cases: "# trees born by day 2" [256; 3],
        check: from_options;
    "types-slip": "A Left move to L or P shows type N"
        cases: "# trees born by day 2" [256; 3],
        fails: "{0|} has type L",
        check: good_move_shows_n;
    "types-impartial": "An impartial position is N if some move reaches P, and otherwise P"
        cases: "impartial trees born by day #" [3, 4, 4],
        check: impartial;
    "sum-with-p": "P + X has the type of X"
        cases: "pairs of # trees" [256; 3],
        check: |context, count| sums(context, count, &Outcome::ALL, |x| (Previous, x, vec![x]));
    "sum-of-like": "L + L is L, and R + R is R"
        cases: "pairs of # trees" [256; 3],
        check: |context, count| sums(context, count, &[Left, Right], |x| (x, x, vec![x]));
    "sum-with-n": "L + N is L or N, R + N is R or N, and each occurs"
        cases: "pairs of # trees" [256; 3],
        check: |context, count| sums(context, count, &[Left, Right], |x| (x, Next, vec![x, Next]));
    "sum-of-any-type": "L + R and N + N can each be of any type"
        cases: "pairs of # trees" [256; 3],
        check: |context, count| {
            sums(context, count, &[Left, Next], |x| {
                (x, -x, Outcome::ALL.to_vec())
            })
        };
}

fn option_types(
    search: &mut PlainSearch<Tree>,
    tree: &Tree,
    player: Player,
) -> Result<Vec<Outcome>> {
    tree.moves(player)
        .map(|mv| search.outcome(&tree.play(player, &mv)))
        .collect()
}

/// The type on the other side of the comparison comes from the canonical value.
fn from_options(context: &mut ClaimContext, count: usize) -> Result<()> {
    let mut search = PlainSearch::new(&context.budget);
    for tree in day_two(count) {
        let derived = Outcome::from_options(
            option_types(&mut search, &tree, Player::Left)?,
            option_types(&mut search, &tree, Player::Right)?,
        );
        let found = context.values.value(&tree)?.outcome();
        context.expect(format_args!("the type of {tree}"), found, derived)?;
    }
    Ok(())
}

fn good_move_shows_n(context: &mut ClaimContext, count: usize) -> Result<()> {
    let mut search = PlainSearch::new(&context.budget);
    for tree in day_two(count) {
        if option_types(&mut search, &tree, Player::Left)?
            .iter()
            .any(|option| matches!(option, Left | Previous))
        {
            let found = search.outcome(&tree)?;
            context.case(found == Next, || format!("{tree} has type {found}"))?;
        }
    }
    Ok(())
}

fn impartial(context: &mut ClaimContext, day: usize) -> Result<()> {
    let next_day = |born: Vec<Tree>, _| {
        (0..1 << born.len())
            .map(|options| Tree::choosing(&born, options, options))
            .collect()
    };
    let mut search = PlainSearch::new(&context.budget);
    for tree in (0..=day).fold(Vec::new(), next_day) {
        let claimed = if option_types(&mut search, &tree, Player::Left)?.contains(&Previous) {
            Next
        } else {
            Previous
        };
        context.expect(
            format_args!("the type of {tree}"),
            search.outcome(&tree)?,
            claimed,
        )?;
    }
    Ok(())
}

/// Two types, and all the types that their sums are claimed to have.
type SumRule = (Outcome, Outcome, Vec<Outcome>);

fn sums(
    context: &mut ClaimContext,
    count: usize,
    types: &[Outcome],
    rule: fn(Outcome) -> SumRule,
) -> Result<()> {
    types
        .iter()
        .try_for_each(|&x| check_rule(context, count, rule(x)))
}

fn check_rule(context: &mut ClaimContext, count: usize, (x, y, claimed): SumRule) -> Result<()> {
    let (mut singles, mut pairs) = (
        PlainSearch::new(&context.budget),
        PlainSearch::new(&context.budget),
    );
    let (firsts, seconds) = (
        singles.of_type(day_two(count), x)?,
        singles.of_type(day_two(count), y)?,
    );
    let mut missing = claimed.clone();
    for (g, h) in firsts
        .iter()
        .flat_map(|g| seconds.iter().map(move |h| (g, h)))
    {
        let found = pairs.outcome(&g.clone().plus(h.clone()))?;
        missing.retain(|&outcome| outcome != found);
        context.case(claimed.contains(&found), || {
            format!("{g} + {h} has type {found}")
        })?;
    }
    context.case(missing.is_empty(), || {
        format!("{x} + {y} is never {}", missing[0])
    })
}
