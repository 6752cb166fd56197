//! `Rules` to a graph.

use std::collections::BTreeSet;

use ladderwalk::game::{CompileError, Game, Rules};
use ladderwalk::petgraph::visit::EdgeRef;

use crate::common::check;

/// Moves as `(from, to)` between eight states. A move is its index, and odd states win.
struct Listed(Vec<(u8, u8)>);

impl Rules for Listed {
    type State = u8;
    type Move = usize;

    fn start(&self) -> u8 {
        0
    }

    fn moves(&self, &state: &u8) -> impl Iterator<Item = (usize, u8)> {
        let leaving = self.0.iter().enumerate().filter(move |(_, edge)| edge.0 % 8 == state);
        leaving.map(|(index, edge)| (index, edge.1 % 8))
    }

    fn is_goal(&self, state: &u8) -> bool {
        state % 2 == 1
    }
}

#[test]
fn the_graph_holds_each_state_reached_once_with_its_moves_in_order() {
    fn property(moves: Vec<(u8, u8)>) {
        let (rules, mut reached) = (Listed(moves), BTreeSet::from([0]));
        for _ in 0..8 {
            reached
                .extend(reached.clone().iter().flat_map(|state| rules.moves(state)).map(|m| m.1));
        }
        let game = Game::compile(&rules, reached.len()).unwrap();
        let graph = game.graph();
        assert_eq!((graph.node_count(), graph[game.start()]), (reached.len(), 0));
        for state in 0..8 {
            assert_eq!(game.node(&state).map(|node| graph[node]), reached.get(&state).copied());
            if let Some(node) = game.node(&state) {
                assert!(
                    graph
                        .edges(node)
                        .map(|e| (*e.weight(), graph[e.target()]))
                        .eq(rules.moves(&state))
                );
                assert_eq!(game.goals().contains(&node), rules.is_goal(&state));
            }
        }
        let refusal = Game::compile(&rules, reached.len() - 1).unwrap_err();
        assert!(
            matches!(refusal, CompileError::TooManyStates { limit, .. } if limit == reached.len() - 1)
        );
    }
    check(500, property as fn(_));
}
