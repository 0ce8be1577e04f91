//! Runs a program on an Xvfb whose pixels can be read from a file, and watches it from outside.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader, Read, Seek, SeekFrom},
    path::Path,
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use tempfile::TempDir;

const WIDTH: usize = 1280;
const HEIGHT: usize = 720;

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        // A polite signal lets Xvfb remove its socket.
        Command::new("kill").arg(self.0.id().to_string()).status().ok();
        self.0.wait().ok();
    }
}

pub struct Run {
    program: Process,
    _server: Process,
    display: String,
    folder: TempDir,
    /// When each frame ended, and whether it was one of play.
    pub frames: Receiver<(Instant, bool)>,
    pub time_to_board: Duration,
}

impl Run {
    /// Returns once the board is on the screen.
    pub fn start(program: &Path, arguments: &str, ms_between_frames: u32) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-screen", "0", &format!("{WIDTH}x{HEIGHT}x24"), "-fbdir"]);
        // It complains of every display number that is taken.
        xvfb.arg(folder.path()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = Process(xvfb.spawn().unwrap());
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap();
        let display = format!(":{}", number.unwrap());

        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).current_dir(&folder).stderr(Stdio::piped());
        command
            .env("DISPLAY", &display)
            .env_remove("WAYLAND_DISPLAY")
            .env("XDG_DATA_HOME", folder.path());
        command.env("GLYPH_ARCADE_PROBE", ms_between_frames.to_string());
        let (began, mut program) = (Instant::now(), Process(command.spawn().unwrap()));
        let (sender, frames) = mpsc::channel();
        let lines = BufReader::new(program.0.stderr.take().unwrap()).lines().map_while(Result::ok);
        let mut ends = lines.filter(|line| line.starts_with("frame "));
        thread::spawn(move || {
            ends.try_for_each(|it| sender.send((Instant::now(), it.ends_with("Playing"))))
        });

        let mut run = Self {
            program,
            _server: server,
            display,
            folder,
            frames,
            time_to_board: Duration::ZERO,
        };
        while !run.shows_board() {
            assert!(began.elapsed() < Duration::from_secs(60), "`{arguments}` shows no board");
            thread::sleep(Duration::from_millis(5));
        }
        run.time_to_board = began.elapsed();
        run
    }

    /// Gives it the keys, and time to settle.
    pub fn focus(&self) {
        self.xdotool("search --onlyvisible --name . windowfocus --sync sleep 1");
    }

    /// Whether a spot above the middle, where every board is and no panel, differs from a corner.
    fn shows_board(&self) -> bool {
        let (rows, corner) = (self.rows(230, 8), self.rows(HEIGHT - 1, 1));
        let mut spot = rows.chunks(WIDTH * 4).flat_map(|row| row[590 * 4..690 * 4].chunks(4));
        spot.any(|pixel| pixel[..3] != corner[..3])
    }

    /// Four bytes a pixel. They are the end of the file, after a header.
    fn rows(&self, top: usize, count: usize) -> Vec<u8> {
        let mut file = File::open(self.folder.path().join("Xvfb_screen0")).unwrap();
        let mut rows = vec![0; count * WIDTH * 4];
        file.seek(SeekFrom::End(-(((HEIGHT - top) * WIDTH * 4) as i64))).unwrap();
        file.read_exact(&mut rows).unwrap();
        rows
    }

    /// The part of the screen that has the board and not the panel.
    pub fn board(&self) -> Vec<u8> {
        self.rows(0, HEIGHT)
            .chunks(WIDTH * 4)
            .flat_map(|row| &row[WIDTH / 3 * 4..])
            .copied()
            .collect()
    }

    pub fn xdotool(&self, words: &str) {
        let mut xdotool = Command::new("xdotool");
        xdotool.args(words.split_whitespace()).env("DISPLAY", &self.display);
        assert!(xdotool.status().unwrap().success());
    }

    fn read_proc(&self, name: &str) -> String {
        fs::read_to_string(format!("/proc/{}/{name}", self.program.0.id())).unwrap()
    }

    pub fn resident_mb(&self) -> f64 {
        let status = self.read_proc("status");
        let kb = status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.strip_suffix("kB"));
        kb.unwrap().trim().parse::<f64>().unwrap() * 1024.0 / 1e6
    }

    /// Of one core, over ten seconds. Linux counts in hundredths of a second.
    pub fn processor_percent(&self) -> f64 {
        let used = || -> f64 {
            let stat = self.read_proc("stat");
            let fields = stat.rsplit_once(") ").unwrap().1.split(' ');
            fields.skip(11).take(2).map(|field| field.parse::<f64>().unwrap()).sum()
        };
        let before = used();
        thread::sleep(Duration::from_secs(10));
        (used() - before) / 10.0
    }
}
