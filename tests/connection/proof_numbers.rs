//! Proof-number search on games that do not ask for it: with points, extra moves and loops.

use partizan::games::{DotsAndBoxes, Hex};
use partizan::solve::{ScoreSolver, ScoredExt};
use partizan::{Budget, ErrorKind, Game, Player, Result, Scored, Step};

/// The rules of `G` alone, searched by proof numbers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct BestFirst<G>(G);

impl<G: Game> Game for BestFirst<G> {
    type Move = G::Move;

    fn moves(&self, player: Player) -> impl Iterator<Item = G::Move> {
        self.0.moves(player)
    }

    fn play(&self, player: Player, mv: &G::Move) -> Self {
        BestFirst(self.0.play(player, mv))
    }
}

impl<G: Scored> Scored for BestFirst<G> {
    fn step(&self, player: Player, mv: &G::Move) -> Step {
        self.0.step(player, mv)
    }

    fn final_score(&self, to_move: Player) -> i32 {
        self.0.final_score(to_move)
    }

    fn prefers_proof_numbers(&self) -> bool {
        true
    }
}

/// A counter that moves one or two places round a ring, for ever.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Ring(u8);

impl Game for Ring {
    type Move = u8;

    fn moves(&self, _: Player) -> impl Iterator<Item = u8> {
        1..=2
    }

    fn play(&self, _: Player, places: &u8) -> Ring {
        Ring((self.0 + places) % 7)
    }
}

impl Scored for Ring {
    fn step(&self, player: Player, _: &u8) -> Step {
        Step {
            points: 0,
            next: player.opponent(),
        }
    }

    fn final_score(&self, _: Player) -> i32 {
        0
    }
}

#[test]
fn it_agrees_with_alpha_beta() -> Result<()> {
    for (rows, cols) in [(1, 1), (1, 2), (1, 3), (2, 2)] {
        let boxes = DotsAndBoxes::new(rows, cols)?;
        let searched = BestFirst(boxes.clone());
        assert_eq!(
            searched.score(Player::Right).unwrap(),
            boxes.score(Player::Right).unwrap()
        );
        assert_eq!(
            searched.best_moves(Player::Left).unwrap(),
            boxes.best_moves(Player::Left).unwrap()
        );
    }
    Ok(())
}

#[test]
fn it_forgets_to_fit_its_memory() -> Result<()> {
    let (hex, limit) = (Hex::new(3)?, 1 << 17);
    let (mut roomy, mut cramped) = (
        ScoreSolver::new(),
        ScoreSolver::with_budget(Budget::unlimited().with_memory(limit)),
    );
    for solver in [&mut roomy, &mut cramped] {
        assert_eq!(
            solver.best_moves(&BestFirst(hex), Player::Left)?,
            hex.best_moves(Player::Left).unwrap()
        );
    }
    assert!(cramped.memory() <= limit && limit < roomy.memory());
    Ok(())
}

#[test]
fn it_reports_a_loop() {
    let error = ScoreSolver::new()
        .score(&BestFirst(Ring(0)), Player::Left)
        .unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Loop);
}

/// Either player takes one to three counters, and whoever takes the last wins. All have one hash.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Colliding(u8);

impl std::hash::Hash for Colliding {
    fn hash<H: std::hash::Hasher>(&self, _: &mut H) {}
}

impl Game for Colliding {
    type Move = u8;

    fn moves(&self, _: Player) -> impl Iterator<Item = u8> {
        1..self.0.min(3) + 1
    }

    fn play(&self, _: Player, taken: &u8) -> Colliding {
        Colliding(self.0 - taken)
    }
}

impl Scored for Colliding {
    fn step(&self, player: Player, _: &u8) -> Step {
        Step {
            points: 0,
            next: player.opponent(),
        }
    }

    fn final_score(&self, to_move: Player) -> i32 {
        -to_move.sign()
    }

    fn prefers_proof_numbers(&self) -> bool {
        true
    }
}

#[test]
fn it_tells_apart_positions_that_have_one_hash() {
    for counters in 0..20 {
        let margin = if counters % 4 == 0 { -1 } else { 1 };
        assert_eq!(Colliding(counters).margin(Player::Left), Ok(margin));
    }
}
