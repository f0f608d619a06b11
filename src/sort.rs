//! Sorts that take little code. Each use of a standard sort adds 5 to 30 KB to the library.

use std::cmp::Ordering;

/// As `sort_by_key`, which is stable too, but by binary insertion: for lists such as the moves of one position.
pub(crate) fn sort_short_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    for next in 1..items.len() {
        let own = key(&items[next]);
        if key(&items[next - 1]) > own {
            let place = items[..next - 1].partition_point(|item| key(item) <= own);
            (place..next).rev().for_each(|index| items.swap(index, index + 1));
        }
    }
}

/// As `sort_unstable_by`, for a list that may be long, but whose sorting is a small part of the work.
pub(crate) fn heapsort_by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    // The first steps build the heap, and each of the others moves its greatest item to the end.
    for step in (0..items.len() + items.len() / 2).rev() {
        let (mut parent, end) = (step.saturating_sub(items.len()), step.min(items.len()));
        if step < items.len() {
            items.swap(0, step);
        }
        while 2 * parent + 1 < end {
            let left = 2 * parent + 1;
            let child = left + usize::from(left + 1 < end && compare(&items[left], &items[left + 1]).is_lt());
            if compare(&items[parent], &items[child]).is_ge() {
                break;
            }
            items.swap(parent, child);
            parent = child;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_order_as_the_standard_sort_does() {
        let mut random = fastrand::Rng::with_seed(1);
        for length in 0..100 {
            let mut items: Vec<(u8, usize)> = (0..length).map(|index| (random.u8(..8), index)).collect();
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0);
            sort_short_by_key(&mut items, |item| item.0);
            assert_eq!(items, expected);
            random.shuffle(&mut items);
            heapsort_by(&mut items, Ord::cmp);
            assert_eq!(items, expected);
        }
    }
}
