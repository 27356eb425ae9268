//! Scores by definition, with no pruning and none of a ruleset's hooks.

use std::hash::Hash;

use hashbrown::HashMap;
use partizan::solve::ScoreSolver;
use partizan::{Player, Scored};

/// `key` gives what the rest of the game depends on.
pub struct Minimax<G, K> {
    key: fn(&G) -> K,
    known: HashMap<(K, Player), i32>,
}

impl<G: Scored, K: Eq + Hash> Minimax<G, K> {
    pub fn new(key: fn(&G) -> K) -> Self {
        Minimax {
            key,
            known: HashMap::new(),
        }
    }

    pub fn score(&mut self, position: &G, player: Player) -> i32 {
        let key = ((self.key)(position), player);
        if let Some(&score) = self.known.get(&key) {
            return score;
        }
        let scores = position
            .moves(player)
            .map(|mv| self.score_of(position, player, &mv));
        let score = scores
            .max_by_key(|score| score * player.sign())
            .unwrap_or_else(|| position.final_score(player));
        self.known.insert(key, score);
        score
    }

    fn score_of(&mut self, position: &G, player: Player, mv: &G::Move) -> i32 {
        let step = position.step(player, mv);
        step.points + self.score(&position.play(player, mv), step.next)
    }

    /// Holds every answer of the solver to the definition, with either player first.
    pub fn check(&mut self, solver: &mut ScoreSolver, position: &G) {
        for first in Player::BOTH {
            let score = self.score(position, first);
            assert_eq!(
                solver.score(position, first),
                Ok(score),
                "{first} in {position:?}"
            );
            let margin = score * first.sign();
            for target in margin - 2..=margin + 2 {
                assert_eq!(
                    solver.can_force(position, first, target),
                    Ok(target <= margin)
                );
            }
            let best: Vec<_> = position
                .moves(first)
                .filter(|mv| self.score_of(position, first, mv) == score)
                .collect();
            assert_eq!(
                solver.best_moves(position, first).unwrap(),
                best,
                "{first} in {position:?}"
            );
            assert!(
                solver
                    .best_move(position, first)
                    .unwrap()
                    .map_or(best.is_empty(), |mv| best.contains(&mv))
            );

            let line = solver.optimal_line(position, first).unwrap();
            let (mut now, mut to_move, mut points) = (position.clone(), first, 0);
            for (player, mv) in &line.moves {
                assert_eq!(*player, to_move);
                let step = now.step(to_move, mv);
                (now, to_move, points) = (
                    now.try_play(to_move, mv).unwrap(),
                    step.next,
                    points + step.points,
                );
                assert_eq!(
                    points + self.score(&now, to_move),
                    score,
                    "a move of {line:?} is not best"
                );
            }
            assert_eq!(
                (&line.end, line.score, now.moves(to_move).count()),
                (&now, score, 0)
            );
        }
    }
}
