//! `generate` spares the files that it reads.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

use crate::program::{folder_of, headwaters, refuses, succeeds};

fn generate(folder: &TempDir, arguments: &str) -> Command {
    let mut command = headwaters();
    command.current_dir(folder).args(["generate", "--seed", "1"]).args(arguments.split(' '));
    command
}

#[test]
fn no_output_replaces_or_joins_the_files_of_a_mod() {
    let files = [("m/tables/elevation.csv", "d6,any\n1-6,Hills"), ("m/isle.txt", "P##")];
    let folder = folder_of(&files);
    for output in [files[0].0, files[1].0, "m/tables/../isle.txt", "m/tables/map.csv"] {
        let arguments = format!("--mod m --radius 1 -o first.md -o {output}");
        assert!(refuses(&mut generate(&folder, &arguments)).contains("belongs to the mod"));
    }
    assert!(!folder.path().join("first.md").exists());
    for (path, text) in files {
        assert_eq!(fs::read_to_string(folder.path().join(path)).unwrap(), text);
    }
    succeeds(&mut generate(&folder, "--mod m --radius 1 -o m/key.md -o map.csv"));
}

#[test]
fn a_field_typed_into_a_map_is_never_written_over() {
    let folder = folder_of(&[]);
    let path = folder.path().join("h.json");
    succeeds(&mut generate(&folder, "--mod hexcrawl --scenario continent --explain -o h.json"));
    let map = fs::read_to_string(&path).unwrap();
    for (old, new) in [
        (r#""water":"#, r#""note":"my secret","water":"#),
        (r#""seed":"#, r#""author":"my secret","seed":"#),
        (r#""annotations":["#, r#""annotations":[{"q":0,"r":0,"notes":"my secret"}"#),
    ] {
        let edited = map.replacen(old, new, 1);
        fs::write(&path, &edited).unwrap();
        let message = refuses(&mut generate(&folder, "--from h.json -o ./h.json"));
        assert!(message.contains("\"annotations\""), "{message}");
        assert!(fs::read_to_string(&path).unwrap() == edited);
    }
    let copy = generate(&folder, "--from h.json -o copy.json").output().unwrap();
    assert!(copy.status.success() && String::from_utf8_lossy(&copy.stderr).contains("`notes`"));

    let noted = r#""annotations":[{"q":0,"r":0,"label":"Here","note":"my secret"}"#;
    fs::write(&path, map.replacen(r#""annotations":["#, noted, 1)).unwrap();
    succeeds(&mut generate(&folder, "--from h.json -o h.json"));
    assert!(fs::read_to_string(&path).unwrap().contains("my secret"));
}

#[test]
fn an_old_map_takes_no_new_coast_and_no_mod_that_reshapes_it() {
    let folder = folder_of(&[("m/a.toml", "[elevation.plains]\nheight = 9")]);
    succeeds(&mut generate(&folder, "--radius 1 -o a.json"));
    let coast = generate(&folder, "--from a.json --scenario continent -o b.json").output().unwrap();
    assert_eq!(coast.status.code(), Some(2));
    assert!(refuses(&mut generate(&folder, "--from a.json --mod m -o b.json")).contains("its mod"));
    assert!(!folder.path().join("b.json").exists());
}
