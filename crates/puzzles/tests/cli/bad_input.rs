use crate::Shell;

#[test]
fn each_is_refused_with_its_cause() {
    let shell = Shell::new();
    let most = usize::MAX;
    for (line, cause) in [
        ("tour 0", "no free square"),
        (&format!("tour {most}x{most}"), "limit"),
        ("tour 8y8", "8y8"),
        ("tour 1000000", "--format moves"),
        ("tour --start 8,0", "off the 8x8 board"),
        ("tour --start i1", "i1"),
        ("tour --start 1;2", "not a square"),
        ("tour --after a1 a2", "not one move"),
        ("tour --leaper 0,0", "leaper"),
        ("tour --order rows-first", "--method"),
        ("tour --all --count", "--count"),
        ("tour --count --format svg", "cannot be drawn"),
        ("tour --animate --format csv", "--animate"),
        ("tour --animate --max-frames 0", "frames"),
        ("tour --board absent", "absent"),
        ("tour --output tour.png", ".png"),
        ("tour --output absent/tour.svg", "cannot be written"),
        (&format!("queens {most}"), "limit"),
        ("queens 33 --count", "32"),
        ("queens --place a1 b2", "attack each other"),
        ("queens 4 --place a4 a3", "the queens on a4 and a3 attack"),
        ("queens 4 --place A4 1,0", "the queens on A4 and (1,0) attack"),
        ("tour 8 --after a1 b2", "step 2 at b2 is not one move away from a1"),
        ("tour --start e4 --holes e4", "e4 is a hole"),
        ("queens 8x9", "a square board"),
        ("queens --fundamental --block a1", "fundamental"),
        ("queens --count --threads 0", "threads"),
        (&format!("queens --count --threads {most}"), "threads"),
        ("queens --count --shard 0/4", "shard"),
        ("queens --count --shard 5/4", "shard"),
        ("queens --time-limit nan", "seconds"),
        ("queens --memory-limit lots", "500MB"),
        ("regions --generate 0", "0"),
        (&format!("regions --generate {most}"), "limit"),
        ("check tour -", "-: "),
        ("merge -", "empty"),
    ] {
        shell.refuses(line, cause);
    }
}

#[cfg(unix)]
#[test]
fn endless_input_and_a_full_disk_are_errors() {
    let shell = Shell::new();
    shell.refuses("check tour /dev/zero", "limit");
    shell.refuses("merge /dev/zero", "limit");
    #[cfg(target_os = "linux")]
    shell.refuses("tour --output /dev/full", "No space left");
}
