//! Hot reload, and the Mods sheet.

use std::fs;
use std::path::Path;

use bevy::ecs::world::World;
use headwaters::campaign::Command;
use headwaters::rules::Rules;

use super::display::Display;
use super::menus::{PLAY, mirror, order};
use super::session::{Motion, Session};

const TABLE_WITH_A_GAP: &str = "d12,any\n1 to 11,same\n";

fn write(folder: &Path, path: &str, text: &str) {
    let path = folder.join(path);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

#[test]
#[ignore = "needs Xvfb"]
fn window_an_edit_takes_effect_unfocused_and_the_campaign_still_replays() {
    let (display, folder) = (Display::new([1280, 720]), tempfile::tempdir().unwrap());
    let edit = |path, text| write(folder.path(), path, text);
    let arguments = [&PLAY[..], &["--mod", folder.path().to_str().unwrap()]].concat();
    let (mut session, mut mirror) =
        (Session::start(&display, Motion::Reduced, &arguments), mirror());
    order(&mut session, &mut mirror, Command::Sponsor { offer: 0 });
    order(&mut session, &mut mirror, Command::Depart);
    // With no other window on the display, the root takes the focus.
    display.xdotool("search --maxdepth 0 --name .* windowfocus");

    edit("rules.toml", "[food]\nhunt_days = 5\n");
    session.wait_for("The new rules are in force");
    edit("tables/elevation.csv", TABLE_WITH_A_GAP);
    session.wait_for("elevation.csv:");
    assert!(session.says("The last good rules are still in force"));
    edit("terrain.toml", "[elevation.plains]\nheight = 9\n");
    fs::remove_file(folder.path().join("tables/elevation.csv")).unwrap();
    session.wait_for("change the height of Plains, which is on the map");
    session.click("Hunt");

    let (save, mut saved) = (session.saves().list().unwrap().remove(0).file, World::new());
    let replayed = save.replay().unwrap();
    assert_eq!((replayed.commands, replayed.changes_of_rules), (3, 1));
    save.load(&mut saved).unwrap();
    assert_eq!(saved.resource::<Rules>().content.food.hunt_days.get(), 5);
}

#[test]
#[ignore = "needs Xvfb"]
fn window_a_mod_that_breaks_stays_listed_and_the_game_still_starts() {
    let display = Display::new([1280, 720]);
    let mut session = Session::start(&display, Motion::Reduced, &[]);
    session.click("Mods");
    session.click("Make a mod");
    let switch = session.controls("Switch on").next_back().unwrap().area;
    session.click_at(super::session::rect(switch).center(), 1);
    session.press("Escape");
    assert!(session.says("with my-mod-1"));

    let folder = session.data().join("mods/my-mod-1");
    write(&folder, "tables/elevation.csv", TABLE_WITH_A_GAP);
    let mut session = session.restart(&[]);
    assert!(session.offers("New campaign") && !session.says("with my-mod-1"));
    session.click("Mods");
    assert!(session.says("my-mod-1/tables/elevation.csv:") && session.offers("Switch off"));
    session.press("Escape");

    fs::remove_file(folder.join("tables/elevation.csv")).unwrap();
    session.wait_for("with my-mod-1");
}
