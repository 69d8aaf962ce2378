//! What the teacher dropped, with every zip opened as a folder.

use std::io::{Cursor, Read};
use std::sync::Arc;

use engine::pausing::pause;
use zip::ZipArchive;

/// Of all that is dropped at once, packed or unpacked.
pub const MAX_BYTES: usize = 256 << 20;
const MAX_FILES: usize = 20_000;
/// A course site's zip holds each team's, which may hold its data in a third.
const DEEPEST_ZIP: usize = 2;
const CLUTTER: [&str; 4] = ["__MACOSX", "__pycache__", "venv", "site-packages"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    /// Its folders and its name, parted by `/`.
    pub path: String,
    pub bytes: Arc<[u8]>,
}

/// Why nothing was added.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum UploadError {
    TooLarge,
    TooManyFiles,
    TooManyTeams,
    /// The zip with this path is damaged, or has a password.
    Unreadable(String),
    NoPrograms,
}

/// Hidden files and the leavings of tools are dropped. A zip within a zip that cannot be read becomes a folder with
/// nothing in it to run, so that one team's mistake stops no other.
///
/// # Errors
///
/// Past a limit, which holds before the work is done, or if a zip that was itself dropped cannot be read.
pub async fn unpack(dropped: Vec<File>) -> Result<Vec<File>, UploadError> {
    let mut waiting: Vec<(File, usize)> = dropped.into_iter().map(|file| (file, 0)).collect();
    let mut found = Vec::new();
    let mut room = MAX_BYTES;
    while let Some((file, depth)) = waiting.pop() {
        if file.path.split('/').any(|part| part.starts_with('.') || CLUTTER.contains(&part)) {
            continue;
        }
        let Some(folder) = stem(&file.path, ".zip").filter(|_| depth < DEEPEST_ZIP) else {
            found.push(file);
            continue;
        };
        match entries(&file, folder, &mut room).await {
            Ok(entries) => waiting.extend(entries.into_iter().map(|entry| (entry, depth + 1))),
            Err(UploadError::Unreadable(_)) if file.path.contains('/') => {
                found.push(File { path: format!("{folder}/unreadable.zip"), bytes: Arc::default() });
            }
            Err(error) => return Err(error),
        }
        if found.len() + waiting.len() > MAX_FILES {
            return Err(UploadError::TooManyFiles);
        }
    }
    found.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(found)
}

/// The path without this ending, which it may have in any case.
pub(crate) fn stem<'a>(path: &'a str, ending: &str) -> Option<&'a str> {
    let (stem, own) = path.split_at_checked(path.len().checked_sub(ending.len())?)?;
    own.eq_ignore_ascii_case(ending).then_some(stem)
}

async fn entries(zip: &File, folder: &str, room: &mut usize) -> Result<Vec<File>, UploadError> {
    let unreadable = || UploadError::Unreadable(zip.path.clone());
    let mut archive = ZipArchive::new(Cursor::new(&zip.bytes)).map_err(|_| unreadable())?;
    if archive.len() > MAX_FILES {
        return Err(UploadError::TooManyFiles);
    }
    if archive.decompressed_size().is_some_and(|size| size > *room as u128) {
        return Err(UploadError::TooLarge);
    }
    let mut files = Vec::new();
    for place in 0..archive.len() {
        pause().await;
        let entry = archive.by_index(place).map_err(|_| unreadable())?;
        // Windows writes names in its own code page and does not say which. The courses that play this are Chinese.
        let name = match str::from_utf8(entry.name_raw()) {
            Ok(name) => name.replace('\\', "/"),
            Err(_) => encoding_rs::GB18030.decode(entry.name_raw()).0.replace('\\', "/"),
        };
        if name.ends_with('/') {
            continue;
        }
        // The size that an archive states may be false.
        let mut bytes = Vec::new();
        entry.take(*room as u64 + 1).read_to_end(&mut bytes).map_err(|_| unreadable())?;
        *room = room.checked_sub(bytes.len()).ok_or(UploadError::TooLarge)?;
        files.push(File {
            path: format!("{folder}/{}", name.trim_start_matches("./").trim_start_matches('/')),
            bytes: bytes.into(),
        });
    }
    Ok(files)
}
