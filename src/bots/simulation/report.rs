//! A simulation's figures as a report to read.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Display, Formatter};

use super::{Bot, Summary};

const LABEL_WIDTH: usize = 28;
const COLUMN_WIDTH: usize = 12;

type Figures = BTreeMap<&'static str, u64>;

impl Display for Summary {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        self.write_overview(f)?;
        self.write_explorers(f)?;
        self.write_tables(f)?;
        self.write_events(f)
    }
}

impl Summary {
    fn write_overview(&self, f: &mut Formatter) -> fmt::Result {
        row(f, "Campaigns", [self.games])?;
        row(f, "  unfinished", [self.unfinished])?;
        row(f, "  great source published", [percent(self.source_found, self.games)])?;
        row(
            f,
            "    by a first expedition",
            [percent(self.source_on_first_expedition, self.games)],
        )?;
        row(f, "  won by half-time leader", [percent(self.half_time_leader_wins, self.games)])?;
        row(f, "  won by each seat", self.seat_wins.iter().map(|&wins| percent(wins, self.games)))
    }

    fn write_explorers(&self, f: &mut Formatter) -> fmt::Result {
        let each =
            |cell: &dyn Fn(&Bot) -> String| self.explorers.iter().map(cell).collect::<Vec<_>>();
        let a_campaign = |total, _: &Bot| mean(total, self.games);
        let an_expedition = |total, bot: &Bot| mean(total, bot.expeditions);
        let of_expeditions = |total, bot: &Bot| percent(total, bot.expeditions);

        writeln!(f)?;
        row(f, "", each(&|bot| bot.bot.clone()))?;
        row(f, "Wins", each(&|bot| percent(bot.wins, self.games)))?;
        row(f, "Fame a campaign", each(&|bot| a_campaign(bot.fame.values().sum(), bot)))?;
        self.breakdown(f, |bot| &bot.fame, a_campaign)?;
        row(f, "Expeditions a campaign", each(&|bot| a_campaign(bot.expeditions, bot)))?;
        self.breakdown(f, |bot| &bot.endings, of_expeditions)?;
        row(f, "Expeditions lost", each(&|bot| of_expeditions(bot.lost, bot)))?;
        self.breakdown(f, |bot| &bot.causes_of_loss, of_expeditions)?;
        writeln!(f, "Weeks an expedition")?;
        for (label, percentile) in
            [("  shortest tenth, up to", 10), ("  median", 50), ("  longest tenth, from", 90)]
        {
            row(f, label, each(&|bot| bot.weeks_at_percentile(percentile).to_string()))?;
        }
        writeln!(f, "Bought an expedition")?;
        for good in self.explorers.iter().take(1).flat_map(|bot| bot.purchases.keys()) {
            row(f, &format!("  {good}"), each(&|bot| an_expedition(bot.purchases[good], bot)))?;
        }
        writeln!(f, "Orders an expedition")?;
        self.breakdown(f, |bot| &bot.orders, an_expedition)
    }

    /// A row for each figure that any explorer has.
    fn breakdown(
        &self,
        f: &mut Formatter,
        figures: fn(&Bot) -> &Figures,
        cell: impl Fn(u64, &Bot) -> String,
    ) -> fmt::Result {
        let names: BTreeSet<_> =
            self.explorers.iter().flat_map(|bot| figures(bot).keys()).collect();
        names.into_iter().try_for_each(|name| {
            let cells = self
                .explorers
                .iter()
                .map(|bot| cell(figures(bot).get(name).copied().unwrap_or(0), bot));
            row(f, &format!("  {}", name.to_lowercase()), cells)
        })
    }

    fn write_tables(&self, f: &mut Formatter) -> fmt::Result {
        writeln!(f)?;
        row(f, "Professions", ["campaigns", "won"])?;
        for (id, record) in &self.professions {
            row(
                f,
                &format!("  {id}"),
                [record.games.to_string(), percent(record.wins, record.games)],
            )?;
        }
        row(f, "Sponsors", ["chosen"])?;
        let all = self.sponsors.values().sum();
        self.sponsors
            .iter()
            .try_for_each(|(id, &taken)| row(f, &format!("  {id}"), [percent(taken, all)]))
    }

    fn write_events(&self, f: &mut Formatter) -> fmt::Result {
        writeln!(
            f,
            "\nEvents never seen: {} of {}",
            self.events_never_seen.len(),
            self.events.len()
        )?;
        for id in &self.events_never_seen {
            writeln!(f, "  {id}")?;
        }
        let choices: usize = self.events.values().map(Vec::len).sum();
        writeln!(
            f,
            "Choices seen and never taken: {} of {choices}",
            self.choices_never_taken.len()
        )?;
        self.choices_never_taken.iter().try_for_each(|untaken| {
            writeln!(f, "  {:width$}{}", untaken.event, untaken.label, width = LABEL_WIDTH)
        })
    }
}

fn row(
    f: &mut Formatter,
    label: &str,
    cells: impl IntoIterator<Item = impl Display>,
) -> fmt::Result {
    write!(f, "{label:LABEL_WIDTH$}")?;
    for cell in cells {
        write!(f, " {cell:>COLUMN_WIDTH$}")?;
    }
    writeln!(f)
}

fn mean(total: u64, count: u64) -> String {
    format!("{:.1}", total as f64 / count.max(1) as f64)
}

fn percent(part: u64, whole: u64) -> String {
    mean(100 * part, whole) + "%"
}
