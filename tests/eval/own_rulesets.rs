//! Rulesets that are registered at run time.

use std::fmt;

use partizan::board::{Cell, Grid, Symmetry};
use partizan::draw::Draw;
use partizan::eval::{Calculator, Description, Turn};
use partizan::prelude::*;
use partizan::solve::Census;
use partizan::{ErrorKind, Step};

use crate::eval::{FREE, assert_gives};

/// Either player blocks any one free cell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Fill(Grid);

impl Game for Fill {
    type Move = Cell;

    fn moves(&self, _: Player) -> impl Iterator<Item = Cell> {
        self.0.cells()
    }

    fn play(&self, _: Player, &taken: &Cell) -> Fill {
        let is_free = |cell| cell != taken && self.0.contains(cell);
        Fill(Grid::from_fn(self.0.rows(), self.0.cols(), is_free).unwrap())
    }

    fn move_text(&self, _: Player, cell: &Cell) -> String {
        cell.to_string()
    }
}

impl NormalPlay for Fill {}

/// Each cell is worth a point.
impl Scored for Fill {
    fn step(&self, player: Player, _: &Cell) -> Step {
        Step {
            points: player.sign(),
            next: player.opponent(),
        }
    }

    fn final_score(&self, _: Player) -> i32 {
        0
    }
}

impl fmt::Display for Fill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

fn fill(name: &str) -> Description<Fill> {
    Description::normal_play(name, &["REGION"], "block a cell", |arguments| {
        arguments.region(0).map(Fill)
    })
    .with_picture(|game| game.0.draw())
    .with_rulers()
    .with_region_census(Symmetry::FlipsAndTransposes, Fill)
}

fn calculator_with<G>(description: Description<G>) -> Calculator {
    let mut calculator = Calculator::new();
    calculator.registry_mut().register(description).unwrap();
    calculator
}

#[test]
fn a_registered_ruleset_works_in_expressions() {
    let mut calculator = calculator_with(fill("fill"));
    assert_gives(
        &mut calculator,
        &[
            ("fill(rect(1,3)) + domineering(2,1)", "1*"),
            (r#"outcome(Fill("..") - fill(".#"))"#, "N"),
            (r#"winning_moves(fill("..") + *, left)"#, "1:a1, 1:b1, 2:0"),
            (r#"after(fill(".."), right, "b1")"#, "*"),
        ],
    );
    for (line, cause) in [
        ("fill(3)", "fill: expected a region"),
        ("fill()", "write fill(REGION)"),
        ("fil(3)", "did you mean `fill`"),
    ] {
        let error = calculator.execute(line, FREE).unwrap_err();
        assert!(error.message().contains(cause), "{error}");
    }
    let help = calculator.registry().help("").unwrap();
    assert!(help.contains("  fill(REGION)\n      block a cell\n"));
    assert!(Calculator::new().execute("fill(\".\")", FREE).is_err());
}

#[test]
fn a_registered_ruleset_has_its_picture_and_board() {
    let mut calculator = calculator_with(fill("fill"));
    let [own, built_in] = ["fill", "domineering"].map(|name| {
        let text = format!(r#"{name}(".#") - {name}("..|..") + 1"#);
        let sum = calculator.evaluate(&text, FREE).unwrap();
        let picture = calculator.draw(&sum, "G", FREE).unwrap();
        (picture, calculator.registry().board(&sum).unwrap())
    });
    assert!(own.1.starts_with("1:\n  a b\n1 . #\n"), "{}", own.1);
    assert_eq!(own, built_in);
}

#[test]
fn a_registered_ruleset_has_its_census() {
    let calculator = calculator_with(fill("fill"));
    let ruleset = calculator.registry().ruleset("fill").unwrap();
    let family = ruleset.sub_boards("2x2", true).unwrap();
    let mut census = Census::new().with_values([Value::STAR]);
    let stars = census.search(family.positions());
    let stars: Vec<_> = stars
        .map(|found| found.unwrap().position().to_string())
        .collect();
    assert_eq!(stars, [".#|##", "..|.#"]);
}

#[test]
fn points_already_won_count_toward_a_scored_win() {
    let description = Description::scored("grab", &["n"], "a point a cell", |arguments| {
        Grid::rectangle(1, arguments.size(0)?).map(Fill)
    });
    let mut calculator = calculator_with(description);
    assert_gives(
        &mut calculator,
        &[
            ("outcome(grab(3))", "N"),
            ("outcome(grab(2))", "D"),
            (
                r#"outcome(after(grab(2), left, "a1"))"#,
                "Left first: Left wins; Right first: draw",
            ),
        ],
    );
    let turn = |calculator: &mut Calculator, text| {
        Turn::new(calculator.evaluate(text, FREE).unwrap(), Player::Left).unwrap()
    };
    let foreign = turn(&mut calculator, "nim(1)").moves().next().unwrap();
    for text in ["grab(2)", "domineering(2,2)"] {
        let error = turn(&mut calculator, text).play(&foreign).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::IllegalMove);
    }
}

#[test]
fn a_taken_or_malformed_name_registers_nothing() {
    let mut calculator = Calculator::new();
    for name in [
        "Nim", "cool", "tiny", "v3", "left", "help", "", "a b", "é", "fill",
    ] {
        let empty = |_: &mut dyn partizan::eval::Arguments| Grid::rectangle(1, 1).map(Fill);
        let description = fill("fill").with_constructor(name, &[""], "", empty);
        let refusal = calculator.registry_mut().register(description);
        assert_eq!(
            refusal.unwrap_err().kind(),
            ErrorKind::InvalidInput,
            "{name}"
        );
        assert!(calculator.registry().function("fill").is_err());
        assert!(calculator.registry().ruleset("fill").is_none());
    }
}

#[test]
fn a_constructor_that_reads_too_far_gets_an_error() {
    let description = fill("fill").with_constructor("far", &["n..."], "", |arguments| {
        Grid::rectangle(1, arguments.size(1)?).map(Fill)
    });
    let error = calculator_with(description).execute("far(1)", FREE);
    assert!(error.unwrap_err().message().ends_with("2, found nothing"));
}

#[test]
fn a_game_that_loops_does_not_cancel_with_its_negative() {
    #[derive(Clone, Debug, PartialEq, Eq, Hash)]
    struct Pass;

    impl Game for Pass {
        type Move = ();

        fn moves(&self, _: Player) -> impl Iterator<Item = ()> {
            std::iter::once(())
        }

        fn play(&self, _: Player, _: &()) -> Pass {
            Pass
        }
    }

    impl NormalPlay for Pass {}

    impl fmt::Display for Pass {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("pass")
        }
    }

    let description = Description::normal_play("pass", &[""], "pass for ever", |_| Ok(Pass));
    let error = calculator_with(description).execute("outcome(pass() - pass())", FREE);
    assert_eq!(error.unwrap_err().kind(), ErrorKind::Loop);
}
