//! Keeps the settings in `settings.toml`, in the data folder.

use std::error::Error;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::kit::Beat;
use super::notices;
use super::settings::Settings;
use crate::save;

#[derive(Resource)]
struct SettingsFile {
    path: PathBuf,
    holds: Settings,
}

pub(super) fn plugin(app: &mut App) {
    let Some(path) = save::data_folder().map(|folder| folder.join("settings.toml")) else { return };
    let settings = read(&path).unwrap_or_else(|error| {
        let words = format!("the usual settings are in force, since {error}");
        notices::complain(app.world_mut(), words);
        Settings::default()
    });
    app.insert_resource(SettingsFile { path, holds: settings.clone() })
        .insert_resource(settings)
        .add_systems(Update, write.run_if(resource_changed::<Settings>).in_set(Beat::Think));
}

/// A file that makes no sense is copied aside, since the next change of a setting replaces it.
fn read(path: &Path) -> Result<Settings, String> {
    let bytes = match save::storage().read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Settings::default()),
        bytes => bytes.map_err(|error| format!("{} cannot be read: {error}", path.display()))?,
    };
    parse(&bytes).map_err(|error| {
        let copy = path.with_added_extension("broken");
        let kept = if save::replace_file(&copy, &bytes).is_ok() { &copy } else { path };
        format!(
            "the settings file has a fault: {}. It is kept as {}",
            error.message(),
            kept.display()
        )
    })
}

fn parse(bytes: &[u8]) -> Result<Settings, toml::de::Error> {
    toml::from_str(&encoding_rs::UTF_8.decode(bytes).0)
}

fn write(world: &mut World) {
    let settings = world.resource::<Settings>().clone();
    let mut file = world.resource_mut::<SettingsFile>();
    if file.holds == settings {
        return;
    }
    let write = || -> Result<(), Box<dyn Error>> {
        Ok(save::replace_file(&file.path, toml::to_string(&settings)?.as_bytes())?)
    };
    match write() {
        Ok(()) => file.holds = settings,
        Err(error) => notices::complain(world, format!("the settings cannot be saved: {error}")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::Palette;
    use crate::ui::bindings::Verb;

    #[test]
    fn settings_survive_the_file_however_an_editor_saves_it() {
        let mut settings = Settings {
            scale: 120,
            full_screen: true,
            reduced_motion: true,
            palette: Palette::ColourBlind,
            mods: vec!["polar".into(), "C:\\Mods\\Île".into()],
            ..default()
        };
        settings.keys.bind(Verb::Hunt, KeyCode::KeyG);
        let text = toml::to_string(&settings).unwrap();
        let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let wide: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.as_bytes(), marked.as_bytes(), &wide] {
            assert_eq!(parse(bytes).unwrap(), settings);
        }
    }

    #[test]
    fn a_broken_file_is_named_and_kept() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("settings.toml");
        assert_eq!(read(&path), Ok(Settings::default()));
        std::fs::write(&path, "scale = 'huge'").unwrap();
        assert!(read(&path).unwrap_err().contains("settings.toml.broken"));
        let kept = std::fs::read_to_string(path.with_added_extension("broken"));
        assert_eq!(kept.unwrap(), "scale = 'huge'");
    }
}
