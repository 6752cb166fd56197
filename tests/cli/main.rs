//! The command, run as a user would run it.

#[path = "../common/mod.rs"]
mod common;

mod answers;
mod manners;
mod manual;
mod paths;

use std::path::Path;
use std::process::Command;

use serde_json::Value;

struct Run {
    status: i32,
    out: String,
    err: String,
}

fn command(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ladderwalk"));
    command.current_dir(folder);
    command
}

fn finish(command: &mut Command) -> Run {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

/// Runs the words of `line`, with `input` on standard input.
fn run(line: &str, input: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    // The manual's transcripts name this sample.
    std::fs::create_dir(folder.path().join("examples")).unwrap();
    std::fs::write(
        folder.path().join("examples/towns.csv"),
        include_str!("../../examples/towns.csv"),
    )
    .unwrap();
    let file = folder.path().join("input");
    std::fs::write(&file, input).unwrap();
    finish(
        command(folder.path())
            .args(line.split_whitespace())
            .stdin(std::fs::File::open(file).unwrap()),
    )
}

impl Run {
    #[track_caller]
    fn json(&self) -> Vec<Value> {
        assert_eq!((self.status, self.err.as_str()), (0, ""));
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
