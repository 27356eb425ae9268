//! Lemma 2 of the Tiontobl paper, and each step of its proof.

use std::cmp::Ordering;

use super::tiontobl::{opened, right_loses};
use super::{ClaimContext, claims};
use crate::Player::{Left, Right};
use crate::games::{Diagonal, Tiontobl};
use crate::solve::Strategy;
use crate::strategies::{OddPolygonPlan, from_fn};
use crate::{Game, NormalPlay, Player, Result};

claims! {
    "lemma-2-opening": "For n = 2k+1, the diagonal from 2k+1 to k+1 wins"
        cases: "odd n = 5..#" [11, 17, 19],
        check: |context, most| right_loses(context, 5, most, opened);
    "lemma-2-reply": "Right's reply from 2k+1 to k is a best one: no other leaves a lower value"
        cases: "odd n = 5..#" [9, 11, 11],
        check: |context, most| reply_is_best(context, 1, 5, most, Best::Undominated);
    "lemma-2-reply-dominates": "That reply is at least as good as every other"
        cases: "odd n = 5..#" [9, 11, 11],
        fails: "n = 9: 5-8 is confused with 4-9",
        check: |context, most| reply_is_best(context, 1, 5, most, Best::Dominant);
    "lemma-2-answer": "After it, Left wins by drawing from 2k to k"
        cases: "odd n = 5..#" [11, 17, 19],
        check: |context, most| right_loses(context, 5, most, |n| after(n, 3));
    "lemma-2-split": "Right draws from 2k to k+1, and T_k + T_(k+1) remains"
        cases: "odd n = 5..#" [11, 11, 31],
        fails: "n = 5: 3-4 is a side, not a diagonal",
        check: |context, most| split_remains(context, 5, most);
    "lemma-2-split-from-7": "That split remains for n >= 7"
        cases: "odd n = 7..#" [11, 11, 31],
        check: |context, most| split_remains(context, 7, most);
    "lemma-2-second-reply": "Right's move from 2k to k+1 is a best one: no other leaves a lower value"
        cases: "odd n = 7..#" [9, 11, 11],
        check: |context, most| reply_is_best(context, 3, 7, most, Best::Undominated);
    "lemma-2-second-dominates": "That move is at least as good as every other"
        cases: "odd n = 7..#" [9, 11, 11],
        fails: "n = 9: 1-3 is confused with 5-8",
        check: |context, most| reply_is_best(context, 3, 7, most, Best::Dominant);
    "lemma-2-endgame": "Left, moving first, wins T_k + T_(k+1)"
        cases: "odd n = 7..#" [11, 17, 19],
        check: endgame_is_won;
    "lemma-2-plan-as-stated": "Left can answer every reply by drawing from 2k to k"
        cases: "odd n = 5..#" [11; 3],
        fails: "n = 5: 2-4 crosses Right's 1-3",
        check: plan_is_legal;
    "lemma-2-plan": "For n up to 11, Left beats every reply by drawing from 2k to k if that is legal, and then playing perfectly"
        cases: "odd n = 5..#" [11; 3],
        check: plan_wins;
    "lemma-2-plan-all": "That plan wins for every odd n"
        cases: "odd n = 5..#" [13, 13, 15],
        fails: "n = 13: it loses to 2-6",
        check: plan_wins;
}

/// The four moves of the proof.
fn script(n: usize) -> [(Player, Diagonal); 4] {
    let k = n / 2;
    [
        (Left, n, k + 1),
        (Right, n, k),
        (Left, 2 * k, k),
        (Right, 2 * k, k + 1),
    ]
    .map(|(player, a, b)| (player, Diagonal::new(a, b)))
}

/// T_n after the first `moves` of the script.
fn after(n: usize, moves: usize) -> Result<Tiontobl> {
    script(n)[..moves]
        .iter()
        .try_fold(Tiontobl::new(n)?, |position, (player, diagonal)| {
            position.try_play(*player, diagonal)
        })
}

/// Values are only partly ordered, so a best move can mean two things.
#[derive(Clone, Copy, PartialEq)]
enum Best {
    Undominated,
    Dominant,
}

/// Compares Right's move in the script, after `moves` of it, with each of Right's others.
fn reply_is_best(
    context: &mut ClaimContext,
    moves: usize,
    least: usize,
    most: usize,
    best: Best,
) -> Result<()> {
    for n in (least..=most).step_by(2) {
        let (before, stated, reply) = (after(n, moves)?, after(n, moves + 1)?, script(n)[moves].1);
        let mut rival = None;
        for other in before.moves(Right) {
            rival = match context
                .outcomes
                .compare(&before.play(Right, &other), &stated)?
            {
                Some(Ordering::Less) => Some(format!("{other} is better than")),
                None if best == Best::Dominant => Some(format!("{other} is confused with")),
                _ => continue,
            };
            break;
        }
        context.record(rival.map(|rival| format!("n = {n}: {rival} {reply}")))?;
    }
    Ok(())
}

/// The split remains if each player's moves are just the diagonals of the two smaller polygons,
/// on the vertices 2k + 1, 1, ..., k and k + 1, ..., 2k.
fn split_remains(context: &mut ClaimContext, least: usize, most: usize) -> Result<()> {
    for n in (least..=most).step_by(2) {
        let (k, position) = match after(n, 4) {
            Ok(position) => (n / 2, position),
            Err(illegal) => {
                context.record(Some(format!("n = {n}: {illegal}")))?;
                continue;
            }
        };
        let mut claimed = Vec::new();
        for vertices in [(1..=k).chain([n]).collect(), Vec::from_iter(k + 1..n)] {
            let ends = Tiontobl::new(vertices.len())?
                .diagonals()
                .map(Diagonal::ends);
            claimed.extend(ends.map(|(a, b)| Diagonal::new(vertices[a - 1], vertices[b - 1])));
        }
        let remains = Player::BOTH.into_iter().all(|player| {
            position.moves(player).count() == claimed.len()
                && position.moves(player).all(|mv| claimed.contains(&mv))
        });
        context.case(remains, || format!("n = {n}: other diagonals remain"))?;
    }
    Ok(())
}

fn endgame_is_won(context: &mut ClaimContext, most: usize) -> Result<()> {
    for k in 3..=most / 2 {
        let wins = context
            .outcomes
            .wins_moving_first(&Tiontobl::new(k)?.plus(Tiontobl::new(k + 1)?), Left)?;
        context.case(wins, || {
            format!("n = {}: Left loses T_{k} + T_{}", 2 * k + 1, k + 1)
        })?;
    }
    Ok(())
}

fn plan_is_legal(context: &mut ClaimContext, most: usize) -> Result<()> {
    for n in (5..=most).step_by(2) {
        let start = opened(n)?;
        let refusal = start.moves(Right).find_map(|reply| {
            start
                .play(Right, &reply)
                .check_move(Left, &script(n)[2].1)
                .err()
        });
        context.record(refusal.map(|reason| format!("n = {n}: {reason}")))?;
    }
    Ok(())
}

/// Where the plan has no more to say, Left is taken to play perfectly.
fn plan_wins(context: &mut ClaimContext, most: usize) -> Result<()> {
    let plan = OddPolygonPlan(from_fn(|_: &Tiontobl, _| None));
    for n in (5..=most).step_by(2) {
        let start = opened(n)?;
        for reply in start.moves(Right) {
            let position = start.play(Right, &reply);
            let wins = match plan.choose(&position, Left, &mut ())? {
                Some(answer) => !context
                    .outcomes
                    .wins_moving_first(&position.play(Left, &answer), Right)?,
                None => context.outcomes.wins_moving_first(&position, Left)?,
            };
            context.case(wins, || format!("n = {n}: it loses to {reply}"))?;
        }
    }
    Ok(())
}
