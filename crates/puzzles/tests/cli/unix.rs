//! Links, open files, signals and terminals, as other Unix commands treat them.
#![cfg(unix)]

use std::fs::{self, File};
use std::io::Read;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use signal_hook::flag::register_conditional_default;

use crate::Shell;

/// It writes for hours.
const ENDLESS: &str = "tour 1000000 --output tour.moves";

impl Shell {
    /// Under `nohup` or `&` the tests ignore some signals, and a command would inherit that. It
    /// inherits no handler, so each signal gets one that does what the default would.
    fn heeding(signal: Signal) -> Self {
        register_conditional_default(signal as i32, Arc::new(true.into())).unwrap();
        Self::new()
    }

    /// A script in which `"$0"` is the program.
    fn script(&self, script: &str) -> Command {
        let mut command = Command::new("sh");
        command.args(["-c", script, env!("CARGO_BIN_EXE_puzzles")]).current_dir(self.path(""));
        command.stdin(Stdio::null()).stdout(Stdio::piped());
        command
    }

    /// The sizes of the hidden files.
    fn drafts(&self) -> Vec<u64> {
        let files = fs::read_dir(self.path("")).unwrap().flatten();
        let hidden = files.filter(|file| file.file_name().to_string_lossy().starts_with('.'));
        hidden.filter_map(|file| Some(file.metadata().ok()?.len())).collect()
    }

    /// Returns once the command has written part of its output.
    fn start_drafting(&self, line: &str) -> Child {
        let mut child = self.command(line).spawn().unwrap();
        let start = Instant::now();
        while !self.drafts().iter().any(|&bytes| bytes > 0) {
            assert!(child.try_wait().unwrap().is_none() && start.elapsed().as_secs() < 60);
            std::thread::sleep(Duration::from_millis(2));
        }
        child
    }

    /// Starts a command on a terminal, and gives the terminal's other end.
    fn start_on_terminal(&self, line: &str, variables: &[(&str, &str)]) -> (Child, File) {
        let terminal = nix::pty::openpty(None, None).unwrap();
        let mut command = self.command(line);
        command.env_clear().envs(variables.iter().copied()).stdout(terminal.slave);
        (command.spawn().unwrap(), terminal.master.into())
    }

    fn shown(&self, line: &str, variables: &[(&str, &str)]) -> String {
        let (mut child, terminal) = self.start_on_terminal(line, variables);
        let shown = rest_of(terminal);
        assert!(child.wait().unwrap().success());
        shown
    }
}

/// Linux ends a terminal's output with an error.
fn rest_of(mut terminal: File) -> String {
    let mut bytes = Vec::new();
    _ = terminal.read_to_end(&mut bytes);
    String::from_utf8_lossy(&bytes).into_owned()
}

fn send(child: &Child, signal: Signal) {
    kill(Pid::from_raw(child.id().try_into().unwrap()), signal).unwrap();
}

#[test]
fn ctrl_c_exits_with_130() {
    for line in ["queens 16 --all", "tour 1000000 --format moves", "queens --animate --delay 1000"]
    {
        let shell = Shell::heeding(Signal::SIGINT);
        let mut child = shell.command(line).spawn().unwrap();
        child.stdout.as_mut().unwrap().read_exact(&mut [0; 100]).unwrap();
        send(&child, Signal::SIGINT);
        assert_eq!(child.wait_with_output().unwrap().status.code(), Some(130), "{line}");
    }
}

#[test]
fn a_signal_that_was_ignored_stays_ignored() {
    let shell = Shell::new();
    let script = "trap '' INT HUP TERM; exec \"$0\" tour 400 --format moves";
    let mut child = shell.script(script).spawn().unwrap();
    child.stdout.as_mut().unwrap().read_exact(&mut [0; 100]).unwrap();
    for signal in [Signal::SIGINT, Signal::SIGHUP, Signal::SIGTERM] {
        send(&child, signal);
    }
    assert!(child.wait_with_output().unwrap().status.success());
}

#[test]
fn a_signal_clears_the_draft_and_still_ends_the_program() {
    for signal in [Signal::SIGTERM, Signal::SIGHUP] {
        let shell = Shell::heeding(signal);
        shell.write("tour.moves", "precious");
        let mut child = shell.start_drafting(ENDLESS);
        send(&child, signal);
        assert_eq!(child.wait().unwrap().signal(), Some(signal as i32));
        assert_eq!((shell.drafts(), shell.read("tour.moves").as_str()), (vec![], "precious"));
    }
}

#[test]
fn a_signal_brings_the_terminal_back() {
    for signal in [Signal::SIGTERM, Signal::SIGHUP] {
        let shell = Shell::heeding(signal);
        let (mut child, mut terminal) =
            shell.start_on_terminal("queens --animate --delay 1000", &[("TERM", "xterm")]);
        let mut start = [0; 8];
        terminal.read_exact(&mut start).unwrap();
        assert_eq!(&start, b"\x1b[?1049h");
        send(&child, signal);
        assert!(rest_of(terminal).ends_with("\x1b[?1049l\x1b[?25h"));
        assert_eq!(child.wait().unwrap().signal(), Some(signal as i32));
    }
}

#[test]
fn the_next_run_removes_a_killed_runs_draft_but_not_a_living_ones() {
    let shell = Shell::new();
    let mut child = shell.start_drafting(ENDLESS);
    send(&child, Signal::SIGSTOP);
    shell.run(0, "tour 5 --output tour.moves");
    let beside_the_living = shell.drafts().len();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!((beside_the_living, shell.drafts().len()), (1, 1));
    // Checkpoints are saved by way of the same drafts.
    fs::remove_file(shell.path("tour.moves")).unwrap();
    shell.run(0, "queens 12 --checkpoint tour.moves");
    assert_eq!(shell.drafts(), Vec::<u64>::new());
}

#[test]
fn an_open_file_is_written_on_from_where_it_is() {
    let shell = Shell::new();
    shell.write("log", "before\n");
    let script = r#"
        "$0" queens 6 --count --output /dev/stdout >> log
        "$0" queens 5 --count --output /dev/fd/3 3>> log
        { echo first; "$0" queens 4 --count --output /dev/stderr 2>&1; echo last; } > new"#;
    assert!(shell.script(script).status().unwrap().success());
    assert_eq!([shell.read("log"), shell.read("new")], ["before\n4\n10\n", "first\n2\nlast\n"]);
}

#[test]
fn a_link_and_its_target_s_permissions_are_kept() {
    let shell = Shell::new();
    shell.write("real.txt", "");
    fs::set_permissions(shell.path("real.txt"), PermissionsExt::from_mode(0o640)).unwrap();
    symlink("real.txt", shell.path("link.txt")).unwrap();
    shell.run(0, "queens --count --output link.txt");
    assert_eq!(shell.read("real.txt"), "92\n");
    assert_eq!(shell.path("real.txt").metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_link_to_nothing_gets_its_target() {
    for flag in ["--output", "--checkpoint"] {
        let shell = Shell::new();
        fs::create_dir(shell.path("folder")).unwrap();
        symlink("folder/second", shell.path("first")).unwrap();
        symlink("target", shell.path("folder/second")).unwrap();
        shell.run(0, &format!("queens --count {flag} first"));
        assert!(shell.path("first").is_symlink() && shell.path("folder/second").is_symlink());
        assert!(!shell.read("folder/target").is_empty());
        assert_eq!(shell.path("folder/target.lock").exists(), flag == "--checkpoint");

        symlink("loop", shell.path("loop")).unwrap();
        shell.refuses(&format!("queens --count {flag} loop"), "symbolic links");
    }
}

#[test]
fn a_terminal_gets_the_codes_that_it_wants() {
    let shell = Shell::new();
    let has_codes = |line, variables| shell.shown(line, variables).contains('\x1b');
    assert!(has_codes("queens 4", &[("TERM", "xterm"), ("NO_COLOR", "")]));
    assert!(!has_codes("queens 4", &[("TERM", "xterm"), ("NO_COLOR", "1")]));
    let frames = shell.shown("queens 4 --animate --delay 0", &[("TERM", "dumb")]);
    assert!(!frames.contains('\x1b') && frames.matches('┌').count() == 5, "{frames}");
}
