//! Octal games, subtraction games and Grundy's game.

use std::time::Duration;

use hashbrown::HashSet;
use partizan::ErrorKind;
use partizan::games::{GrundysGame, Octal, Subtraction};
use partizan::prelude::*;
use partizan::solve::{Period, ValueSolver};

use crate::common::properties;
use crate::rulesets::support::{check, nim_values, read, value_of};

static UNLIMITED: Budget = Budget::unlimited();

/// The nim values of the first heaps, each the mex of all its options.
fn by_definition(digits: &[u8], unequal: bool, count: usize) -> Vec<u64> {
    let mut values: Vec<u64> = Vec::new();
    for heap in 0..count {
        let mut options = HashSet::new();
        for (take, digit) in digits.iter().enumerate().take(heap + 1) {
            let rest = heap - take;
            if digit & if rest == 0 { 1 } else { 2 } != 0 {
                options.insert(values[rest]);
            }
            let splits =
                (1..=rest / 2).filter(|&part| digit & 4 != 0 && !(unequal && 2 * part == rest));
            options.extend(splits.map(|part| values[part] ^ values[rest - part]));
        }
        values.push((0..).find(|value| !options.contains(value)).unwrap());
    }
    values
}

fn numbers(nimbers: partizan::Result<Vec<Nimber>>) -> Vec<u64> {
    nimbers.unwrap().into_iter().map(Nimber::get).collect()
}

fn period(code: &str) -> (u64, u64) {
    let period = Octal::new(code, [])
        .unwrap()
        .period(1 << 20, &UNLIMITED)
        .unwrap()
        .unwrap();
    (period.preperiod(), period.length())
}

/// Checks that a period holds in `values`, and that neither of its numbers could be less.
fn assert_least(period: Period, values: &[u64]) {
    let (start, length) = (period.preperiod() as usize, period.length() as usize);
    let holds = |start: usize, length: usize| {
        values[start..]
            .iter()
            .zip(&values[start + length..])
            .all(|(a, b)| a == b)
    };
    assert!(holds(start, length));
    assert!(start == 0 || !holds(start - 1, length));
    assert!(!(1..length).any(|shorter| holds(start, shorter)));
}

#[test]
fn every_short_code_agrees_with_the_definition() {
    for code in 0..1024u32 {
        let digits =
            [code >> 9 << 2, code >> 6 & 7, code >> 3 & 7, code & 7].map(|digit| digit as u8);
        let game = Octal::new(&format!("{}.{:03o}", digits[0], code & 0o777), []).unwrap();
        let expected = by_definition(&digits, false, 130);
        assert_eq!(
            numbers(game.nim_sequence(129, &UNLIMITED)),
            expected,
            "{game}"
        );
        if let Some(period) = game.period(60, &UNLIMITED).unwrap() {
            assert_least(period, &expected);
        }
    }
}

#[test]
fn sparse_games_agree_with_the_definition() {
    for (code, digits) in [
        ("0.16", [0, 1, 6, 0]),
        ("0.56", [0, 5, 6, 0]),
        ("0.127", [0, 1, 2, 7]),
        ("0.354", [0, 3, 5, 4]),
    ] {
        let found = Octal::new(code, []).unwrap().nim_sequence(2999, &UNLIMITED);
        assert_eq!(
            numbers(found),
            by_definition(&digits, false, 3000),
            "{code}"
        );
    }
    assert_eq!(
        numbers(GrundysGame::nim_sequence(5999, &UNLIMITED)),
        by_definition(&[4], true, 6000)
    );
}

#[test]
fn octal_games_have_their_published_periods() {
    assert_eq!(period("0.77"), (71, 12)); // OEIS A002186
    assert_eq!(period("0.07"), (53, 34));
    assert_eq!(period("0.177"), (497, 20)); // A071435
    assert_eq!(period("0.117"), (47, 48)); // A071453
    assert_eq!(period("0.11377"), (187, 32)); // A071452
}

/// OEIS A071464, after Gangolli and Plambeck.
#[test]
#[ignore = "a long solve"]
fn a_late_period_is_found() {
    assert_eq!(period("0.127"), (46578, 4));
}

/// OEIS A002188.
#[test]
fn grundys_game_has_its_published_nim_values() {
    let published = [
        0, 0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 3, 2, 1, 3, 2, 4, 3, 0, 4, 3, 0, 4, 3, 0, 4, 1, 2,
        3, 1, 2, 4,
    ];
    assert_eq!(
        nim_values((0..34).map(|heap| GrundysGame::new([heap]))),
        published
    );
}

#[test]
fn huge_heaps_follow_the_period() {
    let kayles = by_definition(&[0, 7, 7], false, 96);
    for heap in [1_000_000_000, 1_000_000_007, u64::MAX] {
        assert_eq!(
            nim_values([Octal::kayles([heap])]),
            [kayles[84 + (heap % 12) as usize]]
        );
        assert_eq!(
            nim_values([Subtraction::new(1..=100, [heap]).unwrap()]),
            [heap % 101]
        );
    }
    assert_eq!(value_of::<Subtraction>("5000000000:1000"), Value::ZERO);
}

#[test]
fn a_partizan_period_is_proved_on_values() {
    let heap = |size| Subtraction::partizan([1], [2], [size]).unwrap();
    let mut values = vec![Value::ZERO];
    for size in 1..200usize {
        let [left, right] =
            [[1], [2]].map(|set| set.map(|take| Some(values[size.checked_sub(take)?].clone())));
        values.push(Value::new(
            left.into_iter().flatten(),
            right.into_iter().flatten(),
        ));
    }
    assert_eq!(heap(199).value().unwrap(), values[199]);
    let length = heap(0).period(200, &UNLIMITED).unwrap().unwrap().length();
    assert_eq!(
        heap(199 + length * 1_000_000_000).value().unwrap(),
        values[199]
    );
}

#[test]
fn a_huge_heap_with_no_period_is_refused() {
    assert_eq!(
        GrundysGame::new([1_000_000_000])
            .value()
            .unwrap_err()
            .kind(),
        ErrorKind::Limit
    );
    let error = read::<Subtraction>("1|:1000000000").value().unwrap_err();
    assert!(error.message().contains("prove no period"), "{error}");
    let budget = Budget::unlimited().with_timeout(Duration::from_millis(20));
    let treblecross: Octal = read("0.007:1000000000");
    assert_eq!(
        ValueSolver::with_budget(budget)
            .value(&treblecross)
            .unwrap_err()
            .kind(),
        ErrorKind::Timeout
    );
    assert_eq!(treblecross.period(2000, &UNLIMITED), Ok(None));
    assert_eq!(
        treblecross
            .nim_sequence(u64::MAX, &UNLIMITED)
            .unwrap_err()
            .kind(),
        ErrorKind::Limit
    );
}

#[test]
#[ignore = "a long solve"]
fn the_search_for_an_octal_period_ends_without_a_budget() {
    assert_eq!(
        read::<Octal>("0.007:1000000000")
            .value()
            .unwrap_err()
            .kind(),
        ErrorKind::Limit
    );
}

properties! {
    cases = 48;

    #[test]
    fn heaps_agree_with_plain_search(code in "[04]\\.[0-7]{1,4}", sets in "([1-5](,[1-5]){0,2})?\\|[1-5](,[1-5])?", heaps in "[0-9],[0-5]") {
        check(&read::<Octal>(&format!("{code}:{heaps}")));
        check(&read::<Subtraction>(&format!("{sets}:{heaps}")));
        check(&read::<GrundysGame>(&heaps));
    }

    #[test]
    fn subtraction_periods_are_the_least(set in proptest::collection::vec(1..14u64, 1..5)) {
        let digits: Vec<u8> = (0..14).map(|take| if set.contains(&take) { 3 } else { 0 }).collect();
        let period = Subtraction::new(set, []).unwrap().period(1000, &UNLIMITED).unwrap().unwrap();
        assert_least(period, &by_definition(&digits, false, 2000));
    }
}
