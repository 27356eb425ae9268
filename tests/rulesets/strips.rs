//! Toads and Frogs, Toppling Dominoes and Ski Jumps. Ski Jumps rests on a by-definition oracle.

use hashbrown::HashSet;
use partizan::game::Impartial;
use partizan::games::{SkiJumps, ToadsAndFrogs, TopplingDominoes};
use partizan::prelude::*;
use partizan::solve::ValueSolver;

use crate::common::properties;
use crate::rulesets::support::{Letters, away, board, check, check_rules, read, value_of};

fn toads_and_frogs(board: &Letters, player: Player) -> Vec<Letters> {
    let (own, other) = if player == Player::Left {
        ('T', 'F')
    } else {
        ('F', 'T')
    };
    let option = |from| {
        let [next, beyond] = [1, 2].map(|steps| away(from, (0, player.sign()), steps));
        match (board.at(next), board.at(beyond)) {
            ('.', _) => Some(board.with(&[(from, '.'), (next, own)])),
            (over, '.') if over == other => Some(board.with(&[(from, '.'), (beyond, own)])),
            _ => None,
        }
    };
    board.find(own).into_iter().filter_map(option).collect()
}

fn ski_jumps(board: &Letters, player: Player) -> Vec<Letters> {
    let (own, other) = if player == Player::Left {
        (['L', 'l'], 'r')
    } else {
        (['R', 'r'], 'l')
    };
    let mut options = Vec::new();
    for from in own.into_iter().flat_map(|skier| board.find(skier)) {
        let (skier, gone) = (board.at(from), board.with(&[(from, '.')]));
        let mut to = away(from, (0, player.sign()), 1);
        while board.at(to) == '.' {
            options.push(gone.with(&[(to, skier)]));
            to.1 += player.sign();
        }
        let [over, below] = [1, 2].map(|steps| away(from, (1, 0), steps));
        if skier == own[0] && board.at(over).to_ascii_lowercase() == other && board.at(below) == '.'
        {
            options.push(gone.with(&[(over, other), (below, skier)]));
        }
        options.extend((board.at(to) == ' ').then_some(gone));
    }
    options
}

properties! {
    cases = 96;

    #[test]
    fn toads_and_frogs_agrees(text in board(&[(1, 7), (1, 12), (2, 5)], "TTTTFFFF...#")) {
        check_rules::<ToadsAndFrogs>(&text, toads_and_frogs);
        check(&Impartial(read::<ToadsAndFrogs>(&text)));
    }

    #[test]
    fn ski_jumps_agrees(text in board(&[(3, 3), (5, 2), (7, 1), (1, 5)], "LLRRlr........")) {
        check_rules::<SkiJumps>(&text, ski_jumps);
    }

    #[test]
    fn toppling_dominoes_agrees(text in "[LRE]{0,9}") {
        check(&read::<TopplingDominoes>(&text));
    }
}

#[test]
fn stuck_animals_split_a_strip() {
    check(&read::<ToadsAndFrogs>("TFFT..FTTFFT.F.TTF"));
}

/// Erickson's conjectures, as given in Thanatipanonda, "Further Hopping with Toads and Frogs".
#[test]
fn toads_and_frogs_has_its_published_values() {
    for toads in 5..=8 {
        let start = |rest: &str| value_of::<ToadsAndFrogs>(&("T".repeat(toads) + rest));
        assert_eq!(start("...FF"), read(&format!("{toads} - 2 + *")));
        assert_eq!(start("...FFF"), read(&format!("{toads} - 7/2")));
    }
    assert!(value_of::<ToadsAndFrogs>("TTTTT..FFFFF").is_infinitesimal());
}

/// Fink, Nowakowski, Siegel and Wolfe, "Toppling Conjectures".
#[test]
fn each_number_is_one_row_of_dominoes_and_that_a_palindrome() {
    let (mut solver, mut numbers) = (ValueSolver::new(), HashSet::new());
    for code in 2u32..1 << 10 {
        let text = format!("{code:b}")[1..].replace('0', "L").replace('1', "R");
        if let Some(number) = solver
            .value(&read::<TopplingDominoes>(&text))
            .unwrap()
            .to_number()
        {
            assert!(text.chars().rev().eq(text.chars()), "{text}");
            assert!(numbers.insert(number), "{text}");
        }
    }
    assert!(numbers.contains(&read::<Dyadic>("1/8")));
}
