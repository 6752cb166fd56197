//! Every command that the manual shows gives the output shown.

use crate::run;

#[test]
fn the_transcripts_in_the_readme_and_the_docs_are_true() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = root.join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let pages =
        docs.filter(|path| path.extension() == Some("md".as_ref())).chain([root.join("README.md")]);
    let text: String =
        pages.map(|page| std::fs::read_to_string(page).unwrap().replace('\r', "")).collect();
    let blocks = text.split("```console\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    let transcripts: Vec<_> = blocks.flat_map(|block| block.split("$ ").skip(1)).collect();
    assert!(transcripts.len() >= 8);
    for transcript in transcripts {
        let (line, shown) = transcript.split_once('\n').unwrap();
        let (input, line) = line
            .strip_prefix("printf '")
            .map_or(("", line), |rest| rest.split_once("' | ").unwrap());
        let words = line
            .strip_prefix("ladderwalk ")
            .or(line.strip_prefix("cargo run -q --features cli -- "));
        let run = run(words.unwrap(), &input.replace("\\n", "\n"));
        assert_eq!(run.err + &run.out, shown, "{line}");
    }
}
