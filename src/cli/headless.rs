//! A campaign played over standard input and output, one JSON object a line each way.

use std::io::{self, BufRead, BufWriter, Write};

use bevy::ecs::world::World;
use serde::Serialize;

use super::window::Start;
use super::{Mods, Outcome};
use crate::bots;
use crate::campaign::{self, Command, Outlook, Report, Seat, Society, View};
use crate::save::{History, Recorder, SaveError, SaveFile};

#[derive(Serialize)]
struct Reply<'w> {
    events: Vec<&'w Report>,
    view: View<'w>,
    legal: Vec<Command>,
    over: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

struct Game {
    world: World,
    recorder: Option<Recorder>,
    /// The explorer whose view was last sent.
    viewer: Seat,
    /// By seat, how much of each journal has been sent.
    sent: Vec<usize>,
}

pub fn run(start: Start, mods: &Mods, save: Option<SaveFile>) -> Outcome {
    let mut game = Game::open(start, mods, save)?;
    let society = game.society();
    if society.last_day.is_none() && society.people().next().is_none() {
        return Err("this scenario has no end date, so it needs a `human` explorer".into());
    }
    let conversation = game.converse();
    game.recorder.as_mut().map(|recorder| recorder.close(&game.world)).transpose()?;
    conversation
}

impl Game {
    fn open(
        start: Start,
        mods: &Mods,
        save: Option<SaveFile>,
    ) -> Result<Self, Box<dyn std::error::Error>> {
        let mut world = World::new();
        let history = match start {
            Start::New(setup) => {
                let rules = mods.rules()?;
                campaign::start(&mut world, &rules, setup.clone())?;
                History::new(setup, &rules)
            }
            Start::Load(path) => {
                let loaded = SaveFile::on_disk(path).load(&mut world)?;
                if let Some(notice) = loaded.notice {
                    writeln!(io::stderr(), "note: {notice}")?;
                }
                loaded.history
            }
        };
        let society = world.resource::<Society>();
        let journals = society.seats().filter_map(|seat| Outlook::of(&world, seat));
        let sent = journals.map(|outlook| outlook.journal.0.len()).collect();
        let viewer = society.people().next().unwrap_or_default();
        let recorder = save.map(|file| Recorder::to_file(file, history));
        Ok(Self { world, recorder, viewer, sent })
    }

    fn society(&self) -> &Society {
        self.world.resource()
    }

    fn converse(&mut self) -> Outcome {
        let mut out = BufWriter::new(io::stdout().lock());
        self.catch_up()?;
        self.reply(&mut out, None)?;
        for line in io::stdin().lock().split(b'\n') {
            let error = self.obey(&line?).err();
            self.catch_up()?;
            self.reply(&mut out, error)?;
        }
        Ok(())
    }

    fn obey(&mut self, line: &[u8]) -> Result<(), String> {
        let (line, ..) = encoding_rs::UTF_8.decode(line);
        let command: Command = serde_json::from_str(&line)
            .map_err(|why| format!("That is not a command: {why}. Send a member of `legal`."))?;
        campaign::submit(&mut self.world, command.clone()).map_err(|why| why.to_string())?;
        self.note(command);
        Ok(())
    }

    fn note(&mut self, command: Command) {
        if let Some(recorder) = &mut self.recorder {
            recorder.note(&self.world, command);
        }
    }

    /// Lets computer explorers play until it is a person's turn, and saves.
    fn catch_up(&mut self) -> Result<(), SaveError> {
        while let Some(command) = bots::play_turn(&mut self.world) {
            self.note(command);
        }
        self.recorder.as_mut().map_or(Ok(()), |recorder| recorder.flush(&self.world))
    }

    /// The events are those of whoever gave the last command, then those of whoever gives the next.
    fn reply(&mut self, out: &mut impl Write, error: Option<String>) -> io::Result<()> {
        let society = self.world.resource::<Society>();
        let last = self.viewer;
        self.viewer = society.active.unwrap_or(last);
        let outlook = |seat| Outlook::of(&self.world, seat).expect("each seat has an explorer");
        let mut events = Vec::new();
        for seat in [last, self.viewer] {
            let journal = &outlook(seat).journal.0;
            events
                .extend(&journal[std::mem::replace(&mut self.sent[seat.index()], journal.len())..]);
        }
        let outlook = outlook(self.viewer);
        let (view, legal) = (outlook.view(), outlook.legal());
        let reply = Reply { events, view, legal, over: society.is_over(), error };
        serde_json::to_writer(&mut *out, &reply)?;
        writeln!(out)?;
        out.flush()
    }
}
