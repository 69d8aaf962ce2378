//! What a download is called.

/// A name that is safe on any system, made from a title that may be anything.
pub fn file_name(title: &str, ending: &str) -> String {
    let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem: String = words.flat_map(|word| word.chars().chain(['-'])).take(50).collect();
    format!("golden-dot-{}{}{ending}", stem.trim_end_matches('-'), if stem.is_empty() { "" } else { "-" })
}

#[cfg(test)]
mod tests {
    use super::file_name;

    #[test]
    fn any_title_makes_a_plain_file_name() {
        assert_eq!(
            file_name("../<b>三班</b>: \"B\"\u{202E}.exe", "history.csv"),
            "golden-dot-b-三班-b-B-exe-history.csv"
        );
        assert_eq!(file_name("???", "backup.json"), "golden-dot-backup.json");
    }
}
