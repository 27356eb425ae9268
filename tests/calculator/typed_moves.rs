//! A position in an expression keeps its ruleset's speed-ups, and its moves are written out last.

use crate::calculator::{assert_prints, run, run_with_input};

/// Without the speed-up, each would take far longer than the time limit.
#[test]
fn speed_ups_reach_through_sums_and_impartial_versions() {
    let rows = ["xoxoxoxoxoxo"; 4].join(".");
    let run = run(&[
        "eval",
        "--timeout=60",
        r#"impartial(clobber("xoxoxoxoxoxo.xoxoxoxoxoxo"))"#,
        &format!(r#"impartial(-clobber("{rows}"))"#),
        "impartial(domineering(4,5))",
        "compare(impartial(domineering(2,24)), cram(2,24))",
        "impartial(cutcake(12,12))",
        r#"impartial(hackenbush("LRLRLRLRLR+RLLRRLLRRL+LLLLLRRRRR+RRLRRLRRLR+LRRRRRRRRR+RRRRRRRRRL+LLRLLRLLRL"))"#,
        "winning_moves(*1000000000 + nim(999999999), left)",
        "winning_moves(*1000000000 + *999999999, left)",
    ]);
    let expected = [
        "0",
        "0",
        "*2",
        "=",
        "*",
        "*10",
        "1:*999999999",
        "1:*999999999",
    ];
    assert_eq!(run.lines(), expected, "{}", run.stderr);
}

#[test]
fn a_move_in_a_value_may_be_any_notation() {
    assert_prints(&[
        (r#"after({1/2|0}, left, "0.5")"#, "1/2"),
        (r#"after({{2|1}|0}, left, "{2 | 1}")"#, "{2|1}"),
        (r#"after(nim(1) + {1/2|0}, left, "2: 2/4")"#, "1/2*"),
        (r#"after(*1000000000, left, "*999999999")"#, "*999999999"),
    ]);
}

#[test]
fn a_move_is_read_within_the_budget() {
    let endless = "^1000000 + {*2,*3|0}";
    for (game, kind) in [
        ("nim(1) + ^", "timeout"),
        (r#"nim(1) - form("{0,1|}")"#, "timeout"),
        ("nim(1) + nim(2)", "parse"),
    ] {
        let line = format!(r#"after({game}, left, "2:{endless}")"#);
        let answer = &run(&["eval", "--json", "--timeout=0.1", &line]).json()[0];
        assert_eq!(answer["error"]["kind"], kind, "{answer}");
    }
}

#[test]
fn a_move_with_a_huge_text_is_summarised_or_stopped() {
    let line = run(&["eval", "--timeout=60", "best_line(heat(*40,1), left)"]);
    assert_eq!(line.status, Some(0), "{}", line.stderr);
    for line in [
        "best_line({heat(*40,1)|-9}, left)",
        "moves(heat(*40,1) + nim(1), left)",
    ] {
        let summary = run(&["eval", line]).stdout;
        assert!(summary.starts_with("<a list of ") && summary.contains("--full"));
        let full = run(&["eval", "--full", "--json", "--timeout=0.2", line]);
        assert_eq!(full.json()[0]["error"]["kind"], "timeout");
    }
    let game = run(&["play", "heat(*40,1)", "--as", "neither"]);
    assert!(game.stdout.trim_end().ends_with("wins."), "{}", game.stderr);
}

#[test]
fn a_move_is_not_read_back_from_its_text() {
    let nines = "9".repeat(100_000);
    let line = format!(r#"best_line(form("{{{nines}+1|0}}"), left)"#);
    assert_prints(&[(line, format!("1{}", "0".repeat(100_000)))]);
}

#[test]
fn values_stay_separate_terms() {
    assert_prints(&[
        ("hottest_component({3|1} + {5|0})", "2"),
        ("moves({3|1} + {5|0}, left)", "1:3, 2:5"),
        (r#"ordinal_sum(form("{-1|1}"), 1)"#, "1/2"),
    ]);
    let game = run_with_input(&["play", "{3|1} + {5|0}"], "moves\n");
    for expected in ["1:\n{3|1}\n2:\n{5|0}\n", "1:3, 2:5\n"] {
        assert!(game.stdout.contains(expected), "{}", game.stdout);
    }
}
