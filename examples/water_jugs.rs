//! Measure 4 litres with jugs of 3 and 5. Each move costs the litres that it shifts.
//!
//! `cargo run --example water_jugs | dot -Tsvg > jugs.svg` draws the way that shifts the least.

use ladderwalk::Search;
use ladderwalk::dot::{Attrs, Dot};
use ladderwalk::game::{Game, Rules};

struct Jugs {
    sizes: [u32; 2],
    wanted: u32,
}

impl Rules for Jugs {
    type State = [u32; 2];
    /// What is done, and to how many litres.
    type Move = (&'static str, u32);

    fn start(&self) -> [u32; 2] {
        [0, 0]
    }

    fn moves(&self, &[a, b]: &[u32; 2]) -> impl Iterator<Item = (Self::Move, [u32; 2])> {
        let [full_a, full_b] = self.sizes;
        let (into_b, into_a) = (a.min(full_b - b), b.min(full_a - a));
        let moves = [
            (("fill", full_a - a), [full_a, b]),
            (("fill", full_b - b), [a, full_b]),
            (("empty", a), [0, b]),
            (("empty", b), [a, 0]),
            (("pour", into_b), [a - into_b, b + into_b]),
            (("pour", into_a), [a + into_a, b - into_a]),
        ];
        moves.into_iter().filter(|&((_, litres), _)| litres > 0)
    }

    fn is_goal(&self, jugs: &[u32; 2]) -> bool {
        jugs.contains(&self.wanted)
    }
}

const PUZZLE: Jugs = Jugs { sizes: [3, 5], wanted: 4 };

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let game = Game::compile(&PUZZLE, 100)?;
    let graph = game.graph();
    let mut search = Search::weighted(graph, |e| e.weight().1);
    let best = search.path(game.start(), game.goals())?.ok_or("it cannot be done")?;
    let title = format!("4 litres in {} moves, shifting {}", best.edges().len(), best.cost());

    let dot = Dot::new(graph)
        .graph(Attrs::new().label(title).set("labelloc", "t").set("rankdir", "LR"))
        .nodes(|n| Attrs::new().label(format!("{} | {}", graph[n][0], graph[n][1])))
        .edges(|e| Attrs::new().label(format!("{} {}", e.weight().0, e.weight().1)))
        .highlight(&best)
        .highlight(&search.tree(game.start())?)
        .only_highlighted();
    print!("{dot}");
    Ok(())
}

#[test]
fn takes_six_moves_and_shifts_nineteen_litres() {
    let game = Game::compile(&PUZZLE, 100).unwrap();
    assert_eq!((game.graph().node_count(), game.solve().unwrap().cost()), (16, 6));
    let best = Search::weighted(game.graph(), |e| e.weight().1).path(game.start(), game.goals());
    assert_eq!(best.unwrap().unwrap().cost(), 19);
}
