//! The memory budget, as far as all scenes share it.

use crate::support::pixtank;

#[cfg(target_os = "linux")]
fn million_gliders() -> String {
    let line = |n: u32| format!("cells {} {} bo$2bo$3o!\n", n % 1000 * 10, n / 1000 * 10);
    "pixtank 1\nscene life\nedges open\n".to_owned() + &(0..1_000_000).map(line).collect::<String>()
}

fn assert_is_refused(command: &mut assert_cmd::Command) {
    let refusal = command.assert().code(1).get_output().stderr.clone();
    let refusal = String::from_utf8(refusal).unwrap();
    assert!(refusal.contains("--memory"), "{refusal}");
}

#[test]
fn the_flag_sets_the_budget_before_or_after_the_subcommand() {
    let text = "pixtank 1\nscene lobsters\n".to_owned() + &"collisions on\n".repeat(40_000);
    pixtank("play - --headless --memory 32").write_stdin(text.clone()).assert().success();
    assert_is_refused(pixtank("play - --headless --memory 16").write_stdin(text.clone()));
    assert_is_refused(pixtank("--memory 16 play - --headless").write_stdin(text));
    pixtank("life --headless --memory 0").assert().code(2);
}

#[test]
#[cfg(target_os = "linux")]
fn a_huge_recording_is_refused_within_the_limits_of_the_process() {
    let text = million_gliders();
    for mebibytes in [128, 256, 512] {
        let script = format!("ulimit -v {}; exec \"$0\" play - --headless", mebibytes << 10);
        let mut shell = assert_cmd::Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_pixtank")]);
        assert_is_refused(shell.write_stdin(text.clone()));
    }
}
