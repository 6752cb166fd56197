//! One router, shared between threads, whose roads can be closed while it runs.

use std::sync::{PoisonError, RwLock};

use ladderwalk::petgraph::graphmap::UnGraphMap;
use ladderwalk::{Error, Path, Snapshot};

type Town = &'static str;
type Road = (Town, Town);

/// The lock is there only for `close`. A router that never changes needs just the snapshot.
struct Router {
    roads: RwLock<Snapshot<u32, Town, Road>>,
}

impl Router {
    fn new() -> Result<Self, Error> {
        let map = UnGraphMap::<_, u32>::from_edges([
            ("Bath", "Wells", 33),
            ("Wells", "Street", 12),
            ("Bath", "Frome", 21),
            ("Frome", "Street", 35),
        ]);
        Ok(Self { roads: RwLock::new(Snapshot::new(&map, |e| *e.2)?) })
    }

    /// The snapshot lends each search its scratch memory, so a new one costs nothing.
    fn route(&self, from: Town, to: Town) -> Result<Option<Path<u32, Town, Road>>, Error> {
        self.roads.read().unwrap_or_else(PoisonError::into_inner).search().bidirectional(from, to)
    }

    fn close(&self, road: Road) -> Result<(), Error> {
        self.roads.write().unwrap_or_else(PoisonError::into_inner).close(road)
    }
}

/// The distance from Bath to each of two towns, asked for on a thread each.
fn distances(router: &Router) -> Result<Vec<Option<u32>>, Error> {
    std::thread::scope(|scope| {
        let threads = ["Wells", "Street"].map(|to| scope.spawn(move || router.route("Bath", to)));
        let routes = threads.map(|thread| thread.join().expect("a search does not panic"));
        routes.into_iter().map(|route| Ok(route?.map(|path| path.cost()))).collect()
    })
}

fn main() -> Result<(), Error> {
    let router = Router::new()?;
    println!("From Bath to Wells and to Street: {:?}", distances(&router)?);
    router.close(("Bath", "Wells"))?;
    println!("With the road to Wells closed:    {:?}", distances(&router)?);
    Ok(())
}

#[test]
fn every_thread_sees_a_closed_road() {
    let router = Router::new().unwrap();
    assert_eq!(distances(&router), Ok(vec![Some(33), Some(45)]));
    router.close(("Wells", "Bath")).unwrap();
    assert_eq!(distances(&router), Ok(vec![Some(68), Some(56)]));
}
