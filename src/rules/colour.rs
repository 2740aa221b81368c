//! A colour, as rules files write it.

use std::fmt;

use serde::Deserialize;

use crate::tables::quoted;

/// sRGB, with straight alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct Rgba(pub [u8; 4]);

impl Rgba {
    pub const WHITE: Self = Self([255; 4]);

    /// With `share` of `other`, from 0 to 1.
    pub fn mixed(self, other: Self, share: f32) -> Self {
        let mix = |own, other| f32::from(own) * (1.0 - share) + f32::from(other) * share + 0.5;
        Self(std::array::from_fn(|channel| mix(self.0[channel], other.0[channel]) as u8))
    }

    pub fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (f32::from(alpha) * opacity) as u8])
    }

    /// The colour `share` of the way along a ramp, unless that is empty.
    pub fn along(ramp: &[Self], share: f32) -> Option<Self> {
        let place = share * ramp.len().checked_sub(1)? as f32;
        Some(ramp.get(place as usize)?.mixed(*ramp.get(place.ceil() as usize)?, place.fract()))
    }

    pub fn rgb(self) -> [u8; 3] {
        let [rgb @ .., _] = self.0;
        rgb
    }

    pub fn opacity(self) -> f32 {
        f32::from(self.0[3]) / 255.0
    }
}

impl From<[u8; 3]> for Rgba {
    fn from([red, green, blue]: [u8; 3]) -> Self {
        Self([red, green, blue, 255])
    }
}

impl TryFrom<String> for Rgba {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits = text.strip_prefix('#').unwrap_or(&text);
        let digits: Option<Vec<u8>> = digits.chars().map(|d| Some(d.to_digit(16)? as u8)).collect();
        match digits.as_deref() {
            Some(&[r, g, b]) => Ok([r * 17, g * 17, b * 17].into()),
            Some(six @ &[_, _, _, _, _, _]) => {
                Ok([0, 2, 4].map(|i| six[i] * 16 + six[i + 1]).into())
            }
            _ => Err(format!("{} is not a colour; write one like \"#c9d3cf\"", quoted(&text))),
        }
    }
}

/// As `#rrggbb`, without its alpha.
impl fmt::Display for Rgba {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let [red, green, blue] = self.rgb();
        write!(formatter, "#{red:02x}{green:02x}{blue:02x}")
    }
}
