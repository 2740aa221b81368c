//! Computer explorers and `simulate`.
