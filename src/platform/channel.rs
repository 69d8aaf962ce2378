//! Messages between this app's windows, which get through even when storage does not.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use engine::sync::Message;
use gloo_events::EventListener;
use js_sys::{Array, Reflect};
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{BroadcastChannel, Event, MessageChannel, MessageEvent, MessagePort, Window};

use super::{page, storage};

/// A broadcast reaches every window. A browser that blocks storage may block that too, so a
/// projector window then also hands a port to the window that opened it.
pub struct Channel {
    broadcast: Option<BroadcastChannel>,
    /// The host's end of that port.
    projector: RefCell<Option<MessagePort>>,
    /// The projector's end.
    host: RefCell<Option<EventListener>>,
    has_heard_by_port: Cell<bool>,
    receive: Box<dyn Fn(Message)>,
}

impl Channel {
    /// Listens for as long as the page is open.
    pub fn open(receive: impl Fn(Message) + 'static) -> Rc<Self> {
        let channel = Rc::new(Self {
            broadcast: BroadcastChannel::new("golden-dot:windows").ok(),
            projector: RefCell::default(),
            host: RefCell::default(),
            has_heard_by_port: Cell::new(false),
            receive: Box::new(receive),
        });
        if let Some(broadcast) = &channel.broadcast {
            let channel = channel.clone();
            let hear = move |event: &Event| {
                if !channel.has_heard_by_port.get() {
                    channel.deliver(event);
                }
            };
            EventListener::new(broadcast, "message", hear).forget();
        }
        let own = channel.clone();
        page::listen("message", move |event: &MessageEvent| {
            if is_from_own_projector(event) {
                own.projector.replace(event.ports().get(0).dyn_into().ok());
                own.deliver(event);
            }
        });
        channel
    }

    pub fn send(self: &Rc<Self>, message: &Message) {
        let text = JsValue::from(message.to_text());
        _ = self.broadcast.as_ref().map(|broadcast| broadcast.post_message(&text));
        _ = self.projector.borrow().as_ref().map(|port| port.post_message(&text));
        if page::is_projector() && (storage::is_blocked() || self.broadcast.is_none()) {
            self.send_to_opener(&text);
        }
    }

    fn send_to_opener(self: &Rc<Self>, text: &JsValue) -> Option<()> {
        // Checking the type of a window throws where the origin is opaque.
        let opener: Window = window().opener().ok().filter(JsValue::is_object)?.unchecked_into();
        let ends = MessageChannel::new().ok()?;
        let channel = self.clone();
        self.host.replace(Some(EventListener::new(&ends.port1(), "message", move |event| {
            channel.has_heard_by_port.set(true);
            channel.deliver(event);
        })));
        ends.port1().start();
        // A file or a sandboxed page has no origin to name.
        let origin = if window().origin() == "null" { "*" } else { "/" };
        opener.post_message_with_transfer(text, origin, &Array::of1(&ends.port2())).ok()
    }

    fn deliver(&self, event: &Event) {
        let text = event.dyn_ref::<MessageEvent>().and_then(|event| event.data().as_string());
        if let Some(message) = text.as_deref().and_then(Message::parse) {
            (self.receive)(message);
        }
    }
}

fn is_from_own_projector(event: &MessageEvent) -> bool {
    let opener = event.source().and_then(|source| Reflect::get(&source, &"opener".into()).ok());
    event.origin() == window().origin() && opener.is_some_and(|opener| opener == JsValue::from(window()))
}
