use leptos::prelude::*;
use wording::t;

use crate::phone::use_phone;

/// For a player who cannot follow the wall's link, which otherwise sets the round.
#[component]
pub fn RoundPicker() -> impl IntoView {
    let phone = use_phone();
    view! {
        <div class="round muted">
            <span>{t!("phone-wrong-round")}</span>
            <button
                aria-label=t!("phone-round-down")
                disabled=move || phone.round() == 1
                on:click=move |_| phone.step_round(-1)
            >
                "−"
            </button>
            <button aria-label=t!("phone-round-up") on:click=move |_| phone.step_round(1)>
                "+"
            </button>
        </div>
    }
}
