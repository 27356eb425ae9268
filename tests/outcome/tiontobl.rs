//! Tiontobl: its search form, against values, plain search and the table of openings.

use hashbrown::HashMap;
use partizan::games::{Diagonal, Tiontobl};
use partizan::prelude::*;
use partizan::solve::OutcomeSolver;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::common::{properties, reference, seeded};
use crate::outcome::check_near_stops;
use crate::outcome::snort::after;

/// Alpha-beta on the sets of diagonals that each player may draw, with no theory but dominance.
struct Plain {
    meeting: Vec<u128>,
    known: HashMap<(u128, u128, i64), bool>,
}

impl Plain {
    fn new(game: &Tiontobl) -> Plain {
        let meeting = |own: Diagonal| set(game, |other| own == other || own.crosses(other));
        Plain {
            meeting: game.diagonals().map(meeting).collect(),
            known: HashMap::new(),
        }
    }

    /// Whether the mover wins with `spare` moves in hand.
    fn wins(&mut self, own: u128, other: u128, spare: i64) -> bool {
        let (most, theirs) = (i64::from(own.count_ones()), i64::from(other.count_ones()));
        if most + spare <= 0 || spare > theirs {
            return spare > theirs;
        }
        if let Some(&wins) = self.known.get(&(own, other, spare)) {
            return wins;
        }
        let moves = (0..self.meeting.len()).filter(|index| own >> index & 1 == 1);
        let mut moves: Vec<_> = moves
            .map(|index| (other & !self.meeting[index], index))
            .collect();
        moves.sort_by_key(|(left, _)| left.count_ones());
        let is_dominated = |place: usize| {
            moves[..place]
                .iter()
                .any(|(left, _)| left & !moves[place].0 == 0)
        };
        let wins = (0..moves.len()).any(|place| {
            let (left, index) = moves[place];
            !is_dominated(place) && !self.wins(left, own & !(1 << index), -spare)
        }) || own == 0 && !self.wins(other, own, 1 - spare);
        self.known.insert((own, other, spare), wins);
        wins
    }
}

fn set(game: &Tiontobl, has: impl Fn(Diagonal) -> bool) -> u128 {
    let chosen = game
        .diagonals()
        .enumerate()
        .filter(|&(_, diagonal)| has(diagonal));
    chosen.map(|(index, _)| 1 << index).sum()
}

fn positions(
    sides: std::ops::Range<usize>,
    moves: std::ops::Range<usize>,
) -> impl Strategy<Value = Tiontobl> {
    let picks = prop::collection::vec(any::<usize>(), moves);
    (sides, picks).prop_map(|(sides, picks)| after(Tiontobl::new(sides).unwrap(), &picks))
}

properties! {
    cases = 30;

    #[test]
    fn the_search_agrees_with_values(game in positions(8..11, 2..5)) {
        check_near_stops(&game);
    }

    #[test]
    fn the_search_agrees_with_plain_search_where_the_winner_changes(game in positions(11..14, 2..6)) {
        let [own, other] = Player::BOTH.map(|player| set(&game, |mv| game.check_move(player, &mv).is_ok()));
        let wins = |&spare: &i64| {
            let sum = game.clone().plus(Value::from(spare));
            OutcomeSolver::new().wins_moving_first(&sum, Player::Left).unwrap()
        };
        let spares: Vec<i64> = (-70..70).collect();
        let least = spares[spares.partition_point(|spare| !wins(spare))];
        let mut plain = Plain::new(&game);
        prop_assert!(plain.wins(own, other, least) && !plain.wins(own, other, least - 1));
    }
}

#[test]
fn reference_openings() {
    for row in reference("tiontobl_openings") {
        let [sides, span] = ["n", "span"].map(|name| row[name].parse::<usize>().unwrap());
        let game = Tiontobl::new(sides).unwrap();
        let opened = game.play(Player::Left, &Diagonal::new(1, 1 + span));
        let wins = !OutcomeSolver::new()
            .wins_moving_first(&opened, Player::Right)
            .unwrap();
        assert_eq!(wins, row["first_player"] == "wins", "{row:?}");
        let listed = game.winning_moves(Player::Right).unwrap();
        assert_eq!(
            listed.contains(&Diagonal::new(2, 2 + span)),
            wins,
            "{row:?}"
        );
    }
}

/// The solver sees the mirror strategy after a diameter; plain search does not.
#[test]
fn the_mirror_agrees_with_plain_search() {
    for sides in [8, 10, 12] {
        let game = Tiontobl::new(sides)
            .unwrap()
            .play(Player::Left, &Diagonal::new(1, 1 + sides / 2));
        let [left, right] =
            Player::BOTH.map(|player| set(&game, |mv| game.check_move(player, &mv).is_ok()));
        let mut plain = Plain::new(&game);
        for spare in 0..3 {
            let sum = game.clone().plus(Value::from(-spare));
            let found = OutcomeSolver::new().wins_moving_first(&sum, Player::Right);
            assert_eq!(found, Ok(plain.wins(right, left, spare)), "{sum:?}");
        }
    }
}

#[test]
fn large_polygons_are_won_by_the_first_player() {
    for sides in [13, 15, 17, 20, 24, 40] {
        let game = Tiontobl::new(sides).unwrap();
        assert_eq!(game.outcome(), Ok(Outcome::Next), "{sides}");
    }
    let line = Tiontobl::new(15).unwrap().best_line(Player::Right).unwrap();
    assert_eq!(line.len() % 2, 1);
}

/// A position with few diagonals left, and whether Left (side 0) and Right may draw each.
#[derive(Clone)]
struct MidGame {
    game: Tiontobl,
    open: Vec<(Diagonal, [bool; 2])>,
}

impl MidGame {
    fn new(sides: usize) -> MidGame {
        let game = Tiontobl::new(sides).unwrap();
        let open = game.diagonals().map(|mv| (mv, [true; 2])).collect();
        MidGame { game, open }
    }

    /// Plays at random until at most `most` diagonals are open. Those that cannot affect the
    /// opponent are drawn at once, so that all that are left are contested.
    fn play_until(&self, most: usize, runner: &mut TestRunner) -> MidGame {
        let mut position = self.clone();
        while position.open.len() > most {
            let pick = (0..2 * position.open.len())
                .new_tree(runner)
                .unwrap()
                .current();
            let (diagonal, open) = position.open[pick / 2];
            position.draw((pick % 2) ^ usize::from(!open[pick % 2]), diagonal);
            for side in 0..2 {
                let theirs: Vec<_> = position.moves(1 - side).collect();
                let is_free =
                    |mv: &Diagonal| !theirs.iter().any(|other| mv == other || mv.crosses(*other));
                for diagonal in position.moves(side).filter(is_free).collect::<Vec<_>>() {
                    position.draw(side, diagonal);
                }
            }
        }
        position
    }

    fn moves(&self, side: usize) -> impl Iterator<Item = Diagonal> {
        let open = self.open.iter();
        open.filter_map(move |&(mv, open)| open[side].then_some(mv))
    }

    fn draw(&mut self, side: usize, diagonal: Diagonal) {
        self.game = self.game.play(Player::BOTH[side], &diagonal);
        self.open.retain_mut(|(other, open)| {
            open[1 - side] &= !other.crosses(diagonal);
            *other != diagonal && open.contains(&true)
        });
    }

    /// The moves with which each player wins going first, by the definition alone.
    fn winning_moves(&self) -> [Vec<Diagonal>; 2] {
        type Known = HashMap<(u32, u32), bool>;
        fn move_wins(meeting: &[u32], own: u32, other: u32, at: usize, known: &mut Known) -> bool {
            let next = (other & !meeting[at], own & !(1 << at));
            own >> at & 1 == 1
                && known.get(&next).copied().unwrap_or_else(|| {
                    let wins = !(0..meeting.len())
                        .any(|reply| move_wins(meeting, next.0, next.1, reply, known));
                    known.insert(next, wins);
                    wins
                })
        }
        let places = || 0..self.open.len();
        let mask = |has: &dyn Fn(usize) -> bool| places().map(|at| u32::from(has(at)) << at).sum();
        let diagonal = |at: usize| self.open[at].0;
        let meeting: Vec<u32> = places()
            .map(|a| mask(&|b| a == b || diagonal(a).crosses(diagonal(b))))
            .collect();
        let open: [u32; 2] = [0, 1].map(|side| mask(&|at| self.open[at].1[side]));
        let mut known = Known::new();
        [0, 1].map(|side| {
            let wins =
                |&at: &usize| move_wins(&meeting, open[side], open[1 - side], at, &mut known);
            places().filter(wins).map(diagonal).collect()
        })
    }
}

/// The search keeps diagonals in wider words from 18, 22 and 27 sides on.
#[test]
fn mid_games_on_large_polygons_agree_with_the_definition() {
    let mut runner = TestRunner::new(seeded(1));
    for sides in [18, 21, 22, 26, 27, 64] {
        let mut missing = Outcome::ALL.to_vec();
        // The opening moves take most of the time, so each opening has several continuations.
        let mut opening = MidGame::new(sides).play_until(80, &mut runner);
        let mut position = opening.play_until(16, &mut runner);
        for round in 1..5000 {
            if round % 32 == 0 {
                opening = MidGame::new(sides).play_until(80, &mut runner);
            }
            if missing.is_empty() {
                break;
            } else if position.open.len() < 8 {
                position = opening.play_until(16, &mut runner);
                continue;
            }
            let winning = position.winning_moves();
            let outcome = Outcome::from_first_mover(!winning[0].is_empty(), !winning[1].is_empty());
            let side = usize::from(winning[0].is_empty());
            if missing.contains(&outcome) {
                missing.retain(|&other| other != outcome);
                let (game, player) = (&position.game, Player::BOTH[side]);
                let mut solver = OutcomeSolver::new();
                assert!(game.moves(player).eq(position.moves(side)), "{game}");
                assert_eq!(solver.outcome(game), Ok(outcome), "{game}");
                let found = solver.winning_move(game, player).unwrap();
                assert!(
                    found.map_or(winning[side].is_empty(), |mv| winning[side].contains(&mv)),
                    "{game}"
                );
            }
            // P positions are rare, so they are looked for where the weakest winning move leads.
            let harm = |mv: &&Diagonal| {
                position
                    .moves(1 - side)
                    .filter(|other| other.crosses(**mv))
                    .count()
            };
            match winning[side].iter().min_by_key(harm) {
                Some(&diagonal) => position.draw(side, diagonal),
                None => position.open.clear(),
            }
        }
        assert_eq!(missing, [], "no such position with {sides} sides");
    }
}
