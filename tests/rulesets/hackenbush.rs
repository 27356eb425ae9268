//! Hackenbush rests on plain search, and on Berlekamp's rule for stalks as stated here.

use partizan::board::Color;
use partizan::games::Hackenbush;
use partizan::prelude::*;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::common::properties;
use crate::rulesets::support::{check, option_texts, read, value_of};

/// Each edge starts at a vertex that is already there, and ends at a new one or now and then an old one.
fn picture(colors: &'static [Color]) -> impl Strategy<Value = Hackenbush> {
    let edge = (
        any::<Index>(),
        proptest::option::weighted(0.3, any::<Index>()),
        select(colors),
    );
    proptest::collection::vec(edge, 0..9).prop_map(|edges| {
        let mut vertices = 1;
        let edges = edges.into_iter().map(|(from, to, color)| {
            let (from, to) = (
                from.index(vertices),
                to.map_or(vertices, |to| to.index(vertices)),
            );
            vertices = vertices.max(to + 1);
            // Numbers that do not rise from the ground.
            (from * 7 % 11, to * 7 % 11, color)
        });
        Hackenbush::new(edges).unwrap()
    })
}

properties! {
    cases = 96;

    #[test]
    fn closed_forms_agree(
        green in picture(&[Color::Green]),
        blue_red in picture(&[Color::Blue, Color::Red]),
        mixed in picture(&[Color::Blue, Color::Red, Color::Green]),
    ) {
        [green, blue_red, mixed].iter().for_each(check);
    }

    /// Edges count 1 up to the first change of colour, and from there 1/2, 1/4 and so on.
    #[test]
    fn a_stalk_of_200_edges_is_exact(text in "[LR]{200}") {
        let run = text.chars().take_while(|&edge| text.starts_with(edge)).count();
        let terms = text.chars().enumerate().map(|(index, edge)| {
            Dyadic::new(if edge == 'L' { 1 } else { -1 }, (index + 1).saturating_sub(run) as u32)
        });
        prop_assert_eq!(value_of::<Hackenbush>(&text), Value::from(terms.sum::<Dyadic>()));
    }
}

#[test]
fn a_long_stalk_of_three_colours_is_exact() {
    let text = "LRRELLRE".repeat(25);
    let mut below = vec![Value::ZERO];
    for height in 1..=text.len() {
        let cuts = |closed| {
            text.chars()
                .zip(&below[..height])
                .filter(move |(edge, _)| *edge != closed)
                .map(|(_, rest)| rest.clone())
        };
        below.push(Value::new(cuts('R'), cuts('L')));
    }
    assert_eq!(value_of::<Hackenbush>(&text), below[200]);
}

#[test]
fn the_largest_pictures_need_no_search() {
    let most = Hackenbush::MAX_EDGES;
    assert_eq!(
        value_of::<Hackenbush>(&"E".repeat(most)),
        Nimber::new(most as u64).into()
    );
    let sliver = Dyadic::new(1, most as u32 - 1);
    assert_eq!(
        value_of::<Hackenbush>(&format!("L{}", "R".repeat(most - 1))),
        sliver.into()
    );
    assert!("L".repeat(most + 1).parse::<Hackenbush>().is_err());
}

#[test]
fn only_what_loses_its_footing_falls() {
    let picture: Hackenbush = read("0-1:blue,0-2:red,1-2:green,2-3:blue,3-4:red");
    let options = [
        "0-1:blue,0-2:red,1-2:green",
        "0-1:blue,0-2:red,2-3:blue,3-4:red",
        "0-2:red,1-2:green,2-3:blue,3-4:red",
    ];
    assert_eq!(
        option_texts(&picture, Player::Left),
        options.map(String::from).into()
    );
    assert_eq!(read::<Hackenbush>("br+G"), read("0-1:L,1-2:red,0-3:green"));
}
