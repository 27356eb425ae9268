//! Numbers for the joints that seldom depend on their old numbers, so that most isomorphic graphs
//! become equal. Any numbers would give an isomorphic graph.

use std::array::from_fn;

use super::chain::{Chain, FIRST_JOINT, GROUND, Packing};
use crate::sort::sort_by;

/// The most joints that are renumbered, and the most chains that are sorted by counting. Both fit
/// a few vector registers. A graph with more joints is far beyond search, unless it is nearly over.
const ENDS: usize = 32;
const CHAINS: usize = 32;

/// A colour for each end. That of an unused number is 0, and no other is.
type Colors = [u16; ENDS];

/// Renumbers the joints by colour refinement, and sorts the chains.
#[inline]
pub(super) fn relabel<P: Packing>(chains: &mut [P]) {
    let mut used = 0u32;
    for word in &*chains {
        let [low, high] = word.chain().ends;
        if high >= ENDS {
            return sort_by(chains, P::cmp);
        }
        used |= 1 << low | 1 << high;
    }
    let joints = used >> FIRST_JOINT << FIRST_JOINT;
    let numbers = match joints >> 16 {
        0 => numbers::<P, 16>(chains, joints),
        _ => numbers::<P, ENDS>(chains, joints),
    };
    for word in &mut *chains {
        let Chain { ends, coins } = word.chain();
        let ends = ends.map(|end| numbers[end % ENDS].into());
        *word = P::pack(Chain { ends, coins });
    }
    match chains.len() {
        ..=16 => sort_by_counting::<P, 16>(chains),
        17..=24 => sort_by_counting::<P, 24>(chains),
        25..=CHAINS => sort_by_counting::<P, CHAINS>(chains),
        _ => sort_by(chains, P::cmp),
    }
}

/// The new number of each end, where all are below `N`.
#[inline]
fn numbers<P: Packing, const N: usize>(chains: &[P], joints: u32) -> Colors {
    let is_joint: [u16; N] = from_fn(|end| {
        0u16.wrapping_sub(u16::from(
            (joints >> (end & 16)) as u16 & 1 << (end % 16) != 0,
        ))
    });
    let mut weights = [[0u16; N]; N];
    for word in chains {
        let Chain { ends, coins } = word.chain();
        let ([a, b], weight) = (
            ends.map(|end| end % N),
            scrambled((coins as u16).wrapping_add(0x6a09)) | 1,
        );
        weights[a][b] = weights[a][b].wrapping_add(weight);
        weights[b][a] = weights[b][a].wrapping_add(weight);
    }
    let weights = &weights[..(joints | 1).ilog2() as usize + 1];
    let (mut colors, mut ranks) = (is_joint.map(|mask| mask & 0x3c6f), [0u16; N]);
    for round in 0..6 {
        // Each joint's colour takes in those of its chains and neighbours.
        let mut sums: [u16; N] = from_fn(|end| colors[end].wrapping_add(weights[GROUND][end]));
        for (row, &color) in weights.iter().zip(&colors).skip(FIRST_JOINT) {
            sums = from_fn(|end| sums[end].wrapping_add(row[end].wrapping_mul(color)));
        }
        colors = from_fn(|end| (scrambled(sums[end]) >> 1 | 1) & is_joint[end]);
        if round < 2 {
            continue;
        }
        // The rank of a joint is the number of greater colours.
        ranks = [0; N];
        for &color in &colors[..weights.len()] {
            for (rank, &own) in ranks.iter_mut().zip(&colors) {
                *rank += u16::from((color as i16) > (own as i16));
            }
        }
        let (mut seen, mut tied) = (0u32, 0u32);
        let mut rest = joints;
        while rest != 0 {
            let bit = 1 << ranks[rest.trailing_zeros() as usize % N];
            (tied, seen, rest) = (tied | seen & bit, seen | bit, rest & (rest - 1));
        }
        if tied == 0 {
            break;
        }
        // Joints that still have one colour are most likely symmetric, so any may be singled out.
        if round >= 2 {
            let first = tied.trailing_zeros() as u16;
            if let Some(joint) = ranks.iter().position(|&rank| rank == first) {
                colors[joint] ^= 0x1554;
            }
        }
    }
    let (mut numbers, mut taken) = ([0; ENDS], 0u32);
    numbers[1] = 1;
    let mut rest = joints;
    while rest != 0 {
        let joint = rest.trailing_zeros() as usize % N;
        let rank = ranks[joint] + (taken >> ranks[joint]).trailing_ones() as u16;
        numbers[joint] = FIRST_JOINT as u16 + rank;
        (taken, rest) = (taken | 1 << rank, rest & (rest - 1));
    }
    numbers
}

#[inline]
fn scrambled(word: u16) -> u16 {
    let product = (word ^ word >> 7).wrapping_mul(0x9e35);
    product ^ product >> 8
}

/// Sorts up to `N` words with no branch that depends on them.
#[inline]
fn sort_by_counting<P: Packing, const N: usize>(words: &mut [P]) {
    let mut padded = [P::from_bits(0); N];
    padded[..words.len()].copy_from_slice(words);
    let mut ranks = [0u16; N];
    for &word in &*words {
        for (rank, &own) in ranks.iter_mut().zip(&padded) {
            *rank += u16::from(word < own);
        }
    }
    let mut taken = 0u64;
    for (&word, &rank) in padded.iter().zip(&ranks).take(words.len()) {
        let place = usize::from(rank) + (taken >> rank).trailing_ones() as usize;
        words[place] = word;
        taken |= 1 << place;
    }
}
