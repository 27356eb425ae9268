//! Numbers for the joints that seldom depend on their old numbers, so that most isomorphic graphs
//! become equal. Any numbers would give an isomorphic graph.

use super::chain::{FIRST_JOINT, GROUND, Joint, LOOP, Link, sorted};

/// The most joints that are put in order. A graph with more is far beyond search, unless it is nearly over.
const MAX_JOINTS: usize = 32;

/// The most rounds of refinement. Joints that are still alike then keep their order.
const ROUNDS: usize = 12;

/// The size of a table with an item for each end. The last is for links that are cut.
const ENDS: usize = 64;

/// Writes the joints that are left to `relabelled`, renumbered, and with the links of each in order.
#[inline]
pub(super) fn relabel<L: Link>(joints: &[Joint<L>], relabelled: &mut [Joint<L>]) {
    // Eight colours fill a vector register.
    let numbers = match joints.len() {
        ..=8 => numbers::<L, 8>(joints, relabelled.len()),
        9..=16 => numbers::<L, 16>(joints, relabelled.len()),
        17..=MAX_JOINTS => numbers::<L, MAX_JOINTS>(joints, relabelled.len()),
        _ => return close_gaps(joints, relabelled),
    };
    renumber(joints, relabelled, |end| numbers[end % ENDS].into());
}

/// Renumbers the joints that are left in the order that they have.
#[cold]
fn close_gaps<L: Link>(joints: &[Joint<L>], relabelled: &mut [Joint<L>]) {
    let (mut numbers, mut next) = (vec![GROUND, LOOP], FIRST_JOINT);
    for joint in joints {
        let is_left = *joint != [L::CUT; 4];
        numbers.push(if is_left { next } else { L::CUT.end() });
        next += usize::from(is_left);
    }
    renumber(joints, relabelled, |end| {
        numbers.get(end).map_or(end, |&it| it)
    });
}

#[inline]
fn renumber<L: Link>(
    joints: &[Joint<L>],
    relabelled: &mut [Joint<L>],
    number: impl Fn(usize) -> usize,
) {
    for (end, &[a, b, c, d]) in (FIRST_JOINT..).zip(joints) {
        if let Some(joint) = relabelled.get_mut(number(end) - FIRST_JOINT) {
            let link = |old: L| L::new(number(old.end()), old.coins());
            *joint = sorted([link(a), link(b), link(c), link(d)]);
        }
    }
}

/// The new number of each end, by colour refinement. Of up to `N` joints, `left` are not gone.
#[inline]
fn numbers<L: Link, const N: usize>(joints: &[Joint<L>], left: usize) -> [u16; ENDS] {
    let mut colors = [0x3c6f_u16; ENDS];
    (colors[GROUND], colors[ENDS - 1]) = (0x6a09, 0x1319);
    let (mut ranks, mut last_pairs) = ([0u16; N], 0);
    for round in 0..=ROUNDS {
        // Each joint's colour takes in those of its chains and neighbours.
        let mut next = [i16::MAX; N];
        for (at, (joint, color)) in joints.iter().zip(&mut next).enumerate() {
            let mut sum = u64::from(colors[FIRST_JOINT + at]);
            for link in joint {
                sum += (u64::from(colors[link.end() % ENDS]) + link.coins() as u64).pow(2);
            }
            let own = match round {
                ROUNDS => ranks[at] as i16 * N as i16 + at as i16,
                _ => ((sum as u32).wrapping_mul(0x9e37_79b9) >> 18) as i16,
            };
            *color = if *joint == [L::CUT; 4] { i16::MAX } else { own };
        }
        // The rank of a joint is the number of lesser colours, so one that is gone has the rank `left`.
        ranks = [0; N];
        for &color in &next[..joints.len()] {
            for (rank, &own) in ranks.iter_mut().zip(&next) {
                *rank += u16::from(color < own);
            }
        }
        // The pairs of joints that have two colours.
        let pairs = usize::from(ranks.iter().sum::<u16>()) - left * (N - left);
        if 2 * pairs + left == left * left {
            break;
        }
        for (color, &next) in colors[FIRST_JOINT..].iter_mut().zip(&next) {
            *color = next as u16;
        }
        // Joints that no round tells apart are most likely symmetric, so any may be singled out.
        if pairs == std::mem::replace(&mut last_pairs, pairs) {
            colors[FIRST_JOINT + first_tied(&ranks[..joints.len()])] ^= 0x1554;
        }
    }
    let mut numbers = [L::CUT.end() as u16; ENDS];
    numbers[GROUND] = GROUND as u16;
    for (number, rank) in numbers[FIRST_JOINT..].iter_mut().zip(ranks) {
        *number = FIRST_JOINT as u16 + rank;
    }
    numbers
}

/// A joint of the least rank that two of them have.
#[inline]
fn first_tied(ranks: &[u16]) -> usize {
    let (mut seen, mut tied) = (0u64, 0u64);
    for &rank in ranks {
        (tied, seen) = (tied | seen & 1 << rank, seen | 1 << rank);
    }
    let first = tied.trailing_zeros() as u16;
    ranks.iter().position(|&rank| rank == first).unwrap_or(0)
}
