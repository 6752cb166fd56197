//! One router, shared between threads, that takes in closures and traffic while it gives routes.

use std::sync::{PoisonError, RwLock};

use ladderwalk::petgraph::graphmap::UnGraphMap;
use ladderwalk::{Hierarchy, Path};

type Town = &'static str;
type Road = (Town, Town);
type Outcome<T> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

struct Router {
    index: RwLock<Hierarchy<u32, Town, Road>>,
}

impl Router {
    fn new() -> Outcome<Self> {
        let minutes = UnGraphMap::<_, u32>::from_edges([
            ("Bath", "Wells", 33),
            ("Wells", "Street", 12),
            ("Bath", "Frome", 21),
            ("Frome", "Street", 35),
        ]);
        Ok(Self { index: RwLock::new(Hierarchy::new(&minutes, |e| *e.2)?) })
    }

    fn route(&self, from: Town, to: Town) -> Outcome<Option<Path<u32, Town, Road>>> {
        Ok(self.index.read().unwrap_or_else(PoisonError::into_inner).path(from, to)?)
    }

    /// Sets the minutes that some roads now take, or closes them. A driver sees all of a report or none of it.
    fn report(&self, news: &[(Road, Option<u32>)]) -> Outcome<()> {
        Ok(self
            .index
            .write()
            .unwrap_or_else(PoisonError::into_inner)
            .set_costs(news.iter().copied())?)
    }
}

/// Two drivers keep asking the way from Bath to Street while the news comes in. Gives every time that
/// each was told, with no repeats.
fn morning(router: &Router) -> Outcome<Vec<Vec<u32>>> {
    std::thread::scope(|scope| {
        let news = scope.spawn(|| {
            router.report(&[(("Bath", "Wells"), Some(40))])?;
            router.report(&[(("Wells", "Street"), None), (("Frome", "Street"), Some(50))])?;
            router.report(&[(("Bath", "Frome"), Some(15))])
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
        assert!(times.iter().all(|time| [45, 52, 71, 65].contains(time)));
        assert_eq!(times.last(), Some(&65));
    }
}
