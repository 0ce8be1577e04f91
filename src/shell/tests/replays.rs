use bevy::prelude::KeyCode::*;

use super::*;

pub(super) fn lost_snake() -> Arcade {
    let mut arcade = Arcade::playing("snake");
    arcade.tap(&[ArrowDown]);
    arcade.wait(500);
    arcade.tap(&[ArrowLeft]);
    arcade.wait(2000);
    arcade.assert_shows("lost");
    arcade
}

fn shared(mut sender: Arcade) -> Arcade {
    sender.tap(&[KeyX]);
    let mut friend = Arcade::menu();
    friend.open("The clipboard", &format!("Beat this: {} !", sender.clipboard()[0]));
    friend.assert_on(Overlay::Preview);
    friend
}

#[test]
fn a_shared_round_is_watched_with_pause_step_and_speed_and_enters_no_record() {
    let mut sender = lost_snake();
    let (log, scene) = (sender.log().clone(), sender.scene());
    let mut friend = shared(sender);
    friend.choose("Watch");
    friend.wait(200);
    friend.tap(&[Enter]);
    friend.wait(1000);
    assert_eq!(friend.log().ticks, 2);
    friend.tap(&[ArrowRight]);
    assert_eq!(friend.log().ticks, 3);
    friend.tap(&[ArrowUp, ArrowUp, Enter]);
    friend.wait(100);
    assert_eq!(friend.log().ticks, 7);
    friend.wait(1000);
    assert_eq!((friend.log().clone(), friend.scene()), (log, scene));
    friend.assert_shows("lost | Score 4 | Seed 7 | Replay ended");
    friend.tap(&[Escape, Escape]);
    assert_eq!(friend.status(), "Menu");
    assert!(!friend.store().export().contains("records/"));
}

#[test]
fn a_dare_is_the_same_round_every_time() {
    let mut friend = shared(lost_snake());
    friend.choose("Play");
    for key in [KeyR, Enter] {
        friend.assert_shows("ready | Score 4 | Beat 4 | Seed 7");
        friend.tap(&[ArrowUp]);
        friend.wait(1000);
        friend.tap(&[key]);
    }
}

#[test]
fn a_shared_level_brings_its_board_and_can_be_beaten() {
    let mut sender = Arcade::with_levels("Mine\n#@ $ .#");
    sender.play("rlrRR");
    let mut friend = shared(sender);
    assert_eq!(friend.page().title, "Mine");
    friend.choose("Play");
    friend.assert_shows("Steps 0 | Pushes 0 | Beat 5 steps");
    friend.find_par();
    friend.play("rRR");
    friend.wait(1000);
    assert_eq!(friend.page().title, "You beat it! ★★★");
}

#[test]
fn a_shared_stage_of_the_campaign_is_played_in_the_campaign() {
    let mut sender = Arcade::playing("bamboo");
    sender.play("rRR");
    let mut friend = shared(sender);
    friend.choose("Play");
    friend.assert_shows("Stage 1/60");
    friend.assert_shows("Beat 3 steps");
}

#[test]
fn the_records_lead_to_a_replay_and_back_and_move_to_another_device() {
    let mut arcade = Arcade::menu();
    arcade.choose("Records");
    arcade.open("backup.json", &lost_snake().store().export());
    assert_eq!(arcade.page().title, "Snake, Classic, normal");
    assert_eq!(arcade.page().choices[0].label, " 1. 4 pts");
    arcade.tap(&[Enter, Enter]);
    arcade.assert_on(Overlay::Viewer);
    arcade.tap(&[Escape, Escape]);
    arcade.assert_on(Overlay::Records);
}

#[test]
fn a_cut_link_leaves_the_round_as_it_is() {
    let mut arcade = lost_snake();
    arcade.tap(&[KeyX, KeyR]);
    let link = arcade.clipboard()[0].clone();
    arcade.open("The link", &link[..link.len() - 1]);
    assert_eq!(
        (arcade.screen(), &*arcade.notices()),
        (Activity::Ready.into(), "The link: it is cut short.")
    );
}
