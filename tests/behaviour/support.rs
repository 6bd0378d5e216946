//! A user at the application, without a window, and a few other things that many tests need.

use std::ops::{Deref, DerefMut};
use std::path::{Path, PathBuf};

use pixtank::gfx::{Pos, Rect};
use pixtank::internal::{App, Event, Image, app_from};
use pixtank::{Gesture, Key, Model, MouseButton, Recording, Refusal, TestDriver};
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;
use tempfile::TempDir;

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn in_tests(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(path)
}

/// The real program.
pub fn pixtank(arguments: &str) -> assert_cmd::Command {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_pixtank"));
    command.args(arguments.split_whitespace()).env_remove("DISPLAY");
    command
}

/// What the real program prints for `--json`, given `input`.
pub fn json_of(arguments: &str, input: impl Into<Vec<u8>>) -> Value {
    let run =
        pixtank(arguments).args(["--headless", "--json"]).write_stdin(input).assert().success();
    serde_json::from_slice(&run.get_output().stdout).unwrap()
}

/// Plays lines of a recording, parted by `;`, on `model`.
pub fn try_run<M: Model>(model: &mut M, script: &str) -> Result<(), Refusal> {
    let text = format!("pixtank 1\nscene {}\n{}", M::NAME, script.replace(';', "\n"));
    let (recording, mut tick) = (Recording::<M>::parse(&text)?, 0);
    for (due, command) in recording.commands() {
        (std::mem::replace(&mut tick, due)..due).try_for_each(|_| model.tick())?;
        model.apply(command)?;
    }
    (tick..recording.ticks()).try_for_each(|_| model.tick())
}

pub fn run<M: Model>(model: &mut M, script: &str) {
    try_run(model, script).unwrap();
}

pub fn made<M: Model>(script: &str) -> M {
    let mut model = M::new(1);
    run(&mut model, script);
    model
}

pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).into_iter().flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

/// The library's driver, with a home folder and a few short cuts.
pub struct User {
    driver: TestDriver,
    /// Holds the data folder, and is the folder that saves go to.
    pub home: TempDir,
}

impl Deref for User {
    type Target = TestDriver;

    fn deref(&self) -> &TestDriver {
        &self.driver
    }
}

impl DerefMut for User {
    fn deref_mut(&mut self) -> &mut TestDriver {
        &mut self.driver
    }
}

impl User {
    pub fn opens(arguments: &str) -> Self {
        Self::with_arguments(&arguments.split_whitespace().collect::<Vec<&str>>())
    }

    /// Opens the recording in `text` with `pixtank play`.
    pub fn plays(text: &str, flags: &str) -> Self {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, text).unwrap();
        let arguments = ["play", file.path().to_str().unwrap()].into_iter();
        let arguments: Vec<&str> = arguments.chain(flags.split_whitespace()).collect();
        let mut user = Self::with_arguments(&arguments);
        // The dialogs would start at that temporary file. They are to start at home, with none.
        let at_home = user.home.path().join("played");
        user.app.remember_file(Some(&at_home));
        user.app.remember_file(None);
        user
    }

    fn with_arguments(arguments: &[&str]) -> Self {
        Self::at(app_from(arguments).unwrap())
    }

    pub fn at(mut app: App) -> Self {
        let home = TempDir::new().unwrap();
        app.services.work_folder = home.path().to_owned();
        app.services.data_folder = Some(home.path().join("data"));
        Self { driver: TestDriver::at(app), home }
    }

    pub fn data_folder(&self) -> PathBuf {
        self.home.path().join("data")
    }

    pub fn autosaves(&self, scene: &str) -> Vec<PathBuf> {
        files_in(&self.data_folder().join("autosaves").join(scene))
    }

    /// A new window at the launcher, on the same data folder.
    pub fn next_window(&self) -> Self {
        let mut next = Self::opens("");
        next.app.services.data_folder = Some(self.data_folder());
        next.types("\x1b");
        next
    }

    /// Waits for the disk too, and for the previews that the first frame asks for.
    pub fn looks(&mut self) -> &Image {
        self.redraw().frame()
    }

    pub fn does(&mut self, event: Event) -> &mut Self {
        self.app.handle(event);
        self.looks();
        self
    }

    pub fn waits(&mut self, milliseconds: u64) -> &mut Self {
        self.wait(milliseconds);
        self
    }

    pub fn presses(&mut self, key: Key) -> &mut Self {
        self.hold(key);
        self
    }

    pub fn types(&mut self, text: &str) -> &mut Self {
        text.chars().fold(self, |user, typed| {
            user.presses(match typed {
                '\n' => Key::Enter,
                '\t' => Key::Tab,
                '\x1b' => Key::Escape,
                _ => Key::Char(typed),
            })
        })
    }

    pub fn mouse(&mut self, gesture: Gesture, pos: Pos) -> &mut Self {
        self.driver.mouse(gesture, pos);
        self
    }

    pub fn drags(&mut self, button: MouseButton, path: &[Pos]) -> &mut Self {
        self.drag(button, path);
        self
    }

    pub fn clicks(&mut self, pos: Pos) -> &mut Self {
        self.drags(MouseButton::Left, &[pos])
    }

    /// Clicks the topmost text that reads exactly `text`.
    pub fn clicks_on(&mut self, text: &str) -> &mut Self {
        let rect = self.find(text).unwrap_or_else(|| panic!("{text} is not in: {}", self.screen()));
        self.clicks(rect.center())
    }

    /// All text on screen.
    pub fn screen(&self) -> String {
        self.text()
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        assert!(self.screen().contains(text), "{text} is not in: {}", self.screen());
        self
    }

    /// The middle of a cell of Life's or Clear Cell's board, counted from its top left.
    pub fn cell(&self, column: i32, row: i32) -> Pos {
        cell_in(&self.json(), column, row)
    }

    /// Clicks a point of the classic tank or the reef.
    pub fn clicks_tank(&mut self, x: i32, y: i32) -> &mut Self {
        let tank = rect_of(&self.json()["tank_px"]);
        self.clicks(tank.corner() + Pos::new(x * tank.width() / 1000, y * tank.height() / 600))
    }

    pub fn points_at(&mut self, column: i32, row: i32) -> &mut Self {
        self.mouse(Gesture::Move, self.cell(column, row))
    }
}

pub fn rect_of(value: &Value) -> Rect {
    let [x, y, width, height] = serde_json::from_value(value.clone()).unwrap();
    Rect::new(x, y, width, height)
}

pub fn cell_in(state: &Value, column: i32, row: i32) -> Pos {
    let board = rect_of(&state["board_px"]);
    let columns =
        state["size"][0].as_u64().or(state["rows"][0].as_str().map(|row| row.len() as u64));
    let side = board.width() / columns.unwrap() as i32;
    board.corner() + Pos::new(column * side + side / 2, row * side + side / 2)
}
