//! Files out.

use gloo_file::{Blob, ObjectUrl};
use gloo_timers::callback::Timeout;
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{BlobPropertyBag, HtmlAnchorElement};

pub fn download_text(name: &str, media_type: &str, text: &str) {
    // As bytes, since a string would lose its byte-order mark on the way to JavaScript.
    download(name, Blob::new_with_options(text.as_bytes(), Some(media_type)));
}

/// One file of these pieces, which the browser does not copy.
pub fn joined(pieces: &[Blob], media_type: &str) -> Blob {
    let pieces: js_sys::Array = pieces.iter().map(AsRef::<web_sys::Blob>::as_ref).collect();
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    web_sys::Blob::new_with_blob_sequence_and_options(&pieces, &options).expect("blobs make a blob").into()
}

/// Hands a file to the browser, which does not say whether it was saved.
pub fn download(name: &str, content: Blob) {
    let url = ObjectUrl::from(content);
    let link: HtmlAnchorElement = document().create_element("a").expect("a is a tag").unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    Timeout::new(60_000, move || drop(url)).forget();
}
