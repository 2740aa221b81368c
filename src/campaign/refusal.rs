//! Why a command cannot be carried out.

use thiserror::Error;

use super::{Funds, Phase};

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Refusal {
    #[error("The campaign is over.")]
    Over,
    #[error("That cannot be done now: the explorer is {}.", .0.doing())]
    WrongPhase(Phase),
    #[error("The event at hand needs an answer first.")]
    EventPending,
    #[error("There is no such {0}.")]
    NoSuch(&'static str),
    #[error("That outfit costs {cost}, and there is only {funds}.")]
    TooDear { cost: Funds, funds: Funds },
    #[error("An outfit holds at most {0} of one good.")]
    TooMany(u32),
    #[error(
        "The load is {load}, and the party can bear {capacity}. Add carriers or leave something."
    )]
    Overloaded { load: u64, capacity: u64 },
    #[error("The party has no food.")]
    NoFood,
    #[error("That is open sea.")]
    Sea,
    #[error("The party is there already.")]
    AlreadyThere,
    #[error("A march is at most {0} hexes.")]
    TooFar(u8),
    #[error("No way there is known.")]
    NoRoute,
    #[error("That is the pace already.")]
    SamePace,
    #[error("The party has too little: {0}.")]
    Lacks(String),
    #[error("Nobody is ill or hurt.")]
    NobodyIll,
    #[error("There is no unsettled fork here.")]
    NoFork,
    #[error("A cache needs something in it.")]
    EmptyCache,
    #[error("People cannot be left in a cache, nor can animals.")]
    CannotCache,
    #[error("The party will abandon its work only when starving or in peril.")]
    NotInPeril,
    #[error("There is no village here.")]
    NoVillage,
    #[error("They have had enough of that for one visit.")]
    EnoughForOneVisit,
    #[error("That needs goodwill of {needed}, and theirs is {goodwill}.")]
    TooLittleGoodwill { needed: i32, goodwill: i32 },
    #[error("They ask for nothing but ordinary gifts.")]
    NothingPrized,
    #[error("One promise is still to be kept.")]
    PromiseOutstanding,
    #[error("The party has all the guides that it can use.")]
    EnoughGuides,
    #[error("An account of this nation has been written already.")]
    AlreadyRecorded,
    #[error("That needs {0}.")]
    Needs(String),
    #[error("An expedition can end only at a port.")]
    NotAtPort,
    #[error("The party has not set out yet.")]
    NotSetOut,
    #[error("A name is 1 to {0} letters on one line.")]
    BadName(usize),
    #[error("That has a name of its own already.")]
    CannotName,
    #[error("That find has no specimen to sell.")]
    NoSpecimen,
}
