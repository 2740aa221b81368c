//! Exports, and the art that they are drawn with.

mod files;
mod fixture;
mod layers;
mod lettering;
mod look;
mod neighbours;
mod pictures;
mod sources;
mod text;
mod tiled;
