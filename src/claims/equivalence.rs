//! What the notes say about equivalence. Values rest on these theorems, so the checks use none.

use super::plain_search::PlainSearch;
use super::tree::{Tree, day_two};
use super::{ClaimContext, claims};
use crate::game::{Negated, Plus};
use crate::{NormalPlay, Outcome, Result};

claims! {
    "equivalence-relation": "Equivalence is an equivalence relation, and holds exactly when the difference is P"
        cases: "pairs of # trees" [64, 256, 256],
        check: relation;
    "equivalence-and-type": "Equivalent positions share a type, but not conversely"
        cases: "pairs of # trees" [64, 256, 256],
        check: share_a_type;
    "sum-commutes": "G + H is equivalent to H + G"
        cases: "pairs of # trees" [16, 48, 128],
        check: commutes;
    "sum-associates": "(G + H) + K is equivalent to G + (H + K)"
        cases: "triples of # trees" [5, 8, 12],
        check: associates;
    "sum-respects-equivalence": "If G is equivalent to G', then G + H is equivalent to G' + H"
        cases: "triples of # trees" [16, 32, 96],
        check: sum_respects;
    "options-respect-equivalence": "Replacing options by equivalent ones gives an equivalent position"
        cases: "triples of # trees" [16, 32, 96],
        check: options_respect;
    "p-positions-equivalent": "All P positions are equivalent, and adding one changes nothing"
        cases: "pairs of # trees" [64, 256, 256],
        check: p_positions;
    "p-sums-cancel": "If A + B and A' + B are both P, then A is equivalent to A'"
        cases: "triples of # trees" [64, 256, 256],
        check: cancellation;
}

/// Trees, each with the types of its sums with all of them.
struct Sample {
    trees: Vec<Tree>,
    /// By the definition, trees are equivalent when their rows are equal. The rows run over
    /// every tree born by day 2, which is enough, as the negative of each is among them.
    rows: Vec<Vec<Outcome>>,
}

impl Sample {
    fn new(context: &ClaimContext, count: usize) -> Result<Sample> {
        let (trees, thirds, mut search) = (
            day_two(count),
            day_two(usize::MAX),
            PlainSearch::new(&context.budget),
        );
        let mut row = |tree: &Tree| {
            thirds
                .iter()
                .map(|third| search.outcome(&Plus(tree.clone(), third.clone())))
                .collect()
        };
        Ok(Sample {
            rows: trees.iter().map(&mut row).collect::<Result<_>>()?,
            trees,
        })
    }

    /// Each ordered pair, and whether it is equivalent.
    fn pairs(&self) -> impl Iterator<Item = (&Tree, &Tree, bool)> {
        let entries = || self.trees.iter().zip(&self.rows);
        entries().flat_map(move |(g, of_g)| entries().map(move |(h, of_h)| (g, h, of_g == of_h)))
    }

    fn equivalent_pairs(&self) -> impl Iterator<Item = (&Tree, &Tree)> {
        self.pairs()
            .filter(|&(g, h, equivalent)| equivalent && g != h)
            .map(|(g, h, _)| (g, h))
    }
}

/// The usual test for equivalence. `relation` checks it against the definition.
fn difference_is_p<G: NormalPlay, H: NormalPlay>(
    search: &mut PlainSearch<Plus<G, Negated<H>>>,
    g: G,
    h: H,
) -> Result<bool> {
    Ok(search.outcome(&g.plus(h.negated()))? == Outcome::Previous)
}

/// To have equal rows is reflexive, symmetric and transitive, so this shows the same of the test.
fn relation(context: &mut ClaimContext, count: usize) -> Result<()> {
    let mut search = PlainSearch::new(&context.budget);
    for (g, h, equivalent) in Sample::new(context, count)?.pairs() {
        context.case(
            difference_is_p(&mut search, g.clone(), h.clone())? == equivalent,
            || format!("{g} and {h}"),
        )?;
    }
    Ok(())
}

fn share_a_type(context: &mut ClaimContext, count: usize) -> Result<()> {
    let (mut search, mut converse_fails) = (PlainSearch::new(&context.budget), false);
    for (g, h, equivalent) in Sample::new(context, count)?.pairs() {
        let same_type = search.outcome(g)? == search.outcome(h)?;
        converse_fails |= same_type && !equivalent;
        context.case(same_type || !equivalent, || format!("{g} and {h}"))?;
    }
    context.case(converse_fails, || {
        "positions of one type are all equivalent".to_owned()
    })
}

fn commutes(context: &mut ClaimContext, count: usize) -> Result<()> {
    let (trees, mut search) = (day_two(count), PlainSearch::new(&context.budget));
    for (g, h) in trees.iter().flat_map(|g| trees.iter().map(move |h| (g, h))) {
        let holds = difference_is_p(
            &mut search,
            Plus(g.clone(), h.clone()),
            Plus(h.clone(), g.clone()),
        )?;
        context.case(holds, || format!("{g} and {h}"))?;
    }
    Ok(())
}

fn associates(context: &mut ClaimContext, count: usize) -> Result<()> {
    let (trees, mut search) = (day_two(count), PlainSearch::new(&context.budget));
    for code in 0..count.pow(3) {
        let [g, h, k] = [0, 1, 2].map(|place| &trees[code / count.pow(place) % count]);
        let holds = difference_is_p(
            &mut search,
            Plus(Plus(g.clone(), h.clone()), k.clone()),
            Plus(g.clone(), Plus(h.clone(), k.clone())),
        )?;
        context.case(holds, || format!("{g}, {h} and {k}"))?;
    }
    Ok(())
}

/// `embed` must take equivalent trees, each beside the same other tree, to equivalent games.
fn respects<G: NormalPlay>(
    context: &mut ClaimContext,
    count: usize,
    embed: fn(Tree, Tree) -> G,
) -> Result<()> {
    let (sample, mut search) = (
        Sample::new(context, count)?,
        PlainSearch::new(&context.budget),
    );
    for (g, other) in sample.equivalent_pairs() {
        for h in &sample.trees {
            let holds = difference_is_p(
                &mut search,
                embed(g.clone(), h.clone()),
                embed(other.clone(), h.clone()),
            )?;
            context.case(holds, || format!("{g} and {other}, beside {h}"))?;
        }
    }
    Ok(())
}

fn sum_respects(context: &mut ClaimContext, count: usize) -> Result<()> {
    respects(context, count, Plus)
}

fn options_respect(context: &mut ClaimContext, count: usize) -> Result<()> {
    respects(context, count, |g, h| Tree::choosing(&[g, h], 0b01, 0b10))?;
    respects(context, count, |g, h| Tree::choosing(&[g, h], 0b10, 0b11))
}

fn p_positions(context: &mut ClaimContext, count: usize) -> Result<()> {
    let sample = Sample::new(context, count)?;
    let zeros = PlainSearch::new(&context.budget).of_type(day_two(count), Outcome::Previous)?;
    let mut search = PlainSearch::new(&context.budget);
    for (p, g, equivalent) in sample.pairs().filter(|(p, ..)| zeros.contains(p)) {
        let changes_nothing = difference_is_p(&mut search, Plus(g.clone(), p.clone()), g.clone())?;
        context.case(changes_nothing && equivalent == zeros.contains(g), || {
            format!("{p} and {g}")
        })?;
    }
    Ok(())
}

fn cancellation(context: &mut ClaimContext, count: usize) -> Result<()> {
    let Sample { trees, rows } = Sample::new(context, count)?;
    for b in 0..count {
        let partners: Vec<usize> = (0..count)
            .filter(|&a| rows[a][b] == Outcome::Previous)
            .collect();
        for (&a, &other) in partners.iter().zip(partners.iter().skip(1)) {
            context.case(rows[a] == rows[other], || {
                format!("{} and {}, with {}", trees[a], trees[other], trees[b])
            })?;
        }
    }
    Ok(())
}
