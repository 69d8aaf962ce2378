//! A camera's picture, frame by frame. No frame is kept.

use engine::ticket::Frame;
use futures::channel::oneshot;
use js_sys::{Array, Object, Reflect};
use leptos::prelude::{document, window};
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;
use web_sys::{
    CanvasRenderingContext2d, DomException, HtmlCanvasElement, HtmlVideoElement, MediaDeviceInfo,
    MediaDeviceKind, MediaDevices, MediaStream, MediaStreamConstraints, MediaStreamTrack,
    MediaTrackConstraints,
};

/// Asked for, not required. It reads a ticket from half as far again as 720 lines do.
const BEST_SIZE: (u32, u32) = (1920, 1080);

/// Why there is no picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CameraError {
    /// Browsers give no camera to a page that came over plain HTTP from another computer.
    Insecure,
    Refused,
    Missing,
    /// Another program has it, or the system will not start it.
    Busy,
    Unplugged,
}

/// One of the computer's cameras.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Device {
    pub id: String,
    pub label: String,
}

/// A camera that is on. Dropping it turns it off.
pub struct Camera {
    stream: MediaStream,
    canvas: HtmlCanvasElement,
}

impl Camera {
    /// Turns on this camera, or else the usual one.
    pub async fn open(device: Option<String>) -> Result<Self, CameraError> {
        let asked = media_devices()?.get_user_media_with_constraints(&constraints(device)).map_err(cause)?;
        // The host may leave the screen before answering the browser's question. A task of its own still
        // gets the camera then, and drops it.
        let (sender, receiver) = oneshot::channel();
        spawn_local(async move {
            let canvas = document().create_element("canvas").unwrap_throw().unchecked_into();
            _ = sender.send(asked.await.map(|stream| Self { stream: stream.unchecked_into(), canvas }));
        });
        receiver.await.map_err(|_| CameraError::Busy)?.map_err(cause)
    }

    pub async fn play_in(&self, video: &HtmlVideoElement) -> Result<(), CameraError> {
        video.set_muted(true);
        video.set_src_object(Some(&self.stream));
        video.play().map_err(cause)?.await.map(drop).map_err(cause)
    }

    /// The ID of the device in use.
    pub fn device(&self) -> Option<String> {
        self.tracks().next()?.get_settings().get_device_id()
    }

    /// The picture in the `video` that plays it, unmirrored. `None` until there is one.
    pub fn frame(&self, video: &HtmlVideoElement) -> Result<Option<Frame>, CameraError> {
        if self.stream.active() { Ok(self.grab(video)) } else { Err(CameraError::Unplugged) }
    }

    fn grab(&self, video: &HtmlVideoElement) -> Option<Frame> {
        let width = video.video_width();
        let height = video.video_height();
        if (self.canvas.width(), self.canvas.height()) != (width, height) {
            self.canvas.set_width(width);
            self.canvas.set_height(height);
        }
        let options = Object::new();
        Reflect::set(&options, &"willReadFrequently".into(), &true.into()).ok()?;
        let pen: CanvasRenderingContext2d =
            self.canvas.get_context_with_context_options("2d", &options).ok()??.unchecked_into();
        pen.draw_image_with_html_video_element(video, 0.0, 0.0).ok()?;
        let pixels = pen.get_image_data(0.0, 0.0, width.into(), height.into()).ok()?;
        Some(Frame { width, height, rgba: pixels.data().0 })
    }

    fn tracks(&self) -> impl Iterator<Item = MediaStreamTrack> {
        self.stream.get_tracks().into_iter().map(JsCast::unchecked_into)
    }
}

impl Drop for Camera {
    fn drop(&mut self) {
        self.tracks().for_each(|track| track.stop());
    }
}

/// The cameras to choose among. Browsers name them only once one was allowed.
pub async fn devices() -> Vec<Device> {
    let Some(listing) = media_devices().ok().and_then(|devices| devices.enumerate_devices().ok()) else {
        return Vec::new();
    };
    let listed = listing.await.map(|list| Array::from(&list)).unwrap_or_default();
    (listed.into_iter().map(MediaDeviceInfo::unchecked_from_js))
        .filter(|info| info.kind() == MediaDeviceKind::Videoinput && !info.device_id().is_empty())
        .map(|info| Device { id: info.device_id(), label: info.label() })
        .collect()
}

fn media_devices() -> Result<MediaDevices, CameraError> {
    let devices = window().navigator().media_devices().ok().filter(|devices| !devices.is_undefined());
    devices.ok_or(if window().is_secure_context() { CameraError::Missing } else { CameraError::Insecure })
}

fn constraints(device: Option<String>) -> MediaStreamConstraints {
    let video = MediaTrackConstraints::new();
    let constraints = MediaStreamConstraints::new();
    video.set_width(&BEST_SIZE.0.into());
    video.set_height(&BEST_SIZE.1.into());
    if let Some(device) = device {
        // Chrome overrules a mere preference with its own.
        let exactly = Object::new();
        _ = Reflect::set(&exactly, &"exact".into(), &device.into());
        video.set_device_id(&exactly);
    }
    constraints.set_video(&video);
    constraints
}

fn cause(error: JsValue) -> CameraError {
    match error.unchecked_into::<DomException>().name().as_str() {
        "NotAllowedError" | "SecurityError" => CameraError::Refused,
        "NotFoundError" | "OverconstrainedError" | "NotSupportedError" => CameraError::Missing,
        _ => CameraError::Busy,
    }
}
