//! The real program in a real window, under Xvfb, worked with xdotool.

mod atlas;
mod audit;
mod campaign;
mod captures;
mod display;
mod menus;
mod mirror;
mod mods;
mod player;
mod session;
mod walking;

use crate::program::{headwaters, refuses};

#[test]
fn with_no_display_the_commands_that_open_a_window_point_to_generate() {
    let data = tempfile::tempdir().unwrap();
    for arguments in [&[][..], &["play"], &["atlas"]] {
        let message = refuses(headwaters().env("HEADWATERS_DATA_DIR", data.path()).args(arguments));
        assert!(message.contains("no display") && message.contains("generate"), "{message}");
        assert_eq!(message.lines().count(), 1, "{message}");
    }
}
