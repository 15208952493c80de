//! One place that a report is written to.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

pub enum Sink {
    Stdout,
    /// A device or a pipe, which cannot be replaced.
    Special(fs::File),
    /// Replaced in one step, so that no reader sees half a report.
    File(PathBuf),
}

impl Sink {
    /// Makes the folders, and fails if the file could not be written.
    pub fn open(path: &Path) -> Result<Self, String> {
        Self::try_open(path).map_err(|error| unwritable(path, &error))
    }

    fn try_open(path: &Path) -> io::Result<Self> {
        if path == Path::new("-") || path == Path::new("/dev/stdout") {
            return Ok(Self::Stdout);
        }
        if path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(io::Error::other("it is a folder, and a file's name is needed"));
        }
        if path.exists() && (!path.is_file() || path.starts_with("/dev")) && !path.starts_with("/dev/shm") {
            return fs::File::options().append(true).open(path).map(Self::Special);
        }
        let path = std::path::absolute(path)?;
        let (folder, name) = path.parent().zip(path.file_name()).ok_or(io::ErrorKind::InvalidFilename)?;
        fs::create_dir_all(folder)?;
        // A link stays, and what it points to is replaced.
        let path = match fs::canonicalize(&path) {
            Ok(existing) => fs::File::options().append(true).open(&existing).map(|_| existing)?,
            Err(error) if error.kind() == io::ErrorKind::NotFound => fs::canonicalize(folder)?.join(name),
            Err(error) => return Err(error),
        };
        draft_beside(&path)?;
        Ok(Self::File(path))
    }

    pub fn file(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }

    pub fn write(self, text: &str) -> Result<(), String> {
        match self {
            Self::Stdout => match io::stdout().write_all(text.as_bytes()) {
                Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                    Err(unwritable(Path::new("-"), &error))
                }
                _ => Ok(()),
            },
            Self::Special(mut file) => file.write_all(text.as_bytes()).map_err(|error| error.to_string()),
            Self::File(path) => replace(&path, text).map_err(|error| unwritable(&path, &error)),
        }
    }
}

fn replace(path: &Path, text: &str) -> io::Result<()> {
    let mut draft = draft_beside(path)?;
    draft.write_all(text.as_bytes())?;
    draft.persist(path)?;
    Ok(())
}

/// With a new file's usual permissions, not those of a temporary one.
fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new().make_in(path.parent().unwrap_or(path), |draft| fs::File::create_new(draft))
}

fn unwritable(path: &Path, error: &io::Error) -> String {
    format!("cannot write {}: {error}", path.display())
}
