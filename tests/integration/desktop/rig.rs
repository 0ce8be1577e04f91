//! Runs the real program on a display of its own, presses its keys and looks at its pixels.

use std::{
    fs::File,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    rc::Rc,
    sync::{
        Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver},
    },
    thread,
    time::{Duration, Instant},
};

use image::RgbImage;

use crate::Folder;

/// Only a hang reaches this. It is no test of speed.
const PATIENCE: Duration = Duration::from_secs(60);

/// Software rendering takes every core, so more windows at once would be no quicker.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        // A polite signal lets Xvfb remove its socket.
        Command::new("kill").arg(self.0.id().to_string()).status().ok();
        self.0.wait().ok();
    }
}

pub struct Display {
    pub name: String,
    _server: Process,
    _turn: MutexGuard<'static, ()>,
}

impl Display {
    pub fn start() -> Self {
        let turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-screen", "0", "1280x720x24", "-noreset"]);
        let mut server = xvfb.stdout(Stdio::piped()).spawn().expect("scripts/test installs Xvfb");
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap();
        let name = format!(":{}", number.unwrap());
        let display = Self { name, _server: Process(server), _turn: turn };
        // In the middle it would hover over the board, from whichever frame first sees it.
        display.tool("xdotool", &["mousemove", "1279", "719"]);
        display
    }

    fn tool(&self, program: &str, arguments: &[&str]) -> Vec<u8> {
        let ran =
            Command::new(program).args(arguments).env("DISPLAY", &self.name).output().unwrap();
        assert!(ran.status.success(), "{program}: {}", String::from_utf8_lossy(&ran.stderr));
        ran.stdout
    }
}

pub struct Game {
    process: Process,
    display: Rc<Display>,
    window: String,
    statuses: Receiver<String>,
}

impl Game {
    /// However slow a frame is, it does not pause the round.
    pub fn open(folder: &Folder, arguments: &str) -> Self {
        Self::open_pausing_after(PATIENCE, folder, arguments)
    }

    /// A frame that takes as long as `absence` pauses the round.
    pub fn open_pausing_after(absence: Duration, folder: &Folder, arguments: &str) -> Self {
        Self::open_on(Display::start().into(), absence, folder, arguments)
    }

    /// Another window on the same display, which takes the keys.
    pub fn beside(&self, folder: &Folder) -> Self {
        self.xdotool("windowunmap --sync WINDOW");
        Self::open_on(self.display.clone(), PATIENCE, folder, "")
    }

    fn open_on(display: Rc<Display>, absence: Duration, folder: &Folder, arguments: &str) -> Self {
        let mut command = folder.command(&Vec::from_iter(arguments.split_whitespace()));
        command.arg("--print-status").env("DISPLAY", &display.name);
        let hooks = serde_json::json!({ "seed": 1, "absence_ms": absence.as_millis() });
        command.env("GLYPH_ARCADE_TEST", hooks.to_string());
        // No file dialog may open on the desktop of whoever runs the tests.
        command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:").env("GLYPH_ARCADE_PROBE", "0");
        let errors = File::create(folder.path("errors.txt")).unwrap();
        let mut child = command.stdout(Stdio::piped()).stderr(errors).spawn().unwrap();
        let (sender, statuses) = mpsc::channel();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));
        let process = Process(child);

        let search =
            ["60", "xdotool", "search", "--sync", "--onlyvisible", "--class", "glyph-arcade"];
        let window = String::from_utf8(display.tool("timeout", &search)).unwrap().trim().to_owned();
        // There is no window manager to do this.
        display.tool("xdotool", &["windowfocus", "--sync", &window]);
        Self { process, display, window, statuses }
    }

    /// Ends it with no chance to save.
    pub fn kill(mut self) {
        self.process.0.kill().unwrap();
    }

    pub fn id(&self) -> u32 {
        self.process.0.id()
    }

    pub fn xdotool(&self, words: &str) {
        let words = words.replace("WINDOW", &self.window);
        self.display.tool("xdotool", &Vec::from_iter(words.split_whitespace()));
    }

    pub fn press(&self, keys: &str) {
        self.xdotool(&format!("key {keys}"));
    }

    /// Presses the arrows for moves in LURD.
    pub fn play(&self, moves: &str) {
        let arrow = |letter| ["Left ", "Up ", "Right ", "Down "]["lurd".find(letter).unwrap()];
        self.press(&String::from_iter(moves.to_lowercase().chars().map(arrow)));
    }

    /// Waits for a status line that starts with `start`.
    #[track_caller]
    pub fn expect(&self, start: &str) -> String {
        let mut seen = Vec::new();
        while let Ok(line) = self.statuses.recv_timeout(PATIENCE) {
            if line.starts_with(start) {
                return line;
            }
            seen.push(line);
        }
        panic!("no `{start}` after {seen:#?}");
    }

    /// Waits for a frame that `is_right`.
    #[track_caller]
    pub fn see(&self, what: &str, is_right: impl Fn(&RgbImage) -> bool) -> RgbImage {
        let began = Instant::now();
        while began.elapsed() < PATIENCE {
            let png = self.display.tool("import", &["-silent", "-window", &self.window, "png:-"]);
            let frame = image::load_from_memory(&png).unwrap().into_rgb8();
            if is_right(&frame) {
                return frame;
            }
        }
        panic!("never saw {what}");
    }
}

#[track_caller]
pub fn wait_for(what: &str, mut is_so: impl FnMut() -> bool) {
    let began = Instant::now();
    while !is_so() {
        assert!(began.elapsed() < PATIENCE, "never saw {what}");
        thread::sleep(Duration::from_millis(10));
    }
}

pub fn count(frame: &RgbImage, colour: [u8; 3]) -> usize {
    let is_close = |pixel: &&image::Rgb<u8>| (0..3).all(|it| pixel[it].abs_diff(colour[it]) <= 3);
    frame.pixels().filter(is_close).count()
}
