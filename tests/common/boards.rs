//! Random boards, and the boards of the case files.

use ladderwalk::board::{Board, BoardError, Dice, Overshoot};
use quickcheck::{Arbitrary, Gen};
use serde_json::Value;

use super::{Random, without_one};

/// Distinct squares to jump from, each with an end.
pub fn random_jumps(random: &mut Random, squares: u32, start: u32) -> Vec<(u32, u32)> {
    let rarity = random.pick(&[2, 3, 6, 20]);
    let mut jumps = Vec::new();
    for from in (1..squares).filter(|&from| from != start) {
        let to = random.between(start.min(1), squares);
        jumps.extend((random.one_in(rarity) && to != from).then_some((from, to)));
    }
    jumps
}

/// A valid board of up to `most` squares, under random house rules.
pub fn random_board(random: &mut Random, most: u32) -> Board {
    for _ in 0..100 {
        let squares = random.between(1, most);
        let anywhere = random.between(0, squares);
        let start = random.pick(&[0, 0, 1, 1, anywhere]);
        let dice = [
            "6",
            "6",
            "1",
            "2",
            "3",
            "2d2",
            "2d3",
            "1,2,2,5",
            "1:0.25,2:0.75",
            "2,4",
            "1:1,3:2,9:1",
        ];
        let wide = ["64", "70", "3d30", "1,63,64,65,130"];
        let dice: Dice =
            if most > 100 && random.one_in(3) { random.pick(&wide) } else { random.pick(&dice) }
                .parse()
                .unwrap();
        let again = random.pick(&dice.totals().collect::<Vec<_>>()).0;
        let (bars, loses) = (random.one_in(3), random.one_in(3));
        let enter: Vec<_> =
            dice.totals().map(|total| total.0).filter(|_| bars && random.one_in(2)).collect();
        let skip: Vec<_> = (start.min(1)..=squares).filter(|_| loses && random.one_in(4)).collect();
        let board = Board::builder(squares)
            .enter(enter)
            .skip(skip)
            .optional_ladders(random.one_in(3))
            .start(start)
            .columns(random.between(1, 12))
            .dice(dice)
            .overshoot(random.pick(&[Overshoot::Stay, Overshoot::Win, Overshoot::Bounce]))
            .chain(random.one_in(2))
            .again(random.one_in(2).then_some(again))
            .jumps(random_jumps(random, squares, start));
        match board.build() {
            Ok(board) => return board,
            Err(BoardError::JumpLoop { .. }) => {}
            Err(error) => panic!("a valid board was refused: {error}"),
        }
    }
    panic!("a hundred boards in a row had a loop of jumps");
}

/// A [`random_board`] that shrinks: it loses jumps, squares and house rules.
#[derive(Clone, Debug)]
pub struct AnyBoard<const MOST: u32>(pub Board);

impl<const MOST: u32> Arbitrary for AnyBoard<MOST> {
    fn arbitrary(generator: &mut Gen) -> Self {
        Self(random_board(&mut Random::arbitrary(generator), MOST))
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        let board = &self.0;
        let rebuilt = |squares, jumps: Vec<(u32, u32)>| {
            let builder = Board::builder(squares).start(board.start()).dice(board.dice().clone());
            builder
                .overshoot(board.overshoot())
                .chain(board.chain())
                .again(board.again())
                .enter(board.enter().to_vec())
                .skip(board.skip().to_vec())
                .optional_ladders(board.optional_ladders())
                .jumps(jumps)
        };
        let mut simpler: Vec<_> =
            without_one(board.jumps()).map(|jumps| rebuilt(board.squares(), jumps)).collect();
        simpler.extend([
            rebuilt(board.squares() - 1, board.jumps().to_vec()),
            board.to_builder().overshoot(Overshoot::Stay),
            board.to_builder().chain(false),
            board.to_builder().again(None),
            board.to_builder().enter([]),
            board.to_builder().skip([]),
            board.to_builder().optional_ladders(false),
        ]);
        let valid = simpler.into_iter().filter_map(|builder| builder.build().ok());
        Box::new(valid.filter(|simpler| simpler != board).map(Self).collect::<Vec<_>>().into_iter())
    }
}

pub fn cases(name: &str) -> Vec<Value> {
    let path = format!("{}/tests/cases/{name}.json", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

/// A built-in board's name, or an object with `squares`, `start` and `jumps`.
pub fn board_of(value: &Value) -> Board {
    if let Some(name) = value.as_str() {
        return Board::built_in(name).unwrap();
    }
    let number = |key: &str| value[key].as_u64().unwrap() as u32;
    let jumps: Vec<(u32, u32)> = serde_json::from_value(value["jumps"].clone()).unwrap();
    Board::builder(number("squares")).start(number("start")).jumps(jumps).build().unwrap()
}
