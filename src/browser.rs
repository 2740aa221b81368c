//! The game on a web page: its link is the command line, and a table can be dropped on it.
//!
//! `web/page/game.js` is the other half. `save/local_storage.rs` stands in for the file system.

use std::sync::Mutex;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use wasm_bindgen::prelude::*;

use crate::rules::{Package, RuleFiles};
use crate::{cli, ui};

#[wasm_bindgen(raw_module = "./game.js")]
extern "C" {
    #[wasm_bindgen(js_name = commandLine)]
    fn command_line() -> Vec<String>;
    #[wasm_bindgen(js_name = showScreen)]
    fn show_screen(name: &str);
    #[wasm_bindgen(js_name = showFailure)]
    fn show_failure(message: &str);
    #[wasm_bindgen(js_name = isDriven)]
    fn is_driven() -> bool;
    #[wasm_bindgen(js_name = tellDriver)]
    fn tell_driver(transcript: &str);
    #[wasm_bindgen(js_name = onDrop)]
    fn on_drop(take: &Closure<dyn Fn(String, Vec<u8>)>);
}

/// Files that have been dropped since the last frame, by name.
static ARRIVALS: Mutex<Vec<(String, Vec<u8>)>> = Mutex::new(Vec::new());

pub fn main() {
    report_panics();
    if let Err(error) = cli::run_with(command_line()) {
        show_failure(&error.to_string());
    }
}

pub(crate) fn plugin(app: &mut App) {
    // The engine has just put in a hook of its own.
    report_panics();
    let window = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let take = Closure::new(move |name, bytes| {
        ARRIVALS.lock().expect("there is one thread").push((name, bytes));
        // It fails only once the game has stopped.
        let _ = window.send_event(WinitUserEvent::WakeUp);
    });
    on_drop(&take);
    take.forget();
    if is_driven() {
        ui::transcribe(app, tell_driver);
    }
    app.add_systems(Update, (try_arrivals, name_screen.run_if(state_changed::<ui::Screen>)));
}

fn report_panics() {
    std::panic::set_hook(Box::new(|panic| show_failure(&panic.to_string())));
}

fn name_screen(screen: Res<State<ui::Screen>>) {
    show_screen(&format!("{:?}", screen.get()).to_lowercase());
}

/// All that has been dropped makes up one mod. A drop that does not load is left out of it.
fn try_arrivals(world: &mut World, mut dropped: Local<Option<Package>>) {
    let arrivals = std::mem::take(&mut *ARRIVALS.lock().expect("there is one thread"));
    if arrivals.is_empty() {
        return;
    }
    let base = RuleFiles::base();
    let mut package = dropped.clone().unwrap_or_else(|| Package::named("dropped"));
    for (name, bytes) in arrivals {
        package.insert(&place_of(&name, &base), &bytes);
    }
    if ui::reload::try_mod(world, package.clone()) {
        *dropped = Some(package);
    }
}

/// A file takes the place of the base game's of that name. Any other is a new table or symbol.
fn place_of(name: &str, base: &RuleFiles) -> String {
    let name = name.to_lowercase();
    let namesakes = base.assets_under("").into_keys();
    let namesakes = namesakes.filter(|path| path.rsplit('/').next() == Some(&name));
    let new = match name.rsplit('.').next() {
        Some("csv") => format!("tables/{name}"),
        Some("svg") => format!("art/terrain/{name}"),
        _ => name.clone(),
    };
    namesakes.min_by_key(String::len).unwrap_or(new)
}
