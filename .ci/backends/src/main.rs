//! With no arguments, the check. With `N FORMAT SHARDS BACKEND`, one count to be measured.

fn main() -> Result<(), std::num::ParseIntError> {
    match &std::env::args().skip(1).collect::<Vec<_>>()[..] {
        [n, format, shards, backend] => {
            questions::count(n.parse()?, format.parse()?, shards.parse()?, backend == "portable");
        }
        _ => println!("neon agrees on {} boards and records", questions::check()),
    }
    Ok(())
}
