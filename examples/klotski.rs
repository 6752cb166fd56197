//! Prints the summary of Klotski, and writes its landscape to `klotski.dot`. With the feature `explorer`
//! it also writes `klotski.html`, on which to walk through it.

#[path = "games/klotski.rs"]
mod klotski;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let game = klotski::game()?;
    println!("{}", game.inspect());

    let solution = game.solve().ok_or("it cannot be won")?;
    std::fs::write("klotski.dot", game.landscape().highlight(&solution).to_string())?;
    println!("\nTo see it: dot -Tpng klotski.dot -o klotski.png");
    #[cfg(feature = "explorer")]
    {
        let page = game.explorer_debug().title("Klotski").state_markup(picture);
        std::fs::write("klotski.html", page.to_string())?;
        println!("To play it, open klotski.html");
    }
    Ok(())
}

/// The blocks as SVG, with one path for each shape.
#[cfg(feature = "explorer")]
fn picture(blocks: &klotski::Blocks) -> String {
    let looks = [(18, 18, "#D55E00"), (8, 18, "#0072B2"), (18, 8, "#009E73"), (8, 8, "#E69F00")];
    let paths = blocks.0.iter().zip(looks).map(|(corners, (width, height, colour))| {
        let cells = (0..25).filter(|cell| corners >> cell & 1 == 1);
        let outline = |cell| {
            format!("M{} {}h{width}v{height}h-{width}z", cell % 5 * 10 + 1, cell / 5 * 10 + 1)
        };
        format!("<path fill={colour} d='{}'/>", String::from_iter(cells.map(outline)))
    });
    format!("<svg viewBox='0 0 40 50'>{}</svg>", String::from_iter(paths))
}
