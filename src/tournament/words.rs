//! The tournament's values, worded.

use tournament::{Convention, Fault, MAX_BYTES, MAX_TEAMS, RecordError, UploadError};
use wording::t;

pub fn convention(convention: Convention) -> String {
    match convention {
        Convention::Script => t!("convention-script"),
        Convention::Prediction => t!("convention-function", name = "GeneratePredictionNumbers"),
        Convention::Guess => t!("convention-function", name = "guess"),
    }
}

pub fn fault(fault: Fault) -> String {
    match fault {
        Fault::NoProgram => t!("fault-no-program"),
        Fault::Crash => t!("fault-crash"),
        Fault::Overrun => t!("fault-overrun"),
        Fault::Flood => t!("fault-flood"),
        Fault::Memory => t!("fault-memory"),
        Fault::NoAnswer => t!("fault-no-answer"),
        Fault::Refused(error) => t!("fault-refused", cause = wording::number_error(error)),
    }
}

pub fn upload_error(error: UploadError) -> String {
    match error {
        UploadError::TooLarge => t!("upload-too-large", megabytes = MAX_BYTES >> 20),
        UploadError::TooManyFiles => t!("upload-too-many-files"),
        UploadError::TooManyTeams => t!("upload-too-many-teams", most = MAX_TEAMS),
        UploadError::Unreadable(name) => t!("upload-unreadable", name = name),
        UploadError::NoPrograms => t!("upload-no-programs"),
    }
}

pub fn record_error(error: RecordError) -> String {
    match error {
        RecordError::Table(error) => wording::table_error(error),
        RecordError::Game(error) => wording::game_error(&error),
        RecordError::Line(line) => t!("record-bad-line", line = line),
        RecordError::Groups => t!("record-in-groups"),
        RecordError::Unknown => t!("record-unknown"),
    }
}
