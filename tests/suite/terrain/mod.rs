//! The map and its laws.
