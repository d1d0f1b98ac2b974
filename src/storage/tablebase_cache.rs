//! The tables of endings: built when they are asked for, and kept on disk for the next time.
//!
//! Every file here can be made again, so one that cannot be read counts as missing, and one that cannot be written
//! is no failure.

use std::fs::{self, File};
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{io, thread};

use culica_core::cuchess::Position;
use culica_core::cuchess::engine::{Engine, Limits};
use culica_core::cuchess::solver::Stopped;
use culica_core::cuchess::tablebase::{MOST_MEN, Material, Tablebase, Tablebases};

use super::atomic::remove_stale_temporaries;
use super::{Folders, write_atomically};

/// With more men than this, a search seldom reaches a table.
const MOST_MEN_TO_PRELOAD: usize = MOST_MEN + 2;

/// The tables in memory, and the folder behind them. Clones share the tables. The default has no folder.
#[derive(Clone, Default)]
pub struct TablebaseCache {
    folder: Option<PathBuf>,
    tablebases: Arc<Tablebases>,
    /// Held by the thread that loads tables for a search, so that there is only one.
    preloading: Arc<Mutex<()>>,
}

/// How far the building of tables has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BuildProgress {
    /// The table being built, from 1.
    pub number: usize,
    pub count: usize,
    /// Of the work on all of them, from 0 to 1.
    pub share: f32,
}

impl TablebaseCache {
    pub fn new(folders: &Folders) -> TablebaseCache {
        TablebaseCache { folder: Some(folders.cache("endings")), ..TablebaseCache::default() }
    }

    /// The tables that are in memory. Using them never touches the disk.
    pub fn tablebases(&self) -> &Tablebases {
        &self.tablebases
    }

    /// Loads or builds what gives `position` and each of its moves a value, if it has at most four men. That can take
    /// many seconds. `progress` hears nothing if nothing has to be built.
    pub fn prepare(
        &self,
        position: &Position,
        stop: &AtomicBool,
        mut progress: impl FnMut(BuildProgress),
    ) -> Result<(), Stopped> {
        let mut missing = Vec::new();
        for material in needed_for(position) {
            self.load_or_list(material, &mut missing);
        }
        let count = missing.len();
        for (done, material) in missing.into_iter().enumerate() {
            let mut tell = |share| {
                progress(BuildProgress { number: done + 1, count, share: (done as f32 + share) / count as f32 })
            };
            tell(0.0);
            let table = self.tablebases.build(material, stop, &mut tell)?;
            let _ = self.save(table);
        }
        Ok(())
    }

    /// Gives an engine the tables that have been built, for a search of `position`. Unless time is short it first
    /// reads the position's own from disk, so it is not for the UI thread. The others arrive while the search runs.
    pub fn supply(&self, engine: &mut Engine, position: &Position, limits: &Limits) {
        if !limits.allows_tablebases() || position.pieces().count() > MOST_MEN_TO_PRELOAD {
            return;
        }
        engine.set_tablebases(Arc::clone(&self.tablebases));
        let mut deeper = needed_for(position);
        if has_time_to_load(limits) {
            for &material in &deeper {
                if !self.load(material) {
                    break;
                }
            }
        }
        deeper.extend(Material::within_reach(position));
        deeper.retain(|&material| self.tablebases.get(material).is_none());
        if deeper.is_empty() {
            return;
        }
        let cache = self.clone();
        let preload = move || {
            if let Ok(_only_loader) = cache.preloading.try_lock() {
                for material in deeper {
                    cache.load(material);
                }
            }
        };
        // With no thread to be had, the search does without.
        let _ = thread::Builder::new().spawn(preload);
    }

    /// Lists a table that cannot be loaded, after those missing ones that its building needs.
    fn load_or_list(&self, material: Material, missing: &mut Vec<Material>) {
        if missing.contains(&material) || self.load(material) {
            return;
        }
        for successor in material.successors() {
            self.load_or_list(successor, missing);
        }
        missing.push(material);
    }

    /// Whether the table is now in memory. One of three men takes milliseconds to build, and has no file.
    fn load(&self, material: Material) -> bool {
        if material.men() < MOST_MEN {
            self.tablebases.get_or_build(material);
        } else if self.tablebases.get(material).is_none()
            && let Ok(table) = self.read(material)
        {
            self.tablebases.insert(table);
        }
        self.tablebases.get(material).is_some()
    }

    fn read(&self, material: Material) -> io::Result<Tablebase> {
        Tablebase::read(material, File::open(self.folder()?.join(file_name(material)))?)
    }

    fn save(&self, table: &Tablebase) -> io::Result<()> {
        let folder = self.folder()?;
        fs::create_dir_all(folder)?;
        remove_stale_temporaries(folder);
        write_atomically(&folder.join(file_name(table.material())), &table.to_bytes())
    }

    fn folder(&self) -> io::Result<&PathBuf> {
        self.folder.as_ref().ok_or(io::ErrorKind::NotFound.into())
    }
}

/// Loading takes up to some tens of milliseconds.
fn has_time_to_load(limits: &Limits) -> bool {
    limits.time.is_none_or(|time| time >= Duration::from_millis(50))
        && limits.clock.is_none_or(|clock| clock.remaining >= Duration::from_secs(5))
}

fn file_name(material: Material) -> String {
    format!("{material}.ending")
}

/// The table of the position, and then those of the positions after its moves.
fn needed_for(position: &Position) -> Vec<Material> {
    let Some(own) = Material::of(position) else { return Vec::new() };
    let mut needed = vec![own];
    for material in position.legal_moves().into_iter().filter_map(|mv| Material::of(&position.after(mv))) {
        if !needed.contains(&material) {
            needed.push(material);
        }
    }
    needed
}

#[cfg(test)]
mod tests {
    use std::time::Instant;

    use super::*;

    #[test]
    fn when_time_is_short_tables_are_loaded_beside_the_search_and_not_before_it() {
        let position: Position = "3/3/3/8k3/12/12/8K3/12/12/3/3/Q2 w".parse().unwrap();
        let within = |millis| Limits { time: Some(Duration::from_millis(millis)), ..Limits::default() };
        let has_table = |cache: &TablebaseCache| cache.tablebases().value(&position).is_some();
        for (millis, loads_first) in [(10, false), (1000, true)] {
            let cache = TablebaseCache::default();
            let _keeps_the_loader_out = cache.preloading.lock().unwrap();
            cache.supply(&mut Engine::new(), &position, &within(millis));
            assert_eq!(has_table(&cache), loads_first);
        }

        let cache = TablebaseCache::default();
        cache.supply(&mut Engine::new(), &position, &within(10));
        let started = Instant::now();
        while !has_table(&cache) {
            assert!(started.elapsed() < Duration::from_secs(60), "the table never came");
            thread::sleep(Duration::from_millis(5));
        }
    }
}
