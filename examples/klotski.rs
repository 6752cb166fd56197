//! Prints the summary of Klotski, and writes its landscape to `klotski.dot`.

#[path = "games/klotski.rs"]
mod klotski;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let game = klotski::game()?;
    println!("{}", game.inspect());

    let solution = game.solve().ok_or("it cannot be won")?;
    std::fs::write("klotski.dot", game.landscape().highlight(&solution).to_string())?;
    println!("\nTo see it: dot -Tpng klotski.dot -o klotski.png");
    Ok(())
}
