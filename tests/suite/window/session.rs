//! One run of the program, seen through its transcript and worked as a person would.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use bevy::math::{Rect, Vec2};
use headwaters::save::{self, Saves};
use headwaters::ui::{Transcript, Words};
use hexx::Hex;
use tempfile::TempDir;

use super::display::{Display, Photograph, Process};
use crate::program::headwaters;

/// Only a program that has hung takes this long.
const PATIENCE: Duration = Duration::from_secs(180);

#[derive(Clone, Copy, PartialEq)]
pub enum Motion {
    Full,
    Reduced,
}

pub struct Session<'d> {
    pub screen: Transcript,
    pub clicks: usize,
    pub keys: usize,
    display: &'d Display,
    transcripts: Receiver<Transcript>,
    _program: Process,
    data: TempDir,
}

pub fn rect([left, top, right, bottom]: [f32; 4]) -> Rect {
    Rect::new(left, top, right, bottom)
}

impl<'d> Session<'d> {
    pub fn start(display: &'d Display, motion: Motion, arguments: &[&str]) -> Self {
        let data = TempDir::new().unwrap();
        let settings = format!("reduced_motion = {}", motion == Motion::Reduced);
        fs::write(data.path().join("settings.toml"), settings).unwrap();
        Self::start_in(data, display, arguments)
    }

    /// Kills the program, and runs it again with the same data folder.
    pub fn restart(self, arguments: &[&str]) -> Self {
        drop(self._program);
        Self::start_in(self.data, self.display, arguments)
    }

    fn start_in(data: TempDir, display: &'d Display, arguments: &[&str]) -> Self {
        let mut program = headwaters()
            .args(arguments)
            .env("DISPLAY", &display.name)
            .env("WINIT_X11_SCALE_FACTOR", "1")
            .env("HEADWATERS_DATA_DIR", data.path())
            .env("HEADWATERS_TRANSCRIPT", "1")
            .env("XDG_RUNTIME_DIR", data.path())
            .stdout(Stdio::piped())
            .spawn()
            .map(Process)
            .unwrap();
        let lines = BufReader::new(program.0.stdout.take().unwrap()).lines();
        let (sender, transcripts) = mpsc::channel();
        thread::spawn(move || {
            let mut lines = lines.map_while(Result::ok);
            lines.try_for_each(|line| sender.send(serde_json::from_str(&line).unwrap()).ok())
        });
        let screen = Transcript::default();
        let mut session =
            Self { screen, clicks: 0, keys: 0, display, transcripts, _program: program, data };
        session.wait_until(|screen| !screen.texts.is_empty());
        let [width, height] = display.size;
        display.xdotool(&format!(
            "search --name Headwaters windowmove 0 0 windowsize {width} {height} windowfocus"
        ));
        session.wait_until(|screen| screen.size == [width as f32, height as f32]);
        session.park();
        session
    }

    pub fn data(&self) -> &Path {
        self.data.path()
    }

    /// For words that come with no input.
    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(|screen| screen.texts.iter().any(|words| words.text.contains(text)));
    }

    pub fn saves(&self) -> Saves {
        Saves::new(save::storage(), self.data.path().join("saves"))
    }

    pub fn wait_until(&mut self, is_ready: impl Fn(&Transcript) -> bool) {
        while !is_ready(&self.screen) {
            self.screen = (self.transcripts.recv_timeout(PATIENCE))
                .unwrap_or_else(|why| self.give_up(&format!("the window is silent: {why}")));
        }
    }

    pub fn give_up(&self, why: &str) -> ! {
        let picture = Path::new(env!("CARGO_TARGET_TMPDIR")).join("failure.png");
        self.display.photograph().save(&picture);
        let texts: Vec<_> = self.screen.texts.iter().map(|words| &words.text).collect();
        panic!("{why}\nsee {}\n{texts:?}", picture.display());
    }

    pub fn point_at(&mut self, place: Vec2) {
        let place = place.round();
        self.display.xdotool(&format!("mousemove {} {}", place.x, place.y));
        self.wait_until(|screen| screen.pointer == Some(place.into()));
    }

    /// Moves the pointer to the corner of a panel, where it points at nothing.
    pub fn park(&mut self) {
        self.point_at(Vec2::splat(self.screen.size[1] / 48.0));
    }

    fn send(&mut self, input: &str) {
        self.display.xdotool(input);
        let inputs = self.clicks + self.keys;
        self.wait_until(|screen| screen.inputs >= inputs);
    }

    pub fn click_at(&mut self, place: Vec2, button: u8) {
        self.point_at(place);
        self.clicks += 1;
        self.send(&format!("click {button}"));
    }

    /// By its X name, such as `Return`.
    pub fn press(&mut self, key: &str) {
        self.keys += 1;
        self.send(&format!("key {key}"));
    }

    pub fn says(&self, text: &str) -> bool {
        self.screen.texts.iter().any(|words| words.text.contains(text))
    }

    pub fn controls(&self, label: &str) -> impl DoubleEndedIterator<Item = &Words> {
        self.screen.texts.iter().filter(move |words| words.pressable && words.text == label)
    }

    pub fn offers(&self, label: &str) -> bool {
        self.controls(label).next().is_some()
    }

    /// The middle of a control, once the wheel has brought it into view.
    pub fn reach(&mut self, label: &str) -> Vec2 {
        loop {
            let Some(words) = self.controls(label).next().cloned() else {
                self.give_up(&format!("nothing to press says {label:?}"));
            };
            let middle = rect(words.area).center();
            let Some(list) = words.window.map(rect).filter(|list| !list.contains(middle)) else {
                return middle;
            };
            self.point_at(Vec2::new(middle.x, list.center().y));
            self.display.xdotool(if middle.y < list.min.y { "click 4" } else { "click 5" });
            self.wait_until(|screen| !screen.texts.contains(&words));
        }
    }

    pub fn click(&mut self, label: &str) {
        let place = self.reach(label);
        self.click_at(place, 1);
    }

    /// Flat-top hexes, with north up and `q` growing eastward.
    pub fn place_of(&self, hex: Hex) -> Vec2 {
        let (q, r) = (hex.x as f32, hex.y as f32);
        let offset = Vec2::new(1.5 * q, 3_f32.sqrt() * (r + q / 2.0));
        Vec2::from(self.screen.origin) + offset * self.screen.hex_radius
    }

    pub fn can_see(&self, hex: Hex) -> bool {
        let place = self.place_of(hex);
        Rect::from_corners(Vec2::ZERO, self.screen.size.into()).inflate(-2.0).contains(place)
            && self.screen.panels.iter().all(|&panel| !rect(panel).inflate(2.0).contains(place))
    }

    pub fn click_hex(&mut self, hex: Hex) {
        self.click_at(self.place_of(hex), 1);
    }

    /// The last frame is drawn after its transcript is printed, so this waits for two alike.
    pub fn photograph(&self) -> Photograph {
        let mut last = self.display.photograph();
        loop {
            thread::sleep(Duration::from_millis(400));
            let next = self.display.photograph();
            if std::mem::replace(&mut last, next) == last {
                return last;
            }
        }
    }
}
