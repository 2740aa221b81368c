//! Adds up the processor time of each frame's main schedule and extraction.

use std::sync::{Arc, Mutex};

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use bevy::render::RenderApp;

use crate::clock::thread_seconds;

#[derive(Resource, Clone, Default)]
pub struct Meter(Arc<Mutex<Readings>>);

#[derive(Default)]
struct Readings {
    frame_began: f64,
    frames: Vec<f64>,
}

impl Meter {
    /// The seconds of each frame since the last call.
    pub fn take(&self) -> Vec<f64> {
        std::mem::take(&mut self.0.lock().unwrap().frames)
    }

    /// Leaves out what has been done so far in this frame.
    pub fn begin_frame(&self) {
        self.0.lock().unwrap().frame_began = thread_seconds();
    }

    fn end_frame(&self) {
        let mut readings = self.0.lock().unwrap();
        let seconds = thread_seconds() - readings.frame_began;
        readings.frames.push(seconds);
    }
}

/// Every system is kept to the main thread, whose clock is the one that is read.
pub fn attach(app: &mut App) {
    let meter = Meter::default();
    app.insert_resource(meter.clone());
    keep_to_one_thread(app.world_mut());
    let render = app.sub_app_mut(RenderApp);
    keep_to_one_thread(render.world_mut());
    let mut extract = render.take_extract().expect("the renderer extracts");
    render.set_extract(move |main, render| {
        extract(main, render);
        meter.end_frame();
    });
}

fn keep_to_one_thread(world: &mut World) {
    for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}
