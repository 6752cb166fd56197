//! The documented calls, with their types written out. A change that stops this file compiling is a
//! break, and needs its upgrade step in the changelog.

#![allow(dead_code, clippy::type_complexity, reason = "it only has to compile")]

use std::fmt::Debug;

use ladderwalk::board::{
    Board, BoardError, BoardInspection, BoardStats, Builder, Diagram, Dice, DiceError, Jump,
    Objective, Overshoot, Route, Routes, Step, Throw, View,
};
use ladderwalk::dot::{Attrs, Dot};
use ladderwalk::game::{
    CompileError, Distribution, Game, Inspection, PlayError, Players, Rules, Stats,
};
use ladderwalk::petgraph::graph::{DiGraph, EdgeIndex, NodeIndex};
use ladderwalk::search::{AllPairs, Costed, Hops, Ranked, Ties, Tree};
use ladderwalk::{Error, Path, Search, Snapshot, Workspace};

type Outcome = Result<(), Box<dyn std::error::Error + Send + Sync>>;
type Roads = DiGraph<&'static str, u32>;

fn search(graph: &Roads, a: NodeIndex, many: Vec<NodeIndex>) -> Outcome {
    let mut workspace: Workspace<u32> = Workspace::new();
    let _: Option<Path<usize>> = Search::hops(graph).path(a, a)?;
    let _: Snapshot<usize> = Snapshot::hops(graph)?;
    let snapshot: Snapshot<u32, NodeIndex, EdgeIndex> = Snapshot::new(graph, |e| *e.weight())?;
    let _: Option<Path<u32>> = snapshot.search().path([a, a], &many)?;
    let mut search =
        Search::weighted(graph, |e| *e.weight()).max_cost(9).max_pairs(9).workspace(&mut workspace);
    let _: Option<Path<u32>> = search.nearest(&many[..], |n| graph[n] == "goal")?;
    let _: Option<Path<u32>> = search.astar(a, many, |n| graph[n].len() as u32)?;
    let _: Option<Path<u32>> = search.negative_cycle(a)?;
    if let Some(path) = search.bidirectional(a, a)? {
        let _: (&[NodeIndex], &[EdgeIndex], u32) = (path.nodes(), path.edges(), path.cost());
        let _: [NodeIndex; 2] = [path.source(), path.target()];
    }
    let [tree, _]: [Tree<u32>; 2] = [search.tree(a)?, search.bellman_ford(a)?];
    let _: (Option<u32>, Option<Path<u32>>) = (tree.cost(a), tree.path(a));
    let _: (Option<NodeIndex>, Option<EdgeIndex>) = (tree.parent(a), tree.parent_edge(a));
    let _: Vec<(NodeIndex, u32)> = tree.iter().collect();
    if let Some(ties) = search.ties(a, a)? {
        let _: (u32, u128, &[NodeIndex], &[EdgeIndex]) =
            (ties.cost(), ties.count()?, ties.nodes(), ties.edges());
        let _: Vec<Path<u32>> = ties.paths().collect();
    }
    let table: AllPairs<u32> = search.all_pairs()?;
    let _: (Option<u32>, Option<Path<u32>>) = (table.cost(a, a), table.path(a, a));
    let _: Vec<Result<Path<u32>, Error>> = search.ranked(a, a).collect();
    #[cfg(feature = "rayon")]
    {
        let _: AllPairs<u32> = snapshot.search().par_all_pairs()?;
        let _: Vec<Result<Option<Path<u32>>, Error>> = snapshot.search().par_paths(&[(a, a)]);
    }
    Ok(())
}

fn dot(graph: &Roads, path: &Path<u32>, tree: &Tree<u32>, ties: &Ties<u32>) -> String {
    let attrs =
        Attrs::new().set("a", 1).label('b').set_raw("c", "").set_html("d", Attrs::escape_html(2));
    Dot::new(graph)
        .graph(attrs)
        .node_defaults(Attrs::new())
        .edge_defaults(Attrs::new())
        .nodes(|n| Attrs::new().label(graph[n]))
        .edges(|e| Attrs::new().label(e.weight()))
        .clusters(|n| Some(graph[n]))
        .cluster_attrs(|name| Attrs::new().label(name))
        .positions(|n| (n.index() as f64, 0.0))
        .highlight(path)
        .highlight(tree)
        .highlight_with(ties, Attrs::new(), Attrs::new())
        .only_highlighted()
        .to_string()
}

fn games<R: Rules>(rules: &R) -> Outcome {
    let game: Game<R::State, R::Move> = Game::compile(rules, 10)?;
    let (start, _): (NodeIndex, &[NodeIndex]) = (game.start(), game.goals());
    let _: (&DiGraph<R::State, R::Move>, Option<NodeIndex>) =
        (game.graph(), game.node(&rules.start()));
    let path: Option<Path<usize>> = game.solve();
    let _: Vec<(&R::State, &R::Move, &R::State)> =
        path.iter().flat_map(|path| game.steps(path)).collect();
    let found: Inspection = game.inspect();
    let _: (usize, usize, Option<usize>) =
        (found.node_count(), found.edge_count(), found.moves_left(start));
    let _: [&[NodeIndex]; 2] = [found.unreachable(), found.traps()];
    let stats: Stats = game.stats(|_| 0.5)?;
    let _: (f64, Option<usize>, Option<f64>) =
        (stats.finish_probability(), stats.min(), stats.finish_probability_from(start));
    let _: [Option<f64>; 4] =
        [stats.mean(), stats.std_dev(), stats.mean_from(start), stats.std_dev_from(start)];
    let lengths: Distribution = stats.distribution()?;
    let _: (&[f64], [Option<usize>; 3]) =
        (lengths.probabilities(), [lengths.median(), lengths.mode(), lengths.quantile(0.9)]);
    let players: Players = lengths.players(Players::MAX_COUNT)?;
    let _: (&[f64], Option<f64>, Option<f64>) =
        (players.win_by_seat(), players.mean_turns(), players.mean_rounds());
    let _: DiGraph<R::State, R::Move> = game.into_graph();
    Ok(())
}

fn boards(rows: Vec<Vec<i32>>) -> Outcome {
    let _: [Board; 3] =
        [Board::from_matrix(&rows)?, Board::from_matrix(&[[-1]])?, Board::from_moves(&rows[0])?];
    let _: Vec<Option<Board>> = Board::built_in_names().map(Board::built_in).collect();
    let [dice, _, _]: [Dice; 3] =
        [Dice::sum(Dice::MAX_COUNT, 6)?, Dice::weighted([(Dice::MAX_TOTAL, 0.5)])?, "2d6".parse()?];
    let _: Vec<(u32, f64)> = dice.totals().collect();
    let builder: Builder = Board::builder(Board::MAX_SQUARES)
        .start(0)
        .columns(2)
        .faces(4)
        .dice(dice)
        .again(6)
        .again(None);
    let builder = builder
        .overshoot(Overshoot::Bounce)
        .chain(true)
        .jumps([(1, 38)])
        .snakes([(9, 2)])
        .ladders([(2, 9)]);
    let board: Board = builder.build()?.to_builder().build()?;
    let _: (u32, u32, u32, &Dice, Overshoot) =
        (board.squares(), board.columns(), board.start(), board.dice(), board.overshoot());
    let _: (bool, &[(u32, u32)], [Option<u32>; 2]) =
        (board.chain(), board.jumps(), [board.again(), board.jump_from(1)]);
    let _: Option<usize> = board.fewest_throws();

    let game: Game<u32, Throw> = board.compile()?;
    let routes: Routes = game.routes(Objective::Likely).from(3)?;
    let _: (u128, Option<Route>) = (routes.count()?, routes.best()?);
    for route in routes.ranked() {
        let route = route?;
        let _: ([usize; 3], u64, f64) =
            ([route.throws(), route.turns(), route.snakes()], route.pips(), route.probability());
        let (step, _): (Step, &Path<usize>) = (route.steps()[0], route.path());
        let throw: Throw = step.throw();
        let _: [u32; 4] = [step.from(), step.to(), throw.roll(), throw.landed()];
        let _: (Option<Jump>, f64, bool) = (throw.jump(), throw.probability(), throw.ends_turn());
        let _ = format!("{route}{step}{throw}");
    }
    let found: BoardInspection = board.inspect()?;
    let _: (usize, usize, Option<usize>) =
        (found.node_count(), found.edge_count(), found.throws_left(1));
    let _: Vec<u32> = found.unreachable().chain(found.traps()).collect();
    let _: [&[(u32, u32)]; 3] =
        [found.used_jumps(), found.needed_jumps(), found.never_taken_jumps()];
    let stats: BoardStats = board.stats()?;
    let _: (&Stats, ((u32, u32), f64)) = (stats.length(), stats.jumps_taken()[0]);
    let _: [Option<f64>; 3] = [stats.mean_from(1), stats.std_dev_from(1), stats.rests(1)];
    let [diagram, _]: [Diagram; 2] =
        [board.diagram(View::Routes, Objective::Pips)?, board.heat_map()?];
    let _: ((), String) = (diagram.check_drawable()?, diagram.to_string());
    Ok(())
}

#[cfg(feature = "formats")]
fn files(dice: Dice) -> Outcome {
    use ladderwalk::formats::{self, Assumption, Format, Loaded, Problem, Reader};
    let board: Board = formats::read([0; formats::MAX_BYTES >> 20])?;
    let reader = Reader::new().format(Format::Pairs).squares(9).columns(3).start(0).dice(dice);
    let reader = reader.overshoot(Overshoot::Win).chain(true).again(6);
    match reader.read([("a", formats::to_json(&board)), ("b", formats::to_toml(&board))]) {
        Ok(mut boards) => {
            let loaded: Loaded = boards.remove(0);
            let _: (&Board, &[Assumption]) = (loaded.board(), loaded.assumptions());
            let _: Board = loaded.into_board();
        }
        Err(error) => {
            let _: (&str, Option<usize>, &Problem) = (error.file(), error.line(), error.problem());
        }
    }
    Ok(())
}

const _: () = {
    const fn shares<T: Debug + Clone + Send + Sync>() {}

    shares::<(Error, BoardError, DiceError, CompileError, PlayError)>();
    shares::<(Path<f64>, Tree<f64>, Ties<f64>, AllPairs<f64>, Snapshot<f64>, Workspace<f64>)>();
    shares::<(Search<Costed<&Roads, Hops>>, Search<&Snapshot<f64>>, Attrs)>();
    shares::<(Board, Builder, Dice, Game<u32, Throw>, Routes, Route, Diagram)>();
    shares::<(Inspection, BoardInspection, Stats, BoardStats, Distribution, Players)>();
    shares::<Ranked<&Snapshot<f64>>>();
};

fn more_search(graph: &Roads, a: NodeIndex, set: std::collections::HashSet<NodeIndex>) -> Outcome {
    use ladderwalk::search::Table;
    let mut search = Search::filtered(graph, |e| Some(*e.weight())).tolerance(0);
    let _: Table<u32> = search.table(&set, [a])?;
    let _: Option<Result<(NodeIndex, u32), Error>> = search.by_ref().max_cost(9).reach(a).next();
    let _: [Option<Path<u32>>; 2] = [search.longest(a, &set)?, search.critical_path()?];
    let path: Option<Path<u32>> = search.astar_nearest(a, |node| node == a, |_| 0)?;
    let _: Option<(Vec<NodeIndex>, Vec<EdgeIndex>)> = path.map(Path::into_parts);
    let tree = search.tree(a)?;
    let _: (usize, bool, Option<(NodeIndex, u32)>) =
        (tree.len(), tree.is_empty(), (&tree).into_iter().next());
    let mut snapshot: Snapshot<u32> = Snapshot::filtered(graph, |e| Some(*e.weight()))?;
    snapshot.set_cost(EdgeIndex::new(0), 1)?;
    Ok(snapshot.close(EdgeIndex::new(0))?)
}

fn spaces() -> Outcome {
    use ladderwalk::{Space, search::Explored};
    let _: Option<Path<usize, u8, ()>> = Space::hops(0_u8, |&n| [n]).path(|&n| n == 1)?;
    let _: Option<Path<u32, u8, char>> =
        Space::moves(0_u8, |&n| [('a', n, 1)]).path(|&n| n == 1)?;
    let _: Tree<u32, u8, ()> = Space::accumulating(0_u8, 0, |&n, total| [((), n, total)]).tree()?;
    let new = || Space::weighted(0_u8, |&n| [(n, 1_u32)]);
    let mut space = new().also_from([1]).max_cost(9).max_states(9).tolerance(0);
    let _: [Option<Path<u32, u8, ()>>; 4] = [
        space.astar(|&n| n == 1, |_| 0)?,
        space.ida_star(|&n| n == 1, |_| 0)?,
        space.bidirectional(1, |&n| [(n, 1)])?,
        space.closest(|&n| n)?,
    ];
    let _: [Option<Ties<u32, u8, ()>>; 2] =
        [space.ties(|&n| n == 1)?, space.astar_ties(|&n| n == 1, |_| 0)?];
    let _: Option<&u8> = space.state(0);
    let _: Option<Result<(u8, u32), Error>> = new().reach().next();
    let path: Option<Path<u32, u8, ()>> = new().ranked(|&n| n == 1).next().transpose()?;
    let explored: Explored<u32, u8, ()> = space.explored()?;
    let _: Option<Path<u32>> = path.and_then(|path| explored.locate(&path));
    let _: Option<bool> = explored.node(&0).map(|node| explored.is_expanded(node));
    let _: [String; 2] = [explored.dot().to_string(), explored.dot_debug().to_string()];
    let _: Option<(u32, &())> =
        explored.graph().edge_weights().next().map(|edge| (edge.cost(), edge.made()));
    Ok(())
}

fn hierarchies(graph: &Roads, a: NodeIndex) -> Outcome {
    use ladderwalk::Hierarchy;
    let _: Hierarchy<u32> = Hierarchy::filtered(graph, |e| Some(*e.weight()))?;
    let index: Hierarchy<u32, NodeIndex, EdgeIndex> = Hierarchy::new(graph, |e| *e.weight())?;
    let _: (Option<Path<u32>>, Option<u32>, Tree<u32>) =
        (index.path(a, a)?, index.cost(a, a)?, index.tree(a)?);
    let _: Option<u32> = index.table([a], [a])?.cost(a, a);
    #[cfg(feature = "serde")]
    let _: Hierarchy<u32> = Hierarchy::from_bytes(&index.to_bytes()?)?;
    Ok(())
}

fn best_play(node: NodeIndex) -> Outcome {
    use ladderwalk::game::{BestPlay, Minimax, Outcome, Play, Turn};
    let game: Game<u8, char> = Game::from_fn(0, |&n| [('a', n)], |&n| n == 1, 9)?;
    let play: Play<u8, char> = game.play(|_| Turn::Chance, |_| 1.0)?;
    let [best, _]: [BestPlay; 2] = [play.win_chance()?, play.least_cost(|_| 1.0)?];
    let _: (Option<f64>, Stats) =
        (best.value(node), play.stats(|node| best.choice(node), |_| 1.0)?);
    let solved: Minimax = game.minimax(|_| Turn::Player, |_| false)?;
    let _: (Option<Outcome>, Option<usize>, Option<EdgeIndex>) =
        (solved.outcome(node), solved.moves_left(node), solved.choice(node));
    let dot: Dot<&DiGraph<u8, char>> = game.dot().best_play(&play, &best).highlight(&([node], []));
    let _: String = dot.around_highlighted(1).nodes(|_| Attrs::new().record(["a"])).to_string();
    let _: String = game.dot_debug().minimax(&solved).to_string();
    Ok(())
}

fn more_rules(throw: Throw) -> Outcome {
    let board: Board = Board::builder(9).enter([6]).skip([2]).optional_ladders(true).build()?;
    let _: (&[u32], &[u32], bool) = (board.enter(), board.skip(), board.optional_ladders());
    let _: (&[(u32, u32)], u32, bool) =
        (board.stats()?.ladders_to_pass(), throw.turns(), throw.passes_ladder());
    let _: Diagram = board.diagram(View::Plain, Objective::Throws)?;
    #[cfg(feature = "formats")]
    let _ = ladderwalk::formats::Reader::new().enter([6]).skip([2]).optional_ladders(true);
    Ok(())
}

const _: () = {
    use ladderwalk::game::{BestPlay, Minimax};
    use ladderwalk::search::{Explored, Table};
    const fn shares<T: Debug + Clone + Send + Sync>() {}

    shares::<(
        ladderwalk::Hierarchy<f64>,
        Table<f64>,
        Explored<f64, u8, ()>,
        BestPlay,
        Minimax,
        PlayError,
    )>();
};

fn more_questions(graph: &Roads, a: NodeIndex) -> Outcome {
    let search = || Search::weighted(graph, |e| *e.weight());
    let _: Option<Path<u32>> = search().path_with_costs([(a, 1)], [(a, 2)])?;
    let _: Tree<u32> = search().tree_to(a)?;
    let _: Option<Ties<u32>> = search().astar_ties(a, [a], |_: NodeIndex| 0)?;
    let _: Option<Result<Path<u32>, Error>> = search().ranked_through(a, [a]).next();
    let _: Option<Path<u32>> = search().reach(a).path(a);
    Ok(())
}

fn searches_that_pause() -> Outcome {
    use ladderwalk::Space;
    use ladderwalk::search::{
        Accumulating, ReachedStates, Running, Unweighted, Weighted, WithMoves,
    };
    use std::task::Poll;

    type Hopping = Unweighted<fn(&u8) -> [u8; 1]>;
    let space: Space<u8, Hopping> = Space::hops(0, |&n| [n]);
    let _: Space<u8, Weighted<fn(&u8) -> [(u8, u32); 1]>> = Space::weighted(0, |&n| [(n, 1)]);
    let _: Space<u8, WithMoves<fn(&u8) -> [(char, u8, u32); 1]>> =
        Space::moves(0, |&n| [('a', n, 1)]);
    let _: Space<u8, Accumulating<fn(&u8, u32) -> [(char, u8, u32); 1], u32>> =
        Space::accumulating(0, 0, |&n, now| [('a', n, now)]);

    let mut running: Running<u8, Hopping> = space.start(|&n| n == 1);
    let _: Poll<Option<Path<usize, u8, ()>>> = running.advance(10)?;
    let _: Option<Path<usize, u8, ()>> = running.closest(|&n| n)?;
    let mut space: Space<u8, Hopping> = running.into_space();
    space.restart(1);
    let running: Running<u8, Hopping> = space.start_astar(|&n| n == 1, |_| 0);
    let mut reached: ReachedStates<u8, Hopping> = running.into_space().reach();
    let _: Option<Path<usize, u8, ()>> = reached.path(&1)?;
    let _: Option<Result<Path<usize, u8, ()>, Error>> =
        reached.into_space().ranked_through(|&n| n == 1).next();
    Ok(())
}

fn space_of_rules<R: Rules>(rules: &R) -> Outcome {
    let mut space: ladderwalk::Space<R::State, ladderwalk::game::ByRules<R>> =
        ladderwalk::Space::from_rules(rules);
    let _: Option<Path<usize, R::State, R::Move>> = space.solve()?;
    Ok(())
}

fn costs_that_change(index: &ladderwalk::Hierarchy<u32>, road: EdgeIndex, a: NodeIndex) -> Outcome {
    use ladderwalk::search::{CostsTo, Limited, Table};

    let mut left: CostsTo<u32> = index.costs_to([a, a])?;
    let _: Option<u32> = left.cost(a);
    let _: Result<(), Error> = index.clone().set_costs([(road, Some(1)), (road, None)]);
    index.clone().set_cost(road, 1)?;
    index.clone().close(road)?;
    let _: Option<Path<u32>> = index.path_with_costs([(a, 1)], [(a, 2)])?;
    let _: Tree<u32> = index.tree_to(a)?;
    let [_, limited]: [Limited<u32>; 2] =
        [index.max_cost(9).max_pairs(9), index.max_pairs(9).max_cost(9)];
    let _: [Option<Path<u32>>; 2] =
        [limited.path(a, a)?, limited.path_with_costs([(a, 1)], [(a, 2)])?];
    let _: (Option<u32>, Table<u32>) = (limited.cost(a, a)?, limited.table(a, a)?);
    let _: [Tree<u32>; 2] = [limited.tree(a)?, limited.tree_to(a)?];
    Ok(())
}

fn tile_maps() -> Outcome {
    use ladderwalk::grid::{Grid, GridEdge, Moves};
    type Cell = (u32, u32);

    let _ = [Moves::Four, Moves::Eight, Moves::EightCuttingCorners];
    let mut grid: ladderwalk::Grid = Grid::new(3, 3, |x: u32, y: u32| x != y)?.moves(Moves::Four);
    grid.set_open((0, 0), true)?;
    grid.set_cost((0, 0), 2.5)?;
    let _: (u32, u32, bool, Option<f64>) =
        (grid.width(), grid.height(), grid.is_open((0, 0)), grid.cost((0, 0)));
    let _: Option<Path<f64, Cell, (Cell, Cell)>> = grid.path((0, 0), [(1, 0), (0, 1)])?;
    let _: Tree<f64, Cell, (Cell, Cell)> =
        Search::weighted(&grid, |e: GridEdge| *e.weight()).tree_to((0, 0))?;
    let _: Dot<&Grid> = grid.dot();
    let unit: ladderwalk::grid::Unit =
        grid.unit().avoiding([(1, 0)]).size(1).costs(|cost: f64| Some(cost)).max_cost(9.0);
    let [path, _] = [unit.path((0, 0), (0, 1))?, unit.approach((0, 0), (2, 1))?];
    let _: [Tree<f64, Cell, (Cell, Cell)>; 3] =
        [unit.tree((0, 0))?, unit.tree_to((0, 0))?, unit.tree_to_with_costs([((0, 0), 1.0)])?];
    let _: bool = unit.can_see((0, 0), (0, 1))?;
    let _: Option<Path<f64, Cell, (Cell, Cell)>> =
        path.and_then(|path| unit.waypoints(&path).ok()??.join(path));
    Ok(())
}

fn rewards(board: &Board) -> Outcome {
    use ladderwalk::game::{Policy, Process, Step};

    let process: Process<u8, char> =
        Process::new([0], |_| ['a'], |&n, _| [(1.0, n, 2.0)], |&n| n == 9, 10)?;
    let _: &Game<(u8, Option<char>), Step> = process.game();
    let with_options: Process<u8, char, _> =
        process.accuracy(1e-3).progress(|_: f64| std::ops::ControlFlow::Continue(()));
    let [policy, ..]: [Policy<u8, char>; 4] = [
        process.most_reward(0.9)?,
        process.least_cost()?,
        process.win_chance()?,
        with_options.least_cost()?,
    ];
    let _: (Option<f64>, Option<&char>) = (policy.value(&0), policy.action(&0));
    let _: Option<f64> = board.stats()?.length().mean();
    let _: Vec<String> = board.rules_in_words();
    Ok(())
}

#[cfg(feature = "serde")]
const _: () = {
    const fn is_stored<T: serde::Serialize + serde::de::DeserializeOwned>() {}

    is_stored::<(Path<u32>, ladderwalk::search::Table<f64>, ladderwalk::game::Policy<u8, char>)>();
};

fn best_play_drawn_after_progress(game: &Game<u8, char>) -> Outcome {
    let play = game.play(|_| ladderwalk::game::Turn::Chance, |_| 1.0)?;
    let play = play.progress(|_| std::ops::ControlFlow::Continue(()));
    let _: String = game.dot().best_play(&play, &play.win_chance()?).to_string();
    Ok(())
}
