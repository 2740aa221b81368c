//! A mod to start from, and the writing of one into a folder.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use super::{Package, Rules};

impl Package {
    /// The three tables as they stand, and notes on what else can be changed.
    pub fn starter(name: &str) -> Self {
        let name = toml::Value::from(name);
        let manifest = format!(
            "name = {name}\nversion = \"1.0\"\ndescription = \"My own terrain tables.\"\n\
         # Mods that must be applied before this one.\nneeds = []\n"
        );
        let mut package = Self::default();
        package.insert("mod.toml", manifest.as_bytes());
        package.insert("terrain.toml", include_bytes!("terrain.toml"));
        let base = Rules::base();
        for path in base.layers.iter().map(|layer| format!("tables/{}.csv", layer.id)) {
            package.insert(&path, base.asset(&path).unwrap_or_default());
        }
        package
    }

    /// Replaces no file.
    pub fn write_to(&self, dir: &Path) -> io::Result<()> {
        for (path, text) in &self.files {
            let path = dir.join(path);
            fs::create_dir_all(path.parent().unwrap_or(dir))?;
            File::create_new(path)?.write_all(text.as_bytes())?;
        }
        Ok(())
    }
}
