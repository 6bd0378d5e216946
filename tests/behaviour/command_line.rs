//! The real program, without a window.

use std::fs::{self, File};

use serde_json::json;
use tempfile::TempDir;

use crate::support::{files_in, json_of, pixtank};

const GLIDER: &str = "x = 3, y = 3\nbo$2bo$3o!";

#[track_caller]
fn assert_refused(command: &mut assert_cmd::Command, status: i32, cause: &str) {
    let run = command.assert().code(status).stdout("");
    let message = String::from_utf8_lossy(&run.get_output().stderr);
    assert!(message.contains(cause) && message.lines().count() == 1, "{message}");
}

#[test]
fn a_bad_flag_gets_one_line_and_status_2() {
    for (arguments, cause) in [
        ("chess", "chess"),
        ("chess", "such a file"),
        ("acorn.rle --settle", "after `pixtank life`"),
        ("life --sise 4", "--size"),
        ("life --size 0", "from 1 to 65536"),
        ("life --size 9x", "the height is missing"),
        ("life --soup -1", "from 0 to 100"),
        ("life --soup NaN", "finite"),
        ("life --rule B0/S", "B0"),
        ("life --out cells.txt", ".rle, .cells, .lif or .mc"),
        ("lobsters --crowd 250001", "250000"),
        ("lobsters --tank deep", "classic lagoon reef"),
        ("clear-cell --rows 1", "from 2 to 100"),
        ("clear-cell --pace 0", "from 1 to"),
        ("--window 99999x9", "8192"),
        ("--shot a.jpg", ".png"),
        ("--fps 0", "from 1 to"),
        ("--ticks -1", "from 0 to"),
        ("play", "RECORDING"),
    ] {
        assert_refused(&mut pixtank(arguments), 2, cause);
    }
}

#[test]
fn any_other_failure_gets_one_line_and_status_1() {
    for (arguments, cause) in [
        ("life missing.rle --headless", "missing.rle"),
        ("life --headless --record a.rle --out ./a.rle", "cannot both go to"),
        ("life - --headless", "standard input"),
        ("life --headless --size 65536 --soup 50", "512 MiB"),
        (
            "lobsters --headless --ticks 999999999999 --shot missing/a.png",
            "cannot write missing/a.png",
        ),
        ("lobsters --headless --ticks 999999999999 --gif long.gif", "at most 100000 ticks"),
    ] {
        assert_refused(pixtank(arguments).current_dir(TempDir::new().unwrap().path()), 1, cause);
    }
    let mut wrong_scene = pixtank("play - --headless --out a.rle");
    assert_refused(wrong_scene.write_stdin("pixtank 1\nscene lobsters"), 1, "Life recording");
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_display_it_points_to_headless() {
    assert_refused(&mut pixtank("life"), 1, "--headless");
}

#[test]
fn help_has_examples() {
    let run = pixtank("--help").assert().success();
    assert!(String::from_utf8_lossy(&run.get_output().stdout).contains("Examples:"));
}

#[test]
fn a_pattern_is_on_the_open_plane_unless_given_edges() {
    let world = |flags: &str| {
        let state = json_of(&format!("life - {flags}"), GLIDER);
        json!([state["edges"], state["size"], state["board_px"].is_null()])
    };
    assert_eq!(world(""), json!(["open", null, true]));
    assert_eq!(world("--size 20"), json!(["dead", [20, 20], false]));
    assert_eq!(world("--size 8x6 --edges WRAP"), json!(["wrap", [8, 6], false]));
}

#[test]
fn a_seed_is_fresh_unless_given_and_replaces_a_recordings_own() {
    let rows = |arguments: &str, input: &str| json_of(arguments, input)["rows"].take();
    assert!((0..3).any(|_| rows("clear-cell --ticks 5", "") != rows("clear-cell --ticks 5", "")));
    let recording = "pixtank 1\nscene clear-cell\nseed 1\ntick 3";
    assert_eq!(
        rows("play - --seed 9 --ticks 2", recording),
        rows("clear-cell --seed 9 --ticks 5", "")
    );
}

#[test]
fn outputs_are_written_at_exit_and_nothing_else_is() {
    let home = TempDir::new().unwrap();
    let mut run = pixtank(
        "life - --headless --ticks 4 --out a.lif --shot b.png --record c.pixtank --window 500x333",
    );
    run.current_dir(&home).env("HOME", home.path()).env_remove("XDG_DATA_HOME");
    run.write_stdin(GLIDER).assert().success().stdout("").stderr("");
    let files = files_in(home.path());
    assert_eq!(files.len(), 3);
    assert_eq!(fs::read_to_string(&files[0]).unwrap(), "#Life 1.06\n2 1\n3 2\n1 3\n2 3\n3 3\n");
    assert_eq!(image::image_dimensions(&files[1]).unwrap(), (500, 333));
    let recording = "pixtank 1\nscene life\nseed 0\nedges open\ncells 0 0 bo$2bo$3o!\ntick 4\n";
    assert_eq!(fs::read_to_string(&files[2]).unwrap(), recording);
}

#[test]
fn a_failed_write_leaves_the_old_file_whole() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("far.cells"), "old").unwrap();
    let mut run = pixtank("life - --headless --out far.cells");
    assert_refused(
        run.current_dir(&home).write_stdin("#Life 1.06\n0 0\n999999999 0"),
        1,
        "use .rle",
    );
    assert_eq!(
        files_in(home.path()).iter().map(|path| fs::read(path).unwrap()).collect::<Vec<_>>(),
        [b"old"]
    );
}

#[test]
fn a_gif_loops_at_the_true_pace() {
    for (scene, frames, centiseconds) in
        [("lobsters --ticks 6", 7, 70), ("clear-cell --pace 15 --ticks 11", 6, 18)]
    {
        let home = TempDir::new().unwrap();
        pixtank(&format!("{scene} --headless --window 480x320 --gif a.gif"))
            .current_dir(&home)
            .assert()
            .success();
        let mut decoder =
            gif::Decoder::new(File::open(home.path().join("a.gif")).unwrap()).unwrap();
        let delays: Vec<u16> =
            std::iter::from_fn(|| decoder.read_next_frame().unwrap().map(|frame| frame.delay))
                .collect();
        assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
        assert_eq!(
            (delays.len(), delays.iter().sum::<u16>()),
            (frames, centiseconds),
            "{delays:?}"
        );
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    use std::process::{Command, Stdio};
    let mut command = Command::new(env!("CARGO_BIN_EXE_pixtank"));
    command.args(["lobsters", "--crowd", "5000", "--headless", "--json"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[cfg(target_os = "linux")]
#[test]
fn an_output_keeps_its_permissions_and_standard_output_is_added_to() {
    use std::os::unix::fs::PermissionsExt;
    let home = TempDir::new().unwrap();
    let (log, cells) = (home.path().join("log"), home.path().join("a.lif"));
    [&log, &cells].into_iter().for_each(|path| fs::write(path, "old\n").unwrap());
    fs::set_permissions(&cells, fs::Permissions::from_mode(0o600)).unwrap();
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_pixtank"));
    command.args(["life", "--headless", "--record", "/dev/stdout", "--out"]).arg(&cells);
    assert!(
        command
            .stdout(File::options().append(true).open(&log).unwrap())
            .status()
            .unwrap()
            .success()
    );
    assert!(fs::read_to_string(log).unwrap().starts_with("old\npixtank 1\n"));
    assert_eq!(fs::metadata(cells).unwrap().permissions().mode() & 0o777, 0o600);
}
