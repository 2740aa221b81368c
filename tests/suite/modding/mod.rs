//! Tables, mods and the modder's commands.
