//! An outside program that talks in lines, and that may die, hang or babble.

use std::io::{BufReader, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use parlour_app::input::{Line, LineReader};
use parlour_games::quote;

/// Longer lines are skipped: no answer is that long.
const MAX_LINE: usize = 1 << 16;
/// How long the program gets to leave by itself.
const GRACE: Duration = Duration::from_millis(500);
/// How often a wait looks at the stop flag.
const POLL: Duration = Duration::from_millis(50);

/// Dropping this ends the program, and on Unix every process that it started.
pub struct Process {
    words: Vec<String>,
    child: Child,
    lines: Receiver<String>,
    /// The last line of standard error, once that is closed.
    last_words: Receiver<Option<String>>,
    timeout: Duration,
    stop: Arc<AtomicBool>,
    status: Option<ExitStatus>,
}

impl Process {
    pub fn spawn(words: &[String], timeout: Duration, stop: Arc<AtomicBool>) -> Result<Self> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.spawn().context("can't be started")?;

        let (stdout, stderr) =
            child.stdout.take().zip(child.stderr.take()).expect("both are piped");
        let ((line_sender, lines), (word_sender, last_words)) =
            (mpsc::sync_channel(64), mpsc::channel());
        thread::spawn(move || read_lines(stdout).try_for_each(|line| line_sender.send(line)));
        thread::spawn(move || word_sender.send(read_lines(stderr).last()));
        Ok(Self { words: words.into(), child, lines, last_words, timeout, stop, status: None })
    }

    /// Ends the program, and starts it anew.
    pub fn restart(&mut self) -> Result<()> {
        self.end();
        *self = Self::spawn(&self.words, self.timeout, Arc::clone(&self.stop))?;
        Ok(())
    }

    pub fn program(&self) -> &str {
        &self.words[0]
    }

    pub fn send(&mut self, line: &str) -> Result<()> {
        let stdin = self.child.stdin.as_mut().context("has ended")?;
        stdin.write_all(format!("{line}\n").as_bytes()).map_err(|_| self.died(line))
    }

    /// Sends a line, and waits for the first line that `answer` accepts.
    pub fn ask<T>(&mut self, line: &str, answer: impl Fn(&str) -> Option<T>) -> Result<T> {
        self.ask_within(self.timeout, line, answer)?.with_context(|| {
            let (line, seconds) = (quote(line), self.timeout.as_secs());
            format!("didn't answer {line} within {seconds} s (see --timeout)")
        })
    }

    /// The same, with `None` once `patience` has passed.
    pub fn ask_within<T>(
        &mut self,
        patience: Duration,
        line: &str,
        answer: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>> {
        self.send(line)?;
        let start = Instant::now();
        while let Some(left) = patience.checked_sub(start.elapsed()) {
            ensure!(!self.stop.load(Ordering::Relaxed), "was stopped");
            match self.lines.recv_timeout(POLL.min(left)).map(|reply| answer(&reply)) {
                Ok(Some(answer)) => return Ok(Some(answer)),
                Ok(None) => {}
                // A child of its own can keep the pipe open after it has died.
                Err(RecvTimeoutError::Timeout) if self.child.try_wait()?.is_none() => {}
                Err(_) => return Err(self.died(line)),
            }
        }
        Ok(None)
    }

    fn died(&mut self, asked: &str) -> anyhow::Error {
        self.end();
        let status = self.status.map(|status| format!(" ({status})")).unwrap_or_default();
        let said = self.last_words.recv_timeout(GRACE).ok().flatten();
        let said = said.map(|line| format!("; it last said: {line:.200}")).unwrap_or_default();
        anyhow!("died{status} before it answered {}{said}", quote(asked))
    }

    fn end(&mut self) {
        let Some(mut stdin) = self.child.stdin.take() else { return };
        // Each step fails only if the program has already gone.
        let _ = stdin.write_all(b"quit\n");
        drop(stdin);
        let deadline = Instant::now() + GRACE;
        let left = || deadline.checked_duration_since(Instant::now());
        while left().is_some_and(|left| self.lines.recv_timeout(left).is_ok()) {}
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.child),
            rustix::process::Signal::KILL,
        );
        let _ = self.child.kill();
        self.status = self.child.wait().ok();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end();
    }
}

/// The lines that hold something, trimmed.
fn read_lines(pipe: impl Read) -> impl Iterator<Item = String> {
    let mut reader = LineReader::new(BufReader::new(pipe), MAX_LINE);
    std::iter::from_fn(move || reader.read().ok()?).filter_map(|line| match line {
        Line::Bytes(bytes) => {
            Some(String::from_utf8_lossy(&bytes).trim().to_owned()).filter(|it| !it.is_empty())
        }
        Line::TooLong => None,
    })
}
