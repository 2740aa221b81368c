//! Runs the examples of docs/modding.md.
//!
//! Under each heading, a listing is a file of `my-mod`, named at the end of the line before it, and
//! a console listing is commands to run, with lines that they must print.

use std::fs;
use std::path::Path;

use crate::program::{folder_of, headwaters};

const MANUAL: &str = include_str!("../../../docs/modding.md");

/// All that it printed. `> FILE` works as in a shell.
fn run(command: &str, folder: &Path) -> (bool, String) {
    let (command, file) = command.split_once(" > ").map_or((command, None), |(a, b)| (a, Some(b)));
    let output = headwaters().current_dir(folder).args(command.split(' ')).output().unwrap();
    file.inspect(|file| fs::write(folder.join(file), &output.stdout).unwrap());
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

/// Whether it shows an error.
fn run_console(listing: &str, folder: &Path) -> bool {
    for session in listing.split("$ headwaters ").skip(1) {
        let (command, shown) = session.split_once('\n').unwrap();
        let (succeeded, printed) = run(command, folder);
        assert_eq!(succeeded, !shown.starts_with("error"), "{command}:\n{printed}");
        let mut lines = printed.lines();
        for line in shown.lines() {
            assert!(lines.any(|l| l.starts_with(line)), "{command}: no {line:?} in\n{printed}");
        }
    }
    listing.contains("\nerror")
}

#[test]
fn every_example_works_as_printed() {
    let mut files = 0;
    for section in MANUAL.replace("\r\n", "\n").split("\n\n##") {
        let folder = folder_of(&[]);
        let (my_mod, mut shows_error) = (folder.path().join("my-mod"), false);
        let parts: Vec<_> = section.split("```").collect();
        for [before, listing] in parts.as_chunks().0 {
            let (language, text) = listing.split_once('\n').unwrap();
            if language == "console" {
                shows_error |= run_console(text, folder.path());
                continue;
            }
            let name =
                before.trim_end().strip_suffix("`:").and_then(|text| text.rsplit('`').next());
            let path = my_mod.join(name.unwrap_or_else(|| panic!("no file is named for {text}")));
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
            files += 1;
        }
        if my_mod.exists() && !shows_error {
            let (sound, report) = run("check my-mod", folder.path());
            let heading = section.lines().next().unwrap();
            assert!(sound && !report.contains("my-mod/"), "{heading}:\n{report}");
        }
    }
    assert!(files > 20);
}
