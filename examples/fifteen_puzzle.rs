//! Solves the 15-puzzle by IDA*, in next to no memory.
//!
//! `cargo run --release --example fifteen_puzzle -- [FILE [NUMBER...]]` takes a file of instances
//! such as Korf's, and solves those with the given numbers, or all. Without one it solves a scramble.

#[path = "readers/korf.rs"]
mod korf;

use korf::Tiles;
use ladderwalk::Space;

const SCRAMBLE: Tiles = Tiles([5, 4, 3, 7, 1, 10, 2, 11, 0, 13, 6, 15, 8, 12, 9, 14]);

/// The tiles to slide, in order.
fn solve(start: Tiles) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    let slides = |tiles: &Tiles| tiles.slides().map(|(tile, next)| (tile, next, 1));
    // IDA* stores no states, so a high limit costs no memory.
    let mut space = Space::moves(start, slides).max_states(usize::MAX);
    let path = space.ida_star(|&tiles| tiles == Tiles::SOLVED, Tiles::distance)?;
    Ok(path.ok_or("it cannot be solved")?.edges().to_vec())
}

fn run(args: &[String]) -> Result<(), Box<dyn std::error::Error>> {
    let Some((file, wanted)) = args.split_first() else {
        let moves = solve(SCRAMBLE)?;
        println!("{:?} takes {} moves: {moves:?}", SCRAMBLE.0, moves.len());
        return Ok(());
    };
    let text = std::fs::read_to_string(file).map_err(|error| format!("{file}: {error}"))?;
    let mut instances = korf::read(&text)?;
    if let Some(missing) =
        wanted.iter().find(|&word| instances.iter().all(|known| known.number.to_string() != *word))
    {
        return Err(format!("{file} has no instance {missing}").into());
    }
    instances.retain(|instance| wanted.is_empty() || wanted.contains(&instance.number.to_string()));
    for korf::Instance { number, tiles, fewest_moves } in instances {
        println!("Instance {number}: {} moves; the file says {fewest_moves}", solve(tiles)?.len());
    }
    Ok(())
}

fn main() {
    if let Err(error) = run(&std::env::args().skip(1).collect::<Vec<_>>()) {
        eprintln!("error: {error}");
        std::process::exit(1);
    }
}

#[test]
fn the_moves_solve_the_scramble() {
    let slide = |tiles: Tiles, tile| tiles.slides().find(|slide| slide.0 == tile).unwrap().1;
    assert_eq!(solve(SCRAMBLE).unwrap().into_iter().fold(SCRAMBLE, slide), Tiles::SOLVED);
}
