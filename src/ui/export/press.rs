//! Runs an export off the main thread, and keeps its progress and its outcome.

use std::error::Error;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use bevy::window::RequestRedraw;

use super::Form;
use crate::export::{Export, Format, Options};
use crate::save;
use crate::ui::kit::redraw;
use crate::ui::{notices, screen};

/// What to tell the user, such as a picture's grid settings.
pub type Printed = Result<String, Box<dyn Error + Send + Sync>>;

/// Makes an [`Export`] with the order's options, and hands it to [`Order::print`].
pub type Job = Box<dyn FnOnce(&Order) -> Printed + Send>;

pub struct Order {
    pub options: Options,
    path: PathBuf,
    percent_done: Arc<AtomicU8>,
}

impl Order {
    pub fn print(&self, export: &Export) -> Printed {
        let report =
            |done: f32| _ = self.percent_done.fetch_max((done * 100.0) as u8, Ordering::Relaxed);
        if save::IN_BROWSER {
            let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
            for file in export.files(&stem, Format::of(&self.path)?, &report)? {
                save::hand_over(file.name.as_ref(), &file.bytes)?;
            }
            return Ok("Look among your downloads.".to_owned());
        }
        std::fs::create_dir_all(self.path.parent().unwrap_or(&self.path))?;
        let note = export.save(&self.path, &report)?;
        let wrote = format!("Wrote {}", self.path.display());
        Ok([wrote].into_iter().chain(note).collect::<Vec<_>>().join("\n"))
    }
}

#[derive(Resource, Default)]
pub(super) enum Press {
    #[default]
    Idle,
    Running(Task<Printed>, Arc<AtomicU8>),
    Finished(Result<String, String>),
}

impl Press {
    /// From 0 to 1, while an export is running.
    pub fn progress(&self) -> Option<f32> {
        let Self::Running(_, percent_done) = self else { return None };
        Some(f32::from(percent_done.load(Ordering::Relaxed)) / 100.0)
    }

    /// Drops the outcome of the last export.
    pub fn forget(&mut self) {
        if matches!(self, Self::Finished(_)) {
            *self = Self::Idle;
        }
    }
}

pub(super) fn start(world: &mut World) {
    let form = world.resource::<Form>();
    let Some(subject) = &form.subject else { return };
    let size = if form.format.has_hex_size() { form.hex_size.trim() } else { "" };
    let Ok(hex_size) = (!size.is_empty()).then(|| size.parse()).transpose() else {
        let why = format!("A hex’s size is a whole number of pixels, not “{size}”.");
        return world.insert_resource(Press::Finished(Err(why)));
    };
    let (options, percent_done) = (Options { hex_size, ..form.options.clone() }, Arc::default());
    let order = Order { options, path: form.path(), percent_done: Arc::clone(&percent_done) };
    let job = subject(world);
    let task = AsyncComputeTaskPool::get().spawn(async move { job(&order) });
    world.insert_resource(Press::Running(task, percent_done));
}

pub(super) fn watch(world: &mut World) {
    let Press::Running(task, _) = world.resource_mut::<Press>().into_inner() else { return };
    if let Some(outcome) = check_ready(task) {
        let outcome = outcome.map_err(|error| error.to_string());
        match &outcome {
            _ if screen::has_sheet(world) => {}
            Ok(words) => notices::tell(world, words),
            Err(words) => notices::complain(world, words),
        }
        world.insert_resource(Press::Finished(outcome));
    }
    redraw(world);
    world.write_message(RequestRedraw);
}
