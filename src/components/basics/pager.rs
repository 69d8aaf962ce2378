//! A long list, a page at a time.

use std::ops::Range;

use leptos::prelude::*;
use wording::t;

use super::flow::When;
use crate::state::use_printing;

/// Which page of a list is on show. On paper there is only one.
#[derive(Clone, Copy)]
pub struct Pages {
    /// From 0. It may lie past the end of a list that has shrunk.
    wanted: RwSignal<usize>,
    size: Signal<usize>,
    count: Memo<usize>,
}

impl Pages {
    pub fn new(size: usize, count: impl Fn() -> usize + Send + Sync + 'static) -> Self {
        let count = Memo::new(move |_| count());
        let printing = use_printing();
        let size = Signal::derive(move || if printing.is_under_way() { count.get().max(1) } else { size });
        Self { wanted: RwSignal::new(0), size, count }
    }

    /// The places in the list that are on show.
    pub fn shown(self) -> Range<usize> {
        let first = self.page() * self.size.get();
        first..self.count.get().min(first + self.size.get())
    }

    pub fn has_several(self) -> bool {
        self.page_count() > 1
    }

    /// Shows the page that has this place in the list.
    pub fn turn_to(self, place: usize) {
        self.wanted.set(place / self.size.get_untracked());
    }

    fn page_count(self) -> usize {
        self.count.get().div_ceil(self.size.get()).max(1)
    }

    fn page(self) -> usize {
        self.wanted.get().min(self.page_count() - 1)
    }

    /// It wraps around, so that neither button is ever disabled under the focus.
    fn step(self, by: isize) {
        self.wanted.set((self.page() as isize + by).rem_euclid(self.page_count() as isize) as usize);
    }
}

/// Nothing while one page holds all.
#[component]
pub fn Pager(pages: Pages) -> impl IntoView {
    let range = move || {
        let shown = pages.shown();
        t!("rows-shown", first = shown.start + 1, last = shown.end, count = pages.count.get())
    };
    view! {
        <When is=move || pages.has_several()>
            <div class="pager">
                <button data-repeats aria-label=t!("previous-page") on:click=move |_| pages.step(-1)>
                    "‹"
                </button>
                <span class="muted">{range}</span>
                <button data-repeats aria-label=t!("next-page") on:click=move |_| pages.step(1)>
                    "›"
                </button>
            </div>
        </When>
    }
}
