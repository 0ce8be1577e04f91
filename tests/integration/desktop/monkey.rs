//! A seeded monkey at the real window.

use std::fs;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::rig::{Game, wait_for};
use crate::Folder;

/// None of them chooses anything, so none can choose Quit.
const KEYS: &str = "Up Down Left Right w a s d Up Down Left Right Escape r u y h l p t t m c v x \
                    ctrl+v Home F1 Prior Next plus minus 3";

struct Monkey {
    game: Game,
    folder: Folder,
    dice: Xoshiro256PlusPlus,
}

impl Monkey {
    /// For each frame so far, the number of entities and the screen.
    fn frames(&self) -> Vec<String> {
        let errors = fs::read_to_string(self.folder.path("errors.txt")).unwrap();
        assert_eq!(errors.split_once("panicked").map(|it| it.1), None);
        let lines = errors.rsplit_once('\n').unwrap_or_default().0.lines();
        lines
            .filter_map(|it| Some(it.strip_prefix("frame ")?.split_once(' ')?.1.to_owned()))
            .collect()
    }

    /// Returns the screen, once the game has seen it all.
    fn does(&self, words: &str) -> String {
        self.game.xdotool(words);
        let before = self.frames().len();
        // Two presses change nothing, and make sure of more frames.
        self.game.press("F11 F11");
        wait_for("more frames", || self.frames().len() >= before + 2);
        self.frames().pop().unwrap().split_once(' ').unwrap().1.to_owned()
    }

    /// Nine actions or more.
    fn frolics(&mut self) {
        let keys = Vec::from_iter(KEYS.split_whitespace());
        let keys = [(); 8].map(|()| *keys.choose(&mut self.dice).unwrap()).join(" ");
        let [x, y] = [1280, 720].map(|most| self.dice.random_range(1..most));
        let words = match (&*self.does(&format!("key {keys}")), self.dice.random_range(0..10)) {
            ("Menu", choice) => {
                self.does("windowsize WINDOW 1280 720");
                self.does("mousemove 201 340 mousemove 200 340");
                format!("key {}Return", "Right ".repeat(choice))
            }
            (_, 0) => format!("windowsize WINDOW {x} {y}"),
            (_, 1) => {
                "windowunmap --sync WINDOW windowmap --sync WINDOW windowfocus --sync WINDOW".into()
            }
            (_, 2..5) => format!("mousemove {x} {y} click 1"),
            _ => "key Return".to_owned(),
        };
        self.does(&words);
    }

    fn goes_to_the_menu(&self) {
        let mut screen = self.does("windowsize WINDOW 1280 720 mousemove 0 0");
        for _ in 0..8 {
            screen = match &*screen {
                "Menu" => return,
                // Escape twice closes it and opens it again, with its first choice selected.
                "Paused" | "EditorMenu" => self.does("key Escape Escape Up Return"),
                _ => self.does("key Escape"),
            };
        }
        panic!("no way out of {screen}");
    }

    fn resident_mb(&self) -> usize {
        let pages = fs::read_to_string(format!("/proc/{}/statm", self.game.id())).unwrap();
        pages.split(' ').nth(1).unwrap().parse::<usize>().unwrap() * 4096 / 1_000_000
    }
}

fn let_loose(laps: u32, frolics: u32) {
    let folder = Folder::new();
    let game = Game::open(&folder, "play bamboo --mute");
    let mut monkey = Monkey { game, folder, dice: SeedableRng::seed_from_u64(1) };
    monkey.goes_to_the_menu();
    monkey.does("mousemove 0 1");
    let (at_first, mb_at_first) = (monkey.frames().pop(), monkey.resident_mb());
    for lap in 1..=laps {
        (0..frolics).for_each(|_| monkey.frolics());
        monkey.goes_to_the_menu();
        wait_for("as many entities as at first", || {
            // A sound that has ended goes with the next frame.
            monkey.does("mousemove 0 1");
            monkey.frames().pop() == at_first
        });
        println!("Lap {lap}: {} MB, from {mb_at_first}", monkey.resident_mb());
    }
}

#[test]
fn a_monkey_breaks_nothing_in_the_window() {
    let_loose(1, 40);
}

#[test]
#[ignore = "a long sweep: scripts/sweep runs it"]
fn a_monkey_has_the_window_for_long() {
    let_loose(5, 150);
}
