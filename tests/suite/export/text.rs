//! What people type comes out as text.

use headwaters::export::Format;
use headwaters::rules::{Package, RuleFiles, Rules};
use headwaters::terrain::{Annotation, Label, LabelKind};
use hexx::Hex;
use resvg::usvg::roxmltree::Document;

use super::fixture::Sample;

const TYPED: [&str; 8] = [
    "</text><script>alert(1)</script>",
    "=1+1",
    "@SUM(A1)",
    "\"Quoted\", 'and' “curly”",
    "two\nlines\n0101 sea",
    "Río Ñandú, Tromsø",
    "100%s &amp; name=\"x\" ]]> --",
    "# [a](b) *c* | `d`",
];

/// With `text` as its title, its one label and its one note.
fn sample(text: &str) -> Sample {
    let mut sample = Sample::of(Hex::ZERO.range(3), "plains", "barren");
    sample.labels.push(Label { text: text.into(), kind: LabelKind::Place, hexes: vec![Hex::ZERO] });
    sample.notes.set(Hex::ZERO, Annotation { label: text.into(), note: text.into() });
    sample.options.title = Some(text.into());
    sample
}

fn unescaped(text: &str) -> String {
    let xml = format!("<a>{text}</a>");
    let document = Document::parse(&xml).unwrap();
    assert_eq!(document.root_element().children().count(), 1, "{text}");
    document.root_element().text().unwrap().to_owned()
}

#[test]
fn in_svg_and_tiled() {
    for text in TYPED {
        for (format, places) in [(Format::Svg, 2), (Format::Tmx, 3)] {
            let file = sample(text).text(format);
            let document = Document::parse(&file).unwrap();
            assert!(!document.descendants().any(|node| node.has_tag_name("script")));
            let elements = document.descendants().filter(|node| node.is_element());
            let found = elements.filter(|it| it.attribute("value").or(it.text()) == Some(text));
            assert!(found.count() >= places, "{text} in {format:?}");
        }
    }
}

#[test]
fn in_csv() {
    for text in TYPED {
        let rows = sample(text).rows();
        let row = rows.iter().find(|row| row["q"] == "0" && row["r"] == "0").unwrap();
        let guard = if text.starts_with(['=', '@']) { "'" } else { "" };
        assert_eq!([&row["names"], &row["note"]], [&format!("{guard}{text}"); 2]);
    }
}

#[test]
fn in_text_mapper() {
    let plain = sample("plain").text(Format::TextMapper).lines().count();
    for text in TYPED {
        let file = sample(text).text(Format::TextMapper);
        assert_eq!(file.lines().count(), plain);
        let line = file.lines().find(|line| line.starts_with("0404 ")).unwrap();
        let label = line.split_once('"').unwrap().1.strip_suffix('"').unwrap();
        assert!(!label.contains(['"', '“', '”', '%', '=']), "{label}");
        assert_eq!(unescaped(label), text);
    }
}

#[test]
fn in_the_hex_key() {
    let plain = sample("plain").text(Format::Markdown).lines().count();
    for text in TYPED {
        let file = sample(text).text(Format::Markdown);
        assert_eq!(file.lines().count(), plain);
        let written = file.lines().next().unwrap().strip_prefix("# ").unwrap();
        assert_eq!(file.matches(written).count(), 4, "title, index, label and note");
        let mut parts = written.split('\\');
        assert!(!parts.next().unwrap().contains(['[', '*', '|', '`']));
        assert!(parts.all(|part| !part[1..].contains(['[', '*', '|', '`'])), "{written}");
        assert_eq!(unescaped(&written.replace("<br>", "\n").replace('\\', "")), text);
    }
}

#[test]
fn letters_that_xml_forbids_and_the_font_lacks_do_no_harm() {
    let sample = sample("nul\0 bell\u{7} \u{ffff} 河 🌍 e\u{301}");
    for format in [Format::Svg, Format::Tmx] {
        Document::parse(&sample.text(format)).unwrap();
    }
    assert!(sample.png().height() > 0);
}

#[test]
fn the_seed_is_never_written() {
    for format in [Format::Svg, Format::Tmx, Format::TextMapper, Format::Csv, Format::Markdown] {
        assert!(!sample("plain").text(format).contains("secret"));
    }
}

#[test]
fn the_ids_in_a_mods_drawing_break_no_export() {
    let drawing = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
        <path id="Oak &amp; &lt;ash&gt;&#10;0101 elm" d="M0 0h9v9z"/></svg>"#;
    let mut package = Package::named("woods");
    package.insert("art/terrain/forest.svg", drawing.as_bytes());
    let mut sample = Sample::of([Hex::ZERO], "plains", "forest");
    sample.rules = Rules::from_files(RuleFiles::base().with(package)).unwrap();
    let svg = sample.text(Format::Svg);
    assert!(svg.contains("Oak") && Document::parse(&svg).is_ok());
    assert!(!sample.text(Format::TextMapper).contains("\n0101 elm"));
}
