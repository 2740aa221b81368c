//! Limits, and what is left on disk.

use std::fs;
use std::io;
use std::sync::Mutex;

use headwaters::export::{Export, ExportError, Format, Options};

use super::fixture::Sample;
use crate::program::{folder_of, headwaters, refuses, succeeds};

#[test]
fn generate_writes_every_format_the_same_way_twice() {
    let folder = folder_of(&[]);
    let run = |threads| {
        let mut command = headwaters();
        command.current_dir(&folder).env("RAYON_NUM_THREADS", threads);
        command.args(["generate", "--seed", "7", "--radius", "2", "--hex-size", "16"]);
        let names = Format::ALL.map(|format| format!("map.{}", format.extension()));
        succeeds(command.args(names.iter().flat_map(|name| ["-o", name])));
        names.map(|name| fs::read(folder.path().join(name)).unwrap())
    };
    assert!(run("1") == run("3"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), Format::ALL.len() + 1, "and the tileset");
}

#[test]
fn a_picture_past_the_limit_is_refused_with_the_largest_hex_size_that_fits() {
    let folder = folder_of(&[("map.png", "old")]);
    let arguments = ["generate", "--size", "4000x4000", "--hex-size", "100", "-o", "map.png"];
    let message = refuses(headwaters().current_dir(&folder).args(arguments));
    assert!(message.contains("250 megapixels"), "{message}");
    assert_eq!(fs::read(folder.path().join("map.png")).unwrap(), b"old");

    let advice = message.split_once("a hex size of ").unwrap().1;
    let size: u32 = advice.split(' ').next().unwrap().parse().unwrap();
    let admit = |size| {
        Options { hex_size: Some(size), ..Options::default() }
            .admit(Format::Png, Some((4000, 4000)))
    };
    assert!(admit(size).is_ok() && admit(size + 1).is_err());
}

#[test]
fn bad_requests_name_their_cause() {
    let folder = folder_of(&[("taken.png/file", "")]);
    for (arguments, cause) in [
        ("--radius 1 -o map.jpg", ".png"),
        ("--radius 1 -o map", ".tmx"),
        ("--radius 1 -o map.png --hex-size 0", "2 to 512"),
        ("--radius 1 -o map.tmx --hex-size 4000000000", "2 to 512"),
        ("--radius 1 -o missing/map.csv", "missing"),
        ("--radius 1 -o taken.png", "not a file"),
        ("--size 600x600 -o map.svg", "250000"),
    ] {
        let mut command = headwaters();
        let message =
            refuses(command.current_dir(&folder).arg("generate").args(arguments.split(' ')));
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    let nothing = Sample::of([], "plains", "barren");
    assert!(matches!(nothing.files(Format::Png), Err(ExportError::Empty)));
}

#[test]
fn a_failed_export_leaves_the_previous_file_whole() {
    let folder =
        folder_of(&[("map.json", "old"), ("map.tmx", "old"), ("map.tileset.png/file", "")]);
    Sample::strip().with_export(|export| {
        let json = &|out: &mut dyn io::Write| {
            out.write_all(&[b' '; 1 << 20])?;
            Err(io::ErrorKind::StorageFull.into())
        };
        for name in ["map.json", "map.tmx"] {
            let path = folder.path().join(name);
            assert!(Export { json, ..export }.save(&path, &|_| ()).is_err());
            assert_eq!(fs::read(path).unwrap(), b"old");
        }
    });
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
}

#[cfg(unix)]
#[test]
fn a_link_and_the_permissions_of_its_file_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = folder_of(&[("real.json", "old")]);
    let [real, link] = ["real.json", "link.json"].map(|name| folder.path().join(name));
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&real, &link).unwrap();
    Sample::of([], "plains", "barren").with_export(|it| it.save(&link, &|_| ())).unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read(&real).unwrap(), b"{}");
    assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn progress_only_rises_and_ends_whole() {
    let mut sample = Sample::strip();
    sample.options.hex_size = Some(4);
    for format in Format::ALL {
        let heard = Mutex::new(Vec::new());
        sample
            .with_export(|it| it.files("map", format, &|done| heard.lock().unwrap().push(done)))
            .unwrap();
        let heard = heard.into_inner().unwrap();
        assert!(heard.is_sorted() && heard.last() == Some(&1.0), "{format:?}: {heard:?}");
    }
}

#[test]
fn a_map_of_no_hexes_is_not_opened() {
    let json = r#"{"format": "headwaters-map", "version": 1, "seed": 7, "hexes": []}"#;
    let folder = folder_of(&[("map.json", json)]);
    let convert = ["generate", "--from", "map.json", "-o", "copy.json"];
    assert!(refuses(headwaters().current_dir(&folder).args(convert)).contains("has no hexes"));
}

#[test]
fn a_seed_may_start_with_a_hyphen() {
    let folder = folder_of(&[]);
    let generate = ["generate", "--seed", "-5", "--radius", "0", "-o", "key.md"];
    succeeds(headwaters().current_dir(&folder).args(generate));
    assert!(fs::read_to_string(folder.path().join("key.md")).unwrap().contains("the seed -5"));
}
