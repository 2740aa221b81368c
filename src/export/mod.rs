//! Takes a chart away as a file: a picture, a map for another program, or a key to read.

mod error;
mod escape;
mod format;
mod gazetteer;
mod grid;
pub mod json;
mod key;
mod options;
mod picture;
mod spreadsheet;
mod staged;
mod text_mapper;
mod tiled;

use std::io::{self, Write};
use std::path::Path;

pub use error::ExportError;
pub use format::Format;
pub use options::Options;
pub use picture::swatches;

use crate::rules::Ruleset;
use crate::terrain::{Annotations, Chart, Seed};
use gazetteer::Gazetteer;
use picture::Plate;
use staged::Staged;
use tiled::TiledMap;

/// Hears how much of a file is done, from 0 to 1.
pub type Progress<'a> = &'a (dyn Fn(f32) + Sync);

/// A map, and how it is to be shown.
#[derive(Clone, Copy)]
pub struct Export<'a> {
    pub chart: &'a (dyn Chart + Sync),
    pub rules: &'a Ruleset,
    /// Picks the descriptions of hexes. It is never written out.
    pub seed: &'a Seed,
    pub notes: Option<&'a Annotations>,
    /// The small line under the title.
    pub caption: &'a str,
    pub options: &'a Options,
    /// Writes [`Format::Json`], which holds more than a chart does.
    pub json: &'a dyn Fn(&mut dyn Write) -> io::Result<()>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// Writes the contents of one file.
type Contents<'a> = &'a dyn Fn(&mut dyn Write) -> io::Result<()>;

/// The map's own file, or one beside it.
enum Part<'a> {
    Map,
    Beside(&'a str),
}

impl Export<'_> {
    /// Replaces `path`, in the format of its extension, or else leaves it whole. For a picture,
    /// gives the grid settings of a virtual tabletop.
    pub fn save(&self, path: &Path, progress: Progress) -> Result<Option<String>, ExportError> {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let mut staged = Vec::new();
        let note = self.write(&stem, Format::of(path)?, progress, &mut |part, contents| {
            let path = match part {
                Part::Map => path.to_owned(),
                Part::Beside(name) => path.with_file_name(name),
            };
            staged.push(Staged::write(&path, contents)?);
            Ok(())
        })?;
        staged.into_iter().try_for_each(Staged::commit)?;
        Ok(note)
    }

    /// What [`Export::save`] would write, for a browser to download.
    pub fn files(
        &self,
        stem: &str,
        format: Format,
        progress: Progress,
    ) -> Result<Vec<File>, ExportError> {
        let mut files = Vec::new();
        self.write(stem, format, progress, &mut |part, contents| {
            let name = match part {
                Part::Map => format!("{stem}.{}", format.extension()),
                Part::Beside(name) => name.to_owned(),
            };
            let mut bytes = Vec::new();
            contents(&mut bytes).map_err(|cause| ExportError::unwritten(&name, cause))?;
            files.push(File { name, bytes });
            Ok(())
        })?;
        Ok(files)
    }

    fn write(
        &self,
        stem: &str,
        format: Format,
        progress: Progress,
        put: &mut dyn FnMut(Part, Contents) -> Result<(), ExportError>,
    ) -> Result<Option<String>, ExportError> {
        let places = || Gazetteer::new(self, format);
        let mut note = None;
        match format {
            Format::Json => put(Part::Map, self.json)?,
            Format::Png | Format::Svg | Format::Gif => {
                let places = places()?;
                let plate = Plate::new(&places, format)?;
                put(Part::Map, &|out| match format {
                    Format::Svg => plate.svg(out, progress),
                    Format::Gif => plate.gif(out, progress),
                    _ => plate.png(out, progress),
                })?;
                note = (format != Format::Gif).then(|| plate.grid_settings());
            }
            Format::Tmx => {
                let (places, image) = (places()?, format!("{stem}.tileset.png"));
                let map = TiledMap::new(&places)?;
                put(Part::Map, &|out| map.write(&image, out, progress))?;
                put(Part::Beside(&image), &|out| map.write_tileset(out))?;
            }
            Format::TextMapper | Format::Csv | Format::Markdown => {
                let places = places()?;
                put(Part::Map, &|out| match format {
                    Format::Csv => spreadsheet::write(&places, out, progress),
                    Format::Markdown => key::write(&places, out, progress),
                    _ => text_mapper::write(&places, out, progress),
                })?;
            }
        }
        progress(1.0);
        Ok(note)
    }
}
