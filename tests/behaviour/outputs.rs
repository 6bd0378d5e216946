//! What the real program does to files: its input, links, limits and signals.

use std::fs;

use tempfile::TempDir;

use crate::support::{files_in, json_of, pixtank};

const GLIDER: &str = "x = 3, y = 3\nbo$2bo$3o!\n";
const TANK: &str = "pixtank 1\nscene lobsters\nagent simple_lobster a 0 0\ntick 5\n";

fn folder_with_inputs() -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in
        [("a.rle", GLIDER), ("g", TANK), ("glider.pixtank", GLIDER), ("tank.rle", TANK)]
    {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

fn stderr_of(command: &mut assert_cmd::Command, status: i32) -> String {
    String::from_utf8(command.assert().code(status).get_output().stderr.clone()).unwrap()
}

#[test]
fn an_output_does_not_destroy_the_input() {
    let folder = folder_with_inputs();
    for arguments in [
        "life a.rle --headless --gif a.rle",
        "a.rle --headless --record ./a.rle",
        "play g --record g",
        "g --headless --seed 2 --record g",
        "tank.rle --headless --out tank.rle",
    ] {
        let cause = stderr_of(pixtank(arguments).current_dir(&folder), 1);
        assert!(cause.contains("would replace the input"), "{arguments}: {cause}");
    }
    assert_eq!(fs::read_to_string(folder.path().join("a.rle")).unwrap(), GLIDER);
    assert_eq!(fs::read_to_string(folder.path().join("g")).unwrap(), TANK);
}

#[test]
fn a_pattern_or_a_recording_can_be_moved_on_in_place() {
    let folder = folder_with_inputs();
    for arguments in ["life a.rle --out a.rle", "play g --record g"] {
        pixtank(arguments)
            .args(["--headless", "--ticks", "4"])
            .current_dir(&folder)
            .assert()
            .success();
    }
    assert_eq!(json_of("-", fs::read(folder.path().join("a.rle")).unwrap())["days"], 4);
    assert_eq!(json_of("-", fs::read(folder.path().join("g")).unwrap())["ticks"], 9);
}

#[test]
fn a_file_is_told_by_its_content_and_a_typo_is_no_file() {
    let folder = folder_with_inputs();
    for (name, scene) in [("glider.pixtank", "life"), ("tank.rle", "lobsters"), ("g", "lobsters")] {
        let run =
            pixtank(name).args(["--headless", "--json"]).current_dir(&folder).assert().success();
        assert!(run.get_output().stdout.starts_with(format!(r#"{{"scene":"{scene}""#).as_bytes()));
    }
    assert!(stderr_of(&mut pixtank("lief"), 2).contains("'life'"));
    assert!(stderr_of(&mut pixtank("gone.rle"), 1).contains("gone.rle"));
}

#[test]
fn a_cut_pattern_warns_on_standard_error() {
    let warning = stderr_of(pixtank("life - --headless").write_stdin("x = 3, y = 9\nbo$2bo$3o"), 0);
    assert!(warning.starts_with("pixtank: warning: standard input: "), "{warning}");
}

#[test]
fn a_bare_picture_shows_only_the_world() {
    let folder = TempDir::new().unwrap();
    let arguments =
        "life --size 30x20 --soup 50 --headless --bare --ticks 2 --shot a.png --gif a.gif";
    pixtank(arguments).current_dir(&folder).assert().success();
    let picture = image::open(folder.path().join("a.png")).unwrap().to_rgb8();
    assert_eq!(picture.width() * 2, picture.height() * 3);
    let colors: std::collections::HashSet<[u8; 3]> =
        picture.pixels().map(|pixel| pixel.0).collect();
    // Live cells, dead ones, and two strengths of grid line. Any text would add dozens.
    assert!(colors.len() <= 4, "{colors:?}");
    let film = gif::Decoder::new(fs::File::open(folder.path().join("a.gif")).unwrap()).unwrap();
    assert_eq!(u32::from(film.width()), picture.width());
}

#[test]
#[cfg(unix)]
fn a_link_is_followed_also_when_it_dangles() {
    let folder = TempDir::new().unwrap();
    let link = folder.path().join("link.pixtank");
    fs::create_dir(folder.path().join("real")).unwrap();
    std::os::unix::fs::symlink("real/run.pixtank", &link).unwrap();
    pixtank("lobsters --headless --record").arg(&link).assert().success();
    assert!(link.is_symlink() && folder.path().join("real/run.pixtank").is_file());
}

#[cfg(unix)]
fn shell(script: &str, folder: &TempDir) -> std::process::Output {
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_pixtank")]).current_dir(folder).output().unwrap()
}

#[test]
#[cfg(unix)]
fn a_limit_on_file_size_is_a_failed_save() {
    let folder = TempDir::new().unwrap();
    let run =
        shell(r#"ulimit -f 8; exec "$0" lobsters --headless --shot a.png --record b"#, &folder);
    assert_eq!(run.status.code(), Some(1));
    assert!(String::from_utf8(run.stderr).unwrap().contains("a.png"));
    assert_eq!(files_in(folder.path()), [folder.path().join("b")]);
}

/// Runs the program, and then `signalling`, in which `$!` is its process.
#[cfg(target_os = "linux")]
fn signalled(arguments: &str, signalling: &str, folder: &TempDir) -> std::process::Output {
    // Under nohup the program would rightly ignore SIGHUP.
    // It has handlers once the last of them, that of SIGXFSZ, shows among those caught.
    let script = format!(
        r#"env --default-signal=HUP "$0" {arguments} &
        until [ $((0x$(sed -n 's/SigCgt:\t//p' /proc/$!/status) >> 24 & 1)) = 1 ]; do sleep 0.01; done
        {signalling}; wait $!"#
    );
    shell(&script, folder)
}

#[test]
#[cfg(target_os = "linux")]
fn a_signal_ends_a_headless_run_with_its_outputs_written() {
    for (signal, status) in [("INT", 130), ("TERM", 143), ("HUP", 129)] {
        let folder = TempDir::new().unwrap();
        let arguments = "lobsters --tank reef --headless --ticks 1000000000 --json --record run";
        let run = signalled(arguments, &format!("kill -{signal} $!"), &folder);
        assert_eq!(run.status.code(), Some(status));
        assert_eq!(files_in(folder.path()), [folder.path().join("run")]);
        let printed: serde_json::Value = serde_json::from_slice(&run.stdout).unwrap();
        assert_eq!(json_of("play -", fs::read(folder.path().join("run")).unwrap()), printed);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_further_signal_does_not_wait_for_a_film_s_first_frame() {
    let folder = TempDir::new().unwrap();
    // The film is of the last 100,000 ticks, and its first frame is all the others away.
    let arguments = "lobsters --headless --ticks 1000000000000 --bare --gif a.gif";
    let run = signalled(arguments, "sleep 1; while kill $!; do sleep 0.02; done", &folder);
    assert!(String::from_utf8(run.stderr).unwrap().contains("before its first frame"));
    assert!(files_in(folder.path()).is_empty());
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_c_stops_a_shell_s_loop_after_the_outputs_are_written() {
    use std::os::unix::process::{CommandExt, ExitStatusExt};
    let folder = TempDir::new().unwrap();
    // As a terminal does, the first run's watcher sends SIGINT to the whole process group.
    let script = r#"
        for run in 1 2; do
            sh -c '(until [ $((0x$(sed -n "s/SigCgt:\t//p" /proc/$$/status) >> 24 & 1)) = 1 ]
                do sleep 0.01; done; kill -INT 0) &
                exec "$0" lobsters --tank reef --headless --ticks 1000000000 --record $1' "$0" $run
        done"#;
    let mut bash = std::process::Command::new("env");
    bash.args(["--default-signal=INT", "bash", "-c", script, env!("CARGO_BIN_EXE_pixtank")]);
    assert_eq!(bash.current_dir(&folder).process_group(0).status().unwrap().signal(), Some(2));
    assert_eq!(files_in(folder.path()), [folder.path().join("1")]);
}

const OUTPUTS: [(&str, &str); 4] =
    [("--record", "a.pixtank"), ("--out", "b.rle"), ("--shot", "a.png"), ("--gif", "a.gif")];

#[test]
fn a_dash_prints_what_a_file_would_hold() {
    let folder = folder_with_inputs();
    let run = |flag: &str, name: &str| {
        let mut command = pixtank("life a.rle --headless --seed 1 --ticks 1 --window 480x320");
        command
            .args([flag, name])
            .current_dir(&folder)
            .assert()
            .success()
            .get_output()
            .stdout
            .clone()
    };
    for (flag, name) in OUTPUTS {
        assert!(run(flag, name).is_empty());
        assert!(run(flag, "-") == fs::read(folder.path().join(name)).unwrap(), "{flag}");
    }
    assert!(!folder.path().join("-").exists());
    let piped = pixtank("- --headless --ticks 4 --out -").write_stdin(GLIDER).assert().success();
    assert_eq!(json_of("-", piped.get_output().stdout.clone())["days"], 4);
}

#[test]
fn only_one_output_goes_to_standard_output() {
    for flags in ["--json --out -", "--shot - --gif -", "--record - --gif /dev/stdout"] {
        let cause = stderr_of(&mut pixtank(&format!("life --headless {flags}")), 2);
        assert!(cause.contains("only one output"), "{flags}: {cause}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_closed_pipe_ends_any_output_quietly_and_a_full_device_is_an_error() {
    let outputs = OUTPUTS.map(|(flag, _)| [flag, "-"]);
    for output in outputs.into_iter().chain([["--gif", "/dev/stdout"], ["--json", "--paused"]]) {
        let run = |stdout: std::process::Stdio| {
            let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_pixtank"));
            command.args("life --size 300 --soup 50 --headless --ticks 2 --bare".split(' '));
            let run = command.args(output).stdout(stdout).output().unwrap();
            (run.status.code(), String::from_utf8(run.stderr).unwrap())
        };
        let (status, cause) = run(fs::File::create("/dev/full").unwrap().into());
        assert!(status == Some(1) && cause.contains("No space left"), "{output:?}: {cause}");
        // This one is opened by its name, and gets its closed pipe below.
        if output[1] != "/dev/stdout" {
            let (reader, closed_pipe) = std::io::pipe().unwrap();
            drop(reader);
            assert_eq!(run(closed_pipe.into()), (Some(0), String::new()), "{output:?}");
        }
    }
    let script = r#""$0" lobsters --headless --ticks 1000 --gif /dev/stdout | head -c 6"#;
    let run = shell(script, &TempDir::new().unwrap());
    assert!(run.stdout == b"GIF89a" && run.stderr.is_empty());
}
