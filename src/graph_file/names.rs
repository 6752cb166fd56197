//! The labels and names by which nodes can be asked for, besides their ids.

use super::Format;
use super::draft::{Draft, NAME_KEYS};
use super::error::{Problem, Result};
use super::labels::Writing;
use super::texts::Interner;

/// A longer label is a description, and the node is shown by its id.
const LONGEST_SHOWN: usize = 200;
/// A longer one is not kept, so that a default label cannot be copied for every node.
const LONGEST_KEPT: usize = 2000;

#[derive(Clone, Default)]
pub(super) struct Names {
    texts: Interner,
    /// Each name with a node that has it, in the order of preference.
    owners: Vec<(u32, u32)>,
    /// By node, the name that is shown.
    shown: Vec<Option<u32>>,
}

impl Names {
    pub fn new(draft: &Draft, format: Format) -> Self {
        let mut names = Self::default();
        let shape = draft.node_attributes.column("shape");
        for key in NAME_KEYS {
            let value = draft.node_attributes.marked_column(key);
            for (node, &list) in (0..).zip(&draft.nodes) {
                let Some((value, is_markup)) =
                    value(list).filter(|(value, _)| value.len() <= LONGEST_KEPT)
                else {
                    continue;
                };
                let text = Writing::of(format == Format::Dot, is_markup, shape(list))
                    .text(value, draft.ids.get(node));
                // CMake puts a target's aliases under its name, so the first line is a name too.
                let lines =
                    Vec::from_iter(text.lines().map(str::trim).filter(|line| !line.is_empty()));
                let forms = lines.first().map(|&first| first.to_owned()).into_iter();
                for form in forms.chain((lines.len() > 1).then(|| lines.join(" "))) {
                    names.owners.extend(names.texts.intern(&form).map(|name| (name, node)));
                }
            }
        }
        let mut sole_owner = Vec::new();
        for &(name, node) in &names.owners {
            match sole_owner.get_mut(name as usize) {
                None => sole_owner.push(Some(node)),
                Some(owner) => *owner = owner.filter(|&owner| owner == node),
            }
        }
        names.shown = vec![None; draft.nodes.len()];
        for &(name, node) in &names.owners {
            let text = names.texts.get(name);
            let leads_here = draft.ids.find(text).or(sole_owner[name as usize]) == Some(node);
            if leads_here && text.len() <= LONGEST_SHOWN {
                names.shown[node as usize].get_or_insert(name);
            }
        }
        names.tell_apart(draft);
        names
    }

    /// Shows a node whose name is not its own alone as `name (id)`, which is one more name that it can be asked for by.
    fn tell_apart(&mut self, draft: &Draft) {
        for place in 0..self.owners.len() {
            let (name, node) = self.owners[place];
            if self.shown[node as usize].is_some() || self.texts.get(name).len() > LONGEST_SHOWN {
                continue;
            }
            let both = format!("{} ({})", self.texts.get(name), draft.ids.get(node));
            if self.texts.find(&both).or(draft.ids.find(&both)).is_none()
                && let Ok(name) = self.texts.intern(&both)
            {
                self.owners.push((name, node));
                self.shown[node as usize] = Some(name);
            }
        }
    }

    pub fn of(&self, node: usize) -> Option<&str> {
        Some(self.texts.get((*self.shown.get(node)?)?))
    }

    pub fn find(&self, name: &str, draft: &Draft) -> Result<u32> {
        let number = self.texts.find(name);
        let mut nodes = Vec::from_iter(
            self.owners.iter().filter(|owner| Some(owner.0) == number).map(|owner| owner.1),
        );
        nodes.sort_unstable();
        nodes.dedup();
        match nodes[..] {
            [only] => Ok(only),
            [] => {
                let known = self.texts.iter().chain(draft.ids.iter()).map(|(_, known)| known);
                Err(Problem::UnknownNode {
                    name: name.to_owned(),
                    nearest: nearest(name, known).map(String::from),
                })
            }
            _ => {
                let ids = nodes.iter().map(|&node| draft.ids.get(node).to_owned()).collect();
                Err(Problem::SharedName { name: name.to_owned(), ids })
            }
        }
    }
}

fn nearest<'k>(name: &str, known: impl Iterator<Item = &'k str>) -> Option<&'k str> {
    let folded = |text: &str| String::from_iter(text.chars().take(LONGEST_SHOWN)).to_lowercase();
    let name = folded(name);
    // Ninja names a file by its whole path, of which people type the end.
    let likeness = |known: &str| match known.contains(&name) {
        true => 0.8 + 0.2 * name.len() as f64 / known.len() as f64,
        false => strsim::jaro_winkler(&name, known),
    };
    let scored = known.map(|known| (likeness(&folded(known)), known));
    scored
        .filter(|&(likeness, _)| likeness > 0.6)
        .min_by(|a, b| b.0.total_cmp(&a.0))
        .map(|(_, known)| known)
}
