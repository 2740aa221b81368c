//! An X display of the test's own.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, BufWriter};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

use crate::program::succeeds;

/// A child process that ends when the test does.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Display {
    pub name: String,
    pub size: [usize; 2],
    _server: Process,
    folder: TempDir,
}

impl Display {
    pub fn new(size: [usize; 2]) -> Self {
        let folder = TempDir::new().unwrap();
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-screen", "0"])
            .arg(format!("{}x{}x24", size[0], size[1]))
            .arg("-fbdir")
            .arg(folder.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Process)
            .expect("the window tests need Xvfb");
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        assert!(!number.is_empty(), "Xvfb did not start");
        Self { name: format!(":{}", number.trim()), size, _server: server, folder }
    }

    pub fn xdotool(&self, arguments: &str) {
        succeeds(Command::new("xdotool").env("DISPLAY", &self.name).args(arguments.split(' ')));
    }

    /// Xvfb keeps its screen in a file: a header, and then blue, green, red and a spare byte.
    pub fn photograph(&self) -> Photograph {
        let bytes = fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
        let pixels = bytes[bytes.len() - 4 * self.size[0] * self.size[1]..].chunks(4);
        Photograph { size: self.size, pixels: pixels.map(|it| [it[2], it[1], it[0]]).collect() }
    }
}

#[derive(PartialEq)]
pub struct Photograph {
    size: [usize; 2],
    pixels: Vec<[u8; 3]>,
}

impl Photograph {
    /// The mean colour of a square.
    pub fn colour_around(&self, [x, y]: [f32; 2], reach: usize) -> [f32; 3] {
        let span = |middle: f32| middle as usize - reach..middle as usize + reach;
        let pixels = || span(y).flat_map(|y| &self.pixels[y * self.size[0]..][span(x)]);
        let count = pixels().count() as f32;
        [0, 1, 2].map(|channel| pixels().map(|it| f32::from(it[channel])).sum::<f32>() / count)
    }

    pub fn save(&self, path: &Path) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        let file = BufWriter::new(File::create(path).unwrap());
        let mut encoder = png::Encoder::new(file, self.size[0] as u32, self.size[1] as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.write_header().unwrap().write_image_data(self.pixels.as_flattened()).unwrap();
    }
}
