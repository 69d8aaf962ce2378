//! Which files are one team's.

use std::collections::BTreeMap;

use engine::game::name;

use crate::unpack::{File, UploadError, stem};

pub const MAX_TEAMS: usize = 60;
const CONTEST_SCRIPT: &str = "get_numbers.py";
/// A file with one of these in it can be played. shell/python/runner.py settles how.
const SIGNS_OF_A_PROGRAM: [&str; 3] = ["def GeneratePredictionNumbers", "def guess(", "sys.stdin"];
const LONGEST_NAME: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Team {
    /// After its file or folder.
    pub name: String,
    /// All that its program can see, with paths from its own folder.
    pub files: Vec<File>,
}

/// What lies directly in a folder.
#[derive(Default)]
struct Folder {
    files: Vec<File>,
    folders: BTreeMap<String, Vec<File>>,
}

impl Folder {
    fn of(all: &[File]) -> Self {
        let mut folder = Self::default();
        for file in all {
            match file.path.split_once('/') {
                Some((name, path)) => {
                    let inner = File { path: path.to_owned(), bytes: file.bytes.clone() };
                    folder.folders.entry(name.to_owned()).or_default().push(inner);
                }
                None => folder.files.push(file.clone()),
            }
        }
        folder
    }

    /// A team's folder may hold an old version or a sample beside its program, but not many.
    fn holds_several_teams(&self) -> bool {
        let own = self.files.iter().filter(|file| is_program(file)).count();
        let below = self.folders.values().filter(|files| files.iter().any(is_program)).count();
        let has_contest_script = self.files.iter().any(|file| file.path == CONTEST_SCRIPT);
        own + below > if has_contest_script { 2 } else { 1 }
    }
}

fn source(file: &File) -> Option<std::borrow::Cow<'_, str>> {
    stem(&file.path, ".py").map(|_| String::from_utf8_lossy(&file.bytes))
}

fn is_program(file: &File) -> bool {
    file.path.rsplit('/').next() == Some(CONTEST_SCRIPT)
        || source(file).is_some_and(|source| SIGNS_OF_A_PROGRAM.iter().any(|sign| source.contains(sign)))
}

/// Whether a program imports the module, or names the data file or folder, that has this name.
fn uses(program: &File, name: &str) -> bool {
    let Some(source) = source(program) else { return false };
    let module = stem(name, ".py").unwrap_or(name);
    let imports = |line: &str| {
        let mut words = line.split([' ', ',', '.', '\t']).filter(|word| !word.is_empty());
        matches!(words.next(), Some("import" | "from")) && words.any(|word| word == module)
    };
    source.lines().any(imports)
        || ['"', '\'', '/'].iter().any(|before| source.contains(&format!("{before}{name}")))
}

/// Each file, folder or zip that was dropped is a team, unless it holds the programs of several.
///
/// # Errors
///
/// If there is no Python file, or there are too many teams.
pub fn teams_in(dropped: &[File]) -> Result<Vec<Team>, UploadError> {
    if !dropped.iter().any(|file| source(file).is_some()) {
        return Err(UploadError::NoPrograms);
    }
    let mut teams = Vec::new();
    for team in side_by_side(Folder::of(dropped))? {
        let mut inside = Folder::of(&team.files);
        while inside.files.is_empty() && inside.folders.len() == 1 {
            inside = Folder::of(&inside.folders.into_values().flatten().collect::<Vec<_>>());
        }
        if inside.holds_several_teams() { teams.extend(side_by_side(inside)?) } else { teams.push(team) }
    }
    if teams.len() > MAX_TEAMS { Err(UploadError::TooManyTeams) } else { Ok(teams) }
}

/// A team for each Python file and each folder. What a file uses goes with it, unless that is a program too.
fn side_by_side(folder: Folder) -> Result<Vec<Team>, UploadError> {
    let scripts: Vec<&File> = folder.files.iter().filter(|file| source(file).is_some()).collect();
    if scripts.len() + folder.folders.len() > MAX_TEAMS * 4 {
        return Err(UploadError::TooManyTeams);
    }
    let mut parts: Vec<(&str, Vec<File>)> =
        folder.files.iter().map(|file| (&*file.path, vec![file.clone()])).collect();
    for (name, files) in &folder.folders {
        let within = |file: &File| File { path: format!("{name}/{}", file.path), bytes: file.bytes.clone() };
        parts.push((name, files.iter().map(within).collect()));
    }
    let is_used = |name: &str| scripts.iter().any(|script| script.path != name && uses(script, name));
    let (helpers, others): (Vec<_>, Vec<_>) =
        parts.into_iter().partition(|(name, files)| !files.iter().any(is_program) && is_used(name));

    let team = |(name, mut files): (&str, Vec<File>)| {
        if let Some(files) = folder.folders.get(name) {
            return Some(Team { name: team_name(name), files: files.clone() });
        }
        let mut unused: Vec<&(&str, Vec<File>)> = helpers.iter().collect();
        while let Some(place) = unused.iter().position(|(name, _)| files.iter().any(|file| uses(file, name)))
        {
            files.extend(unused.remove(place).1.iter().cloned());
        }
        Some(Team { name: team_name(stem(name, ".py")?), files })
    };
    Ok(others.into_iter().filter_map(team).collect())
}

/// Course sites put the student first and an ID next: `Ada Okafor_4711_assignsubmission_file`, `okaforada_51_7702_bot`.
fn team_name(written: &str) -> String {
    let parts: Vec<&str> = written.split('_').collect();
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let id = (1..parts.len().saturating_sub(2)).find(|&at| {
        is_digits(parts[at]) && (is_digits(parts[at + 1]) || parts[at + 1] == "assignsubmission")
    });
    let name = name::tidy(&parts[..id.unwrap_or(parts.len())].join("_"));
    name.trim_end_matches("_LATE").chars().take(LONGEST_NAME).collect()
}

/// The name or, if it is taken, that with a number.
pub fn free_name(wanted: &str, taken: &[String]) -> String {
    let mut spellings =
        [wanted.to_owned()].into_iter().chain((2..).map(|count| format!("{wanted} ({count})")));
    spellings
        .find(|spelling| taken.iter().all(|other| name::key(other) != name::key(spelling)))
        .unwrap_or_default()
}
