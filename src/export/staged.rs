//! Replaces a file all at once, so that a failure leaves the old one whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::ExportError;

/// A finished file beside the one that it is to replace. Dropping it removes it.
pub(super) struct Staged {
    file: NamedTempFile,
    path: PathBuf,
}

impl Staged {
    pub fn write(
        path: &Path,
        contents: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<Self, ExportError> {
        Self::beside(path, contents).map_err(|cause| ExportError::unwritten(path, cause))
    }

    fn beside(
        path: &Path,
        contents: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<Self> {
        // A link stays a link: it is its target that is replaced.
        let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let old = fs::metadata(&path).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return Err(io::Error::other("it is not a file"));
        }
        // Made like any other new file, where a temporary one would be private.
        let folder = path.parent().unwrap_or(&path);
        let file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        if let Some(old) = old {
            file.as_file().set_permissions(old.permissions())?;
        }
        let mut out = BufWriter::with_capacity(1 << 16, file.as_file());
        contents(&mut out)?;
        out.into_inner()?.sync_all()?;
        Ok(Self { file, path })
    }

    pub fn commit(self) -> Result<(), ExportError> {
        let Self { file, path } = self;
        file.persist(&path).map(drop).map_err(|failed| ExportError::unwritten(path, failed.error))
    }
}
