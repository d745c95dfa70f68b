//! Where the results go.

use std::env;
use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::path::Path;

use super::replacement::{Replacement, links_from};

enum Sink {
    Stdout(Stdout),
    /// A device, a pipe or an open file such as `/dev/stdout`, which is written to and never replaced.
    Stream(File),
    File(Replacement),
}

pub(super) struct Destination {
    writer: BufWriter<Sink>,
    pub(super) is_used: bool,
    heeds_interrupt: bool,
}

impl Destination {
    /// Opens it before any work is done, so that an unwritable file is refused at once.
    pub(super) fn open(path: Option<&Path>) -> io::Result<Self> {
        let sink = match path.filter(|&path| path != Path::new("-")) {
            None => Sink::Stdout(io::stdout()),
            Some(path) => match links_from(path).find_map(|hop| descriptor(&hop)) {
                Some(number) => Sink::Stream(reopen(number, path)?),
                None if path.exists() && !path.is_file() => Sink::Stream(File::create(path)?),
                None => Sink::File(Replacement::of(path)?),
            },
        };
        Ok(Self {
            writer: BufWriter::with_capacity(1 << 16, sink),
            is_used: false,
            heeds_interrupt: true,
        })
    }

    pub(super) fn is_stdout(&self) -> bool {
        matches!(self.writer.get_ref(), Sink::Stdout(_))
    }

    pub(super) fn is_terminal(&self) -> bool {
        self.is_stdout() && io::stdout().is_terminal()
    }

    /// Lets the line that reports Ctrl-C through.
    pub(super) fn ignore_interrupt(&mut self) {
        self.heeds_interrupt = false;
    }

    pub(super) fn finish(mut self) -> io::Result<()> {
        self.writer.flush()?;
        match self.writer.into_parts().0 {
            Sink::File(replacement) => replacement.commit(),
            Sink::Stdout(_) | Sink::Stream(_) => Ok(()),
        }
    }
}

impl Write for Destination {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // Printing a huge tour takes far longer than finding it.
        if self.heeds_interrupt && crate::signals::is_interrupted() {
            return Err(io::Error::other("interrupted"));
        }
        self.is_used = true;
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

impl Sink {
    fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::Stdout(stdout) => stdout,
            Self::Stream(file) => file,
            Self::File(replacement) => replacement,
        }
    }
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer().flush()
    }
}

/// The number of the open file that a path such as `/dev/fd/1` stands for.
fn descriptor(path: &Path) -> Option<u32> {
    let folder = path.parent()?.canonicalize().ok()?;
    let listings = ["/dev/fd", "/proc/self/fd"].map(std::fs::canonicalize);
    listings.iter().flatten().find(|&listing| *listing == folder)?;
    path.file_name()?.to_str()?.parse().ok()
}

/// Writes on from where the shell, or an earlier command, left off.
fn reopen(descriptor: u32, path: &Path) -> io::Result<File> {
    #[cfg(unix)]
    use std::os::fd::AsFd;
    match descriptor {
        #[cfg(unix)]
        1 => Ok(io::stdout().as_fd().try_clone_to_owned()?.into()),
        #[cfg(unix)]
        2 => Ok(io::stderr().as_fd().try_clone_to_owned()?.into()),
        _ => File::options().append(true).open(path),
    }
}

/// Whether the terminal on standard output can move its cursor and show colours.
pub(super) fn takes_escape_codes() -> bool {
    if cfg!(windows) {
        // Asking also switches the codes on.
        console::Term::stdout().features().colors_supported()
    } else {
        env::var_os("TERM").is_some_and(|name| name != "dumb")
    }
}

/// By the conventions of no-color.org and `CLICOLOR`, where an empty variable is not set.
pub(super) fn wants_colour() -> bool {
    let value = |name| env::var_os(name).filter(|value| !value.is_empty());
    let is_forced = value("CLICOLOR_FORCE").is_some_and(|value| value != "0");
    let is_allowed = value("CLICOLOR").is_none_or(|value| value != "0");
    value("NO_COLOR").is_none() && (is_forced || is_allowed && takes_escape_codes())
}
