//! Prints the history CSV for a table of numbers: `cargo run --example score -- FILE [--rules RULES]`.

use std::error::Error;
use std::io::Write;
use std::process::ExitCode;

const USAGE: &str = "usage: score FILE [--rules RULES] [--encoding NAME]
RULES is golden-dot, two-numbers, two-thirds, or settings such as 'p=0.5 ends=allowed'.
NAME is utf-8 (the default), gb18030, windows-1252 or the like. A byte-order mark overrides it.";

fn run() -> Result<(), Box<dyn Error>> {
    let mut arguments = pico_args::Arguments::from_env();
    if arguments.contains(["-h", "--help"]) {
        return Ok(writeln!(std::io::stdout(), "{USAGE}")?);
    }
    let rules: Option<String> = arguments.opt_value_from_str("--rules")?;
    let encoding: Option<String> = arguments.opt_value_from_str("--encoding")?;
    let [path] = &arguments.finish()[..] else { return Err(USAGE.into()) };

    let label = encoding.as_deref().unwrap_or("utf-8");
    let encoding =
        encoding_rs::Encoding::for_label(label.as_bytes()).ok_or(format!("unknown encoding {label}"))?;
    let bytes = std::fs::read(path).map_err(|error| format!("{}: {error}", path.display()))?;
    let scored = golden_dot::score_table(&encoding.decode(&bytes).0, rules.as_deref())?;
    scored.warnings.iter().for_each(|warning| eprintln!("{warning}"));
    Ok(std::io::stdout().write_all(scored.history_csv.as_bytes())?)
}

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
