//! A board's rules in words, for diagrams and for the command.

use crate::board::{Board, Overshoot};

impl Board {
    /// The rules of play, a phrase for each: the dice, an overshoot, how jumps follow one another, and then
    /// any house rules that are in force. The wording is for people, and may change.
    ///
    /// ```
    /// let board = ladderwalk::board::Board::builder(30).again(6).build()?;
    /// assert_eq!(
    ///     board.rules_in_words(),
    ///     ["a 6-faced die", "an exact throw to win", "one jump a throw", "6 throws again"]
    /// );
    /// # Ok::<(), ladderwalk::board::BoardError>(())
    /// ```
    pub fn rules_in_words(&self) -> Vec<String> {
        self.worded_rules().map(|(words, _)| words).collect()
    }

    /// Those of the rules that differ from the plain game's.
    pub(crate) fn house_rules_in_words(&self) -> impl Iterator<Item = String> {
        self.worded_rules().filter_map(|(words, is_house_rule)| is_house_rule.then_some(words))
    }

    fn worded_rules(&self) -> impl Iterator<Item = (String, bool)> {
        let dice = match self.dice.to_string() {
            dice if dice.contains([',', ':']) => format!("a die of {dice}"),
            dice if dice.contains('d') => format!("dice {dice}"),
            faces => format!("a {faces}-faced die"),
        };
        let overshoot = match self.overshoot {
            Overshoot::Stay => "an exact throw to win",
            Overshoot::Win => "an overshoot wins",
            Overshoot::Bounce => "an overshoot bounces back",
        };
        let chain = if self.chain { "jumps chain" } else { "one jump a throw" };
        let in_every_game = [
            (dice, self.dice != Default::default()),
            (overshoot.into(), self.overshoot != Overshoot::Stay),
            (chain.into(), self.chain),
        ];
        let others = [
            self.again.map(|total| format!("{total} throws again")),
            alternatives(&self.enter).map(|totals| format!("enter with {totals}")),
            alternatives(&self.skip).map(|squares| format!("lose a turn on {squares}")),
            self.optional_ladders.then(|| "ladders are optional".into()),
        ];
        in_every_game.into_iter().chain(others.into_iter().flatten().map(|words| (words, true)))
    }
}

/// `1 or 6`, or how many there are if they are many.
fn alternatives(numbers: &[u32]) -> Option<String> {
    let (last, others) = numbers.split_last()?;
    Some(match others.len() {
        0 => last.to_string(),
        1..12 => {
            format!("{} or {last}", Vec::from_iter(others.iter().map(u32::to_string)).join(", "))
        }
        _ => format!("any of {} numbers", numbers.len()),
    })
}
