//! The benchmark's baseline: a Leptos page that only echoes a field.

use leptos::prelude::*;

fn main() {
    mount_to_body(|| {
        let typed = RwSignal::new(String::new());
        view! {
            <input on:input=move |event| typed.set(event_target_value(&event)) />
            <output>{typed}</output>
        }
    });
}
