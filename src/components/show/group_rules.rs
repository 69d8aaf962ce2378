//! Which groups play by which rule.

use engine::present::{TreatmentLine, treatment_lines};
use leptos::prelude::*;
use wording::t;

use crate::state::OpenGame;

#[component]
pub fn GroupRules(game: OpenGame) -> impl IntoView {
    let lines = game.memo(treatment_lines);
    let line = move |line: TreatmentLine| {
        let groups = if lines.read().len() == 1 { t!("each-group") } else { wording::groups_of(&line) };
        view! {
            <li>
                <strong>{groups}</strong>
                " · "
                {wording::treatment(&line.rules)}
            </li>
        }
    };
    view! { <ul class="group-rules">{move || lines.get().into_iter().map(line).collect_view()}</ul> }
}
