//! Choosing a port and an outfit together.

use super::mind::{Mind, best, share};
use super::rivers::Lead;
use crate::campaign::Command;
use crate::rules::content::Role;

/// The days of gain that a port loses for each rival who has gone in from there.
const CROWDING: f32 = 60.0;

/// The days of gain that a pound is thought to bring, if it is kept for the next outfit.
const THRIFT: f32 = 0.05;

impl Mind<'_, '_> {
    pub fn outfit(&self) -> Command {
        let Some((port, preset)) = self.plan() else { return Command::Retire };
        if port != self.expedition.port {
            Command::Port { port }
        } else if self.outfit_from(&self.content().presets[preset]) != self.expedition.stores {
            Command::Preset { preset: preset.to_owned() }
        } else {
            Command::Depart
        }
    }

    /// Imagines setting out with each preset from each port.
    fn plan(&self) -> Option<(usize, &str)> {
        let mut imagined = self.expedition.clone();
        let leads = self.port_leads();
        let mut plans = Vec::new();
        for (id, preset) in &self.content().presets {
            imagined.stores = self.outfit_from(preset);
            if self.supposing(&imagined).check(&Command::Depart).is_err() {
                continue;
            }
            for (port, harbour) in self.society.ports.iter().enumerate() {
                (imagined.port, imagined.at) = (port, harbour.hex);
                let promise = Mind::of(&self.supposing(&imagined))?.promise(leads);
                plans.extend(promise.map(|promise| ((port, id.as_str()), promise)));
            }
        }
        best(plans).map(|(plan, _)| plan)
    }

    fn promise(&self, leads: &[Lead]) -> Option<f32> {
        let port = Some(self.expedition.port);
        let rivals = self.society.members.iter().filter(|one| one.afield && one.left_from == port);
        let count = |role| (self.party().count(role) as f32).sqrt();
        let comforts =
            count(Role::Gifts) * 25.0 * share(self.temper.peoples) + count(Role::Medicine) * 25.0;
        let cost = THRIFT * self.expedition.stores.cost(self.content()).0 as f32;
        Some(self.goal(leads)?.gain + comforts - cost - CROWDING * rivals.count() as f32)
    }
}
