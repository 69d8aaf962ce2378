//! Choosing one of a few values.

use leptos::prelude::*;
use web_sys::HtmlSelectElement;

use super::binding::Binding;
use super::fields::Labelled;
use crate::platform::page::unique_id;

/// `options` are the values and their labels. Nothing is selected while the value is none of them.
#[component]
pub fn Select<T>(label: String, options: Vec<(T, String)>, value: Binding<T>) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    let (values, labels): (Vec<T>, Vec<String>) = options.into_iter().unzip();
    let values = StoredValue::new(values);
    let place = Binding::new(
        move || values.read_value().iter().position(|option| *option == value.get()),
        move |place: Option<usize>| _ = place.map(|place| value.set(values.read_value()[place].clone())),
    );
    view! { <SelectByPlace label labels place /> }
}

#[component]
fn SelectByPlace(label: String, labels: Vec<String>, place: Binding<Option<usize>>) -> impl IntoView {
    let id = unique_id();
    let element = NodeRef::<leptos::html::Select>::new();
    let show = move |select: HtmlSelectElement| {
        select.set_selected_index(place.get().map_or(-1, |place| place as i32))
    };
    Effect::new(move || _ = element.get().map(show));
    let change = move |event| {
        let select: HtmlSelectElement = event_target(&event);
        place.set(select.selected_index().try_into().ok());
        // The change may have been refused.
        show(select);
    };
    view! {
        <Labelled id=id.clone() label>
            <select id=id node_ref=element on:change=change>
                {labels.into_iter().map(|label| view! { <option>{label}</option> }).collect_view()}
            </select>
        </Labelled>
    }
}
