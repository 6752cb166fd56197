//! Standard output and standard error: colour, and progress.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::Outcome;

/// How long work may take before a progress display appears.
const PATIENCE: Duration = Duration::from_millis(1200);

/// Each is its ANSI code.
#[derive(Clone, Copy)]
pub enum Colour {
    Bold = 1,
    Error = 31,
    Snake = 33,
    Ladder = 36,
}

fn paint(is_terminal: bool, colour: Colour, text: impl Display) -> String {
    let is_refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    if !is_terminal || is_refused || std::env::var_os("TERM").is_some_and(|term| term == "dumb") {
        return text.to_string();
    }
    format!("\x1b[{}m{text}\x1b[0m", colour as u8)
}

/// Writes `label: message` to standard error, if anyone is there to read it.
pub fn report(colour: Colour, label: &str, message: impl Display) {
    let label = paint(io::stderr().is_terminal(), colour, label);
    let _closed = writeln!(io::stderr(), "{label}: {message}");
}

/// Buffered standard output. What has not been flushed when a command fails is never shown.
pub struct Output {
    writer: std::mem::ManuallyDrop<BufWriter<StdoutLock<'static>>>,
    is_terminal: bool,
}

impl Output {
    pub fn new() -> Self {
        let writer = std::mem::ManuallyDrop::new(BufWriter::new(io::stdout().lock()));
        Self { writer, is_terminal: io::stdout().is_terminal() }
    }

    pub fn paint(&self, colour: Colour, text: impl Display) -> String {
        paint(self.is_terminal, colour, text)
    }

    pub fn headline(&mut self, text: impl Display) -> io::Result<()> {
        writeln!(self, "{}", self.paint(Colour::Bold, text))
    }

    pub fn json_line(&mut self, value: &impl serde::Serialize) -> Outcome {
        serde_json::to_writer(&mut *self.writer, value).map_err(io::Error::from)?;
        Ok(writeln!(self)?)
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

/// Does `work`, with a spinner on standard error if that is a terminal and the work is slow.
pub fn with_progress<T>(doing: &'static str, work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    let (done, waiting) = channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            if waiting.recv_timeout(PATIENCE) != Err(RecvTimeoutError::Timeout) {
                return;
            }
            let style = ProgressStyle::with_template("{spinner} {msg} ({elapsed})");
            let spinner = ProgressBar::new_spinner().with_message(doing).with_elapsed(PATIENCE);
            spinner.set_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner()));
            while waiting.recv_timeout(Duration::from_millis(100)) == Err(RecvTimeoutError::Timeout)
            {
                spinner.tick();
            }
            spinner.finish_and_clear();
        });
        let _ends_the_spinner = done;
        work()
    })
}
