//! Exported maps.
