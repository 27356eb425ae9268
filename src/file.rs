//! Replacing a file in one step. The `partizan` program includes this module too.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};

/// Has `write` fill a file beside `path`, and renames it once it is whole, so that a crash leaves
/// either the old file or the new. With `sync`, so does a power cut.
///
/// The new file keeps the old one's permissions, and a symbolic link stays a link.
pub(crate) fn replace<E: From<io::Error>>(
    path: &Path,
    sync: bool,
    write: &dyn Fn(&File) -> Result<(), E>,
) -> Result<(), E> {
    static SERIAL: AtomicU64 = AtomicU64::new(0);
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A device or a pipe is written to, not replaced.
        return write(&File::create(path)?);
    } else if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::from(io::ErrorKind::PermissionDenied).into());
    }
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    // A killed process with the same id may have left a temporary file.
    let (temporary, file) = loop {
        let serial = SERIAL.fetch_add(1, Ordering::Relaxed);
        let name = path.with_file_name(format!(".partizan-{}-{serial}.tmp", std::process::id()));
        match File::create_new(&name) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            file => break (name, file?),
        }
    };
    let finish = || {
        if let Some(old) = old {
            file.set_permissions(old.permissions())?;
        }
        write(&file)?;
        if sync {
            file.sync_all()?;
        }
        drop(file);
        Ok(fs::rename(&temporary, &path)?)
    };
    finish().inspect_err(|_: &E| drop(fs::remove_file(&temporary)))
}
