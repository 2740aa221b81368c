//! The advice of a guided expedition.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    pub title: String,
    pub text: String,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lessons {
    pub sponsor: Lesson,
    pub outfit: Lesson,
    pub first_step: Lesson,
    pub follow_river: Lesson,
    pub fork: Lesson,
    pub event: Lesson,
    pub sighting: Lesson,
    pub village: Lesson,
    pub illness: Lesson,
    pub running_short: Lesson,
    pub homeward: Lesson,
    pub at_port: Lesson,
    pub publish: Lesson,
    pub afterwards: Lesson,
}
