//! Limits hold for reading, checking and printing as they do for solving.

use crate::Shell;

#[test]
fn printing_keeps_within_the_memory_limit() {
    let shell = Shell::new();
    for line in ["tour 6000", "tour 6000 --animate", "queens 6000 --format csv"] {
        let ran = shell.run(3, &format!("{line} --memory-limit 10MB"));
        assert_eq!(ran.out, "stopped: the memory limit of 10000000 bytes is too small\n");
    }
    shell.run(3, "tour 64 --memory-limit 10MB --output tour.gif");
    shell.run(0, "tour 300 --memory-limit 100kB --format moves");
}

#[test]
fn what_cannot_be_drawn_is_refused_before_it_is_solved() {
    // Solving would end as "stopped".
    for line in ["queens 100000001 --format svg", "queens 10001 --format csv"] {
        Shell::new().refuses(&format!("{line} --memory-limit 1kB"), "the limit is 100000000");
    }
}

#[test]
fn reading_and_checking_keep_within_the_limits() {
    let shell = Shell::new();
    for file in ["tour.txt", "tour.json", "tour.moves"] {
        shell.run(0, &format!("tour 150 --output {file}"));
        // 150 MB for a tour of a hundred times the squares, whose numbers are longer.
        shell.run(0, &format!("check tour {file} --memory-limit 1.5MB"));
        for limit in ["--memory-limit 10kB", "--memory-limit 500kB", "--time-limit 0"] {
            assert_eq!(shell.json(3, &format!("check tour {file} {limit}"))["status"], "stopped");
        }
    }
    shell.write("board", (".".repeat(300) + "\n").repeat(300));
    shell.run(3, "tour --board board --memory-limit 1MB --format moves");
    shell.run(3, "queens --board board --memory-limit 1MB --format json");
}

#[test]
fn the_time_limit_holds_while_a_pipe_is_silent() {
    let shell = Shell::new();
    let mut command = shell.command("check tour - --time-limit 0.1");
    let mut child = command.stdin(std::process::Stdio::piped()).spawn().unwrap();
    let _open = child.stdin.take();
    let ran = crate::Ran::from(child.wait_with_output().unwrap());
    assert_eq!(ran.out, "stopped: the time limit of 100ms was reached\n");
}
