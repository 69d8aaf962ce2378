//! How a file is read: its encoding, or which of its sheets.

use std::sync::Arc;

use engine::workbook::Sheet;
use leptos::prelude::*;
use wording::t;

use crate::components::basics::binding::Binding;
use crate::components::basics::select::Select;
use crate::state::Encoding;

#[component]
pub fn EncodingSelect(value: Binding<Encoding>) -> impl IntoView {
    let name = |encoding| match encoding {
        Encoding::Utf8 => t!("encoding-utf8"),
        Encoding::Gb18030 => t!("encoding-gb18030"),
        Encoding::Western => t!("encoding-western"),
        Encoding::Big5 => t!("encoding-big5"),
        Encoding::Japanese => t!("encoding-japanese"),
        Encoding::Cyrillic => t!("encoding-cyrillic"),
    };
    let options = Encoding::ALL.map(|encoding| (encoding, name(encoding))).to_vec();
    view! { <Select label=t!("encoding") options value /> }
}

/// There is no choice if there is only one. `value` is a place among `sheets`.
#[component]
pub fn SheetSelect(sheets: Arc<[Sheet]>, value: Binding<usize>) -> impl IntoView {
    let options = sheets.iter().map(|sheet| sheet.name.clone()).enumerate().collect();
    let select = (sheets.len() > 1).then(|| view! { <Select label=t!("sheet") options value /> });
    let hidden_rows = move || {
        sheets[value.get()].hides_rows.then(|| view! { <p class="advice">{t!("hidden-rows-are-read")}</p> })
    };
    (select, hidden_rows)
}
