//! One layer of the map, such as elevation: its kinds, and the tables that roll them.

use std::ops::Index;
use std::sync::Arc;

use num_traits::Num;

use super::layers::Roster;
use super::{HexKinds, Kind, KindId, Slot, WaterRole};
use crate::tables::{Dice, Roll, Roller, Table};

/// One value for each possible [`KindId`], so that a look-up needs no bounds check.
pub(super) type PerKind<T> = Box<[T; 256]>;

#[derive(Clone, Debug)]
pub struct Layer {
    pub id: String,
    pub name: String,
    /// Left out of the map, the inspector and exports.
    pub hidden: bool,
    pub slot: Slot,
    /// By [`KindId`]. Some may not be in play.
    pub kinds: Vec<Kind>,
    /// The seed hex's kind, unless another is chosen. It is in play.
    pub start: KindId,
    pub(super) roster: Roster,
    pub(super) in_play: Vec<KindId>,
    /// The kinds that a step moves along.
    pub(super) ladder: Vec<KindId>,
    pub(super) rung_of: PerKind<u8>,
    /// The layer's own table first. A table leads only to later ones.
    pub(super) stages: Vec<Stage>,
}

/// A table, with its names resolved for one layer.
#[derive(Clone, Debug)]
pub(super) struct Stage {
    pub table: Arc<Table>,
    /// The layer whose kind picks the column: the source's if it is this layer, else this hex's.
    pub key: Slot,
    pub column_of: PerKind<u8>,
    /// For each of the table's entries, its equally likely results.
    pub outcomes: Vec<smallvec::SmallVec<[Outcome; 4]>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    Kind(KindId),
    /// Rungs from the source's kind; 0 is `same`.
    Step(i16),
    Stage(u16),
}

impl Index<KindId> for Layer {
    type Output = Kind;

    #[inline]
    fn index(&self, kind: KindId) -> &Kind {
        &self.kinds[usize::from(kind.0)]
    }
}

impl Layer {
    pub const MAX_KINDS: usize = 255;

    /// A kind by id or by name, in any letter case. It may not be in play.
    pub fn find(&self, name: &str) -> Option<KindId> {
        self.roster.find(name)
    }

    /// The kinds that the tables can produce: lowest first, or else in declared order.
    pub fn in_play(&self) -> &[KindId] {
        &self.in_play
    }

    /// A kind's place among those in play, from 0 for the first to 1 for the last.
    pub fn rank(&self, kind: KindId) -> Option<f32> {
        let place = self.in_play.iter().position(|&other| other == kind)?;
        Some(place as f32 / (self.in_play.len().max(2) - 1) as f32)
    }

    /// Every kind, in declared order. One that a reload removed keeps its number, and is not here.
    pub fn declared(&self) -> impl Iterator<Item = KindId> {
        self.roster.order.iter().copied()
    }

    pub fn is_declared(&self, kind: KindId) -> bool {
        self.roster.order.contains(&kind)
    }

    /// The kind that the game places where it needs this role: one in play, if there is one.
    pub fn with_role(&self, role: WaterRole) -> Option<KindId> {
        self.in_play.iter().copied().chain(self.declared()).find(|&kind| self[kind].role == role)
    }

    pub fn produces(&self, role: WaterRole) -> bool {
        self.in_play.iter().any(|&kind| self[kind].role == role)
    }

    /// The kind `rungs` above `kind`, stopping at either end.
    #[inline]
    pub fn step(&self, kind: KindId, rungs: i16) -> KindId {
        let rung = usize::from(self.rung_of[usize::from(kind.0)]);
        self.ladder[rung.saturating_add_signed(rungs.into()).min(self.ladder.len() - 1)]
    }

    /// The layer's own table.
    pub fn table(&self) -> &Table {
        &self.stages[0].table
    }

    /// Its own table, then those that it leads to.
    pub fn tables(&self) -> impl Iterator<Item = &Table> {
        self.stages.iter().map(|stage| &*stage.table)
    }

    /// The other layers of the same hex that its tables read.
    pub fn keys(&self) -> impl Iterator<Item = Slot> {
        self.stages.iter().map(|stage| stage.key).filter(|&key| key != self.slot)
    }

    /// Whether the source's kind can make a difference.
    pub(super) fn reads_source(&self) -> bool {
        self.stages.iter().any(|stage| {
            let steps = stage.outcomes.iter().flatten().any(|to| matches!(to, Outcome::Step(_)));
            steps || stage.key == self.slot && stage.table.columns.len() > 1
        })
    }

    /// Rolls this layer for a hex that has the kinds `here` in the layers before it.
    #[inline(always)]
    pub fn roll(&self, source: &HexKinds, here: &HexKinds, roller: &mut impl Roller) -> KindId {
        let mut stage = &self.stages[0];
        loop {
            let entry = stage.table.roll(self.column(stage, source, here), roller);
            let outcome = match stage.outcomes[entry].as_slice() {
                &[only] => only,
                several => self.choose(stage, entry, several, roller),
            };
            match outcome {
                Outcome::Kind(kind) => return kind,
                Outcome::Step(rungs) => return self.step(source[self.slot], rungs),
                Outcome::Stage(next) => stage = &self.stages[usize::from(next)],
            }
        }
    }

    /// The chance of each kind that [`Layer::roll`] can give, by [`KindId`].
    pub fn odds(&self, source: &HexKinds, here: &HexKinds) -> Vec<(KindId, f64)> {
        self.chances(source, here, |ways, outcomes| ways as f64 / outcomes as f64)
    }

    pub(super) fn chances<N: Num + Clone>(
        &self,
        source: &HexKinds,
        here: &HexKinds,
        fraction: impl Fn(u64, u64) -> N,
    ) -> Vec<(KindId, N)> {
        let mut of_kind = vec![N::zero(); self.kinds.len()];
        let mut of_stage = vec![N::zero(); self.stages.len()];
        of_stage[0] = N::one();
        for (index, stage) in self.stages.iter().enumerate() {
            let reached = of_stage[index].clone();
            let column = &stage.table.columns[self.column(stage, source, here)];
            for entry in column.entries.clone().filter(|_| !reached.is_zero()) {
                let outcomes = &stage.outcomes[entry];
                let all = stage.table.outcomes() * outcomes.len() as u64;
                let chance = reached.clone() * fraction(stage.table.entries[entry].ways, all);
                for &outcome in outcomes {
                    let sum = match outcome {
                        Outcome::Kind(kind) => &mut of_kind[usize::from(kind.0)],
                        Outcome::Step(by) => {
                            &mut of_kind[usize::from(self.step(source[self.slot], by).0)]
                        }
                        Outcome::Stage(next) => &mut of_stage[usize::from(next)],
                    };
                    *sum = sum.clone() + chance.clone();
                }
            }
        }
        (0..=u8::MAX).map(KindId).zip(of_kind).filter(|(_, chance)| !chance.is_zero()).collect()
    }

    #[inline]
    fn column(&self, stage: &Stage, source: &HexKinds, here: &HexKinds) -> usize {
        let kinds = if stage.key == self.slot { source } else { here };
        stage.column_of[usize::from(kinds[stage.key].0)].into()
    }

    /// Settles an "A or B".
    #[inline(never)]
    fn choose(
        &self,
        stage: &Stage,
        entry: usize,
        outcomes: &[Outcome],
        roller: &mut impl Roller,
    ) -> Outcome {
        let die = Dice::die(outcomes.len() as u16);
        let rolled = roller.throw(&stage.table.name, 1, &die).clamp(1, outcomes.len() as i32);
        let outcome = outcomes[rolled as usize - 1];
        roller.record(|| Roll {
            table: stage.table.name.name.clone(),
            dice: Some(die),
            rolled,
            heading: stage.table.entries[entry].result.text.clone(),
            faces: rolled.to_string(),
            result: match outcome {
                Outcome::Kind(kind) => self[kind].name.clone(),
                Outcome::Step(0) => "same".to_owned(),
                Outcome::Step(rungs) => format!("{rungs:+}"),
                Outcome::Stage(next) => self.stages[usize::from(next)].table.name.name.clone(),
            },
        });
        outcome
    }
}
