//! Computer explorers.
