//! The check of a scored ruleset's speed-ups.

use super::followers::{Followers, check_moves, ensure};
use crate::game::{Analysis, Equivalent, HandOver};
use crate::solve::ScoreSolver;
use crate::{Budget, Player, Result, Scored};

/// Checks that every speed-up of a [`Scored`] ruleset agrees with plain minimax, in `position`
/// with either player to move and in each position that can follow. Keep the position small.
///
/// It also checks that moves are listed once, pass [`check_move`](crate::Game::check_move), and
/// read back from their text.
///
/// # Errors
/// [`InvalidInput`](crate::ErrorKind::InvalidInput) names the method at fault and a position.
/// It also fails if the budget ends or play can loop.
pub fn check_scored<G: Scored>(position: &G, budget: &Budget) -> Result<()> {
    let mut minimax = Minimax::new(budget);
    let mut solver = ScoreSolver::with_budget(budget.clone());
    let mut checked = Followers::new(budget);
    for to_move in Player::BOTH {
        let handed = position.hand_over(to_move, CheckSearched(budget))?;
        let margin = plain_margin(&mut minimax, position, to_move)?;
        check_score(position, to_move, "`hand_over` gives", handed, margin)?;
        each_follower(position, to_move, &mut checked, &mut |follower, to_move| {
            check_moves(follower, to_move)?;
            let hooked = solver.margin(follower, to_move)?.into();
            let plain = plain_margin(&mut minimax, follower, to_move)?;
            check_score(follower, to_move, "the speed-ups give", hooked, plain)
        })?;
    }
    Ok(())
}

fn check_score(
    position: &impl Scored,
    to_move: Player,
    hook: &str,
    hooked: i64,
    plain: i64,
) -> Result<()> {
    ensure(hooked == plain, position, || {
        format!("{hook} {to_move} a score of {hooked}, but plain search gives {plain}")
    })
}

/// Calls `check` once for each position of play, the later ones first.
fn each_follower<G: Scored>(
    position: &G,
    to_move: Player,
    checked: &mut Followers<(G, Player), ()>,
    check: &mut dyn FnMut(&G, Player) -> Result<()>,
) -> Result<()> {
    checked.get(
        &(position.clone(), to_move),
        position.heap_size(),
        |checked| {
            for mv in position.moves(to_move) {
                each_follower(
                    &position.play(to_move, &mv),
                    position.step(to_move, &mv).next,
                    checked,
                    check,
                )?;
            }
            check(position, to_move)
        },
    )
}

/// Checks the hooks of the type that the search runs on, and gives the score by plain search.
struct CheckSearched<'a>(&'a Budget);

impl HandOver for CheckSearched<'_> {
    type Output = Result<i64>;

    fn to<G: Scored>(self, root: Equivalent<G>) -> Result<i64> {
        let mut minimax = Minimax::new(self.0);
        each_follower(
            &root.position,
            root.to_move,
            &mut Followers::new(self.0),
            &mut |position, to_move| {
                let stand_in = position.clone().representative(to_move);
                let hooked = margin_through(&mut minimax, &stand_in)?;
                let plain = plain_margin(&mut minimax, position, to_move)?;
                check_score(position, to_move, "`representative` gives", hooked, plain)?;
                check_analysis(&stand_in.position, stand_in.to_move, &mut minimax, self.0)
            },
        )?;
        margin_through(&mut minimax, &root)
    }
}

/// Tries the targets around the score, where a wrong bound changes an answer.
fn check_analysis<G: Scored>(
    position: &G,
    to_move: Player,
    minimax: &mut Minimax<G>,
    budget: &Budget,
) -> Result<()> {
    let margin = plain_margin(minimax, position, to_move)?;
    let legal: hashbrown::HashSet<_> = position.moves(to_move).collect();
    for target in (margin - 1..=margin + 2).filter_map(|target| i32::try_from(target).ok()) {
        let mut moves = Vec::new();
        let mut analysis = Analysis::new(target, &mut moves, budget);
        position.analyze(to_move, &mut analysis);
        analysis.check()?;
        let require = |sound, fault: &str| {
            ensure(sound, position, || {
                format!(
                    "where {to_move} scores {margin}, `analyze` with the target {target} {fault}"
                )
            })
        };
        let [lower, upper, ruled_out] =
            [analysis.lower, analysis.upper, analysis.ruled_out].map(|bound| bound.map(i64::from));
        require(
            lower.is_none_or(|lower| lower <= margin),
            "gives too high a lower bound",
        )?;
        require(
            upper.is_none_or(|upper| upper >= margin),
            "gives too low an upper bound",
        )?;
        if analysis.is_settled() {
            continue;
        }
        require(
            ruled_out.is_none_or(|bound| bound < target.into()),
            "rules out moves that may reach it",
        )?;
        let mut best = lower.max(ruled_out);
        for mv in &moves {
            require(legal.contains(mv), "considers an illegal move")?;
            best = best.max(Some(margin_after(minimax, position, to_move, mv)?));
        }
        require(
            legal.is_empty() || best >= Some(margin),
            "leaves out every best move",
        )?;
    }
    Ok(())
}

/// Scores for the player to move, by the definition.
type Minimax<G> = Followers<(G, Player), i64>;

fn margin_through<G: Scored>(known: &mut Minimax<G>, equivalent: &Equivalent<G>) -> Result<i64> {
    Ok(
        plain_margin(known, &equivalent.position, equivalent.to_move)?
            + i64::from(equivalent.bonus),
    )
}

fn plain_margin<G: Scored>(known: &mut Minimax<G>, position: &G, to_move: Player) -> Result<i64> {
    known.get(
        &(position.clone(), to_move),
        position.heap_size(),
        |known| {
            let mut best = None;
            for mv in position.moves(to_move) {
                best = best.max(Some(margin_after(known, position, to_move, &mv)?));
            }
            Ok(best.unwrap_or_else(|| {
                i64::from(position.final_score(to_move)) * i64::from(to_move.sign())
            }))
        },
    )
}

fn margin_after<G: Scored>(
    known: &mut Minimax<G>,
    position: &G,
    to_move: Player,
    mv: &G::Move,
) -> Result<i64> {
    let step = position.step(to_move, mv);
    let rest =
        plain_margin(known, &position.play(to_move, mv), step.next)? * i64::from(step.next.sign());
    Ok((i64::from(step.points) + rest) * i64::from(to_move.sign()))
}
