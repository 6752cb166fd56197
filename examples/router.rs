//! One router, shared between threads, that takes in closures and traffic while it gives routes.
//!
//! The index is made once, for empty roads. It guides a search on the roads as they are now.

use std::sync::{PoisonError, RwLock};

use ladderwalk::petgraph::graphmap::UnGraphMap;
use ladderwalk::{Hierarchy, Path, Snapshot};

type Town = &'static str;
type Road = (Town, Town);
type Outcome<T> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

struct Router {
    /// It never changes, so it needs no lock.
    index: Hierarchy<u32, Town, Road>,
    live: RwLock<Snapshot<u32, Town, Road>>,
}

impl Router {
    fn new() -> Outcome<Self> {
        let minutes = UnGraphMap::<_, u32>::from_edges([
            ("Bath", "Wells", 33),
            ("Wells", "Street", 12),
            ("Bath", "Frome", 21),
            ("Frome", "Street", 35),
        ]);
        Ok(Self {
            index: Hierarchy::new(&minutes, |e| *e.2)?,
            live: RwLock::new(Snapshot::new(&minutes, |e| *e.2)?),
        })
    }

    fn route(&self, from: Town, to: Town) -> Outcome<Option<Path<u32, Town, Road>>> {
        let mut left = self.index.costs_to(to)?;
        let live = self.live.read().unwrap_or_else(PoisonError::into_inner);
        Ok(live.search().astar(from, to, |town| left.cost(town).unwrap_or(0))?)
    }

    fn close(&self, road: Road) -> Outcome<()> {
        Ok(self.live.write().unwrap_or_else(PoisonError::into_inner).close(road)?)
    }

    /// Opens a road, and sets the time that it now takes. A time below the index's could hide the best route.
    fn report_traffic(&self, road @ (from, to): Road, minutes: u32) -> Outcome<()> {
        if self.index.cost(from, to)?.is_none_or(|least| minutes < least) {
            return Err(format!(
                "{minutes} minutes from {from} to {to} is less than the index knows"
            )
            .into());
        }
        Ok(self.live.write().unwrap_or_else(PoisonError::into_inner).set_cost(road, minutes)?)
    }
}

/// Two drivers keep asking the way from Bath to Street while the news comes in. Gives every time that
/// each was told, with no repeats.
fn morning(router: &Router) -> Outcome<Vec<Vec<u32>>> {
    std::thread::scope(|scope| {
        let news = scope.spawn(|| {
            router.report_traffic(("Bath", "Wells"), 40)?;
            router.close(("Wells", "Street"))?;
            router.report_traffic(("Frome", "Street"), 50)
        });
        let news = std::sync::Arc::new(news);
        let drivers = [(); 2].map(|()| {
            let news = news.clone();
            scope.spawn(move || {
                let (mut times, mut is_last) = (Vec::new(), false);
                while !is_last {
                    is_last = news.is_finished();
                    times.extend(router.route("Bath", "Street")?.map(|route| route.cost()));
                    times.dedup();
                }
                Ok(times)
            })
        });
        let times = drivers.into_iter().map(|driver| driver.join().expect("no panic")).collect();
        std::sync::Arc::into_inner(news)
            .expect("the drivers are done")
            .join()
            .expect("no panic")?;
        times
    })
}

fn main() -> Outcome<()> {
    let router = Router::new()?;
    let describe = |when| -> Outcome<()> {
        let route = router.route("Bath", "Street")?.ok_or("no route")?;
        println!("{when}: {} minutes, by {}", route.cost(), route.nodes().join(", "));
        Ok(())
    };
    describe("On empty roads")?;
    for (driver, times) in (1..).zip(morning(&router)?) {
        println!("While the news came in, driver {driver} was told {times:?} minutes");
    }
    describe("After the news")
}

#[test]
fn every_answer_is_right_for_some_moment_and_the_last_has_all_the_news() {
    let router = Router::new().unwrap();
    for times in morning(&router).unwrap() {
        assert!(times.is_sorted() && times.iter().all(|time| [45, 52, 56, 71].contains(time)));
        assert_eq!(times.last(), Some(&71));
    }
    assert!(router.report_traffic(("Bath", "Frome"), 20).is_err());
}
