//! Sorts that are small to compile. Each instance of the standard library's takes some 10 kB of code.

use std::cmp::Ordering;
use std::mem::replace;

use smallvec::SmallVec;

/// The standard library, too, sorts up to this many items by insertion.
const SHORT: usize = 20;

/// Sorts a list of any length, and items that tie keep their places. A long list is sorted through
/// its indices, which is slower than [`slice::sort_by`].
#[inline]
pub(crate) fn sort_by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    if items.len() <= SHORT {
        return insertion_sort_by(items, |a, b| compare(a, b).is_lt());
    }
    let order = sorted_indices(items.len(), &|a, b| compare(&items[a], &items[b]));
    permute(order, &mut |a, b| items.swap(a, b));
}

fn sorted_indices(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order: Vec<usize> = (0..len).collect();
    order.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    order
}

/// Brings the item at `order[at]` to each `at`, one cycle at a time.
fn permute(mut order: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..order.len() {
        let mut at = start;
        while order[at] != start {
            let from = replace(&mut order[at], at);
            swap(at, from);
            at = from;
        }
        order[at] = at;
    }
}

/// Sorts a list that is short or nearly sorted.
#[inline]
pub(crate) fn insertion_sort<T: Ord>(items: &mut [T]) {
    insertion_sort_by(items, T::lt);
}

/// The same by any order. Items that tie keep their places.
#[inline]
pub(crate) fn insertion_sort_by<T>(items: &mut [T], is_less: impl Fn(&T, &T) -> bool) {
    for mut at in 1..items.len() {
        while at > 0 && is_less(&items[at], &items[at - 1]) {
            items.swap(at, at - 1);
            at -= 1;
        }
    }
}

/// Sorts a short list by keys that are costly to find. Items that tie keep their places.
#[inline]
pub(crate) fn sort_by_cached_key<T: Copy>(items: &mut [T], key: impl Fn(&T) -> i32) {
    if items.len() > 1 {
        let mut keyed: SmallVec<[(i32, T); 32]> = items.iter().map(|it| (key(it), *it)).collect();
        insertion_sort_by(&mut keyed, |a, b| a.0 < b.0);
        items
            .iter_mut()
            .zip(keyed)
            .for_each(|(item, (_, sorted))| *item = sorted);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hash::mix;

    #[test]
    fn lists_of_any_length_are_sorted_as_the_standard_library_does() {
        for len in 0..200 {
            let mut items: Vec<_> = (0..len).map(|at| (mix(len, at) % 37, at)).collect();
            let mut expected = items.clone();
            expected.sort_unstable();
            sort_by(&mut items, |a, b| a.0.cmp(&b.0));
            assert_eq!(items, expected);
        }
    }
}
