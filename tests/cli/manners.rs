//! Exit codes, pipes, files and help.

use std::fs;
use std::process::Stdio;

use ladderwalk::board::Board;

use crate::{command, finish, run};

#[test]
fn bad_input_exits_with_1_and_bad_usage_with_2() {
    for (line, status, words) in [
        ("solve milton-bradly", 1, "did you mean milton-bradley?"),
        ("solve nothing.txt", 1, "techie-delight"),
        ("solve .", 1, "error: ."),
        ("solve milton-bradley --from 101", 1, "0 to 100"),
        ("solve milton-bradley --squares 50", 1, "off the board"),
        ("inspect milton-bradley --squares 900000000", 1, "limit"),
        ("dot milton-bradley --squares 9000", 1, "routes view"),
        ("dot milton-bradley -o board.jpg", 1, ".svg"),
        ("solve", 2, "BOARD"),
        ("solve milton-bradley --bare --json", 2, "--json"),
        ("solve milton-bradley --die 0,1", 2, "face of 0"),
        ("solve milton-bradley --die 999999d999999", 2, "limit"),
        ("dot milton-bradley --heat --view graph", 2, "--heat"),
        ("stats milton-bradley --players 0", 2, "1..=1000"),
    ] {
        let run = run(line, "");
        assert_eq!((run.status, run.out.as_str()), (status, ""), "{line}");
        assert!(run.err.contains(words) && !run.err.contains('\x1b'), "{line}: {}", run.err);
    }
}

#[test]
fn it_explains_itself() {
    assert_eq!(run("--version", "").out, format!("ladderwalk {}\n", env!("CARGO_PKG_VERSION")));
    for line in ["--help", "solve --help", "inspect -h", "dot -h", "stats -h", "completions -h"] {
        assert!(run(line, "").out.contains("Example"), "{line}");
    }
    assert!(Board::built_in_names().all(|name| run("solve --help", "").out.contains(name)));
    for shell in ["bash", "zsh", "fish"] {
        assert!(run(&format!("completions {shell}"), "").out.contains("bounce"));
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for line in [
        "solve milton-bradley",
        "inspect milton-bradley --json --squares 9000",
        "dot milton-bradley",
        "completions bash",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run = finish(
            command(".".as_ref()).args(line.split(' ')).stdout(writer).stderr(Stdio::piped()),
        );
        assert_eq!((run.status, run.err.as_str()), (0, ""), "{line}");
    }
}

#[test]
fn without_graphviz_dot_files_are_written_and_pictures_are_left_as_they_were() {
    let folder = tempfile::tempdir().unwrap();
    let (old, new) = (folder.path().join("old.svg"), folder.path().join("new.gv"));
    fs::write(&old, "kept").unwrap();
    let save = |file| {
        finish(
            command(folder.path())
                .env("PATH", folder.path())
                .args(["dot", "leetcode-909", "-o"])
                .arg(file),
        )
    };
    let refused = save(&old);
    assert!(refused.status == 1 && refused.err.contains("apt install graphviz"));
    assert_eq!(
        (save(&new).status, fs::read_to_string(&new).unwrap()),
        (0, run("dot leetcode-909", "").out)
    );
    assert_eq!(
        (fs::read_to_string(old).unwrap().as_str(), folder.path().read_dir().unwrap().count()),
        ("kept", 2)
    );
}

#[test]
#[ignore = "needs Graphviz"]
fn pictures_go_through_graphviz_whatever_their_names() {
    let folder = tempfile::tempdir().unwrap();
    for (name, opening) in
        [("a b;$(c).svg", &b"<?xml"[..]), ("b.PNG", b"\x89PNG"), ("c.pdf", b"%PDF")]
    {
        let run = finish(command(folder.path()).args([
            "dot",
            "leetcode-909",
            "--view",
            "graph",
            "-o",
            name,
        ]));
        assert_eq!((run.status, run.err.as_str()), (0, ""));
        assert!(fs::read(folder.path().join(name)).unwrap().starts_with(opening));
    }
}

#[cfg(unix)]
#[test]
fn a_read_only_file_is_refused_and_a_link_or_a_pipe_is_written_through() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    let save = |name| finish(command(folder.path()).args(["dot", "leetcode-909", "-o", name]));
    let expected = run("dot leetcode-909", "").out;

    fs::write(path("kept.dot"), "kept").unwrap();
    fs::set_permissions(path("kept.dot"), std::os::unix::fs::PermissionsExt::from_mode(0o444))
        .unwrap();
    assert!(save("kept.dot").err.contains("read-only"));
    assert_eq!(fs::read_to_string(path("kept.dot")).unwrap(), "kept");

    std::os::unix::fs::symlink("later.dot", path("link.dot")).unwrap();
    assert_eq!((save("link.dot").status, path("link.dot").is_symlink()), (0, true));
    assert_eq!(fs::read_to_string(path("later.dot")).unwrap(), expected);

    // The command's standard output is a pipe here.
    std::os::unix::fs::symlink("/dev/stdout", path("pipe.dot")).unwrap();
    assert_eq!(save("pipe.dot").out, expected);
}

#[test]
fn a_missing_folder_is_named() {
    let refused = crate::run("dot milton-bradley -o nowhere/board.dot", "");
    assert!(
        refused.status == 1 && refused.err.contains("the folder nowhere does not exist"),
        "{}",
        refused.err
    );
}

#[cfg(target_os = "linux")]
#[test]
fn help_that_cannot_be_written_is_a_failure() {
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let refused = crate::finish(crate::command(".".as_ref()).arg("--help").stdout(full));
    assert!(
        refused.status == 1 && refused.err.contains("cannot write the output"),
        "{}",
        refused.err
    );
}
