//! When two spellings are the same name.

use super::GameError;

const MOST_CHARACTERS: usize = 100;

/// Trims, collapses spaces, and drops the invisible characters that copying brings along.
pub fn tidy(text: &str) -> String {
    let is_stray = |c: char| c.is_control() || matches!(c, '\u{200B}' | '\u{FEFF}' | '\u{202A}'..='\u{202E}');
    let words = text.split_whitespace().map(|word| word.replace(is_stray, ""));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Equal for two spellings of one name or ID.
pub fn key(text: &str) -> String {
    let text = tidy(text);
    if text.is_ascii() { text.to_ascii_lowercase() } else { lower_case_nfc(&text) }
}

/// Tidied and within the length limit. It may be empty.
pub(super) fn title(text: &str) -> Result<String, GameError> {
    let text = tidy(text);
    if text.chars().count() > MOST_CHARACTERS { Err(GameError::NameTooLong) } else { Ok(text) }
}

// The browser has these tables already; shipping our own would cost 64 KB.
#[cfg(target_arch = "wasm32")]
fn lower_case_nfc(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFC").to_lower_case().into()
}

#[cfg(not(target_arch = "wasm32"))]
fn lower_case_nfc(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfc(text).collect::<String>().to_lowercase()
}
