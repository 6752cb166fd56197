//! Times contenders in turn, checks that they agree, and prints a row of medians.

use std::hint::black_box;
use std::time::Instant;

const ROUNDS: usize = 9;

#[derive(Clone, Copy, PartialEq)]
pub enum Team {
    Peer,
    Boost,
    Graph,
    Snapshot,
}

struct Contender<'a> {
    team: Team,
    name: &'static str,
    /// Gives the seconds taken and a digest of the answer.
    run: Box<dyn FnMut() -> (f64, Option<f64>) + 'a>,
    seconds: Vec<f64>,
}

pub struct Race<'a> {
    title: String,
    /// How many jobs one run does. Times are printed for one.
    jobs: usize,
    rounds: usize,
    contenders: Vec<Contender<'a>>,
}

impl<'a> Race<'a> {
    pub fn new(title: impl Into<String>, jobs: usize) -> Self {
        Self { title: title.into(), jobs, rounds: ROUNDS, contenders: Vec::new() }
    }

    /// For work that takes many seconds.
    pub fn rounds(self, rounds: usize) -> Self {
        Self { rounds, ..self }
    }

    /// Enters a contender whose answer is digested, and dropped, off the clock.
    pub fn enter<T>(
        &mut self,
        team: Team,
        name: &'static str,
        mut run: impl FnMut() -> T + 'a,
        digest: impl Fn(T) -> Option<f64> + 'a,
    ) {
        self.enter_timed(team, name, move || {
            let (seconds, answer) = time(&mut run);
            (seconds, digest(answer))
        });
    }

    /// Enters a contender that does one small job for each input, and gives a number for each.
    pub fn enter_each<I>(
        &mut self,
        team: Team,
        name: &'static str,
        inputs: &'a [I],
        mut job: impl FnMut(&'a I) -> f64 + 'a,
    ) {
        self.enter(team, name, move || inputs.iter().map(&mut job).sum(), Some);
    }

    pub fn enter_timed(
        &mut self,
        team: Team,
        name: &'static str,
        run: impl FnMut() -> (f64, Option<f64>) + 'a,
    ) {
        self.contenders.push(Contender { team, name, run: Box::new(run), seconds: Vec::new() });
    }

    /// Runs the rounds. A peer that takes over twice as long as another sits out after two.
    pub fn run(&mut self) {
        let mut agreed = None;
        for round in 0..self.rounds {
            let pace = self.best(Team::Peer).map_or(f64::MAX, |best| best.1);
            for contender in &mut self.contenders {
                if round >= 2
                    && contender.team == Team::Peer
                    && median(&contender.seconds) > 2.0 * pace
                {
                    continue;
                }
                let (seconds, digest) = (contender.run)();
                contender.seconds.push(seconds / self.jobs as f64);
                if let Some(digest) = digest {
                    let agreed: f64 = *agreed.get_or_insert(digest);
                    let (title, name) = (&self.title, contender.name);
                    assert!(
                        (digest - agreed).abs() <= 1e-9 * agreed.abs(),
                        "{title}: {name} gives {digest}, not {agreed}"
                    );
                }
            }
        }
    }

    /// The name and median of a team's fastest contender.
    pub fn best(&self, team: Team) -> Option<(&'static str, f64)> {
        let members = self
            .contenders
            .iter()
            .filter(|contender| contender.team == team && !contender.seconds.is_empty());
        members
            .map(|contender| (contender.name, median(&contender.seconds)))
            .min_by(|a, b| a.1.total_cmp(&b.1))
    }

    pub fn print(mut self) {
        self.run();
        let (name, peer) = self.best(Team::Peer).expect("a peer");
        let versus = |ours: f64, theirs: f64| {
            format!("**{:.1$}×**", theirs / ours, if theirs > 20.0 * ours { 0 } else { 2 })
        };
        let cell = |team| {
            self.best(team).map_or(String::new(), |(_, ours)| {
                format!("{}, {}", show(ours), versus(ours, peer))
            })
        };
        let boost = self.best(Team::Boost).zip(self.best(Team::Snapshot));
        let boost = boost.map_or(String::new(), |((_, boost), (_, ours))| {
            format!("{}, {}", show(boost), versus(ours, boost))
        });
        println!(
            "| {} | {name}, {} | {} | {} | {boost} |",
            self.title,
            show(peer),
            cell(Team::Graph),
            cell(Team::Snapshot)
        );
    }
}

pub fn print_heading() {
    println!(
        "| Workload | Fastest Rust peer | ladderwalk | On a `Snapshot` | Boost, against the `Snapshot` |"
    );
    println!("|---|---|---|---|---|");
}

pub fn time<T>(run: impl FnOnce() -> T) -> (f64, T) {
    let began = Instant::now();
    let answer = black_box(run());
    (began.elapsed().as_secs_f64(), answer)
}

/// Runs a script of this package, which prints the seconds that it took and a digest of its answer.
pub fn ask_python(python: &str, script: &str, arguments: &[&str]) -> (f64, Option<f64>) {
    let script = format!("{}/{script}", env!("CARGO_MANIFEST_DIR"));
    let output =
        std::process::Command::new(python).arg(script).args(arguments).output().expect("Python");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let text = String::from_utf8_lossy(&output.stdout);
    let mut numbers = text.split_whitespace().map(|word| word.parse().expect("a number"));
    (numbers.next().expect("the seconds"), numbers.next())
}

pub fn median(seconds: &[f64]) -> f64 {
    let mut sorted = seconds.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[sorted.len() / 2]
}

pub fn show(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs"), (1e-9, "ns")];
    let (unit, name) = units.into_iter().find(|unit| seconds >= unit.0).unwrap_or(units[3]);
    format!("{:.1$} {name}", seconds / unit, usize::from(seconds < 100.0 * unit))
}
