//! `--output` and pipes.

use std::io::Read;

use crate::{Ran, Shell};

#[test]
fn a_failed_run_leaves_the_old_file_and_nothing_else() {
    let shell = Shell::new();
    for name in ["old.svg", "old.txt"] {
        shell.write(name, "precious");
        for (code, line) in [
            (1, "tour 4"),
            (2, "tour 0"),
            (2, "tour 100000"),
            (3, "queens 99 --method backtrack --time-limit 0"),
        ] {
            assert!(!shell.run(code, &format!("{line} --output {name}")).err.is_empty());
            assert_eq!(shell.read(name), "precious");
        }
    }
    shell.run(0, "tour --output old.svg");
    assert!(shell.read("old.svg").starts_with("<svg"));
    assert_eq!(std::fs::read_dir(shell.path("")).unwrap().count(), 2);
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for line in ["tour 1000000 --format json", "tour 1000000 --format moves", "queens 16 --all"] {
        let shell = Shell::new();
        let mut child = shell.command(line).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
        let ran = Ran::from(child.wait_with_output().unwrap());
        assert_eq!((ran.code, ran.err.as_str()), (Some(0), ""));
    }
}

#[test]
fn an_animation_is_written_even_if_the_search_fails_and_says_so() {
    let shell = Shell::new();
    for (code, line) in [(3, "queens 8 --max-frames 3"), (1, "queens 3 --method backtrack")] {
        shell.write("film.svg", "old");
        let ran = shell.run(code, &format!("{line} --animate --output film.svg"));
        assert!(ran.err.contains("film.svg is written"), "{ran:?}");
        assert!(shell.read("film.svg").ends_with("</svg>\n"));
    }
    assert!(shell.run(0, "queens --help").out.contains("animation is written even if"));
}
