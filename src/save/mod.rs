//! Campaigns and maps, written to files and read back.
