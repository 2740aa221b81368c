//! The real window. These need a display, so they run only when asked for.
