//! Writes a file so that a failure leaves it as it was.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use crate::Outcome;

/// Linux follows no more symbolic links than this.
const MAX_LINKS: usize = 40;

/// Has `fill` write beside the file, and then renames that over it.
pub fn write_whole(file: &Path, fill: impl FnOnce(&mut BufWriter<&File>) -> Outcome) -> Outcome {
    let write = |file: &File| -> Outcome {
        let mut writer = BufWriter::new(file);
        fill(&mut writer)?;
        Ok(writer.flush()?)
    };
    let old = file.metadata().ok();
    match &old {
        Some(old) if old.permissions().readonly() => return Err("the file is read-only".into()),
        // A pipe or a device has no content to keep, and renaming would replace it.
        Some(old) if !old.is_file() => return write(&File::options().write(true).open(file)?),
        // Renaming needs no permission on the file itself, so that is tried here.
        Some(_) => drop(File::options().append(true).open(file)?),
        None => {}
    }
    let file = behind_links(file)?;
    let folder =
        file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Made as any new file would be, and not private as a temporary file is.
    let draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path)).map_err(
        |error| match error.kind() {
            std::io::ErrorKind::NotFound => {
                format!("the folder {} does not exist", folder.display())
            }
            kind => format!("cannot write there: {kind}"),
        },
    )?;
    write(draft.as_file())?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.persist(&file).map_err(|error| error.error)?;
    Ok(())
}

/// The file that a symbolic link leads to, which need not exist yet.
fn behind_links(file: &Path) -> Outcome<PathBuf> {
    let mut file = file.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(target) = file.read_link() else { return Ok(file) };
        file.pop();
        file.push(target);
    }
    Err("its symbolic links lead round in a circle".into())
}

/// Refuses to write over a file that is being read.
pub fn check_not_an_input<'p>(
    output: &Path,
    inputs: impl IntoIterator<Item = &'p PathBuf>,
) -> Outcome {
    let is_it = |input: &PathBuf| {
        input
            .canonicalize()
            .is_ok_and(|input| output.canonicalize().is_ok_and(|output| input == output))
    };
    if inputs.into_iter().any(is_it) {
        Err("this is the file that is being read; give another name".into())
    } else {
        Ok(())
    }
}
