//! The parts that a chapter of the help is set from.

use bevy::prelude::*;

use crate::rules::Rules;
use crate::rules::content::Content;
use crate::ui::kit::theme::VELLUM;
use crate::ui::kit::*;

#[derive(Default)]
pub struct Page(Vec<El>);

impl Page {
    pub fn add(mut self, part: El) -> Self {
        self.0.push(part);
        self
    }

    pub fn says(self, words: impl ToString) -> Self {
        self.add(body(words))
    }

    pub fn heading(self, name: impl ToString) -> Self {
        let space = if self.0.is_empty() { 0 } else { 8 };
        self.add(heading(name).style(|node| node.margin.top = px(space)))
    }

    pub fn section(self, name: &str, words: impl ToString) -> Self {
        self.heading(name).says(words)
    }

    /// Under a heading, the first of `head`, are the lines' names. Under the rest are their figures.
    pub fn table<const N: usize>(
        self,
        (name, head): (&str, [&str; N]),
        lines: impl IntoIterator<Item = (El, [String; N])>,
    ) -> Self {
        let cell = |words: El| words.centred().width(82.0);
        let head = (heading(name), head.map(|words| text(Face::SmallStrong, words).faded()));
        let lines = lines.into_iter().map(|(name, figures)| (name, figures.map(small)));
        let lines = [head]
            .into_iter()
            .chain(lines)
            .map(|(name, cells)| row().child(name.grow()).children(cells.map(cell)));
        self.add(banded(lines).style(|node| node.margin.top = px(6)))
    }

    /// Terms, each beside what it means.
    pub fn glossary(self, lines: impl IntoIterator<Item = (impl ToString, impl ToString)>) -> Self {
        self.add(banded(lines.into_iter().map(|(term, meaning)| {
            let term = text(Face::SmallStrong, term).width(170.0);
            El::default().gap(8.0).child(term).child(small(meaning).grow())
        })))
    }
}

fn banded(lines: impl Iterator<Item = El>) -> El {
    let band =
        |(index, line): (usize, El)| line.pad(6.0, 3.0).when(index % 2 == 1, |it| it.fill(VELLUM));
    column().children(lines.enumerate().map(band))
}

impl From<Page> for El {
    fn from(page: Page) -> Self {
        column().gap(6.0).style(|node| node.padding.right = px(10)).children(page.0)
    }
}

pub fn content(world: &World) -> &Content {
    &world.resource::<Rules>().content
}

/// A change, with a dash for none.
pub fn change(by: impl Into<i32>) -> String {
    match by.into() {
        0 => "–".to_owned(),
        by @ 1.. => format!("+{by}"),
        by => format!("−{}", by.unsigned_abs()),
    }
}
