//! A dungeon with locks and keys. A small key opens any one door and is used up, so it can be wasted.

use std::fmt;

use ladderwalk::game::{CompileError, Game};

/// Two rooms, and whether the door between them is locked.
const DOORS: [(&str, &str, bool); 6] = [
    ("gate", "hall", false),
    ("hall", "cellar", false),
    ("hall", "library", true),
    ("hall", "pantry", true),
    ("library", "tower", false),
    ("library", "vault", true),
];
const KEYS: [&str; 2] = ["cellar", "tower"];

/// The bits say which keys have been taken, and which doors unlocked.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Quest {
    room: &'static str,
    taken: u8,
    unlocked: u8,
}

impl Quest {
    fn keys(self) -> u32 {
        self.taken.count_ones() - self.unlocked.count_ones()
    }

    fn moves(self) -> Vec<(String, Self)> {
        let mut moves = Vec::new();
        for (door, (a, b, has_lock)) in DOORS.into_iter().enumerate() {
            let Some(room) =
                [(a, b), (b, a)].into_iter().find(|way| way.0 == self.room).map(|way| way.1)
            else {
                continue;
            };
            if !has_lock || self.unlocked >> door & 1 == 1 {
                moves.push((format!("to the {room}"), Self { room, ..self }));
            } else if self.keys() > 0 {
                moves.push((
                    format!("unlock the {room}"),
                    Self { room, unlocked: self.unlocked | 1 << door, ..self },
                ));
            }
        }
        if let Some(key) =
            KEYS.iter().position(|&room| room == self.room).filter(|key| self.taken >> key & 1 == 0)
        {
            moves.push((
                format!("take the {} key", self.room),
                Self { taken: self.taken | 1 << key, ..self },
            ));
        }
        moves
    }
}

impl fmt::Display for Quest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {}", self.room, ["no key", "a key", "two keys"][self.keys() as usize])
    }
}

pub fn game() -> Result<Game<Quest, String>, CompileError> {
    let moves = |quest: &Quest| if quest.room == "vault" { Vec::new() } else { quest.moves() };
    Game::from_fn(
        Quest { room: "gate", taken: 0, unlocked: 0 },
        moves,
        |quest| quest.room == "vault",
        1000,
    )
}
