//! What one explorer's deeds mean for the others.

use super::turn::{Table, Turn, Values};
use crate::campaign::outlook::fill;
use crate::campaign::{Find, Known, ReportKind, Seat};

pub enum Post {
    News(String),
    Greeting { to: Seat, text: String },
    Publication { map: Vec<Known>, finds: Vec<Find> },
}

pub fn deliver(mut table: Table) {
    let sender = table.step.seat;
    for post in std::mem::take(&mut table.step.post) {
        for seat in table.society.seats().filter(|&seat| seat != sender) {
            table.with_turn(seat, |turn| match &post {
                Post::Greeting { to, .. } if *to != seat => {}
                Post::News(text) | Post::Greeting { text, .. } => {
                    turn.write(ReportKind::News, text.clone())
                }
                Post::Publication { map, finds } => turn.read_rival(sender, map, finds),
            });
        }
    }
}

impl Turn<'_> {
    /// Tells every rival. The line may also speak of `{rival}`, which is this explorer.
    pub fn spread_news(&mut self, line: &str, values: Values) {
        let name = self.name();
        self.step.post.push(Post::News(fill(line, &[values, &[("rival", &name)]].concat())));
    }

    fn read_rival(&mut self, rival: Seat, map: &[Known], finds: &[Find]) {
        let rival = self.society.member(rival).name.clone();
        let hexes = self.knowledge.read(map);
        if hexes > 0 {
            self.report(
                ReportKind::News,
                &self.lines().beaten_to_map,
                &[("rival", &rival), ("hexes", &hexes)],
            );
        }
        let is_in_print = |own: &Find| finds.iter().any(|find| find.is_same_as(own));
        self.expedition.sightings.retain(|sighting| !is_in_print(&sighting.find));
        let beaten: Vec<Find> =
            self.expedition.finds.extract_if(.., |own| is_in_print(own)).collect();
        for Find { name, fame, .. } in beaten {
            let values: Values = &[("rival", &rival), ("name", &name), ("fame", &fame)];
            self.report(ReportKind::Beaten, &self.lines().beaten_to_find, values);
        }
    }
}
