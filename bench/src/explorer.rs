//! The explorer's pages in headless Chromium with no GPU. It needs `npm ci` in `browser/`.

use std::process::Command;

use ladderwalk::game::Game;

use crate::race::{show, time};

const BROWSER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../browser");

pub fn table() {
    if !std::path::Path::new(BROWSER).join("node_modules").exists() {
        return eprintln!("The explorer sits out: run `npm ci` in browser/");
    }
    println!(
        "\n| States, with four moves each | Writing | File | Opening | A frame | Finding a text |\n|---|---|---|---|---|---|"
    );
    for side in [162_i32, 1000] {
        let moves = |&(x, y): &(i32, i32)| {
            let steps =
                [('→', (x + 1, y)), ('←', (x - 1, y)), ('↑', (x, y + 1)), ('↓', (x, y - 1))];
            steps.into_iter().filter(|(_, (x, y))| (0..side).contains(x) && (0..side).contains(y))
        };
        let game = Game::from_fn((0, 0), moves, |&at| at == (side - 1, side / 2), usize::MAX)
            .expect("a game");
        let (seconds, page) = time(|| game.explorer_debug().html().expect("a page"));
        let file = std::env::temp_dir().join(format!("ladderwalk-{}.html", std::process::id()));
        std::fs::write(&file, &page).expect("room for the page");
        let output = Command::new("node")
            .arg("speed.js")
            .arg(&file)
            .current_dir(BROWSER)
            .output()
            .expect("Node.js");
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        std::fs::remove_file(file).expect("the page");
        let times = String::from_utf8_lossy(&output.stdout);
        let times = Vec::from_iter(
            times.split_whitespace().map(|word| show(word.parse::<f64>().expect("a time") / 1e3)),
        );
        println!(
            "| {} | {} | {:.1} MB | {} |",
            side * side,
            show(seconds),
            page.len() as f64 / 1e6,
            times.join(" | ")
        );
    }
}
