//! The camera, which stays on from one round to the next and through a paste.

use std::rc::Rc;

use leptos::prelude::*;

use crate::platform::camera::{Camera, CameraError};

#[derive(Clone, Copy)]
pub struct Scanning {
    is_on: RwSignal<bool>,
    /// `None` for the usual one.
    device: RwSignal<Option<String>>,
    camera: StoredValue<Option<Rc<Camera>>, LocalStorage>,
    pub hides_picture: RwSignal<bool>,
}

pub fn use_scanning() -> Scanning {
    expect_context()
}

impl Scanning {
    pub(super) fn new() -> Self {
        Self {
            is_on: RwSignal::default(),
            device: RwSignal::default(),
            camera: StoredValue::new_local(None),
            hides_picture: RwSignal::default(),
        }
    }

    pub fn is_on(self) -> bool {
        self.is_on.get()
    }

    pub fn turn(self, on: bool) {
        self.let_go();
        self.is_on.set(on);
    }

    pub fn device(self) -> Option<String> {
        self.device.get()
    }

    pub fn choose(self, device: Option<String>) {
        self.let_go();
        self.device.set(device);
    }

    /// The camera goes off once nothing reads from it.
    pub fn let_go(self) {
        self.camera.set_value(None);
    }

    /// The camera that is on already, or else the chosen one.
    pub async fn camera(self) -> Result<Rc<Camera>, CameraError> {
        if let Some(camera) = self.camera.get_value() {
            return Ok(camera);
        }
        let camera = Rc::new(Camera::open(self.device.get_untracked()).await?);
        self.camera.set_value(Some(camera.clone()));
        Ok(camera)
    }
}
