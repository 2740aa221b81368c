//! Input past a limit is refused by name, and a mod reads nothing outside its folder.

use headwaters::rules::Rules;

use super::{ELEVATION, VEGETATION, faults_with, rules_with};
use crate::program::folder_of;

fn assert_refused(files: &[(&str, &str)], cause: &str) {
    let faults = faults_with(files).to_string();
    assert!(faults.contains(cause), "no {cause:?} in:\n{faults}");
}

/// A layer in which each kind leads to the next.
fn ring_of_kinds(count: usize) -> String {
    let rows = (0..count).map(|kind| format!("k{kind},k{}\n", (kind + 1) % count));
    format!("from,to\n{}", rows.collect::<String>())
}

#[test]
fn a_layer_has_at_most_255_kinds() {
    let rules = rules_with(&[("tables/ring.csv", &ring_of_kinds(255))]);
    assert_eq!(rules.extra_layers().next().unwrap().in_play().len(), 255);
    for count in [256, 5000] {
        assert_refused(&[("tables/ring.csv", &ring_of_kinds(count))], "at most 255 kinds");
    }
    let toml: String = (0..251).map(|kind| format!("[vegetation.k{kind}]\n")).collect();
    assert_refused(&[("terrain.toml", &toml)], "at most 255 kinds");
}

#[test]
fn tables_nest_at_most_16_deep() {
    let chain = |length: usize| {
        let path = |n| if n == 1 { VEGETATION.to_owned() } else { format!("tables/t{n}.csv") };
        let next = |n| if n == length { "Forest".to_owned() } else { format!("t{}", n + 1) };
        (1..=length)
            .map(|n| (path(n), format!("d2,any\n1,{0}\n2,{0}", next(n))))
            .collect::<Vec<_>>()
    };
    let (deepest, too_deep) = (chain(16), chain(17));
    let [deepest, too_deep] = [&deepest, &too_deep]
        .map(|files| files.iter().map(|(path, text)| (&**path, &**text)).collect::<Vec<_>>());
    assert_eq!(rules_with(&deepest).vegetation().tables().count(), 16);
    assert_refused(&too_deep, "at most 16 deep");
}

#[test]
fn dice_past_their_limits_are_named() {
    assert_refused(&[(ELEVATION, "d1001,any\n1+,Hills")], "1,000 sides");
    assert_refused(&[(ELEVATION, "12d6,any\n1+,Hills")], "a billion outcomes");
}

#[test]
fn a_name_cannot_grow_without_bound() {
    let table = |n: usize| {
        format!("[names.n{n}]\npatterns = [\"{}\"]\n", format!("{{n{}}}", n + 1).repeat(9))
    };
    let toml = (0..12).map(table).collect::<String>() + "[names.n12]\npatterns = [\"\"]";
    assert_refused(&[("names.toml", &toml)], "more than 400 letters");
}

#[test]
fn a_huge_file_is_refused_without_being_read() {
    let folder = folder_of(&[(ELEVATION, "")]);
    let file = std::fs::File::create(folder.path().join(ELEVATION)).unwrap();
    file.set_len((8 << 20) + 1).unwrap();
    assert!(Rules::check(&[folder.path().into()]).to_string().contains("at most 8 MiB"));
}

#[cfg(target_os = "linux")]
#[test]
fn the_worst_files_within_the_size_limit_are_refused_in_300_mb() {
    use std::process::Command;

    let filled = |unit: &str| unit.repeat(((8 << 20) - 100) / unit.len());
    for (path, text) in [
        (ELEVATION, format!("d6,any\n{}", filled("1,"))),
        (ELEVATION, format!("d6,any\n{}", filled("1,a\n"))),
        (ELEVATION, format!("d6,any\n\"{}1\",Hills", filled("1,"))),
        (ELEVATION, format!("d6,any\n1-6,{}a", filled("a or "))),
        ("a.toml", format!("a = {}", filled("["))),
        ("a.toml", format!("a = [{}]", filled("1,"))),
        ("a.toml", filled("a ")),
        ("a.toml", format!("[vegetation.forest]\ntags = [{}]", "1,".repeat(400_000))),
    ] {
        let folder = folder_of(&[(path, &text)]);
        let mut capped = Command::new("sh");
        capped.args(["-c", "ulimit -d 300000 && exec \"$0\" check \"$1\""]);
        let message = crate::program::refuses(
            capped.arg(env!("CARGO_BIN_EXE_headwaters")).arg(folder.path()),
        );
        assert!(message.contains(path) && message.len() < 300_000, "{path}");
    }
}

#[cfg(unix)]
#[test]
fn links_out_of_the_folder_are_not_followed() {
    use std::os::unix::fs::symlink;

    for (target, link) in
        [("private/elevation.csv", "mod/tables/elevation.csv"), ("private", "mod/art")]
    {
        let folder = folder_of(&[("private/elevation.csv", "SECRET"), ("mod/tables/notes.md", "")]);
        symlink(folder.path().join(target), folder.path().join(link)).unwrap();
        symlink(folder.path().join("mod"), folder.path().join("mod/loop")).unwrap();
        let faults = Rules::check(&[folder.path().join("mod")]);
        let told = faults.to_string();
        assert!(told.contains("leads outside") && !told.contains("SECRET"), "{told}");
        assert_eq!(faults.0.len(), 1);
    }
}

#[test]
fn a_path_in_a_cell_or_a_field_never_reaches_the_disk() {
    let folder = folder_of(&[
        ("outside.csv", "d2,any\n1-2,Hills"),
        ("outside.svg", "<svg/>"),
        ("cell/tables/elevation.csv", "d2,any\n1-2,../../outside.csv"),
        ("field/terrain.toml", "[vegetation.forest]\nart = \"../../../outside\""),
    ]);
    for (name, cause) in [("cell", "unknown kind"), ("field", "missing art")] {
        assert!(Rules::check(&[folder.path().join(name)]).to_string().contains(cause));
    }
}

#[test]
fn a_drawing_may_refer_only_to_itself() {
    let svg = |body: &str| format!("<svg xmlns=\"http://www.w3.org/2000/svg\">{body}</svg>");
    rules_with(&[("art/a.svg", &svg("<g id='a' fill='url(#b)'/><use href='#a'/>"))]);
    for drawing in [
        svg("<image href='../outside.png'/>"),
        svg("<image xlink:href='outside.png'/>"),
        svg("<image href='#outside.png'/>"),
        svg("<filter><feImage href='#outside.png'/></filter>"),
        svg("<use href='other.svg#a'/>"),
        svg("<g fill='&#117;rl(other.svg#a)'/>"),
        svg("<style>@import 'other.css';</style>"),
        svg("<script>let a;</script>"),
        svg("<g onload='a()'/>"),
        format!("<!DOCTYPE svg [<!ENTITY a SYSTEM 'outside.txt'>]>{}", svg("&a;")),
    ] {
        assert_refused(&[("art/a.svg", &drawing)], "runs no code and reads no file");
    }
    assert_refused(&[("art/a.svg", "<svg><g></svg>")], "not valid SVG");
}

#[test]
fn a_drawing_cannot_multiply_itself() {
    let level = |n: u32| format!("<g id='g{}'><use href='#g{n}'/><use href='#g{n}'/></g>", n + 1);
    let levels: String = (0..40).map(level).collect();
    let svg = format!("<svg xmlns='http://www.w3.org/2000/svg'><g id='g0'/>{levels}</svg>");
    assert_refused(&[("art/a.svg", &svg)], "at most 100,000 elements");
}

#[test]
fn a_drawing_cannot_swamp_the_renderer() {
    let refuse = |definition: &str, attribute: &str, cause: &str| {
        let svg = format!(
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>{definition}\
             <path {attribute}='url(#a)' d='M0 0h9v9z'/></svg>"
        );
        assert_refused(&[("art/a.svg", &svg)], cause);
    };
    let pattern = "<pattern id='a' width='1e5' height='1e5'><path d='M0 0h9v9z'/></pattern>";
    refuse(pattern, "fill", "<pattern>");
    for filter in [
        "<filter id='a' width='1e9'><feGaussianBlur/></filter>",
        "<filter id='a'><feFlood width='1e12'/></filter>",
        "<filter id='a'><feTurbulence numOctaves='2000000000'/></filter>",
    ] {
        refuse(filter, "filter", "a filter reaches at most");
    }
}
