//! The calls into shell/python/host.js, and one team's interpreter behind them.

use std::cell::Cell;

use gloo_file::Blob;
use gloo_file::futures::read_as_bytes;
use js_sys::{Array, Promise, Uint8Array};
use tournament::{Fault, File, MAX_BYTES, Reply, Request, UploadError};
use wasm_bindgen::prelude::*;
use web_sys::{DataTransfer, HtmlInputElement};

use crate::platform::page;

/// What importing a program may take beyond a turn, as for reading its weights.
const LOADING_MS: f64 = 5000.0;

#[wasm_bindgen(js_namespace = python)]
extern "C" {
    #[wasm_bindgen(js_name = prepare)]
    fn prepare_with(show_progress: &Closure<dyn Fn(usize, usize)>) -> Promise;
    fn start(team: u32, files: Array) -> Promise;
    fn ask(team: u32, request: &str, milliseconds: f64) -> Promise;
    fn end(team: u32);

    /// A promise of what [`chosen_files`] gives.
    #[wasm_bindgen(js_name = droppedFiles)]
    pub fn dropped_files(dropped: &DataTransfer) -> Promise;
    /// Pairs of a path and a file.
    #[wasm_bindgen(js_name = chosenFiles)]
    pub fn chosen_files(input: &HtmlInputElement) -> Array;
}

/// Whether programs can run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Readiness {
    /// So many bytes of so many have arrived.
    Fetching(usize, usize),
    Ready,
    NoNetwork,
    TooOld,
}

pub async fn prepare(show_progress: impl Fn(usize, usize) + 'static) -> Readiness {
    let show_progress = Closure::new(show_progress);
    let outcome = prepare_with(&show_progress).await;
    // After one file fails, the others go on arriving.
    show_progress.forget();
    match outcome.ok().and_then(|word| word.as_string()).as_deref() {
        Some("ready") => Readiness::Ready,
        Some("no-network") => Readiness::NoNetwork,
        _ => Readiness::TooOld,
    }
}

/// Reads what [`chosen_files`] gives.
pub async fn read_files(pairs: Array) -> Result<Vec<File>, UploadError> {
    let named = |pair: JsValue| {
        let pair = Array::from(&pair);
        Some((pair.get(0).as_string()?, Blob::from(pair.get(1).dyn_into::<web_sys::File>().ok()?)))
    };
    let chosen: Vec<(String, Blob)> = pairs.iter().filter_map(named).collect();
    if chosen.iter().map(|(_, file)| file.size()).sum::<u64>() > MAX_BYTES as u64 {
        return Err(UploadError::TooLarge);
    }
    let mut files = Vec::new();
    for (path, file) in chosen {
        let bytes = read_as_bytes(&file).await.map_err(|_| UploadError::Unreadable(path.clone()))?;
        files.push(File { path, bytes: bytes.into() });
    }
    Ok(files)
}

/// The interpreter could not start, as when the browser is too old or has no memory left.
pub struct NoPython;

/// A team's files, and the interpreter that runs them. That starts when it is needed, and ends with this.
pub struct Program {
    key: u32,
    files: Vec<File>,
    is_running: Cell<bool>,
    /// How many rounds it has heard of. `None` until it is loaded for the game.
    pub heard: Cell<Option<usize>>,
}

impl Program {
    pub fn new(key: u32, files: Vec<File>) -> Self {
        Self { key, files, is_running: Cell::new(false), heard: Cell::new(None) }
    }

    pub fn has_files(&self, files: &[File]) -> bool {
        self.files.iter().map(|file| &file.path).eq(files.iter().map(|file| &file.path))
    }

    pub async fn ask(&self, request: &Request, limit_ms: f64) -> Result<Reply, NoPython> {
        if !self.is_running.get() {
            let pair = |file: &File| Array::of2(&file.path.as_str().into(), &Uint8Array::from(&*file.bytes));
            let started = start(self.key, self.files.iter().map(pair).collect()).await;
            started.ok().filter(JsValue::is_truthy).ok_or(NoPython)?;
            self.is_running.set(true);
        }
        let limit_ms = limit_ms + if matches!(request, Request::Load { .. }) { LOADING_MS } else { 0.0 };
        let asked_at = page::milliseconds();
        let text = ask(self.key, &request.to_json(), limit_ms).await.ok().and_then(|text| text.as_string());
        let reply =
            Reply { milliseconds: page::milliseconds() - asked_at, ..Reply::from_json(text.as_deref()) };
        if reply.is_fatal || reply.fault.is_some_and(Fault::needs_restart) {
            self.end();
        }
        Ok(reply)
    }

    /// Ends the team's interpreter, which frees its memory.
    pub fn end(&self) {
        end(self.key);
        self.is_running.set(false);
        self.heard.set(None);
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.end();
    }
}
