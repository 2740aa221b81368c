//! Screens, panels and widgets.
