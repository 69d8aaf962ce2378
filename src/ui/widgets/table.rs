//! A table of any length: paged, sortable and searchable. Only the rows on show are built.

use crate::game::name;
use crate::order::sorted;
use crate::ui::prelude::*;

const PAGE: usize = 30;
/// A shorter table is quicker to scan than to search.
const SEARCH_FROM: usize = 20;

#[derive(PartialEq, PartialOrd)]
pub enum SortKey {
    Number(f64),
    Text(String),
}

impl SortKey {
    pub fn count(count: usize) -> Self {
        Self::Number(count as f64)
    }
}

/// Kept by the screen when its table is built anew after each change.
#[derive(Clone, Copy)]
pub struct TableState {
    page: Var<usize>,
    /// The column, and whether it descends.
    order: Var<Option<(usize, bool)>>,
    search: Var<String>,
}

impl TableState {
    pub fn new() -> Self {
        Self { page: Var::new(0), order: Var::new(None), search: Var::new(String::new()) }
    }
}

type Cells = dyn Fn(usize) -> (&'static str, Vec<Html>);

pub struct DataTable {
    caption: Phrase,
    /// A heading and a class: `figure` aligns right, `long` lets one wrap, and `controls` cannot be sorted.
    columns: Vec<(Phrase, &'static str)>,
    rows: usize,
    /// A row's class and cells.
    cells: Box<Cells>,
    /// By row and column.
    key: Option<Box<dyn Fn(usize, usize) -> SortKey>>,
    /// The column whose text a search looks in.
    searched: Option<usize>,
}

impl DataTable {
    pub fn new(
        caption: Phrase,
        columns: &[(Phrase, &'static str)],
        rows: usize,
        cells: impl Fn(usize) -> (&'static str, Vec<Html>) + 'static,
    ) -> Self {
        Self { caption, columns: columns.to_vec(), rows, cells: Box::new(cells), key: None, searched: None }
    }

    pub fn sortable(self, searched: Option<usize>, key: impl Fn(usize, usize) -> SortKey + 'static) -> Self {
        Self { key: Some(Box::new(key)), searched, ..self }
    }

    pub fn view(self) -> Html {
        self.view_in(TableState::new())
    }

    #[inline(never)]
    pub fn view_in(self, state: TableState) -> Html {
        let search = self.searched.filter(|_| self.rows >= SEARCH_FROM || !state.search.peek().is_empty());
        let search = search.map(|_| TextField::new(t::SEARCH, state.search).class("field search").view());
        let table = Rc::new(self);
        let rows = live(move || {
            let (table, rows) = (table.clone(), table.rows_in_order(state));
            live(move || {
                // On paper there is no next page.
                let size = if app().printing.get() { rows.len().max(1) } else { PAGE };
                let page = state.page.get().min(rows.len().saturating_sub(1) / size);
                let shown = &rows[page * size..rows.len().min((page + 1) * size)];
                let empty = rows.is_empty().then(|| line("muted", t::NO_MATCH));
                group(vec![
                    table.grid(shown, state),
                    maybe(empty),
                    pager(page, size, rows.len(), move |page| state.page.set(page)),
                ])
            })
        });
        block("data-table", vec![maybe(search), rows])
    }

    fn rows_in_order(&self, state: TableState) -> Vec<usize> {
        let mut rows: Vec<usize> = (0..self.rows).collect();
        let Some(key) = &self.key else { return rows };
        let wanted = name::key(&state.search.read());
        if let Some(column) = self.searched.filter(|_| !wanted.is_empty()) {
            rows.retain(
                |&row| matches!(key(row, column), SortKey::Text(text) if name::key(&text).contains(&wanted)),
            );
        }
        let Some((column, descending)) = state.order.get() else { return rows };
        let folded = |&row: &usize| match key(row, column) {
            SortKey::Text(text) => SortKey::Text(name::key(&text)),
            number => number,
        };
        let keys: Vec<SortKey> = rows.iter().map(folded).collect();
        let compare = |a: usize, b: usize| keys[a].partial_cmp(&keys[b]).unwrap_or(std::cmp::Ordering::Equal);
        sorted(rows.len(), &|a, b| if descending { compare(b, a) } else { compare(a, b) })
            .into_iter()
            .map(|at| rows[at])
            .collect()
    }

    fn grid(&self, shown: &[usize], state: TableState) -> Html {
        let order = *state.order.peek();
        let head = |(column, &(label, class)): (usize, &(Phrase, &'static str))| {
            let descending = order.filter(|(sorted, _)| *sorted == column).map(|(_, descending)| descending);
            let direction = if descending == Some(true) { "descending" } else { "ascending" };
            let sort = move || {
                state.order.set(Some((column, descending == Some(false))));
                state.page.set(0);
            };
            let sortable = self.key.is_some() && !class.starts_with("controls");
            let label = if sortable {
                Button::new(label, sort).class("sort").repeating().view()
            } else {
                span("", label)
            };
            element("th")
                .class(class)
                .attr("scope", "col")
                .attr_if(descending.is_some(), "aria-sort", direction)
                .holding(label)
        };
        let row = |&index: &usize| {
            let (class, cells) = (self.cells)(index);
            let cells = cells
                .into_iter()
                .zip(&self.columns)
                .map(|(content, (_, class))| element("td").class(class).holding(content));
            element("tr").class(class).children(cells.collect())
        };
        let head = element("tr").children(self.columns.iter().enumerate().map(head).collect());
        let parts =
            vec![element("thead").holding(head), element("tbody").children(shown.iter().map(row).collect())];
        element("table").attr("aria-label", self.caption.get()).children(parts)
    }
}

/// Nothing if one page holds all. It wraps around, so that its buttons keep the focus.
pub fn pager(page: usize, size: usize, count: usize, turn_to: impl Fn(usize) + 'static) -> Html {
    pager_shared(page, size, count, Rc::new(turn_to))
}

fn pager_shared(page: usize, size: usize, count: usize, turn_to: Rc<dyn Handler<usize>>) -> Html {
    let pages = count.div_ceil(size);
    if pages < 2 {
        return nothing();
    }
    let step = |label: &str, name: Phrase, target: usize| {
        let turn_to = turn_to.clone();
        Button::new(label, move || turn_to.handle(target % pages)).named(name).repeating().view()
    };
    let range = t::ROWS_SHOWN.with(&[&(page * size + 1), &count.min((page + 1) * size), &count]);
    block(
        "pager",
        vec![
            step("‹", t::PREVIOUS_PAGE, page + pages - 1),
            span("muted", range),
            step("›", t::NEXT_PAGE, page + 1),
        ],
    )
}
