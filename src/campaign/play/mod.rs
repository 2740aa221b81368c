//! Carries commands out. The rules run in a schedule of their own, which needs no frame.

mod camp;
mod encounter;
mod finds;
mod loss;
mod march;
mod order;
mod port;
mod post;
mod publish;
mod reports;
mod sight;
mod turn;
mod upkeep;
mod village;

use bevy::ecs::prelude::*;
use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};

pub(super) use sight::chart_coast;
use turn::{Step, Table};

use super::{Command, Outlook, Refusal, Report, ReportKind, Seat};
use crate::terrain;

/// Plays one order, or one step of a march.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct PlayStep;

pub(super) fn install(world: &mut World) {
    let mut schedule = Schedule::new(PlayStep);
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule.add_systems(
        (
            carry_out,
            sight::post_scout,
            terrain::frontier,
            sight::observe,
            upkeep::take_stock,
            post::deliver,
            loss::erase_lost_map,
        )
            .chain(),
    );
    world.add_schedule(schedule);
    world.insert_resource(Step::default());
}

/// Offers every explorer their first sponsors.
pub(super) fn open(world: &mut World) {
    let seek_sponsors = |mut table: Table| {
        for seat in table.society.seats() {
            table.with_turn(seat, |turn| turn.seek_sponsors());
        }
    };
    run(world, seek_sponsors);
}

/// Plays a command for the explorer whose turn it is, and returns their new journal entries.
/// A refused command changes nothing.
pub fn submit(world: &mut World, command: Command) -> Result<Vec<Report>, Refusal> {
    let outlook = Outlook::active(world).ok_or(Refusal::Over)?;
    let (seat, day, entries) =
        (outlook.explorer.seat, outlook.explorer.today, outlook.journal.0.len());
    outlook.check(&command)?;
    let steps = match command {
        Command::March { to } => {
            let legs = outlook.route(to)?.legs;
            legs.iter().map(|leg| Command::Move { direction: leg.direction }).collect()
        }
        command => vec![command],
    };
    for command in steps {
        world.insert_resource(Step::new(seat, day, command));
        world.run_schedule(PlayStep);
        if entries_since(world, seat, entries).iter().any(|report| report.kind != ReportKind::Step)
        {
            break;
        }
    }
    run(world, order::pass_turn);
    Ok(entries_since(world, seat, entries).to_vec())
}

fn entries_since(world: &World, seat: Seat, entries: usize) -> &[Report] {
    Outlook::of(world, seat).map_or(&[], |outlook| &outlook.journal.0[entries..])
}

fn run<M>(world: &mut World, system: impl IntoSystem<(), (), M> + 'static) {
    world.run_system_cached(system).expect("a campaign's resources are inserted together");
}

fn carry_out(mut table: Table) {
    table.with_acting(|turn| {
        let Some(command) = turn.step.command.take() else { return };
        turn.begin_step();
        let stakes = turn.outlook().stakes(&command);
        match command {
            Command::Sponsor { offer } => turn.accept_sponsor(offer),
            Command::Retire => turn.retire(),
            Command::Port { port } => turn.move_to_port(port),
            Command::Preset { preset } => turn.apply_preset(&preset),
            Command::Buy { good, count } => turn.expedition.stores.set(&good, count),
            Command::Depart => turn.depart(),
            Command::Move { direction } => turn.march(direction, &stakes),
            Command::March { .. } => unreachable!("`submit` plays a march as its steps"),
            Command::Pace { pace } => turn.expedition.pace = pace,
            Command::Hunt => turn.hunt(&stakes),
            Command::Rest => turn.rest(&stakes),
            Command::Treat => turn.treat(),
            Command::Study { sighting } => turn.study(sighting, &stakes),
            Command::Survey => turn.survey_fork(&stakes),
            Command::Cache { goods } => turn.leave_cache(&goods),
            Command::Butcher => turn.butcher(),
            Command::Retreat => turn.retreat(&stakes),
            Command::Deal { dealing } => turn.deal(dealing, &stakes),
            Command::Choose { choice } => turn.answer(choice, &stakes),
            Command::Return => turn.return_to_port(),
            Command::Name { find, name } => turn.name_find(find, &name),
            Command::Sell { find } => turn.sell(find),
            Command::Publish { withhold_map } => turn.publish(withhold_map),
        }
    });
}
