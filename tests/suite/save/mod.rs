//! Saved campaigns.
