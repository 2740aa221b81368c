//! `play --headless`, as a script meets it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};

use serde_json::{Value, json};

use crate::program::{folder_of, headwaters, refuses, succeeds};

struct Script {
    game: Child,
    replies: BufReader<ChildStdout>,
    reply: Value,
}

impl Script {
    fn start(args: &[&str]) -> Self {
        let mut command = headwaters();
        command
            .args(["play", "--headless"])
            .args(args)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut game = command.spawn().unwrap();
        let replies = BufReader::new(game.stdout.take().unwrap());
        let mut script = Self { game, replies, reply: Value::Null };
        script.listen();
        script
    }

    fn listen(&mut self) {
        let mut line = String::new();
        self.replies.read_line(&mut line).unwrap();
        self.reply = serde_json::from_str(&line).unwrap();
    }

    fn send_bytes(&mut self, line: &[u8]) {
        self.game.stdin.as_mut().unwrap().write_all(&[line, b"\n"].concat()).unwrap();
        self.listen();
    }

    fn send(&mut self, command: &Value) {
        self.send_bytes(command.to_string().as_bytes());
        assert_eq!(self.reply.get("error"), None, "{command}");
    }

    fn legal(&self, verb: &str) -> Option<Value> {
        self.reply["legal"].as_array().unwrap().iter().find(|one| one["do"] == verb).cloned()
    }

    fn leave(mut self) {
        drop(self.game.stdin.take());
        assert!(self.game.wait().unwrap().success());
    }

    /// Makes for the middle of the land, and turns back while there is food and time to do so.
    fn decide(&self, homeward: &mut bool) -> Value {
        let view = &self.reply["view"];
        let number = |field: &str| view[field].as_i64().unwrap();
        let firsts = ["sponsor", "depart", "choose", "treat", "publish", "return"];
        if let Some(command) = firsts.into_iter().find_map(|verb| self.legal(verb)) {
            *homeward &= view["phase"] == "field";
            return command;
        }
        let spare = number("food_days").min(number("last_day") - number("day"));
        *homeward |= spare < number("days_to_port") + 28 || view["at"] == json!([0, 0]);
        let axial =
            |hex: &Value| hexx::Hex::from_array(serde_json::from_value(hex.clone()).unwrap());
        let ports = view["ports"].as_array().unwrap().iter().map(|port| &port["hex"]);
        let port = ports.min_by_key(|port| axial(port).distance_to(axial(&view["at"]))).unwrap();
        match self.legal("study") {
            _ if *homeward && *port == view["at"] => json!({"do": "rest"}),
            _ if *homeward => json!({"do": "march", "to": port}),
            Some(study) => study,
            None => json!({"do": "march", "to": [0, 0]}),
        }
    }
}

#[test]
fn a_whole_short_campaign_is_played_with_no_empty_turn() {
    let mut script = Script::start(&["--seed", "7", "--scenario", "short"]);
    let (mut decisions, mut homeward) = (Vec::new(), false);
    while script.reply["over"] == false {
        let expedition = script.reply["view"]["expedition"].as_u64().unwrap() as usize;
        decisions.resize(expedition, 0);
        decisions[expedition - 1] += 1;
        let command = script.decide(&mut homeward);
        script.send(&command);
        assert_ne!(script.reply["events"], json!([]), "nothing came of {command}");
    }
    println!("decisions in each expedition: {decisions:?}");

    let standings = script.reply["view"]["standings"].as_array().unwrap();
    let own = standings.iter().find(|one| one["controller"] == "human").unwrap();
    assert_eq!(standings.len(), 3);
    assert!(own["fame"].as_u64().unwrap() > 0 && decisions.len() > 1);
    assert_eq!(script.reply["legal"], json!([]));
    script.leave();
}

#[test]
fn the_same_seed_and_commands_give_the_same_bytes() {
    let folder = folder_of(&[(
        "orders",
        r#"{"do":"sponsor","offer":0}
           {"do":"depart"}
           {"do":"march","to":[0,0]}
           {"do":"choose","choice":0}
           {"do":"march","to":[0,0]}"#,
    )]);
    let play = |seed| {
        let orders = std::fs::File::open(folder.path().join("orders")).unwrap();
        succeeds(headwaters().args(["play", "--headless", "--seed", seed]).stdin(orders))
    };
    let transcript = play("twice");
    assert_eq!(transcript.lines().count(), 6);
    assert!(transcript == play("twice") && transcript != play("thrice"));
}

#[test]
fn a_bad_line_is_answered_and_changes_nothing() {
    let mut script = Script::start(&["--seed", "1", "--scenario", "short"]);
    let before = script.reply.clone();
    let lines: [(&[u8], &str); 6] = [
        (b"", "not a command"),
        (b"north", "not a command"),
        (b"\xff\x00\xfe", "not a command"),
        (br#"{"do":"fly"}"#, "fly"),
        (br#"{"do":"sponsor","offer":9}"#, "no such sponsor"),
        (br#"{"do":"hunt"}"#, "choosing a sponsor"),
    ];
    for (line, cause) in lines {
        script.send_bytes(line);
        assert!(
            script.reply["error"].as_str().unwrap().contains(cause),
            "{}",
            script.reply["error"]
        );
        assert_eq!(script.reply["events"], json!([]));
        assert!(script.reply["view"] == before["view"] && script.reply["legal"] == before["legal"]);
    }
    script.send_bytes(b"\xef\xbb\xbf {\"do\": \"sponsor\", \"offer\": 0}\r");
    assert_eq!(script.reply["view"]["phase"], "outfit");
    script.leave();
}

#[test]
fn a_saved_campaign_goes_on_where_it_stopped() {
    let folder = folder_of(&[]);
    let file = folder.path().join("game.save");
    let file = file.to_str().unwrap();
    let mut unbroken = Script::start(&["--seed", "3", "--scenario", "short"]);
    let mut broken = Script::start(&["--seed", "3", "--scenario", "short", "--save", file]);
    let mut homeward = false;
    for _ in 0..8 {
        let command = unbroken.decide(&mut homeward);
        unbroken.send(&command);
        broken.send(&command);
        assert!(broken.reply == unbroken.reply, "after {command}");
        broken.leave();
        broken = Script::start(&["--load", file, "--save", file]);
    }
    broken.leave();
    unbroken.leave();
}

#[test]
fn each_person_is_shown_only_their_own_view() {
    let mut script = Script::start(&["--seed", "5", "--explorers", "human,human"]);
    let coast = script.reply["view"]["hexes"].clone();
    while script.reply["view"]["seat"] == 0 {
        script.send(&script.decide(&mut false));
    }
    assert!(script.reply["view"]["hexes"] == coast);
    assert_eq!(script.reply["events"][0]["seat"], 0, "the order's own results are not dropped");
    script.leave();
}

#[test]
fn a_campaign_that_cannot_be_played_says_why() {
    let cases = [
        (["--explorers", "human,wizard"], "`wizard` is not an explorer"),
        (["--explorers", "human,river,river,river,river,river,river"], "1 to 6 explorers"),
        (["--scenario", "moon"], "continent"),
        (["--scenario=endless", "--explorers=river"], "needs a `human`"),
        (["--load", "no-such.save"], "no-such.save"),
    ];
    for (args, cause) in cases {
        let message = refuses(headwaters().args(["play", "--headless"]).args(args));
        assert!(message.contains(cause), "{message}");
    }
}
