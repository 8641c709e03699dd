use std::path::Path;
use std::{fs, io};

/// One file of your own content.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct File {
    /// Errors quote it, and its ending tells `monsters.toml` from `items.toml`.
    pub name: String,
    pub text: Vec<u8>,
}

impl File {
    pub fn new(name: impl Into<String>, text: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), text: text.into() }
    }
}

/// Every `.toml` file in and under a directory, except those that are hidden.
pub fn read_content(directory: impl AsRef<Path>) -> io::Result<Vec<File>> {
    let mut files = Vec::new();
    read_into(&mut files, directory.as_ref(), "")?;
    if files.is_empty() {
        let cause = format!("{}: it holds no .toml file", directory.as_ref().display());
        return Err(io::Error::new(io::ErrorKind::NotFound, cause));
    }
    Ok(files)
}

fn read_into(files: &mut Vec<File>, directory: &Path, prefix: &str) -> io::Result<()> {
    for entry in fs::read_dir(directory)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') {
            continue;
        }
        if entry.file_type()?.is_dir() {
            read_into(files, &entry.path(), &format!("{prefix}{name}/"))?;
        } else if name.to_ascii_lowercase().ends_with(".toml") {
            files.push(File::new(format!("{prefix}{name}"), fs::read(entry.path())?));
        }
    }
    Ok(())
}
