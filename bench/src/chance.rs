//! Fair games and the statistics of play, each beside the nearest thing that we ourselves do.

use ladderwalk::game::Process;
use ladderwalk_bench::{fair, models};

use crate::race::Team::{Graph, Peer};
use crate::race::{Race, show, time};

pub fn all() {
    for (name, game) in fair::each(20_000) {
        let mut race = Race::new(format!("{name}, 20,000 states"), 1).rounds(3);
        race.enter(
            Peer,
            "its gains alone",
            || game.solve(|reward| reward.max(0.0)).expect("a value"),
            |_| None,
        );
        race.enter(Graph, "both signs", || game.solve(|reward| reward).expect("a value"), Some);
        race.print();
    }
    let shaped = fair::shaped_floor(100);
    println!(
        "| Shaped rewards, 100² |  | {} |  |  |",
        show(time(|| shaped.most_reward(1.0).expect("values")).0)
    );

    let process = models::random_process(100_000);
    let stats = || process.stats(|_| Some(0)).expect("statistics");
    let (kept, mut race) = (stats(), Race::new("`visits`, 10⁵ random states", 1).rounds(3));
    race.enter(Peer, "our own `stats`", stats, |_| None);
    race.enter(Graph, "visits", || kept.visits().expect("visits"), |_| None);
    race.print();

    stats_of_ur::<2>();
    stats_of_ur::<3>();
    growth();
}

fn stats_of_ur<const PIECES: usize>() {
    let ur = models::ur::<PIECES>();
    let play = ur.play(models::ur_turn, |e| *e.weight()).expect("probabilities");
    let best = play.win_chance().expect("values");
    let title =
        format!("`stats` of best play in the Royal Game of Ur, {} states", ur.graph().node_count());
    let mut race = Race::new(title, 1).rounds(3);
    race.enter(Peer, "our own `win_chance`", || play.win_chance().expect("values"), |_| None);
    race.enter(
        Graph,
        "stats",
        || play.stats(|node| best.choice(node), |_| 1.0).expect("statistics"),
        |_| None,
    );
    race.print();
}

/// The optimal growth model with log utility, on a grid of capital. `growth.py` gives the same to QuantEcon.
fn growth() {
    const STATES: u32 = 1500;
    let capital = |level: u32| 1e-6 + (2.0 - 1e-6) * f64::from(level) / f64::from(STATES - 1);
    let consumed = move |now: u32, next: u32| capital(now).powf(0.65) - capital(next);
    let actions = |&now: &u32| (0..STATES).filter(move |&next| consumed(now, next) > 0.0);
    let outcomes = |&now: &u32, &next: &u32| [(1.0, next, consumed(now, next).ln())];
    let model = Process::new(0..STATES, actions, outcomes, |_| false, usize::MAX).expect("a model");
    let ours = || model.most_reward(0.95).expect("values").value(&(STATES / 2));
    let title = "A growth model of 1,500 states";
    let Ok(python) = std::env::var("LADDERWALK_PYTHON") else {
        return println!("| {title} |  | {} |  |  |", show(time(ours).0));
    };
    let mut race = Race::new(title, 1).rounds(3);
    race.enter_timed(Peer, "QuantEcon", || crate::race::ask_python(&python, "growth.py", &[]));
    race.enter(Graph, "most_reward", ours, |value| value);
    race.print();
}
