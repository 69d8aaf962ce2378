//! How the text is being read: its layout, its header and each column's role, all changeable.

use super::cancel_button;
use super::source::is_long;
use crate::tables::{Layout, Reading, Role, Table, TableError};
use crate::ui::prelude::*;

const COLUMNS_A_PAGE: usize = 8;

type Propose = dyn Fn(&Table) -> Vec<Role>;
type Plan = dyn Fn(&Table, &[Role]) -> Html;

/// A text under preview, read again whenever the host changes how.
#[derive(Clone, Copy)]
pub struct Reader {
    reading: Var<Reading>,
    /// `None` while it is being read.
    table: Var<Option<Result<Rc<Table>, TableError>>>,
    pub roles: Var<Vec<Role>>,
    slow: bool,
}

impl Reader {
    /// `numbers_each` is tracked, and `propose` runs once for each reading of the text.
    pub fn new(text: &Rc<str>, numbers_each: Rc<dyn Callback<usize>>, propose: Rc<Propose>) -> (Self, Html) {
        let reader = Self {
            reading: Var::new(Reading::default()),
            table: Var::new(None),
            roles: Var::new(Vec::new()),
            slow: is_long(text),
        };
        let (text, each) = (text.clone(), numbers_each.clone());
        let key = move || {
            let Reading { layout, has_header } = reader.reading.get();
            format!(
                "{} {} {}",
                each.run(),
                layout.map_or(9, |layout| layout as u8),
                has_header.map_or(9, u8::from)
            )
        };
        let worker = keyed(key, move || {
            reader.table.set(None);
            let (text, propose, each, reading) =
                (text.clone(), propose.clone(), numbers_each.run(), reader.reading.get());
            spawn_local(async move {
                if reader.slow {
                    page::after_paint().await;
                }
                if reader.table.is_gone() {
                    return;
                }
                let table = Table::read(&text, reading, each);
                reader.roles.set(table.as_ref().map(|table| propose(table)).unwrap_or_default());
                reader.table.set(Some(table.map(Rc::new)));
            });
            nothing()
        });
        (reader, group(vec![worker, live(move || reader.controls())]))
    }

    /// Shows what `plan` makes of the table. `watch` reads the other signals that the plan depends on.
    pub fn findings(self, watch: Box<dyn Callback>, plan: Rc<Plan>) -> Html {
        live(move || {
            watch.run();
            let (roles, plan) = (self.roles.read(), plan.clone());
            match self.table.get() {
                None => working(),
                Some(Ok(table)) => deferred(self.slow, move || plan(&table, &roles)),
                Some(Err(TableError::AmbiguousCommas)) => {
                    self.refusal(t::table_error(TableError::AmbiguousCommas), true)
                }
                Some(Err(error)) => self.refusal(t::table_error(error), false),
            }
        })
    }

    /// Says why there is nothing to import, and where commas may be to blame, asks about them.
    pub fn refusal(self, message: String, ask_about_commas: bool) -> Html {
        let layout = self.table.peek().as_ref().as_ref().and_then(|table| Some(table.as_ref().ok()?.layout));
        let choice = |label: Phrase, layout: Layout| {
            button(label, move || self.reading.set(Reading { layout: Some(layout), has_header: None }))
        };
        let answers = match layout {
            None if ask_about_commas => vec![
                choice(t::COMMAS_PART_COLUMNS, Layout::Commas),
                choice(t::COMMAS_ARE_DECIMAL, Layout::Lines),
            ],
            Some(Layout::Commas) if ask_about_commas => vec![choice(t::COMMAS_ARE_DECIMAL, Layout::Lines)],
            _ => Vec::new(),
        };
        group(vec![alert(message), actions(vec![group(answers), cancel_button()])])
    }

    fn controls(self) -> Html {
        let table = match self.table.get() {
            None => return nothing(),
            Some(table) => table.ok(),
        };
        let mut layouts = t::all(&[
            t::LAYOUT_TABS,
            t::LAYOUT_SEMICOLONS,
            t::LAYOUT_COMMAS,
            t::LAYOUT_LINES,
            t::LAYOUT_CHAT,
        ]);
        let chosen = table.as_ref().map(|table| table.layout).or(self.reading.peek().layout);
        layouts.extend(chosen.is_none().then(|| t::LAYOUT_UNKNOWN.into()));
        let layout = select(
            t::LAYOUT,
            layouts,
            chosen.map_or(Layout::ALL.len(), |layout| layout as usize),
            move |index| {
                self.reading.set(Reading { layout: Layout::ALL.get(index).copied(), has_header: None });
            },
        );
        let Some(table) = table else { return layout };
        let header = checkbox(t::HAS_HEADER, table.header_row().is_some(), move |on| {
            self.reading.update(|reading| reading.has_header = Some(on))
        });
        let header_note = table
            .header_row()
            .filter(|&row| row > 1)
            .map(|row| line("muted", t::HEADER_IN_ROW.with(&[&row])));

        // The columns in use come first, since a form's export has many others.
        let roles = self.roles.peek();
        let mut order = crate::order::sorted(roles.len(), &|a, b| {
            (roles[a] == Role::Unused).cmp(&(roles[b] == Role::Unused))
        });
        order.retain(|&column| !table.columns[column].is_empty());
        let page = Var::new(0);
        let columns = live(move || {
            let shown = order.iter().skip(page.get() * COLUMNS_A_PAGE).take(COLUMNS_A_PAGE);
            let selects = shown.map(|&column| self.role_select(&table, column)).collect();
            group(vec![
                group(selects),
                pager(page.get(), COLUMNS_A_PAGE, order.len(), move |next| page.set(next)),
            ])
        });
        group(vec![heading(t::COLUMNS), block("columns", vec![columns]), layout, header, maybe(header_note)])
    }

    fn role_select(self, table: &Table, column: usize) -> Html {
        let heading = match table.shown_heading(column) {
            heading if heading.is_empty() => t::COLUMN_NUMBER.with(&[&table.column_number(column)]),
            heading => heading,
        };
        let names = t::all(&[t::ROLE_UNUSED, t::NAME, t::ID, t::NUMBER, t::ROLE_TIME, t::ROUND]);
        let chosen = self.roles.peek().get(column).map_or(0, |&role| role as usize);
        select(t::COLUMN_LABEL.with(&[&heading, &table.columns[column].valid]), names, chosen, move |index| {
            self.roles.update(|roles| roles[column] = Role::ALL[index]);
        })
    }
}
