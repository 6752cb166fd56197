//! A knight goes from one corner of a chessboard to the opposite one.

use ladderwalk::Search;
use ladderwalk::game::{Game, Rules};

struct Knight;

impl Rules for Knight {
    type State = (char, u8);
    type Move = ();

    fn start(&self) -> (char, u8) {
        ('a', 1)
    }

    fn moves(&self, &(file, rank): &(char, u8)) -> impl Iterator<Item = ((), (char, u8))> {
        let squares = ('a'..='h').flat_map(|file| (1..=8).map(move |rank| (file, rank)));
        let is_leap =
            move |to: &(char, u8)| (file as u8).abs_diff(to.0 as u8) * rank.abs_diff(to.1) == 2;
        squares.filter(is_leap).map(|to| ((), to))
    }

    fn is_goal(&self, square: &(char, u8)) -> bool {
        *square == ('h', 8)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let game = Game::compile(&Knight, 64)?;
    let path = game.solve().ok_or("it cannot be done")?;
    let squares: Vec<_> =
        game.steps(&path).map(|(_, (), (file, rank))| format!("{file}{rank}")).collect();
    println!("{} moves: a1 {}", path.cost(), squares.join(" "));

    let ties = Search::hops(game.graph()).ties(game.start(), game.goals())?;
    println!("{} ways are as short", ties.map_or(Ok(0), |ties| ties.count())?);
    Ok(())
}

#[test]
fn takes_six_moves() {
    let game = Game::compile(&Knight, 64).unwrap();
    assert_eq!((game.graph().edge_count(), game.solve().unwrap().cost()), (336, 6));
    assert!(Game::compile(&Knight, 63).unwrap_err().to_string().contains("more than 63 states"));
}
