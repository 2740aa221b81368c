//! Everything that a simulation counts.

/// Things of the rules are counted by their place in the rules' own lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Count {
    Unfinished,
    SourceFound,
    SourceOnFirstExpedition,
    HalfTimeLeaderWon,
    SeatWon(usize),
    ProfessionPlayed(usize),
    ProfessionWon(usize),
    ChoiceTaken {
        event: usize,
        choice: usize,
    },
    SponsorTaken(usize),
    /// Of one of the explorers, by its place in the list given.
    Of(usize, Deed),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Deed {
    Won,
    Fame(&'static str),
    Fate(&'static str),
    Lost(&'static str),
    /// Expeditions that lasted this many weeks.
    Lasted(u32),
    Bought(usize),
    Order(&'static str),
}
