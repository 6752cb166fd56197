//! A forest threaded in preorder, so that a subtree can be walked and cut off in time
//! proportional to its size. Its members are places in a trail.

/// The root above all sources. Place `p` is twig `p + 1`.
const ROOT: u32 = 0;
/// The depth of a twig that is not in the forest. No twig but the root has it.
const CUT: u32 = 0;

#[derive(Clone, Copy)]
struct Twig {
    before: u32,
    after: u32,
    depth: u32,
}

const LOOSE: Twig = Twig { before: ROOT, after: ROOT, depth: CUT };

pub(crate) struct Preorder {
    twigs: Vec<Twig>,
}

impl Preorder {
    pub fn new() -> Self {
        Self { twigs: vec![LOOSE] }
    }

    #[inline]
    pub fn contains(&self, place: u32) -> bool {
        self.twigs[place as usize + 1].depth != CUT
    }

    /// Adds `place`, which is new or has been cut off, as a leaf below `parent`.
    #[inline(always)]
    pub fn attach(&mut self, place: u32, parent: Option<u32>) {
        let (twig, before) = (place + 1, parent.map_or(ROOT, |parent| parent + 1));
        if twig as usize == self.twigs.len() {
            self.twigs.push(LOOSE);
        }
        let Twig { after, depth, .. } = self.twigs[before as usize];
        self.twigs[twig as usize] = Twig { before, after, depth: depth + 1 };
        self.twigs[before as usize].after = twig;
        self.twigs[after as usize].before = twig;
    }

    /// Cuts off `place` and all below it, unless `spared` is among them. Says whether it did.
    #[inline]
    pub fn cut_unless_above(&mut self, place: u32, spared: u32) -> bool {
        let Twig { before, depth, .. } = self.twigs[place as usize + 1];
        let mut end = place + 1;
        loop {
            if end == spared + 1 {
                return false;
            }
            end = self.twigs[end as usize].after;
            if self.twigs[end as usize].depth <= depth {
                break;
            }
        }
        let mut twig = place + 1;
        while twig != end {
            self.twigs[twig as usize].depth = CUT;
            twig = self.twigs[twig as usize].after;
        }
        self.twigs[before as usize].after = end;
        self.twigs[end as usize].before = before;
        true
    }
}
