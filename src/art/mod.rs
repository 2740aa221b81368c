//! Symbols, river curves and label placement, shared by the window and the exports.
