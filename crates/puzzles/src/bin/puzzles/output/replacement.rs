//! Writing a file in one step, or not at all.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::leftovers;

/// As many links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// The new content of a file. Until [`commit`](Self::commit), the old content stays whole.
pub(crate) struct Replacement {
    target: PathBuf,
    /// Made by the first write, so that a long run that is killed leaves none behind.
    draft: Option<Draft>,
}

impl Replacement {
    /// Fails at once if the file could not be written.
    pub(crate) fn of(path: &Path) -> io::Result<Self> {
        let replacement = Self { target: resolve(path)?, draft: None };
        replacement.new_draft()?;
        Ok(replacement)
    }

    /// If nothing was written, the file is left as it was.
    pub(crate) fn commit(self) -> io::Result<()> {
        let Some(draft) = &self.draft else { return Ok(()) };
        draft.file.sync_all()?;
        let mut leftovers = leftovers::lock();
        fs::rename(&draft.path, &self.target)?;
        leftovers.drafts.retain(|path| *path != draft.path);
        Ok(())
    }

    fn new_draft(&self) -> io::Result<Draft> {
        let draft = Draft::beside(&self.target)?;
        if let Ok(old) = fs::metadata(&self.target) {
            // A rename would get round the file's write protection.
            File::options().append(true).open(&self.target)?;
            draft.file.set_permissions(old.permissions())?;
        }
        Ok(draft)
    }
}

impl Write for Replacement {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let draft = self.draft.take().map_or_else(|| self.new_draft(), Ok)?;
        self.draft.insert(draft).file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A hidden file that is locked while its run lives.
///
/// Its name follows from its target's. So the next run finds the draft of one that was killed, by
/// its having no lock, and removes it.
struct Draft {
    path: PathBuf,
    file: File,
}

impl Draft {
    fn beside(target: &Path) -> io::Result<Self> {
        let name = target.file_name().ok_or(io::ErrorKind::IsADirectory)?;
        // The name itself may be as long as the system allows.
        let hash = crc32fast::hash(name.as_encoded_bytes());
        let mut leftovers = leftovers::lock();
        for rival in 0..=u8::MAX {
            let path = target.with_file_name(format!(".puzzles-{hash:08x}-{rival}"));
            if let Ok(old) = File::options().write(true).open(&path)
                && claim(&old, &path)
            {
                _ = fs::remove_file(&path);
            }
            match File::create_new(&path) {
                Ok(file) if claim(&file, &path) => {
                    leftovers.drafts.push(path.clone());
                    return Ok(Self { path, file });
                }
                Err(error) if error.kind() != io::ErrorKind::AlreadyExists => return Err(error),
                _ => {}
            }
        }
        Err(io::ErrorKind::ResourceBusy.into())
    }
}

/// Locks a draft, unless another run has it, or has renamed or removed it since it was opened.
/// A file system that has no locks lets every claim through.
fn claim(draft: &File, path: &Path) -> bool {
    let handle = || draft.try_clone().and_then(Handle::from_file);
    !matches!(draft.try_lock(), Err(TryLockError::WouldBlock))
        && handle().ok().is_some_and(|held| Handle::from_path(path).is_ok_and(|it| it == held))
}

impl Drop for Draft {
    fn drop(&mut self) {
        let mut leftovers = leftovers::lock();
        if let Some(index) = leftovers.drafts.iter().position(|path| *path == self.path) {
            _ = fs::remove_file(leftovers.drafts.swap_remove(index));
        }
    }
}

/// A path, then where it links to, and so on.
pub(super) fn links_from(path: &Path) -> impl Iterator<Item = PathBuf> {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(std::path::absolute(path).ok(), follow).take(MOST_LINKS + 1)
}

/// The file that a path leads to, which need not exist yet. Following a link keeps the link.
pub(crate) fn resolve(path: &Path) -> io::Result<PathBuf> {
    fs::canonicalize(path).or_else(|error| {
        let end = links_from(path).last().filter(|end| !end.is_symlink());
        let parts = end.as_ref().and_then(|end| end.parent().zip(end.file_name()));
        let (folder, name) = parts.ok_or(error)?;
        Ok(fs::canonicalize(folder)?.join(name))
    })
}
