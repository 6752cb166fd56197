//! Standard output and standard error: colour, and progress.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use anstream::AutoStream;
use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressStyle};

use crate::Outcome;

/// How long work may take before a progress display appears.
const PATIENCE: Duration = Duration::from_millis(1200);

#[derive(Clone, Copy)]
pub enum Colour {
    Bold,
    Error,
    Snake,
    Ladder,
}

impl Colour {
    /// The text in this colour. anstream takes the colour out again where it is not wanted.
    pub fn paint(self, text: impl Display) -> String {
        let style = match self {
            Self::Bold => Style::new().bold(),
            Self::Error => AnsiColor::Red.on_default(),
            Self::Snake => AnsiColor::Yellow.on_default(),
            Self::Ladder => AnsiColor::Cyan.on_default(),
        };
        format!("{style}{text}{style:#}")
    }
}

/// A user's text, in which nothing can send a control code to a terminal or turn the rest of its line round.
pub fn as_text(text: &str) -> String {
    let is_control =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(is_control, "\u{fffd}")
}

/// Writes `label: message` to standard error, if anyone is there to read it.
pub fn report(colour: Colour, label: &str, message: impl Display) {
    let _closed = writeln!(anstream::stderr(), "{}: {message}", colour.paint(label));
}

/// Buffered standard output. What has not been flushed when a command fails is never shown.
pub struct Output {
    writer: std::mem::ManuallyDrop<BufWriter<AutoStream<StdoutLock<'static>>>>,
}

impl Output {
    pub fn new() -> Self {
        Self { writer: std::mem::ManuallyDrop::new(BufWriter::new(anstream::stdout().lock())) }
    }

    pub fn headline(&mut self, text: impl Display) -> io::Result<()> {
        writeln!(self, "{}", Colour::Bold.paint(text))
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
