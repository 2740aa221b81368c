//! Checks that a mod's drawing is well formed and refers to nothing outside itself.

use std::collections::HashMap;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use resvg::usvg;
use resvg::usvg::filter::{Kind, Primitive};
use resvg::usvg::roxmltree::{Document, Node, ParsingOptions};

use crate::tables::{Flaw, quoted};

pub fn flaws(text: &str) -> Vec<Flaw> {
    const MAX_DEPTH: usize = 64;
    let mut reader = Reader::from_str(text);
    let mut flaws = Vec::new();
    let (mut depth, mut has_root) = (0, false);
    while flaws.len() < Flaw::MOST {
        let start = reader.buffer_position() as usize;
        let event = reader.read_event();
        let span = start..reader.buffer_position() as usize;
        depth += usize::from(matches!(event, Ok(Event::Start(_))));
        let problem = match event {
            Ok(Event::Eof) => break,
            Err(error) => return vec![Flaw::new(span, format!("this is not valid SVG: {error}"))],
            Ok(_) if depth > MAX_DEPTH => {
                return vec![Flaw::new(span, "a drawing's elements nest at most 64 deep")];
            }
            Ok(Event::Start(element) | Event::Empty(element)) => {
                has_root |= element.local_name().as_ref() == b"svg";
                in_element(&element)
            }
            Ok(Event::End(_)) => {
                depth = depth.saturating_sub(1);
                None
            }
            Ok(Event::Text(_) | Event::CData(_)) => in_style(&text[span.clone()]),
            Ok(Event::DocType(kind)) if kind.contains(&b'[') => Some("entities".to_owned()),
            Ok(Event::PI(_)) => Some("a processing instruction".to_owned()),
            Ok(_) => None,
        };
        flaws.extend(problem.map(|what| {
            Flaw::new(span, format!("a mod's art runs no code and reads no file, but has {what}"))
                .with_remedy("draw it with plain shapes; a reference within the file starts with #")
        }));
    }
    if flaws.is_empty() && (!has_root || depth > 0) {
        flaws.push(Flaw::new(0..1, "this is not valid SVG: it has no whole <svg> element"));
    }
    if flaws.is_empty() { undrawable(text).into_iter().collect() } else { flaws }
}

/// Why a drawing that is safe to parse could still not be drawn.
fn undrawable(text: &str) -> Option<Flaw> {
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let invalid = |cause: String| {
        let remedy =
            "start it like <svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 24 24\">";
        Flaw::new(0..1, format!("this is not valid SVG: {cause}")).with_remedy(remedy)
    };
    let document = match Document::parse_with_options(text, options) {
        Ok(document) => document,
        Err(error) => return Some(invalid(error.to_string())),
    };
    if is_too_intricate(&document) {
        let message = "a drawing has at most 100,000 elements, counting each use of one";
        return Some(Flaw::new(0..1, message).with_remedy("simplify it"));
    }
    let tree = match usvg::Tree::from_xmltree(&document, &usvg::Options::default()) {
        Ok(tree) => tree,
        Err(error) => return Some(invalid(error.to_string())),
    };
    // The renderer sizes its buffers by these, and aborts where they are vast.
    let side = tree.size().width().min(tree.size().height());
    let message = if !tree.patterns().is_empty() {
        "a drawing cannot be filled with a <pattern>"
    } else if has_wild_filter(tree.root(), 100.0 * side) {
        "a filter reaches at most 100 times the drawing's size, and has at most 10 octaves"
    } else {
        return None;
    };
    Some(Flaw::new(0..1, message).with_remedy("draw it with plain shapes"))
}

fn has_wild_filter(group: &usvg::Group, reach: f32) -> bool {
    let is_far = |area: usvg::NonZeroRect| {
        area.transform(group.abs_transform()).is_none_or(|it| {
            [it.left(), it.top(), it.right(), it.bottom()].iter().any(|edge| edge.abs() > reach)
        })
    };
    let is_wild = |step: &Primitive| {
        is_far(step.rect()) || matches!(step.kind(), Kind::Turbulence(it) if it.num_octaves() > 10)
    };
    let mut found =
        group.filters().iter().any(|it| is_far(it.rect()) || it.primitives().iter().any(is_wild));
    for child in group.children() {
        child.subroots(|root| found |= has_wild_filter(root, reach));
        if let usvg::Node::Group(child) = child {
            found |= has_wild_filter(child, reach);
        }
    }
    found
}

/// A few references to references can stand for billions of shapes.
fn is_too_intricate(document: &Document) -> bool {
    const MAX_ELEMENTS: usize = 100_000;
    let by_id = document.descendants().filter_map(|node| Some((node.attribute("id")?, node)));
    let mut targets = HashMap::<_, Vec<_>>::new();
    by_id.for_each(|(id, node)| targets.entry(id).or_default().push(node));
    let (mut pending, mut drawn) = (vec![document.root_element()], 0);
    while let Some(node) = pending.pop() {
        let references = node.attributes().flat_map(|attribute| {
            let value = attribute.value();
            let whole = value.trim().strip_prefix('#').filter(|_| attribute.name() == "href");
            let in_urls = value.split("url(").skip(1).filter_map(|rest| rest.split(')').next());
            in_urls.map(|id| id.trim_matches(['#', '"', '\'', ' '])).chain(whole)
        });
        let used = references.filter_map(|id| targets.get(id)).flatten().copied();
        pending.extend(node.children().filter(Node::is_element).chain(used).take(MAX_ELEMENTS));
        drawn += 1;
        if drawn + pending.len() > MAX_ELEMENTS {
            return true;
        }
    }
    false
}

fn in_element(element: &BytesStart) -> Option<String> {
    let name = String::from_utf8_lossy(element.local_name().as_ref()).to_lowercase();
    // An image's `#name` is looked for as a file.
    if ["script", "foreignobject", "set", "animate", "image", "feimage"].contains(&name.as_str()) {
        return Some(format!("the element <{name}>"));
    }
    element.attributes().find_map(|attribute| {
        let unreadable = || Some("an attribute that cannot be read".to_owned());
        let Ok(attribute) = attribute else { return unreadable() };
        let Ok(value) = attribute.unescape_value() else { return unreadable() };
        let key = String::from_utf8_lossy(attribute.key.local_name().as_ref()).to_lowercase();
        match key.as_str() {
            "href" | "src" if !value.trim().starts_with('#') => Some(reference_to(&value)),
            _ if key.starts_with("on") => Some(format!("the script {}", quoted(&key))),
            _ => in_style(&value),
        }
    })
}

fn in_style(style: &str) -> Option<String> {
    let style = style.to_lowercase();
    if style.contains("@import") {
        return Some("an @import".to_owned());
    }
    let mut targets =
        style.split("url(").skip(1).map(|rest| rest.trim_start_matches(['"', '\'', ' ']));
    let outside = targets.find(|target| !target.starts_with('#'))?;
    Some(reference_to(outside.split([')', '"', '\'']).next().unwrap_or(outside)))
}

fn reference_to(target: &str) -> String {
    format!("a reference to {}", quoted(target))
}
