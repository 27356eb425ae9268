//! Snortification, and the two facts that make these games quick to search.

use super::{ClaimContext, claims};
use crate::Player::{Left, Right};
use crate::board::{Graph, all_pairs};
use crate::games::{Diagonal, Snort, SnortVertex, Tiontobl};
use crate::testing::check_normal_play;
use crate::{ErrorKind, Game, Player, Result};

claims! {
    "snortification": "A position and its Snortificate have the same moves and the same value"
        cases: "all positions, n = 3..#" [5, 6, 7],
        check: snortification;
    "snortification-no-inverse": "Different positions share a Snortificate, up to the numbering of its vertices"
        cases: "n = 4..#" [8, 12, 20],
        check: no_inverse;
    "snort-domination": "A Snort move is dominated by one that closes all the same vertices to the opponent"
        cases: "all positions on # vertices" [3, 4, 5],
        check: domination;
    "tiontobl-components": "A component keeps its value when unused corners go and it is turned or flipped"
        cases: "all positions, n = 3..#" [5, 6, 7],
        check: components;
}

fn snortification(context: &mut ClaimContext, most: usize) -> Result<()> {
    for n in 3..=most {
        for position in context.followers(Tiontobl::new(n)?)? {
            let snort = position.snortify();
            let same_moves = Player::BOTH.into_iter().all(|player| {
                let options = position
                    .moves(player)
                    .map(|mv| position.play(player, &mv).snortify());
                options.eq(snort.moves(player).map(|mv| snort.play(player, &mv)))
            });
            let same_value = context.plain_value(&position)? == context.plain_value(&snort)?;
            context.case(same_moves && same_value, || position.to_string())?;
        }
    }
    Ok(())
}

/// The witnesses have 1-3 and 2-4 drawn, and turning the polygon renumbers the vertices.
fn no_inverse(context: &mut ClaimContext, most: usize) -> Result<()> {
    for n in 4..=most {
        let start = Tiontobl::new(n)?;
        let turn = |diagonal: Diagonal| {
            Diagonal::new(diagonal.ends().0 % n + 1, diagonal.ends().1 % n + 1)
        };
        let positions =
            [Diagonal::new(1, 3), Diagonal::new(2, 4)].map(|diagonal| start.play(Left, &diagonal));
        let [from, to] = positions.each_ref().map(Tiontobl::snortify);
        let image: Vec<usize> = start
            .diagonals()
            .filter_map(|diagonal| start.vertex_of(turn(diagonal)))
            .collect();
        let isomorphic = image
            .iter()
            .map(|&vertex| &to.vertices()[vertex])
            .eq(from.vertices())
            && all_pairs(image.len()).all(|(a, b)| {
                image[a] != image[b]
                    && from.graph().has_edge(a, b) == to.graph().has_edge(image[a], image[b])
            });
        context.case(isomorphic && positions[0] != positions[1], || {
            format!("n = {n}")
        })?;
    }
    Ok(())
}

/// Right's moves need no cases of their own, since the negative of each position is among them.
fn domination(context: &mut ClaimContext, size: usize) -> Result<()> {
    let pairs: Vec<_> = all_pairs(size).collect();
    let states = [
        SnortVertex::Free,
        SnortVertex::Reserved(Left),
        SnortVertex::Reserved(Right),
    ];
    for edges in 0..1u32 << pairs.len() {
        let graph = Graph::new(
            size,
            (0..pairs.len())
                .filter(|at| edges >> at & 1 == 1)
                .map(|at| pairs[at]),
        )?;
        for code in 0..3usize.pow(size as u32) {
            let vertices = (0..size as u32).map(|at| states[code / 3usize.pow(at) % 3]);
            let position = Snort::with_vertices(graph.clone(), vertices.collect())?;
            let mut options = Vec::new();
            for mv in position.moves(Left) {
                let closed = graph
                    .neighbors(mv)
                    .chain([mv])
                    .filter(|&vertex| position.vertices()[vertex].is_open_to(Right));
                options.push((
                    closed.map(|vertex| 1u32 << vertex).sum::<u32>(),
                    context.plain_value(&position.play(Left, &mv))?,
                ));
            }
            let dominated = options.iter().all(|(fewer, worse)| {
                options
                    .iter()
                    .all(|(more, better)| fewer & !more != 0 || worse <= better)
            });
            context.case(dominated, || position.to_string())?;
        }
        context.values.clear();
    }
    Ok(())
}

/// Tiontobl's decomposition does just this to each component.
fn components(context: &mut ClaimContext, most: usize) -> Result<()> {
    for n in 3..=most {
        match check_normal_play(&Tiontobl::new(n)?, &context.budget) {
            Err(error) if error.kind() != ErrorKind::InvalidInput => return Err(error),
            result => context.record(result.err().map(|fault| fault.to_string()))?,
        }
    }
    Ok(())
}
