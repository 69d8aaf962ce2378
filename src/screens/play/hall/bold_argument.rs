//! A sentence of which one part stands out, wherever its language puts that part.

use leptos::prelude::*;

/// Stands for the part while the sentence is worded.
const GAP: &str = "\u{FFFC}";

/// `word` gives the sentence around its argument.
pub fn with_bold_argument(part: String, word: impl FnOnce(&str) -> String) -> AnyView {
    let sentence = word(GAP);
    let (before, after) = sentence.split_once(GAP).unwrap_or((&sentence, ""));
    view! {
        {before.to_owned()}
        <strong>{part}</strong>
        {after.to_owned()}
    }
    .into_any()
}
