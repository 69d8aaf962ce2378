//! Reaches the parts in parts.json: code and pages that are loaded only when needed.
//!
//! The page has a `<template id="part-NAME">` for each. On a site it holds the part's address, and
//! in the single file the part itself. shell/worker.js is the other end of a [`Worker`].

use std::cell::RefCell;
use std::collections::VecDeque;
use std::marker::PhantomData;
use std::rc::Rc;

use futures::channel::oneshot;
use gloo_events::{EventListener, EventListenerOptions};
use js_sys::{Array, Uint8Array};
use leptos::prelude::document;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, MessageEvent, Url};

/// Why a worker gave no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PartError {
    /// There is neither a network nor an offline copy, or the site has moved on to a newer version.
    #[error("a part of the app could not be loaded")]
    NotLoaded,
    /// It panicked or ran out of memory. Another can be started.
    #[error("a part of the app stopped")]
    Stopped,
}

/// The absolute address of a part, which in the single file is a `blob:` one that only this browser can
/// open. `None` if this build has no such part, as under `trunk serve`.
pub fn page_address(name: &str) -> Option<String> {
    let tag = document().get_element_by_id(&format!("part-{name}"))?;
    if !tag.has_attribute("data-address") {
        let options = BlobPropertyBag::new();
        options.set_type(&tag.get_attribute("data-type")?);
        let text = Array::of1(&tag.get_attribute("data-text")?.into());
        let blob = Blob::new_with_str_sequence_and_options(&text, &options).ok()?;
        tag.set_attribute("data-address", &Url::create_object_url_with_blob(&blob).ok()?).ok()?;
    }
    let address = Url::new_with_base(&tag.get_attribute("data-address")?, &document().url().ok()?);
    Some(address.ok()?.href())
}

/// Those who wait for a message, in the order in which they asked. `None` once the worker has failed.
type Waiting = Rc<RefCell<Option<VecDeque<oneshot::Sender<JsValue>>>>>;

/// A running worker part, which answers requests one at a time. Dropping it ends the worker.
///
/// gloo-worker would not tell of a failed load or a panic, and so leave the caller waiting for ever.
pub struct Worker<Request, Reply> {
    worker: web_sys::Worker,
    waiting: Waiting,
    _listeners: [EventListener; 2],
    _messages: PhantomData<fn(Request) -> Reply>,
}

impl<Request: Serialize, Reply: DeserializeOwned> Worker<Request, Reply> {
    /// Loads the part of this name, and waits until it can answer.
    pub async fn start(name: &str) -> Result<Self, PartError> {
        let address = page_address(name).ok_or(PartError::NotLoaded)?;
        let worker = web_sys::Worker::new(&address).map_err(|_| PartError::NotLoaded)?;
        let waiting = Rc::new(RefCell::new(Some(VecDeque::new())));
        let _listeners = listen(&worker, &waiting);
        let started = Self { worker, waiting, _listeners, _messages: PhantomData };
        started.next_message().await.ok_or(PartError::NotLoaded)?;
        Ok(started)
    }

    /// What the part's `answer` function makes of the request.
    pub async fn ask(&self, request: &Request) -> Result<Reply, PartError> {
        let bytes = Uint8Array::from(&postcard::to_stdvec(request).map_err(|_| PartError::Stopped)?[..]);
        self.worker
            .post_message_with_transfer(&bytes, &Array::of1(&bytes.buffer()))
            .map_err(|_| PartError::Stopped)?;
        let reply = self.next_message().await.ok_or(PartError::Stopped)?;
        postcard::from_bytes(&Uint8Array::new(&reply).to_vec()).map_err(|_| PartError::Stopped)
    }

    async fn next_message(&self) -> Option<JsValue> {
        let (sender, receiver) = oneshot::channel();
        self.waiting.borrow_mut().as_mut()?.push_back(sender);
        receiver.await.ok()
    }
}

impl<Request, Reply> Drop for Worker<Request, Reply> {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

fn listen(worker: &web_sys::Worker, waiting: &Waiting) -> [EventListener; 2] {
    ["message", "error"].map(|kind| {
        let waiting = Rc::clone(waiting);
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(worker, kind, options, move |event| {
            // Otherwise the worker's error would also reach the page's own handler.
            event.prevent_default();
            let message = event.dyn_ref::<MessageEvent>().map(MessageEvent::data);
            let Some(message) = message.filter(JsValue::is_truthy) else {
                waiting.take();
                return;
            };
            let asker = waiting.borrow_mut().as_mut().and_then(VecDeque::pop_front);
            // The asker may have stopped waiting.
            let _ = asker.map(|asker| asker.send(message));
        })
    })
}
