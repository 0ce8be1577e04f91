//! Snake's Quest and Dodge's Tour, as a player meets them.

use bevy::prelude::KeyCode::*;

use super::*;
use crate::{
    round::{Outcome, Score, SeatOutcomes, Standing},
    shell::input::PadButton,
    store::{Backup, Table},
};

const DEN: &str = "Title: Den\nPar: 1\n##########\n#ooo@ $ *#\n#        #\n#        #\n##########";

fn stage(game: &str, number: usize) -> Request {
    let id = if game == "snake" { "quest" } else { "tour" };
    Request { level: Some(number), seed: Some(7), ..mode(game, id) }
}

impl Arcade {
    fn start(&self) -> &Start {
        self.0.world().resource()
    }

    fn pass_tick(&mut self) {
        self.frame(Duration::from_millis(self.start().tick_ms().unwrap().into()));
    }

    /// Plays the stage by its route, with the arrow keys.
    pub(super) fn follow_route(&mut self) {
        let (start, files) = (self.start(), self.0.world().resource::<AssetFiles>());
        let stages = files.stages_of(start.mode);
        let route = stages.route(start.stage.as_ref().unwrap().number).unwrap();
        for tick in 0..route.ticks {
            for entry in route.entries.iter().filter(|it| it.tick == tick) {
                let Action::Move(way) = entry.action else { continue };
                self.play(&way.name()[..1]);
            }
            self.pass_tick();
        }
    }

    /// Lets time pass until the round ends, and its result shows.
    fn drift(&mut self) {
        while self.is_on(Activity::Playing) {
            self.pass_tick();
        }
        self.wait(700);
    }

    /// Puts a run in the records that has lasted so long, and then ends it.
    fn last_for(&mut self, seconds: u32) {
        self.set_off();
        let world = self.0.world_mut();
        world.resource_mut::<ActionLog>().ticks = seconds * 1000 / 32 + 1;
        assert!(world.resource::<SeatOutcomes>().winner().is_none());
        self.drift();
    }

    fn buttons(&self) -> String {
        Vec::from_iter(
            self.page().prompts.iter().map(|it| crate::phrase::Phrase::from(it.label).to_string()),
        )
        .join(", ")
    }

    fn cards(&self) -> Vec<(u32, String)> {
        let cards = self.page().choices.iter().filter_map(|it| it.card.as_ref());
        cards.map(|it| (it.stars.unwrap(), it.caption.to_string())).collect()
    }
}

#[test]
fn the_menu_leads_to_a_journey_s_picker_and_any_stage_can_be_chosen() {
    for (place, name, status) in
        [(2, "Quest", "Snake | ready | Stage 5/30"), (3, "Tour", "Dodge | ready | Stage 5/6")]
    {
        let mut arcade = Arcade::menu();
        arcade.tap(&[vec![ArrowRight; place], vec![Enter]].concat());
        arcade.choose(name);
        arcade.assert_on(Overlay::Levels);
        arcade.tap(&[ArrowRight, ArrowRight, ArrowRight, ArrowRight, Enter]);
        arcade.assert_shows(status);
    }
}

#[test]
fn a_death_costs_only_that_stage_and_one_key_retries() {
    for key in [Enter, KeyR] {
        let mut arcade = Arcade::asked_for(stage("snake", 2));
        arcade.tap(&[ArrowDown]);
        arcade.drift();
        arcade.assert_shows("lost | Stage 2/30");
        assert_eq!(arcade.buttons(), "Retry, Levels, Watch, Share, Menu");
        assert!(arcade.store().results(Table::of(arcade.start())).is_empty());
        arcade.tap(&[key]);
        arcade.assert_shows("ready | Stage 2/30");
    }
}

#[test]
fn a_loss_to_the_rival_says_so() {
    let mut arcade = Arcade::asked_for(stage("snake", 1));
    arcade.add_asset("quest/01-first-bite.txt", "xxxr..*.....\n............\nooo@.......$");
    arcade.tap(&[ArrowRight]);
    arcade.drift();
    assert_eq!(arcade.page().paragraphs[0], "The rival got out first.");
}

#[test]
fn a_win_keeps_its_stars_its_time_and_the_next_stage_across_a_reload_and_a_backup() {
    let storage = Flaky::default();
    let mut arcade = Arcade::on(&storage, Some(stage("snake", 1)));
    arcade.follow_route();
    arcade.wait(700);
    assert_eq!(arcade.page().title, "Cleared! ★★★");
    let backup = Backup::read(arcade.store().export().as_bytes()).unwrap();
    drop(arcade);
    let imported = Store::default();
    imported.import(&backup).unwrap();
    for store in [Store::on(storage), imported] {
        let mut arcade = Arcade::with_store(store, Some(mode("snake", "quest")));
        arcade.assert_shows("ready | Stage 2/30");
        arcade.tap(&[KeyL]);
        assert_eq!(arcade.cards()[..2], [(3, "2.21 s".into()), (0, String::new())]);
    }
}

#[test]
fn only_a_quicker_win_replaces_a_record_and_the_record_can_be_raced() {
    let mut arcade = Arcade::asked_for(stage("snake", 1));
    arcade.add_asset("quest/01-first-bite.txt", DEN);
    let mut win = |ways: &str| {
        for way in ways.chars() {
            arcade.play(&way.to_string());
            arcade.pass_tick();
        }
        arcade.wait(700);
        let words = arcade.page().paragraphs.first().map(ToString::to_string).unwrap_or_default();
        let best = Vec::from_iter(
            arcade.store().results(Table::of(arcade.start())).iter().map(|it| it.standing.score),
        );
        arcade.tap(&[if ways.len() == 8 { KeyG } else { KeyR }]);
        (words, best)
    };
    assert_eq!(win("rrdrru"), (String::new(), vec![Score::race(780)]));
    assert_eq!(win("rrrr"), ("New best, by 0.26 s!".into(), vec![Score::race(520)]));
    assert_eq!(win("rrddrruu"), ("0.52 s short of your best".into(), vec![Score::race(520)]));
    arcade.assert_shows("ready | Stage 1/30 | Time 0 | Food 0/1 | Par 1 | Beat 0.52");
    arcade.tap(&[ArrowRight]);
    arcade.drift();
    assert!(arcade.page().title.to_string().starts_with("A tie"));
    arcade.tap(&[Enter]);
    assert!(arcade.start().ghost.is_none() && arcade.status().contains("Stage 2/30"));
}

#[test]
fn an_edited_stage_reloads_and_a_broken_one_is_left_out_with_its_line() {
    let mut arcade = Arcade::asked_for(stage("snake", 30));
    arcade.add_asset("Quest/31 Den.TXT", DEN);
    arcade.assert_shows("Stage 30/31");
    arcade.tap(&[KeyL, ArrowRight, Enter]);
    arcade.assert_shows("Stage 31/31 | Time 0 | Food 0/1");
    arcade.add_asset("Quest/31 Den.TXT", &DEN.replace("@ $", "@$$"));
    arcade.assert_shows("Stage 31/31 | Time 0 | Food 0/2");
    arcade.add_asset("Quest/31 Den.TXT", &DEN.replace("@ $", "@a$"));
    assert_eq!(
        arcade.notices(),
        "Quest/31 Den.TXT is left out: line 4: the teleporter `a` needs exactly one twin."
    );
    arcade.assert_shows("Stage 31/31 | Time 0 | Food 0/2");
    arcade.tap(&[KeyR, KeyL]);
    assert_eq!(arcade.cards().len(), 10);
    arcade.tap(&[Escape]);
    arcade.add_asset("Quest/31 Den.TXT", DEN);
    arcade.assert_shows("Stage 31/31 | Time 0 | Food 0/1");
}

#[test]
fn a_link_carries_a_stage_that_its_reader_lacks_and_leaves_their_place_alone() {
    let mut sender = Arcade::asked_for(stage("snake", 1));
    sender.add_asset("quest/01-first-bite.txt", DEN);
    sender.tap(&[ArrowRight]);
    sender.drift();
    sender.tap(&[KeyX]);
    let storage = Flaky::default();
    let mut friend = Arcade::on(&storage, Some(stage("snake", 9)));
    friend.open("The link", &sender.clipboard()[0]);
    assert_eq!(friend.page().title, "Den");
    friend.choose("Play against its ghost");
    friend.tap(&[ArrowRight]);
    friend.drift();
    friend.assert_shows("won | Stage 1/1");
    drop(friend);
    Arcade::on(&storage, Some(mode("snake", "quest"))).assert_shows("Stage 9/30");
}

#[test]
fn the_last_win_of_a_chapter_has_an_ending_and_a_loss_there_has_none() {
    let mut arcade = Arcade::asked_for(stage("snake", 1));
    for _ in 0..10 {
        arcade.follow_route();
        arcade.tap(&[Enter]);
    }
    assert_eq!(
        (arcade.page().title.to_string(), arcade.facts()),
        ("The Orchard is done!".into(), "Stages 10/10, Stars 30/30".into())
    );
    arcade.tap(&[KeyL, Enter, ArrowDown]);
    arcade.drift();
    arcade.tap(&[Enter]);
    arcade.assert_shows("ready | Stage 10/30");
}

#[test]
fn a_stage_s_route_can_be_watched_and_earns_nothing() {
    let mut arcade = Arcade::asked_for(stage("snake", 4));
    arcade.tap(&[Escape]);
    arcade.choose("Watch a quick way");
    arcade.wait(8000);
    arcade.assert_shows("Snake | won");
    arcade.tap(&[Escape, Escape]);
    arcade.assert_shows("ready | Stage 4/30 | Time 0");
    assert!(arcade.store().results(Table::of(arcade.start())).is_empty());
}

#[test]
fn a_tour_stage_starts_again_at_once_on_new_walls_but_the_next_stage_waits() {
    let mut arcade = Arcade::asked_for(stage("dodge", 3));
    arcade.set_off();
    arcade.drift();
    arcade.tap(&[Enter]);
    arcade.assert_shows("playing | Stage 3/6");
    assert_ne!(arcade.start().seed, 7);
    arcade.last_for(60);
    assert_eq!(
        (*arcade.0.world().resource::<Outcome>(), arcade.page().title.to_string()),
        (Outcome::Won, "Cleared! ★☆☆".into())
    );
    arcade.tap(&[Enter]);
    arcade.assert_shows("ready | Stage 4/6");
}

#[test]
fn practice_starts_from_any_rank_that_was_reached_and_sets_no_record() {
    let mut arcade = Arcade::asked_for(stage("dodge", 3));
    arcade.tap(&[KeyH]);
    assert_eq!(arcade.choices(), ["Dot 0.00 s"]);
    arcade.tap(&[Escape]);
    arcade.last_for(20);
    let record = arcade.0.world().resource::<Standing>().score;
    arcade.push(&[PadButton::LeftTrigger]);
    assert_eq!(arcade.choices(), ["Dot 0.00 s", "Dash 10.00 s", "Slash 20.00 s"]);
    arcade.tap(&[Enter]);
    arcade.assert_shows("ready | Stage 3/6 | Time 20 | Rank Slash");
    arcade.last_for(70);
    arcade.assert_shows("lost");
    arcade.tap(&[KeyR]);
    arcade.assert_shows("playing | Stage 3/6 | Time 20");
    arcade.tap(&[Escape]);
    arcade.choose("Practice");
    arcade.choose("Play for a record");
    arcade.assert_shows(&format!("ready | Stage 3/6 | Time 0 | Best {record}"));
    arcade.tap(&[KeyL]);
    assert_eq!(arcade.cards()[1..3], [(0, String::new()), (0, format!("{record} s"))]);
}
