//! The tables and numbers that shape rivers, lakes and peaks on every map.

use serde::{Deserialize, Serialize};

use super::MAX_LENGTH;
use crate::rules::{KindId, Layer, Loader, Slot};
use crate::tables::{Dice, Roller, WordTable, name_key};

pub const COURSE_TABLE: &str = "rivers/course";
pub const FEATURE_TABLE: &str = "rivers/feature";
const SECTION: &str = "landscape";

pub struct Landscape {
    pub settings: Settings,
    pub course: CourseTable,
    pub features: FeatureTable,
    /// The lowest elevation in play.
    pub sea_level: KindId,
    /// The highest, unless the land is all of one height.
    pub summit: Option<KindId>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    pub upstream_length: Dice,
    pub downstream_length: Dice,
    pub tributary_length: Dice,
    pub shortest_river: u32,
    pub canoe_flow: u32,
    pub great_flow: u32,
    pub lake_size: Dice,
    pub fall_metres: Dice,
    pub peak_chance: Dice,
    pub peak_metres: Dice,
    pub named_lake: u32,
    pub named_range: u32,
    pub named_river: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bend {
    Straight,
    Left,
    Right,
    Tributary,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    None,
    Cataract,
    Waterfall,
    Gorge,
    Ford,
    Lake,
    /// Only where a river ends.
    Marsh,
}

/// How a river leaves a hex: the columns of the feature table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gradient {
    Level,
    Drop,
    End,
}

pub struct CourseTable(Meanings<Bend, 1>);

pub struct FeatureTable(Meanings<Feature, 3>);

impl CourseTable {
    #[inline]
    pub fn roll(&self, dice: &mut impl Roller) -> Bend {
        self.0.roll(0, dice)
    }
}

impl FeatureTable {
    #[inline]
    pub fn roll(&self, gradient: Gradient, dice: &mut impl Roller) -> Feature {
        self.0.roll(gradient as usize, dice)
    }
}

impl Landscape {
    pub(in crate::rules) fn load(loader: &mut Loader, layers: &[Layer]) -> Option<Self> {
        let settings = loader.settings::<Settings>(SECTION).inspect(|it| it.check(loader));
        let bends = [
            ("straight", Bend::Straight),
            ("left", Bend::Left),
            ("right", Bend::Right),
            ("tributary", Bend::Tributary),
        ];
        let course = Meanings::load(loader, COURSE_TABLE, ["course"], &bends);
        let features = [
            ("none", Feature::None),
            ("cataract", Feature::Cataract),
            ("waterfall", Feature::Waterfall),
            ("gorge", Feature::Gorge),
            ("ford", Feature::Ford),
            ("lake", Feature::Lake),
            ("marsh", Feature::Marsh),
        ];
        let features = Meanings::load(loader, FEATURE_TABLE, ["level", "drop", "end"], &features);

        let elevation = layers.iter().find(|layer| layer.slot == Slot::ELEVATION)?;
        let (&lowest, &highest) = (elevation.in_play().first()?, elevation.in_play().last()?);
        Some(Self {
            settings: settings?,
            course: CourseTable(course?),
            features: FeatureTable(features?),
            sea_level: lowest,
            summit: (elevation[highest].height > elevation[lowest].height).then_some(highest),
        })
    }
}

impl Settings {
    fn check(&self, loader: &mut Loader) {
        let limits = [
            ("upstream_length", &self.upstream_length, MAX_LENGTH as i32),
            ("downstream_length", &self.downstream_length, MAX_LENGTH as i32),
            ("tributary_length", &self.tributary_length, 30),
            ("lake_size", &self.lake_size, 100),
            ("fall_metres", &self.fall_metres, u16::MAX.into()),
            ("peak_metres", &self.peak_metres, u16::MAX.into()),
        ];
        for (field, dice, limit) in limits {
            if dice.max() > limit {
                loader.fault(SECTION, field, field, format!("`{field}` is at most {limit}"));
            }
        }
        if self.canoe_flow > MAX_LENGTH {
            let message = format!("`canoe_flow` is at most {MAX_LENGTH}");
            loader.fault(SECTION, "canoe_flow", "canoe_flow", message);
        }
    }
}

/// A table whose every result is a word that the code knows.
struct Meanings<T, const COLUMNS: usize> {
    table: WordTable,
    columns: [usize; COLUMNS],
    /// By the table's results.
    meanings: Vec<T>,
}

impl<T: Copy, const COLUMNS: usize> Meanings<T, COLUMNS> {
    fn load(
        loader: &mut Loader,
        name: &str,
        headings: [&str; COLUMNS],
        words: &[(&str, T)],
    ) -> Option<Self> {
        let Some(table) = loader.words(name).cloned() else {
            if !loader.has_errors() {
                loader.file_fault(&format!("tables/{name}.csv"), 0..0, "rivers need this table");
            }
            return None;
        };
        let columns = headings.map(|heading| {
            table.column(heading).unwrap_or_else(|| {
                loader.word_fault(
                    name,
                    "",
                    format!("this table needs a column `{heading}` or `any`"),
                );
                0
            })
        });
        let meaning = |result: &String| {
            let found = words.iter().find(|(word, _)| name_key(word) == name_key(result));
            if found.is_none() {
                let known: Vec<&str> = words.iter().map(|(word, _)| *word).collect();
                loader.word_fault(
                    name,
                    result,
                    format!("a result is one of: {}", known.join(", ")),
                );
            }
            found.map(|&(_, meaning)| meaning)
        };
        let meanings: Vec<Option<T>> = table.results().iter().map(meaning).collect();
        Some(Self { meanings: meanings.into_iter().collect::<Option<_>>()?, table, columns })
    }

    #[inline]
    fn roll(&self, column: usize, dice: &mut impl Roller) -> T {
        self.meanings[self.table.roll(self.columns[column], dice)]
    }
}
