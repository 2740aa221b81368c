//! Explorers, expeditions and the rules of play.
