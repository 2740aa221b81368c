//! The rules of play.
