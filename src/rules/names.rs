//! Name tables: patterns such as "{start}{end} River", filled from lists of parts.

use indexmap::IndexMap;
use rand::Rng;
use serde::Deserialize;

use super::{Catalog, Loader};
use crate::tables::{pick, quoted};

const SECTION: &str = "names";
/// The tables that the game itself rolls on.
const NEEDED: [&str; 10] =
    ["river", "lake", "range", "peak", "falls", "port", "nation", "village", "person", "explorer"];
const MAX_DEPTH: usize = 16;
const MAX_LENGTH: usize = 400;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NameTable {
    patterns: Vec<String>,
    #[serde(default)]
    parts: Catalog<Vec<String>>,
}

#[derive(Clone, Debug)]
enum Piece {
    Text(String),
    /// An index in [`Names::lists`].
    List(usize),
}

#[derive(Clone, Debug, Default)]
pub struct Names {
    /// The patterns of each table and of each part, by table id and part name.
    lists: IndexMap<(String, Option<String>), Vec<Vec<Piece>>>,
}

impl Names {
    /// A name from table `id`, or the id itself if there is no such table.
    pub fn roll(&self, id: &str, rng: &mut impl Rng) -> String {
        let mut name = String::with_capacity(24);
        match self.lists.get_index_of(&(id.to_owned(), None)) {
            Some(list) => self.write(list, rng, &mut name),
            None => name.push_str(id),
        }
        name
    }

    fn write(&self, list: usize, rng: &mut impl Rng, name: &mut String) {
        let patterns = &self.lists[list];
        for piece in &patterns[pick(rng, patterns.len() as u32) as usize] {
            match piece {
                Piece::Text(text) => name.push_str(text),
                Piece::List(list) => self.write(*list, rng, name),
            }
        }
    }

    pub(super) fn load(loader: &mut Loader) -> Self {
        let tables = loader.catalog::<NameTable>(SECTION);
        for id in NEEDED.into_iter() {
            if loader.documents.removal(SECTION, id).is_some() {
                let message = format!("the game needs the `{id}` names; replace their patterns");
                loader.fault(SECTION, id, "", message);
            }
        }
        let mut texts = IndexMap::new();
        for (id, table) in &tables {
            texts.insert((id.clone(), None), &table.patterns);
            texts.extend(
                table.parts.iter().map(|(part, list)| ((id.clone(), Some(part.clone())), list)),
            );
        }
        let mut names = Self::default();
        for ((id, part), patterns) in &texts {
            if patterns.is_empty() {
                let list = part.as_deref().unwrap_or("patterns");
                loader.fault(SECTION, id, list, format!("{} is an empty list", quoted(list)));
            }
            let mut find = |name: &str| {
                let own = texts.get_index_of(&(id.clone(), Some(name.to_owned())));
                let found = own.or_else(|| texts.get_index_of(&(name.to_owned(), None)));
                if found.is_none() {
                    let known = tables[id].parts.keys().chain(tables.keys());
                    loader.unknown(SECTION, id, name, "part or name table", known);
                }
                found
            };
            let patterns = patterns.iter().map(|pattern| pieces(pattern, &mut find)).collect();
            names.lists.insert((id.clone(), part.clone()), patterns);
        }
        names.check_size(loader);
        names
    }

    /// Finds each list's longest name, one level of nesting a round. A cycle never gets one.
    fn check_size(&self, loader: &mut Loader) {
        let mut longest: Vec<Option<usize>> = vec![None; self.lists.len()];
        for _ in 0..MAX_DEPTH {
            let length = |piece: &Piece| match piece {
                Piece::Text(text) => Some(text.len()),
                Piece::List(list) => longest[*list].map(|length| length.clamp(1, MAX_LENGTH + 1)),
            };
            let longest_of = |patterns: &Vec<Vec<Piece>>| {
                let mut lengths =
                    patterns.iter().map(|p| p.iter().map(length).sum::<Option<usize>>());
                lengths.try_fold(0, |most, length| Some(length?.max(most)))
            };
            longest = self.lists.values().map(longest_of).collect();
        }
        for ((id, _), longest) in self.lists.keys().zip(longest) {
            let problem = match longest {
                None => "refer to one another in a cycle, or more than 16 deep",
                Some(length) if length > MAX_LENGTH => "can run to more than 400 letters",
                Some(_) => continue,
            };
            loader.fault(SECTION, id, "patterns", format!("the {} names {problem}", quoted(id)));
        }
    }
}

fn pieces(mut pattern: &str, find: &mut impl FnMut(&str) -> Option<usize>) -> Vec<Piece> {
    let mut pieces = Vec::new();
    while let Some((text, rest)) = pattern.split_once('{')
        && let Some((name, rest)) = rest.split_once('}')
    {
        pieces.push(Piece::Text(text.to_owned()));
        pieces.extend(find(name).map(Piece::List));
        pattern = rest;
    }
    pieces.push(Piece::Text(pattern.to_owned()));
    pieces
}
