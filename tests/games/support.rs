//! Running the program.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

/// The program under test.
pub const PROGRAM: &str = env!("CARGO_BIN_EXE_games");

/// Long enough for a busy machine: a run that takes longer has hung.
const TIMEOUT: Duration = Duration::from_secs(120);

/// A temporary `GAMES_HOME`, for runs that must see each other's saves.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        #[cfg(unix)]
        heed_signals();
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Writes a file in this folder, and returns its path for use as an argument.
    pub fn file(&self, name: &str, contents: impl AsRef<[u8]>) -> String {
        let path = self.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, contents).unwrap();
        path.to_str().unwrap().into()
    }

    /// The program, not yet started.
    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(args).env("GAMES_HOME", self.path()).env_remove("CLICOLOR_FORCE");
        command
    }

    /// Runs the program to its end, through pipes.
    pub fn run(&self, args: &[&str], input: impl AsRef<[u8]>) -> Run {
        Run::of(self.command(args), input)
    }
}

/// Runs the program to its end, through pipes, in a home of its own.
pub fn games(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    Home::new().run(args, input)
}

/// The path of a file of public test data, such as `wthor/WTH_1980.wtb`. The folder lies beside
/// the repository and isn't part of it, so a test that reads it is `#[ignore]`d.
pub fn shared(name: &str) -> String {
    let path: PathBuf = [env!("CARGO_MANIFEST_DIR"), "..", "shared", "data", name].iter().collect();
    assert!(path.exists(), "{} is missing", path.display());
    path.to_str().unwrap().into()
}

/// What a run of the program did.
#[derive(Debug)]
pub struct Run {
    pub stdout: String,
    pub stderr: String,
    /// The exit status, unless a signal ended it.
    pub code: Option<i32>,
}

impl Run {
    pub fn of(command: Command, input: impl AsRef<[u8]>) -> Self {
        let mut command = assert_cmd::Command::from_std(command);
        let output = command.write_stdin(input.as_ref()).timeout(TIMEOUT).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).expect("the output is UTF-8");
        Self {
            stdout: text(output.stdout),
            stderr: text(output.stderr),
            code: output.status.code(),
        }
    }

    /// Standard output, after checking that the status is 0 and standard error is empty.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!((self.code, self.stderr.as_str()), (Some(0), ""), "{}", self.stdout);
        self.stdout
    }

    /// Standard error, after checking the status.
    #[track_caller]
    pub fn fails(self, code: i32) -> String {
        assert_eq!(self.code, Some(code), "{}{}", self.stdout, self.stderr);
        self.stderr
    }

    /// Each line of standard output as JSON, after the checks of [`ok`](Self::ok).
    #[track_caller]
    pub fn json(self) -> Vec<Value> {
        json_lines(&self.ok())
    }
}

/// A copy of the program that is still running.
pub struct Live {
    pub child: Child,
    output: BufReader<ChildStdout>,
}

impl Live {
    pub fn start(home: &Home, args: &[&str]) -> Self {
        Self::of(home.command(args))
    }

    pub fn of(mut command: Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { output: BufReader::new(child.stdout.take().unwrap()), child }
    }

    pub fn type_line(&mut self, line: &str) {
        writeln!(self.child.stdin.as_ref().unwrap(), "{line}").unwrap();
    }

    /// The next line that holds `text`.
    pub fn wait_for(&mut self, text: &str) -> Option<String> {
        (&mut self.output).lines().map(Result::unwrap).find(|line| line.contains(text))
    }

    pub fn kill(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

/// In the background or under `nohup`, the tests ignore these signals. The program would inherit
/// that, but it doesn't inherit a handler.
#[cfg(unix)]
fn heed_signals() {
    use signal_hook::consts::{SIGHUP, SIGINT};
    static ONCE: std::sync::Once = std::sync::Once::new();
    ONCE.call_once(|| {
        for signal in [SIGHUP, SIGINT] {
            let always = std::sync::Arc::new(true.into());
            signal_hook::flag::register_conditional_default(signal, always).unwrap();
        }
    });
}

/// Sends a signal, and waits for the end.
#[cfg(unix)]
pub fn end_by(child: &mut Child, signal: rustix::process::Signal) {
    rustix::process::kill_process(rustix::process::Pid::from_child(child), signal).unwrap();
    // Waiting would close the input, and that is another way to end.
    let _input = child.stdin.take();
    child.wait().unwrap();
}

#[track_caller]
pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
}

/// Checks that `text` holds each of `parts`, in this order.
#[track_caller]
pub fn assert_in_order(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        let Some((_, after)) = rest.split_once(part) else {
            panic!("no {part:?} next in:\n{text}")
        };
        rest = after;
    }
}
