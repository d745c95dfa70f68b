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
