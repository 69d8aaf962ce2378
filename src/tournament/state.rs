//! The teams, the settings and the stage, and the work of trying and running the programs.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use engine::forms::RulesForm;
use engine::game::Game;
use engine::rules::{Preset, Rules};
use engine::sorting::Arrange;
use futures::future::{AbortHandle, Abortable};
use futures::lock::Mutex;
use futures::{StreamExt, TryStreamExt, stream};
use leptos::prelude::*;
use leptos::task::spawn_local;
use tournament::{
    File, MAX_TEAMS, Referee, Reply, Request, Team, TeamRecord, UploadError, free_name, teams_in, unpack,
};

use super::python::{self, NoPython, Program, Readiness};
use crate::platform::page;

pub const USUAL_SECONDS: f64 = 5.0;

/// What came of a run.
pub struct Outcome {
    pub game: Arc<Game>,
    /// For the teams, which have the first seats.
    pub records: Vec<TeamRecord>,
}

impl PartialEq for Outcome {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.game, &other.game)
    }
}

#[derive(Clone, PartialEq)]
pub enum Stage {
    SetUp,
    Running,
    Race(Arc<Outcome>),
    Results(Arc<Outcome>),
}

#[derive(Clone)]
pub struct Entrant {
    pub key: u32,
    /// The name that it came under. Seats go by it, so that neither renaming nor the order of adding changes a game.
    source: String,
    pub name: ArcRwSignal<String>,
    /// `None` until it has been tried. Its fault includes a number that the rules refuse.
    pub trial: ArcRwSignal<Option<Reply>>,
    program: send_wrapper::SendWrapper<Rc<Program>>,
}

/// The settings as typed.
#[derive(Clone)]
pub struct Settings {
    pub rules: RulesForm,
    pub rounds: String,
    pub seed: String,
    pub seconds: String,
    pub computers: String,
}

/// How far a run has come.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Progress {
    pub played: usize,
    pub planned: usize,
    pub seconds_left: Option<f64>,
}

#[derive(Clone, Copy)]
pub struct Tournament {
    pub stage: RwSignal<Stage>,
    pub python: RwSignal<Readiness>,
    pub entrants: RwSignal<Vec<Entrant>>,
    pub settings: RwSignal<Settings>,
    /// With the name of its file.
    pub recorded: RwSignal<Option<(String, Arc<Game>)>>,
    pub progress: RwSignal<Progress>,
    /// Held while Python is fetched, and by each batch of trials and each run. A program is timed, so no more run at
    /// once than there are cores.
    processor: StoredValue<Rc<Mutex<()>>, LocalStorage>,
    stopper: StoredValue<Option<AbortHandle>>,
    next_key: StoredValue<u32>,
}

pub fn use_tournament() -> Tournament {
    expect_context()
}

fn cores() -> usize {
    (window().navigator().hardware_concurrency() as usize).clamp(1, 8)
}

impl Tournament {
    pub fn new() -> Self {
        let tournament = Self {
            stage: RwSignal::new(Stage::SetUp),
            python: RwSignal::new(Readiness::Fetching(0, 0)),
            entrants: RwSignal::default(),
            settings: RwSignal::new(Settings {
                rules: RulesForm::of(&Preset::TwoNumbers.rules()),
                rounds: "400".to_owned(),
                seed: "1".to_owned(),
                seconds: USUAL_SECONDS.to_string(),
                computers: "0".to_owned(),
            }),
            recorded: RwSignal::default(),
            progress: RwSignal::default(),
            processor: StoredValue::new_local(Rc::default()),
            stopper: StoredValue::default(),
            next_key: StoredValue::default(),
        };
        tournament.fetch_python();
        tournament
    }

    pub fn fetch_python(self) {
        self.python.set(Readiness::Fetching(0, 0));
        self.in_turn(async move {
            let show_progress = move |done, all| {
                self.python.update(|python| {
                    if let Readiness::Fetching(..) = python {
                        *python = Readiness::Fetching(done, all);
                    }
                });
            };
            self.python.set(python::prepare(show_progress).await);
            self.try_newcomers().await;
        });
    }

    fn in_turn(self, work: impl Future<Output = ()> + 'static) {
        let processor = self.processor.get_value();
        spawn_local(async move {
            let _held = processor.lock().await;
            work.await;
        });
    }

    /// A team that comes again with files of the same names takes its own place, as after an edit.
    pub async fn add(self, dropped: Vec<File>) -> Result<(), UploadError> {
        let teams = teams_in(&page::in_slices(unpack(dropped)).await?)?;
        let mut entrants = self.entrants.get_untracked();
        let first_new = self.next_key.get_value();
        for Team { name: source, files } in teams {
            let is_earlier =
                |old: &Entrant| old.key < first_new && old.source == source && old.program.has_files(&files);
            let earlier = entrants.iter().position(is_earlier).map(|place| entrants.remove(place));
            let taken: Vec<String> = entrants.iter().map(|entrant| entrant.name.get_untracked()).collect();
            let key = self.next_key.get_value();
            self.next_key.set_value(key + 1);
            entrants.push(Entrant {
                key,
                name: earlier
                    .map_or_else(|| ArcRwSignal::new(free_name(&source, &taken)), |earlier| earlier.name),
                source,
                trial: ArcRwSignal::new(None),
                program: send_wrapper::SendWrapper::new(Rc::new(Program::new(key, files))),
            });
        }
        if entrants.len() > MAX_TEAMS {
            return Err(UploadError::TooManyTeams);
        }
        entrants.arrange_by_key(|entrant| engine::game::Group::order(&entrant.source));
        self.entrants.set(entrants);
        self.in_turn(self.try_newcomers());
        Ok(())
    }

    async fn try_newcomers(self) {
        if self.python.get_untracked() != Readiness::Ready {
            return;
        }
        let rules = &self.settings.read_untracked().rules.rules().unwrap_or_default();
        let limit_ms = self.seconds().unwrap_or(USUAL_SECONDS) * 1000.0;
        let untried = self
            .entrants
            .get_untracked()
            .into_iter()
            .filter(|entrant| entrant.trial.read_untracked().is_none());
        let tried =
            stream::iter(untried).map(Ok).try_for_each_concurrent(cores(), async |entrant: Entrant| {
                entrant.trial.set(Some(trial(&entrant.program, rules, limit_ms).await?));
                Ok(())
            });
        if let Err(NoPython) = tried.await {
            self.python.set(Readiness::TooOld);
        }
    }

    /// The time limit for a turn, if it is from a tenth of a second to a minute.
    pub fn seconds(self) -> Option<f64> {
        let typed = engine::rules::Guess::parse(&self.settings.read_untracked().seconds).ok()?;
        Some(typed.approx()).filter(|seconds| (0.099..=60.0).contains(seconds))
    }

    /// `referee` has the entrants as its teams.
    pub fn run(self, referee: Referee, seconds: f64) {
        let programs: Vec<Rc<Program>> =
            self.entrants.read_untracked().iter().map(|entrant| Rc::clone(&entrant.program)).collect();
        let (stopper, stop) = AbortHandle::new_pair();
        self.stopper.set_value(Some(stopper));
        self.progress.set(Progress { planned: referee.game().planned_rounds(), ..Progress::default() });
        self.stage.set(Stage::Running);
        let processor = self.processor.get_value();
        spawn_local(async move {
            let referee = RefCell::new(referee);
            let play = async {
                let _held = processor.lock().await;
                let _ends = EndOnDrop(&programs);
                self.play(&referee, &programs, seconds * 1000.0).await
            };
            if let Ok(Err(NoPython)) = Abortable::new(play, stop).await {
                self.python.set(Readiness::TooOld);
            }
            let (game, records) = referee.into_inner().finish();
            let outcome = Arc::new(Outcome { game: Arc::new(game), records });
            let has_run = outcome.records.iter().any(|record| record.turns > 0);
            self.stage.set(match outcome.game.rounds().len() {
                0 if has_run => Stage::Results(outcome),
                0 => Stage::SetUp,
                _ => Stage::Race(outcome),
            });
        });
    }

    /// The rounds so far are kept.
    pub fn stop(self) {
        self.stopper.read_value().iter().for_each(AbortHandle::abort);
    }

    async fn play(
        self,
        referee: &RefCell<Referee>,
        programs: &[Rc<Program>],
        limit_ms: f64,
    ) -> Result<(), NoPython> {
        if self.python.get_untracked() != Readiness::Ready {
            return Ok(());
        }
        let mut round_ends = Vec::new();
        while !referee.borrow().is_over() {
            let teams = (0..programs.len()).filter(|&team| !referee.borrow().is_retired(team));
            let turns = stream::iter(teams).map(Ok).try_for_each_concurrent(cores(), async |team| {
                let reply = turn(referee, team, &programs[team], limit_ms).await?;
                referee.borrow_mut().hear(team, reply);
                Ok(())
            });
            turns.await?;
            // A round with fewer than two numbers is played again.
            if referee.borrow_mut().close_round().is_ok() {
                round_ends.push(page::milliseconds());
            }
            self.progress.update(|progress| {
                progress.played = round_ends.len();
                progress.seconds_left = seconds_left(&round_ends, progress.planned);
            });
        }
        Ok(())
    }
}

/// However a run ends, no program goes on, and the next run starts afresh.
struct EndOnDrop<'a>(&'a [Rc<Program>]);

impl Drop for EndOnDrop<'_> {
    fn drop(&mut self) {
        self.0.iter().for_each(|program| program.end());
    }
}

/// At the pace of the last rounds, since the first ones include starting up and retiring.
fn seconds_left(round_ends: &[f64], planned: usize) -> Option<f64> {
    let recent = &round_ends[round_ends.len().saturating_sub(20)..];
    let [first, .., last] = recent else { return None };
    Some((last - first) / (recent.len() - 1) as f64 * (planned - round_ends.len()) as f64 / 1000.0)
}

async fn trial(program: &Program, rules: &Rules, limit_ms: f64) -> Result<Reply, NoPython> {
    let mut found = Reply::default();
    for request in Referee::trial(rules.numbers_each()) {
        let reply = program.ask(&request, limit_ms).await?;
        found.fault = match request {
            Request::Load { .. } => reply.fault,
            Request::Turn { .. } => Referee::entry(&reply, rules).err(),
        };
        found.convention = found.convention.or(reply.convention);
        found.missing.extend(reply.missing);
        if found.fault.is_some() {
            return Ok(Reply { output: reply.output, ..found });
        }
    }
    Ok(found)
}

async fn turn(
    referee: &RefCell<Referee>,
    team: usize,
    program: &Program,
    limit_ms: f64,
) -> Result<Reply, NoPython> {
    let mut printed_on_loading = String::new();
    if program.heard.get().is_none() {
        let request = referee.borrow().load(team);
        let loaded = program.ask(&request, limit_ms).await?;
        if loaded.fault.is_some() {
            return Ok(loaded);
        }
        printed_on_loading = loaded.output;
    }
    let played = referee.borrow().game().rounds().len();
    let request = referee.borrow().turn(team, program.heard.replace(Some(played)).unwrap_or(0));
    let reply = program.ask(&request, limit_ms).await?;
    Ok(Reply { output: format!("{printed_on_loading}\n{}", reply.output).trim().to_owned(), ..reply })
}
