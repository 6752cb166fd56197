//! Turns the pages in `docs/` into rustdoc's `manual`. They are written for the repository's page, so their
//! links to one another and their pictures are rewritten here. Only rustdoc reads the result.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs, io};

/// The pages whose snippets need a feature.
const NEEDS: [(&str, &str); 6] = [
    ("boards.md", "GAME"),
    ("explorer.md", "EXPLORER"),
    ("files.md", "GRAPH_FILES"),
    ("formats.md", "FORMATS"),
    ("games.md", "GAME"),
    ("statistics.md", "GAME"),
];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=docs");
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    // A vendored copy may have no docs, and must still build.
    for entry in fs::read_dir("docs").into_iter().flatten() {
        let path = entry?.path();
        let Some(name) = path.file_name().filter(|_| path.extension() == Some("md".as_ref()))
        else {
            continue;
        };
        let mut page = with_pictures(&with_links(&fs::read_to_string(&path)?));
        if NEEDS.iter().any(|(page, feature)| {
            name == *page && env::var_os(format!("CARGO_FEATURE_{feature}")).is_none()
        }) {
            page = page.replace("```rust", "```rust,ignore");
        }
        fs::write(Path::new(&out).join(name), page)?;
    }
    Ok(())
}

/// `](search.md#limits)` becomes `](crate::manual::search#limits)`, which rustdoc checks.
fn with_links(page: &str) -> String {
    let link = |rest: &str| match rest.split_once(".md") {
        Some((name, rest)) if name.chars().all(char::is_alphabetic) => {
            format!("crate::manual::{name}{rest}")
        }
        _ => rest.to_owned(),
    };
    rewrite_after("](", page, link)
}

/// rustdoc copies no files, so each picture goes into the page as a data URL.
fn with_pictures(page: &str) -> String {
    let picture = |rest: &str| {
        let (file, rest) = rest.split_once('"')?;
        let mut url =
            format!("data:image/{},", if file.ends_with(".png") { "png" } else { "svg+xml" });
        for byte in fs::read(Path::new("docs").join(file)).ok()? {
            match byte {
                b'0'..=b'9'
                | b'a'..=b'z'
                | b'A'..=b'Z'
                | b' '
                | b','
                | b'-'
                | b'.'
                | b'/'
                | b'=' => url.push(byte.into()),
                _ => write!(url, "%{byte:02X}").ok()?,
            }
        }
        Some(format!("{url}\"{rest}"))
    };
    rewrite_after("<img src=\"", page, |rest| picture(rest).unwrap_or_else(|| rest.to_owned()))
}

/// Rewrites the text that follows each `mark`, up to the next.
fn rewrite_after(mark: &str, page: &str, rewrite: impl Fn(&str) -> String) -> String {
    let mut parts = page.split(mark);
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |page, part| page + mark + &rewrite(part))
}
