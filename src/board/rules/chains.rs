//! Jumps that lead on to other jumps.

use crate::board::{Board, BoardError};

impl Board {
    /// Each jump that leads on to another, with that other, as indices into `jumps`. A jump is listed
    /// after all that lead to it. Empty unless jumps are chained.
    pub(crate) fn chained(&self) -> Result<Vec<(usize, usize)>, BoardError> {
        if !self.chain {
            return Ok(Vec::new());
        }
        let next: Vec<_> = self.jumps.iter().map(|jump| self.jump_index(jump.1)).collect();
        let mut waiting = vec![0_u32; next.len()];
        next.iter().flatten().for_each(|&index| waiting[index] += 1);
        let mut ready: Vec<_> = (0..next.len()).filter(|&index| waiting[index] == 0).collect();
        let mut links = Vec::new();
        while let Some(index) = ready.pop() {
            let Some(after) = next[index] else { continue };
            links.push((index, after));
            waiting[after] -= 1;
            if waiting[after] == 0 {
                ready.push(after);
            }
        }
        // Each jump leads to one other at most, so those still waiting lie on loops.
        let Some(first) = waiting.iter().position(|&count| count > 0) else { return Ok(links) };
        let round =
            std::iter::successors(Some(first), |&index| next[index].filter(|&at| at != first));
        Err(BoardError::JumpLoop { squares: round.map(|index| self.jumps[index].0).collect() })
    }

    /// By jump, the total of the landings that take it, on its own square or earlier in a chain.
    pub(crate) fn tally_jumps(
        &self,
        landings: impl Iterator<Item = (u32, f64)>,
    ) -> Result<Vec<f64>, BoardError> {
        let mut tally = vec![0.0; self.jumps.len()];
        for (square, amount) in landings {
            if let Some(index) = self.jump_index(square) {
                tally[index] += amount;
            }
        }
        for (index, next) in self.chained()? {
            tally[next] += tally[index];
        }
        Ok(tally)
    }
}
