//! What all solvers share: positions chosen at run time, exact components, loops and budgets.

#[cfg(feature = "rayon")]
mod threads;

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use partizan::board::Graph;
use partizan::game::{Impartial, SumOf};
use partizan::games::{Cram, Domineering, Nim, Snort};
use partizan::prelude::*;
use partizan::solve::{AnyGame, DynGame, NimberSolver, OutcomeSolver, ValueSolver};
use partizan::testing::{Plain, check_normal_play};
use partizan::{Error, ErrorKind};

/// A token that either player moves one place down. Below 0 comes `cycle - 1`, if there is a cycle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Token {
    at: u32,
    cycle: u32,
    says_impartial: bool,
    /// Whether `decompose_exactly` wrongly gives the value in place of the moves.
    is_faulty: bool,
}

fn token(at: u32, cycle: u32) -> Token {
    Token {
        at,
        cycle,
        says_impartial: false,
        is_faulty: false,
    }
}

impl Game for Token {
    type Move = u32;

    fn moves(&self, _: Player) -> impl Iterator<Item = u32> {
        self.at
            .checked_sub(1)
            .or(self.cycle.checked_sub(1))
            .into_iter()
    }

    fn play(&self, _: Player, &at: &u32) -> Token {
        Token { at, ..*self }
    }
}

impl NormalPlay for Token {
    fn is_impartial(&self) -> bool {
        self.says_impartial
    }

    fn decompose_exactly(&self, parts: &mut impl Parts) {
        match self.is_faulty {
            true => parts.value(Nimber::new((self.at % 2).into()).into()),
            false => parts.add(self.clone()),
        }
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.at.fmt(f)
    }
}

/// One move, for either player, to a token that is then added to its negative.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Gate(Token, bool);

impl Game for Gate {
    type Move = ();

    fn moves(&self, _: Player) -> impl Iterator<Item = ()> {
        (!self.1).then_some(()).into_iter()
    }

    fn play(&self, _: Player, (): &()) -> Gate {
        Gate(self.0.clone(), true)
    }
}

impl NormalPlay for Gate {
    fn decompose(&self, parts: &mut impl Parts) {
        if self.1 {
            parts.add(self.0.clone());
            parts.negated(self.0.clone());
        } else {
            parts.add(self.clone());
        }
    }
}

fn sum(games: &[&DynGame]) -> DynGame {
    DynGame::new(SumOf(games.iter().copied().cloned().collect()))
}

fn minus(game: &DynGame) -> DynGame {
    DynGame::new(game.clone().negated())
}

fn impartial(game: &DynGame) -> DynGame {
    DynGame::new(Impartial(game.clone()))
}

fn domineering(text: &str) -> DynGame {
    DynGame::new(text.parse::<Domineering>().unwrap())
}

#[test]
fn a_game_that_loops_does_not_cancel_with_its_negative() {
    for (at, cycle) in [(0, 1), (9, 1), (3, 2), (700, 900)] {
        for says_impartial in [false, true] {
            let token = Token {
                says_impartial,
                ..token(at, cycle)
            };
            let game = DynGame::new(token.clone());
            let errors = [
                sum(&[&game, &minus(&game)]).outcome().map(drop),
                sum(&[&game, &domineering(".."), &game]).outcome().map(drop),
                OutcomeSolver::new().compare(&game, &game).map(drop),
                Gate(token, false).outcome().map(drop),
            ];
            let kinds = errors.map(|error| error.map_err(|error| error.kind()));
            assert_eq!(kinds, [Err(ErrorKind::Loop); 4], "{game:?}");
        }
    }
    let endless = DynGame::new(token(u32::MAX, 0));
    assert_eq!(
        sum(&[&endless, &minus(&endless)]).outcome(),
        Ok(Outcome::Previous)
    );
}

#[test]
fn wrappers_keep_every_hook() -> partizan::Result<()> {
    let board = Domineering::rectangle(2, 5)?;
    let (erased, texts) = (DynGame::new(board.clone()), AnyGame::new(board.clone()));
    assert_eq!(
        [erased.bounds(), texts.bounds()],
        [board.bounds(), board.bounds()]
    );
    assert!(minus(&erased).prefers_lazy_values() && texts.prefers_lazy_values());
    let (low, high) = board.bounds().into_inner();
    assert_eq!(minus(&erased).bounds(), -high..=-low);
    assert_eq!(sum(&[&erased, &erased]).bounds(), 2 * low..=2 * high);
    assert_eq!(
        sum(&[&erased, &DynGame::new(token(3, 0))]).bounds(),
        i64::MIN..=i64::MAX
    );

    let twins = Snort::new(Graph::complete(4)?);
    let (erased, texts) = (DynGame::new(twins.clone()), AnyGame::new(twins.clone()));
    assert_eq!(twins.candidates(Player::Left).count(), 1);
    assert_eq!(erased.candidates(Player::Left).count(), 1);
    assert_eq!(texts.candidates(Player::Left).count(), 1);
    assert!(erased.heap_size() > twins.heap_size() && texts.heap_size() == erased.heap_size());

    let star = DynGame::new(Value::STAR);
    assert!(
        sum(&[&star, &minus(&star)]).splits_exactly() && !sum(&[&star, &erased]).splits_exactly()
    );

    let heap = impartial(&DynGame::new(Nim::new([1 << 40, 1])));
    assert_eq!(heap.winning_moves(Player::Left)?.len(), 2);
    Ok(())
}

#[test]
fn a_move_of_another_ruleset_is_illegal() {
    let (board, star) = (domineering(".|."), DynGame::new(Value::STAR));
    let mv = star.moves(Player::Left).next().unwrap();
    assert_eq!(mv.downcast_ref(), Some(&Value::ZERO));
    let error = board.try_play(Player::Left, &mv).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::IllegalMove);
}

#[test]
fn nested_wrappers_agree_with_plain_search() -> partizan::Result<()> {
    let board = domineering("..#.|..#.");
    let path = DynGame::new(Snort::new(Graph::path(3)?));
    let value = DynGame::new("{1|-1/2}".parse::<Value>()?);
    for game in [
        impartial(&sum(&[&board, &minus(&value)])),
        impartial(&sum(&[&impartial(&path), &DynGame::new(Nim::new([2]))])),
        sum(&[&minus(&impartial(&minus(&board))), &minus(&path)]),
        // A position and its impartial version share a table.
        sum(&[&impartial(&path), &path, &value]),
    ] {
        check_normal_play(&game, &Budget::unlimited())?;
        assert_eq!(game.outcome()?, Plain(game.clone()).value()?.outcome());
    }
    Ok(())
}

#[test]
fn impartial_domineering_is_cram_and_splits_as_well() -> partizan::Result<()> {
    let mut solver = NimberSolver::new();
    let nimber = solver.nimber(&Cram::rectangle(4, 5)?)?;
    let regions = solver.len();
    let board = Domineering::rectangle(4, 5)?;
    assert_eq!(solver.nimber(&Impartial(board.clone()))?, nimber);
    assert_eq!(solver.nimber(&Impartial(AnyGame::new(board)))?, nimber);
    assert!(solver.len() < 5 * regions, "{solver:?} after {regions}");

    // A long strip has a formula for its value, which does not hold for the impartial version.
    let strip = DynGame::new(Domineering::rectangle(1, 140)?);
    assert_eq!(
        impartial(&strip).value()?,
        Cram::rectangle(1, 140)?.value()?
    );
    Ok(())
}

#[test]
fn parts_with_the_right_value_and_other_moves_are_reported() {
    let faulty = Token {
        is_faulty: true,
        ..token(5, 0)
    };
    let report = check_normal_play(&faulty, &Budget::unlimited()).unwrap_err();
    assert!(
        report.message().contains("at: 2") && report.message().contains("`decompose_exactly`"),
        "{report}"
    );
}

#[test]
fn an_interrupt_stops_searches_and_arithmetic() -> partizan::Result<()> {
    let on_third_poll = || {
        let polls = Arc::new(AtomicU32::new(0));
        Budget::unlimited().with_interrupt(move || match polls.fetch_add(1, Ordering::Relaxed) {
            ..2 => Ok(()),
            _ => Err(Error::new(ErrorKind::Cancelled, "the host says so")),
        })
    };
    let board = DynGame::new(Domineering::rectangle(9, 9)?);
    let errors = [
        ValueSolver::with_budget(on_third_poll())
            .value(&board)
            .err(),
        OutcomeSolver::with_budget(on_third_poll())
            .outcome(&board)
            .err(),
        NimberSolver::with_budget(on_third_poll())
            .nimber(&impartial(&board))
            .err(),
        partizan::notation::parse("^1000000 + {*2,*3|0}", &on_third_poll()).err(),
    ];
    for error in errors {
        assert_eq!(error.unwrap().message(), "the host says so");
    }
    Ok(())
}
