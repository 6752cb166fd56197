//! Prints the summary of a Sokoban level, and writes its stages to `sokoban.dot`. With the feature `explorer`
//! it also writes `sokoban.html`, on which to walk through it.

#[path = "games/sokoban.rs"]
mod sokoban;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let game = sokoban::game(sokoban::LEVELS[2])?;
    println!("{}\n\n{}", game.graph()[game.start()], game.inspect());

    let solution = game.solve().ok_or("it cannot be won")?;
    std::fs::write("sokoban.dot", game.labelled_stages().highlight(&solution).to_string())?;
    println!("\nTo see it: dot -Tsvg sokoban.dot -o sokoban.svg");
    #[cfg(feature = "explorer")]
    {
        std::fs::write("sokoban.html", game.explorer().title("Sokoban").to_string())?;
        println!("To play it, open sokoban.html");
    }
    Ok(())
}
