//! The program's one sort. Each use of the standard one would add its own copy to the download.

use std::cmp::Ordering;

/// The indices below `count`, ordered by `compare`. Equal items keep their order.
pub fn sorted(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order: Vec<usize> = (0..count).collect();
    order.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    order
}
