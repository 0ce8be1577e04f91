//! Joining a battle or a duel, and several people at the controls.

use bevy::prelude::KeyCode::*;

use super::*;
use crate::{
    Direction::{self, Down, Left, Right, Up},
    request::Company,
    round::{Hurry, Skill},
    shell::input::{FromPad, PadButton, PadInput},
    store::Backup,
};

pub(super) fn contest(game: &str, players: usize, rivals: usize) -> Request {
    let company = Company { players: Some(players), rivals: Some(rivals), skill: None };
    Request {
        company,
        seed: Some(7),
        ..mode(game, if game == "snake" { "battle" } else { "duel" })
    }
}

impl Arcade {
    fn joining(game: &str, mode: &str) -> Self {
        let mut arcade = Self::menu();
        [game, mode].into_iter().for_each(|label| arcade.choose(label));
        arcade.assert_on(Overlay::Join);
        arcade
    }

    fn seats(&self) -> String {
        let seats = self.page().seats.iter().filter(|seat| !seat.is_empty);
        Vec::from_iter(seats.map(|seat| format!("{} {}", seat.name, seat.note))).join(", ")
    }

    pub(super) fn moves(&self) -> Vec<(u8, Direction)> {
        let way_of = |action| if let Action::Move(way) = action { way } else { unreachable!() };
        self.log().entries.iter().map(|entry| (entry.seat.0, way_of(entry.action))).collect()
    }

    fn pad_sends(&mut self, pad: usize, inputs: &[PadInput]) {
        self.0.world_mut().write_message_batch(inputs.iter().map(|&input| FromPad(pad, input)));
        self.frame(Duration::ZERO);
    }

    fn push_on(&mut self, pad: usize, button: PadButton) {
        self.pad_sends(pad, &[true, false].map(|is_down| PadInput::Button(button, is_down)));
    }

    pub(super) fn play_to_the_result(&mut self) {
        while self.page().verdict.is_none() {
            assert!(self.log().ticks < 20_000 && !self.is_on(Activity::Ready));
            self.frame(Duration::from_millis(250));
        }
    }
}

#[test]
fn each_person_joins_by_a_press_and_then_steers_only_their_own_snake() {
    let mut arcade = Arcade::joining("Snake", "Battle");
    assert_eq!(arcade.seats(), "You any keys, Cobra normal, Viper normal");
    arcade.tap(&[KeyK, KeyK, Numpad4]);
    arcade.push_on(3, PadButton::South);
    arcade.tap(&[ArrowUp]);
    arcade.push_on(5, PadButton::West);
    assert_eq!(arcade.seats(), "Player 1 IJKL, Player 2 numpad, Player 3 gamepad, Player 4 ↑←↓→");
    arcade.tap(&[Enter]);
    arcade.assert_shows("ready | Round 1 | Wins 0-0-0-0");
    arcade.tap(&[ArrowLeft, KeyL, KeyW, Numpad2]);
    [3, 5].into_iter().for_each(|pad| arcade.push_on(pad, PadButton::Up));
    assert_eq!(arcade.moves(), [(3, Left), (0, Right), (1, Down), (2, Up)]);
}

#[test]
fn somebody_alone_needs_no_joining_and_the_skill_is_remembered() {
    let mut arcade = Arcade::joining("Snake", "Battle");
    ["Rivals", "Skill", "Start"].into_iter().for_each(|label| arcade.choose(label));
    arcade.assert_shows("Wins 0-0-0-0 | Length 4-4-4-4 | Skill hard");
    arcade.tap(&[KeyA, ArrowRight]);
    assert_eq!(arcade.moves(), [(0, Left), (0, Right)]);
    assert_eq!(arcade.store().preferences().skill, Skill::Hard);
}

#[test]
fn a_duel_waits_for_two_and_a_rematch_is_one_key() {
    let mut arcade = Arcade::menu();
    arcade.choose("Dodge");
    // All in one frame, from the list of modes on.
    arcade.tap(&[ArrowRight, ArrowRight, ArrowRight, Enter, KeyA, Enter]);
    assert!(arcade.is_on(Overlay::Join) && arcade.notices().contains("two players"));
    arcade.tap(&[KeyJ, Enter, Enter]);
    arcade.play_to_the_result();
    assert_eq!(arcade.page().title, "A draw");
    arcade.tap(&[KeyL, Enter, KeyL]);
    assert_eq!((arcade.screen(), arcade.moves()), (Activity::Playing.into(), vec![(1, Right)]));
}

#[test]
fn an_unplugged_pad_pauses_the_match_and_another_takes_its_seat() {
    let mut arcade = Arcade::joining("Snake", "Battle");
    [0, 1, 2].into_iter().for_each(|pad| arcade.push_on(pad, PadButton::South));
    arcade.pad_sends(2, &[PadInput::Unplugged]);
    assert_eq!(arcade.seats(), "Player 1 gamepad, Player 2 gamepad");
    arcade.tap(&[Enter, Enter]);
    arcade.pad_sends(4, &[PadInput::Unplugged]);
    arcade.assert_on(Activity::Playing);
    arcade.pad_sends(0, &[PadInput::Unplugged]);
    assert!(arcade.is_on(Overlay::Paused) && arcade.facts().contains("Player 1 unplugged"));
    arcade.tap(&[Escape]);
    arcade.pad_sends(1, &[PadInput::Stick(1.0, 0.0)]);
    arcade.pad_sends(7, &[PadInput::Stick(1.0, 0.0)]);
    assert_eq!(arcade.moves(), [(1, Right), (0, Right)]);
}

#[test]
fn without_joining_the_sets_of_keys_and_the_pads_go_to_the_seats_in_order() {
    let mut arcade = Arcade::asked_for(contest("dodge", 4, 0));
    arcade.tap(&[Numpad6, KeyJ, ArrowRight, KeyA]);
    [9, 2, 9].into_iter().for_each(|pad| arcade.push_on(pad, PadButton::Left));
    assert_eq!(
        arcade.moves(),
        [(3, Right), (2, Left), (1, Right), (0, Left), (0, Left), (1, Left), (0, Left)]
    );
}

#[test]
fn time_hurries_once_no_person_is_alive() {
    let mut arcade = Arcade::asked_for(contest("snake", 1, 3));
    arcade.tap(&[ArrowLeft]);
    while !arcade.0.world().contains_resource::<Hurry>() {
        assert!(arcade.log().ticks < 30);
        arcade.frame(Duration::from_millis(130));
    }
    let before = arcade.log().ticks;
    arcade.frame(Duration::from_millis(130));
    assert_eq!(arcade.log().ticks - before, 4);
}

#[test]
fn a_win_against_rivals_is_counted_once_and_its_link_shows_the_same_match() {
    let company = Company { skill: Some("easy".into()), ..contest("snake", 1, 1).company };
    let mut arcade = Arcade::asked_for(Request { company, ..contest("snake", 1, 1) });
    arcade.tap(&[Enter]);
    // Round and round in a corner, until the rival has crashed.
    while arcade.is_on(Activity::Playing) {
        let mut snakes =
            arcade.0.world_mut().query::<(&crate::round::Seat, &crate::round::Ribbon)>();
        let own = snakes.iter(arcade.0.world()).find(|it| it.0.0 == 0);
        let turn = own.map(|it| Intent::Move(it.1.stretches[0].enters.clockwise()));
        arcade.0.world_mut().resource_mut::<Intents>().extend(turn);
        arcade.frame(Duration::ZERO);
        arcade.frame(Duration::from_millis(130));
    }
    arcade.play_to_the_result();
    assert_eq!(arcade.page().title, "You win!");
    let (result, game) = (arcade.status().to_owned(), request("snake").game);
    arcade.tap(&[KeyX]);
    arcade.store().import(&Backup::read(arcade.store().export().as_bytes()).unwrap()).unwrap();
    assert_eq!(arcade.store().wins(game), [1, 0, 0]);
    arcade.tap(&[Escape]);
    arcade.choose("Records");
    assert_eq!(arcade.facts(), "easy 1 win, normal 0 wins, hard 0 wins");

    let mut friend = Arcade::menu();
    friend.open("The link", &arcade.clipboard()[0]);
    friend.choose("Watch");
    while !friend.status().ends_with("ended") {
        friend.frame(Duration::from_millis(250));
    }
    assert_eq!(friend.status(), format!("{result} | Replay ended"));
    assert_eq!(friend.store().wins(game), [0; 3]);
}

#[test]
fn a_match_that_is_lost_or_left_is_no_record() {
    let mut arcade = Arcade::asked_for(contest("snake", 1, 1));
    arcade.tap(&[ArrowLeft]);
    arcade.play_to_the_result();
    assert_eq!(
        (&*arcade.page().title.to_string(), &*arcade.seats()),
        ("Cobra wins!", "You ○ ○ ○, Cobra ● ● ●")
    );
    arcade.tap(&[Enter]);
    arcade.wait(1000);
    arcade.tap(&[KeyZ, KeyZ]);
    assert!(!arcade.store().export().contains("records/"));
}

#[test]
fn a_company_that_does_not_fit_is_refused_with_its_cause() {
    let refusal =
        |request: Request| request.start_now(Stages::built_in_journey).err().unwrap().to_string();
    let cases = [
        (contest("snake", 1, 0), "Snake, Battle: it takes 2 to 4 players and rivals in all, not 1"),
        (contest("snake", 3, 2), "Snake, Battle: it takes 2 to 4 players and rivals in all, not 5"),
        (contest("dodge", 258, 0), "Dodge, Duel: it takes 2 to 4 players, not 258"),
        (contest("dodge", 2, 1), "Dodge, Duel: it has no rivals, and no skill to choose"),
        (
            Request { mode: None, ..contest("snake", 2, 0) },
            "Snake, Classic: the number of its players is always 1",
        ),
    ];
    cases.into_iter().for_each(|(request, cause)| assert_eq!(refusal(request), cause));
}

#[test]
fn one_stray_key_ends_no_match_and_a_link_does_not_inherit_its_seats() {
    let mut arcade = Arcade::joining("Snake", "Battle");
    arcade.tap(&[KeyI, KeyW, Backspace, Numpad8, Enter, Enter, KeyR]);
    assert!(arcade.is_on(Overlay::Paused) && arcade.facts().contains("Player 2 numpad"));
    let start = Start::clone(arcade.0.world().resource());
    arcade.open("The link", &Recording { start, log: default() }.link("").unwrap());
    arcade.choose("Play");
    arcade.tap(&[KeyD, ArrowLeft]);
    assert_eq!(arcade.moves(), [(0, Right), (1, Left)]);
}
