//! An explorer's knowledge, as a map to draw.

use hexx::Hex;

use super::Outlook;
use crate::campaign::{Find, Status};
use crate::rules::content::Category;
use crate::terrain::{Chart, ChunkPos, Finish, Label, LabelKind, Marker, MarkerKind, Tile};

impl Outlook<'_> {
    /// The published finds and the party's own, where they lie on known land.
    pub(in crate::campaign) fn charted_finds(&self) -> impl Iterator<Item = &Find> {
        self.claims().filter(|find| self.is_charted(find))
    }

    /// Whether the map shows such a find on this hex, in print or in the party's notes.
    pub fn is_charted_claim(&self, category: Category, hex: Hex) -> bool {
        self.claims().any(|find| {
            find.category == category && find.hexes.contains(&hex) && self.is_charted(find)
        })
    }

    pub(super) fn claims(&self) -> impl Iterator<Item = &Find> {
        let published = self.society.publications.iter().map(|publication| &publication.find);
        published.chain(&self.expedition.finds)
    }

    fn is_charted(&self, find: &Find) -> bool {
        find.hexes.iter().all(|&hex| self.knowledge.get(hex).is_some())
    }

    /// Whether `hex` is land that this explorer has no map of.
    pub fn is_blank(&self, hex: Hex) -> bool {
        self.knowledge.get(hex).is_none() && self.society.inland(hex).is_some()
    }
}

impl Chart for Outlook<'_> {
    fn tile(&self, hex: Hex) -> Option<Tile> {
        self.knowledge.get(hex).map(|known| known.tile)
    }

    fn finish(&self, hex: Hex) -> Finish {
        match self.knowledge.get(hex) {
            Some(known) if known.status == Status::Published => Finish::Engraving,
            _ => Finish::Sketch,
        }
    }

    fn chunks(&self) -> Vec<ChunkPos> {
        self.knowledge.hexes().chunks()
    }

    fn revision(&self, chunk: ChunkPos) -> u64 {
        self.knowledge.hexes().revision(chunk)
    }

    fn labels(&self) -> Vec<Label> {
        let at = |kind, hex, name: &String| Label { text: name.clone(), kind, hexes: vec![hex] };
        let ports = self.society.ports.iter().map(|port| at(LabelKind::Port, port.hex, &port.name));
        let finds = self.charted_finds().filter_map(|find| {
            let kind = match find.category {
                Category::Source => LabelKind::River,
                Category::Lake => LabelKind::Lake,
                Category::Falls => LabelKind::Falls,
                Category::Peak => LabelKind::Peak,
                Category::Ruin | Category::Wonder => LabelKind::Place,
                _ => return None,
            };
            Some(Label { text: find.name.clone(), kind, hexes: find.hexes.clone() })
        });
        let villages = self.knowledge.villages.iter();
        let villages = villages.map(|(&hex, village)| at(LabelKind::Place, hex, &village.name));
        let nations = self.explorer.relations.iter().filter(|relation| relation.visited);
        let nations =
            nations.map(|relation| at(LabelKind::Nation, relation.met_at, &relation.name));
        ports.chain(finds).chain(villages).chain(nations).collect()
    }

    fn markers(&self) -> Vec<Marker> {
        let knowledge = self.knowledge;
        let finds = self.charted_finds().filter_map(|find| {
            let kind = match find.category {
                Category::Source => MarkerKind::Source,
                Category::Ruin => MarkerKind::Ruin,
                Category::Wonder => MarkerKind::Wonder,
                _ => return None,
            };
            Some((*find.hexes.last()?, kind))
        });
        (self.society.ports.iter().map(|port| (port.hex, MarkerKind::Port)))
            .chain(knowledge.villages.keys().map(|&hex| (hex, MarkerKind::Village)))
            .chain(finds)
            .chain(knowledge.caches.iter().map(|cache| (cache.hex, MarkerKind::Cache)))
            .chain(knowledge.camps.iter().map(|camp| (camp.hex, MarkerKind::Camp)))
            .chain(knowledge.rumours.iter().map(|rumour| (rumour.hex, MarkerKind::Rumour)))
            .chain(self.expedition.promise.iter().map(|promise| (promise.hex, MarkerKind::Rumour)))
            .map(|(hex, kind)| Marker { hex, kind })
            .collect()
    }
}
