//! Dice, ranges, roll tables and their odds. Knows nothing of hexes.
