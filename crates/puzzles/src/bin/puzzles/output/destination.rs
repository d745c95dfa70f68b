//! Where the results go.

use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::path::Path;

use super::replacement::Replacement;

enum Sink {
    Stdout(Stdout),
    /// A device or a pipe, which is written to and never replaced.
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
            Some(path) if path.exists() && !path.is_file() => Sink::Stream(File::create(path)?),
            Some(path) => Sink::File(Replacement::of(path)?),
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
        if self.heeds_interrupt && crate::interrupt::is_interrupted() {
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
