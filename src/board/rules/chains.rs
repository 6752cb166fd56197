//! Jumps that lead on to other jumps.

use crate::board::{Board, BoardError};

impl Board {
    /// Each jump that leads on to another, with that other, as places in `jumps`. A jump is listed
    /// after all that lead to it. Empty unless jumps are chained.
    pub(crate) fn chained(&self) -> Result<Vec<(usize, usize)>, BoardError> {
        if !self.chain {
            return Ok(Vec::new());
        }
        let next: Vec<_> = self.jumps.iter().map(|jump| self.jump_place(jump.1)).collect();
        let mut waiting = vec![0_u32; next.len()];
        next.iter().flatten().for_each(|&place| waiting[place] += 1);
        let mut ready: Vec<_> = (0..next.len()).filter(|&place| waiting[place] == 0).collect();
        let mut links = Vec::new();
        while let Some(place) = ready.pop() {
            let Some(after) = next[place] else { continue };
            links.push((place, after));
            waiting[after] -= 1;
            if waiting[after] == 0 {
                ready.push(after);
            }
        }
        // Each jump leads to one other at most, so those still waiting lie on loops.
        let Some(first) = waiting.iter().position(|&count| count > 0) else { return Ok(links) };
        let round =
            std::iter::successors(Some(first), |&place| next[place].filter(|&at| at != first));
        Err(BoardError::JumpLoop { squares: round.map(|place| self.jumps[place].0).collect() })
    }

    /// By jump, the total of the landings that take it, on its own square or earlier in a chain.
    pub(crate) fn tally_jumps(&self, landings: impl Iterator<Item = (u32, f64)>) -> Vec<f64> {
        let mut tally = vec![0.0; self.jumps.len()];
        for (square, amount) in landings {
            if let Some(place) = self.jump_place(square) {
                tally[place] += amount;
            }
        }
        // A built board has no loop.
        for (place, next) in self.chained().unwrap_or_default() {
            tally[next] += tally[place];
        }
        tally
    }
}
