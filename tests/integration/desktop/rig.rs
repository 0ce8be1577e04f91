//! Runs the real program on a display of its own, presses its keys and looks at its pixels.

use std::{
    fs::{self, File},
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
use tempfile::TempDir;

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
    /// A window manager or a compositor. It ends before the server.
    manager: Option<Process>,
    /// The folder of the compositor's socket.
    wayland: Option<TempDir>,
    _server: Process,
    _turn: MutexGuard<'static, ()>,
}

impl Display {
    pub fn start() -> Self {
        Self::of_size("1280x720x24")
    }

    /// It is larger than the game's window.
    pub fn with_window_manager() -> Self {
        let mut display = Self::of_size("1400x900x24");
        display.manage_by(Command::new("openbox"));
        wait_for("openbox", || {
            display.command("xdotool").arg("get_desktop").output().unwrap().status.success()
        });
        display
    }

    /// Weston, in a window that fills the display, so that the same tools reach it.
    pub fn with_wayland() -> Self {
        let (mut display, folder) = (Self::of_size("1400x900x24"), tempfile::tempdir().unwrap());
        let (settings, socket) = (folder.path().join("weston.ini"), folder.path().join("wayland"));
        let shell = "[shell]\nbackground-color=0xffff00ff\npanel-position=none\n";
        fs::write(&settings, shell).unwrap();
        let mut weston = Command::new("weston");
        // With `--use-pixman`, Weston 10 can crash when a client enlarges its shared memory.
        weston.args(["--backend=x11-backend.so", "--socket=wayland"]);
        weston.args(["--width=1400", "--height=900", &format!("--config={}", settings.display())]);
        weston.env("XDG_RUNTIME_DIR", folder.path());
        display.manage_by(weston);
        wait_for("weston", || socket.exists());
        display.wayland = Some(folder);
        display
    }

    fn of_size(size: &str) -> Self {
        let turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-screen", "0", size, "-noreset"]);
        let mut server = xvfb.stdout(Stdio::piped()).spawn().expect("scripts/test installs Xvfb");
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap();
        let name = format!(":{}", number.unwrap());
        let display =
            Self { name, manager: None, wayland: None, _server: Process(server), _turn: turn };
        // In the middle it would hover over the board, from whichever frame first sees it.
        display.tool("xdotool", &["mousemove", "1279", "719"]);
        display
    }

    fn manage_by(&mut self, mut manager: Command) {
        self.lead_here(&mut manager);
        self.manager = Some(Process(manager.stderr(Stdio::null()).spawn().unwrap()));
    }

    /// It has a time limit, as a tool may wait for ever for a window that is gone.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new("timeout");
        command.args(["--verbose", &PATIENCE.as_secs().to_string(), program]);
        self.lead_here(&mut command);
        command
    }

    fn lead_here(&self, command: &mut Command) {
        command.env("DISPLAY", &self.name).env_remove("WAYLAND_DISPLAY");
        if let Some(folder) = &self.wayland {
            command.env("XDG_RUNTIME_DIR", folder.path()).env("WAYLAND_DISPLAY", "wayland");
        }
    }

    pub fn tool(&self, program: &str, arguments: &[&str]) -> Vec<u8> {
        let ran = self.command(program).args(arguments).output().unwrap();
        assert!(ran.status.success(), "{program}: {}", String::from_utf8_lossy(&ran.stderr));
        ran.stdout
    }
}

pub struct Game {
    process: Process,
    pub display: Rc<Display>,
    pub window: String,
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
        Self::spawn(display, absence, folder, arguments, &[])
    }

    pub fn open_with(
        display: Display,
        folder: &Folder,
        arguments: &str,
        variables: &[(&str, &str)],
    ) -> Self {
        Self::spawn(display.into(), PATIENCE, folder, arguments, variables)
    }

    fn spawn(
        display: Rc<Display>,
        absence: Duration,
        folder: &Folder,
        arguments: &str,
        variables: &[(&str, &str)],
    ) -> Self {
        let mut command = folder.command(&Vec::from_iter(arguments.split_whitespace()));
        display.lead_here(command.arg("--print-status"));
        let hooks = serde_json::json!({ "seed": 1, "hides_software": true, "absence_ms": absence.as_millis() });
        command.env("GLYPH_ARCADE_TEST", hooks.to_string());
        // No file dialog may open on the desktop of whoever runs the tests.
        command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:").env("GLYPH_ARCADE_PROBE", "0");
        command.envs(variables.to_vec());
        let errors = File::create(folder.path("errors.txt")).unwrap();
        let mut child = command.stdout(Stdio::piped()).stderr(errors).spawn().unwrap();
        let (sender, statuses) = mpsc::channel();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));
        let process = Process(child);

        let class = if display.wayland.is_some() { "weston" } else { "glyph-arcade" };
        let search = ["search", "--sync", "--onlyvisible", "--class", class];
        let window = String::from_utf8(display.tool("xdotool", &search)).unwrap().trim().to_owned();
        // There may be no window manager to do this.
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
