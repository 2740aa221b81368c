//! The commands that open a window.

use std::path::PathBuf;

use super::{Mods, Outcome};
use crate::campaign::Setup;
#[cfg(feature = "window")]
use crate::{save::SaveFile, ui};

pub enum Start {
    New(Setup),
    Load(PathBuf),
}

#[cfg(feature = "window")]
pub fn title(mods: &Mods) -> Outcome {
    open(mods, |world| {
        ui::go(world, ui::Screen::Title);
        Ok(())
    })
}

#[cfg(feature = "window")]
pub fn play(mods: &Mods, start: Start) -> Outcome {
    open(mods, |world| match start {
        Start::New(setup) => Ok(ui::campaign::begin(world, setup)?),
        Start::Load(path) => Ok(ui::campaign::resume(world, &SaveFile::on_disk(path))?),
    })
}

/// Runs the game on the screen that `enter` goes to.
#[cfg(feature = "window")]
pub fn open(mods: &Mods, enter: impl FnOnce(&mut bevy::ecs::world::World) -> Outcome) -> Outcome {
    let mut app = ui::app(mods.rules()?)?;
    #[cfg(target_arch = "wasm32")]
    app.add_plugins(crate::browser::plugin);
    enter(app.world_mut())?;
    Ok(ui::run(app)?)
}

#[cfg(not(feature = "window"))]
pub fn title(_: &Mods) -> Outcome {
    absent()
}

#[cfg(not(feature = "window"))]
pub fn play(_: &Mods, _: Start) -> Outcome {
    absent()
}

#[cfg(not(feature = "window"))]
pub fn absent() -> Outcome {
    Err("this build has no window. `headwaters generate` still makes maps, and \
         `headwaters play --headless` plays over JSON lines"
        .into())
}
