//! One computer explorer's tastes, joined to what it knows.

use std::cell::OnceCell;
use std::ops::Deref;

use super::reckoning::Reckoning;
use super::rivers::Lead;
use super::worth::fame_a_day;
use crate::campaign::{Command, Controller, Difficulty, Outlook, Style};
use crate::rules::content::{Category, Skill, Temper};

pub struct Mind<'o, 'w> {
    outlook: &'o Outlook<'w>,
    pub temper: &'w Temper,
    pub skill: &'w Skill,
    pub reckoning: Reckoning,
    pub fame_a_day: f32,
    /// What the notes in hand are worth, in days.
    pub at_stake: f32,
    /// Worked out when first wanted.
    pub leads: OnceCell<Vec<Lead>>,
    pub worth_of_range: OnceCell<f32>,
}

impl<'o, 'w> Mind<'o, 'w> {
    /// `None` for the style that plays at random.
    pub fn of(outlook: &'o Outlook<'w>) -> Option<Self> {
        let rivals = &outlook.content().rivals;
        let (style, difficulty) = match outlook.member().controller {
            Controller::Computer(style, difficulty) => (style, difficulty),
            Controller::Human => (Style::River, Difficulty::Normal),
        };
        let temper = match style {
            Style::River => &rivals.river,
            Style::Naturalist => &rivals.naturalist,
            Style::Envoy => &rivals.envoy,
            Style::Coaster => &rivals.coaster,
            Style::Reckless => &rivals.reckless,
            Style::Random => return None,
        };
        let skill = match difficulty {
            Difficulty::Easy => &rivals.easy,
            Difficulty::Normal => &rivals.normal,
            Difficulty::Hard => &rivals.hard,
        };
        let reckoning = Reckoning::of(outlook, temper, skill);
        let fame_a_day = fame_a_day(outlook.content(), temper);
        Some(Self {
            outlook,
            temper,
            skill,
            reckoning,
            leads: OnceCell::new(),
            worth_of_range: OnceCell::new(),
            fame_a_day,
            at_stake: outlook.prospects().total().0 as f32 / fame_a_day,
        })
    }

    /// The command, if the rules allow it.
    pub fn may(&self, command: Command) -> Option<Command> {
        self.check(&command).is_ok().then_some(command)
    }

    pub fn taste(&self, category: Category) -> f32 {
        share(match category {
            Category::Source | Category::Crossing => self.temper.sources,
            Category::Lake | Category::Falls | Category::Peak => self.temper.landmarks,
            Category::People | Category::Wonder => self.temper.peoples,
            _ => self.temper.specimens,
        })
    }
}

impl<'w> Deref for Mind<'_, 'w> {
    type Target = Outlook<'w>;

    fn deref(&self) -> &Outlook<'w> {
        self.outlook
    }
}

pub fn share(percent: impl Into<f32>) -> f32 {
    percent.into() / 100.0
}

/// The option that scores highest, with its score.
pub fn best<T>(scored: impl IntoIterator<Item = (T, f32)>) -> Option<(T, f32)> {
    scored.into_iter().max_by(|a, b| a.1.total_cmp(&b.1))
}
