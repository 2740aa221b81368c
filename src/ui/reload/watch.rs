//! Notices when a mod's files change, and wakes the window to say so.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use super::{ChosenMods, mods_folder};
use crate::ui::kit::Beat;
use crate::ui::notices;

/// A program saves a file in several steps. It is taken to have finished after this long.
const LULL: Duration = Duration::from_millis(120);
/// Something that never stops writing must not put a reload off for ever.
const MOST_LULLS_AWAITED: usize = 4;

/// Something in a chosen mod, or in the mods folder, has changed.
#[derive(Event)]
pub struct FilesChanged;

#[derive(Resource)]
struct Watch {
    stirrings: Sender<()>,
    has_changed: Arc<AtomicBool>,
    folders: Vec<PathBuf>,
    _watcher: Option<RecommendedWatcher>,
}

pub fn plugin(app: &mut App) {
    let (stirrings, heard) = mpsc::channel();
    let has_changed = Arc::new(AtomicBool::new(false));
    let flag = has_changed.clone();
    let window = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    thread::spawn(move || {
        while heard.recv().is_ok() {
            for _ in 0..MOST_LULLS_AWAITED {
                thread::sleep(LULL);
                if heard.try_iter().count() == 0 {
                    break;
                }
            }
            flag.store(true, Ordering::Release);
            // It fails only once the window has closed.
            let _ = window.send_event(WinitUserEvent::WakeUp);
        }
    });
    app.insert_resource(Watch { stirrings, has_changed, folders: Vec::new(), _watcher: None })
        .add_systems(Update, keep_watch.in_set(Beat::Listen));
}

fn keep_watch(world: &mut World) {
    let has_changed = world.resource::<Watch>().has_changed.swap(false, Ordering::Acquire);
    let chosen = world.resource::<ChosenMods>().folders.iter().cloned();
    let folders: Vec<_> =
        mods_folder().into_iter().chain(chosen).filter(|it| it.is_dir()).collect();
    let mut watch = world.resource_mut::<Watch>();
    // A folder that has been replaced has the same name, and needs a new watch.
    if has_changed || folders != watch.folders {
        let started = watcher_of(&folders, watch.stirrings.clone());
        watch.folders = folders;
        match started {
            Ok(watcher) => watch._watcher = Some(watcher),
            Err(error) => {
                notices::complain(world, format!("edits to mods cannot be noticed: {error}"))
            }
        }
    }
    if has_changed {
        world.trigger(FilesChanged);
        world.flush();
    }
}

fn watcher_of(folders: &[PathBuf], stirrings: Sender<()>) -> notify::Result<RecommendedWatcher> {
    let on_event = move |event: notify::Result<notify::Event>| {
        // Reading the rules is itself an access.
        if !event.is_ok_and(|event| event.kind.is_access()) {
            let _ = stirrings.send(());
        }
    };
    let mut watcher = notify::recommended_watcher(on_event)?;
    folders.iter().try_for_each(|folder| watcher.watch(folder, RecursiveMode::Recursive))?;
    Ok(watcher)
}
