//! ripgrep's `globset` as the peer of rules.c, with the same arguments and output.
//! It is timed on whole paths alone, though a rule also has to try each folder above them.
use globset::{GlobBuilder, GlobSetBuilder};
use std::hint::black_box;
use std::path::Path;
use std::time::Instant;

fn time(name: &str, answer: &str, paths: &[&Path], mut ask: impl FnMut(&Path) -> bool) {
    print!("{name} {answer}");
    for _ in 0..5 {
        let start = Instant::now();
        black_box(paths.iter().filter(|path| ask(path)).count());
        let nanoseconds = start.elapsed().as_nanos() as f64;
        print!(" {:.1}", nanoseconds / paths.len() as f64);
    }
    println!();
}

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let read = |index: usize| std::fs::read_to_string(&arguments[index]).expect("a readable file");
    let mut builder = GlobSetBuilder::new();
    for line in read(2).lines() {
        let glob = GlobBuilder::new(line)
            .literal_separator(true)
            .case_insensitive(arguments[1] != "posix")
            .build();
        builder.add(glob.expect("a valid glob"));
    }
    let set = builder.build().expect("a set within the size limit");
    let text = read(3);
    // Some sets take milliseconds a path, so it keeps as many as it can ask in a twentieth of a second.
    let start = Instant::now();
    let is_in_time = |path: &&Path| {
        black_box(set.is_match(path));
        start.elapsed().as_millis() < 50
    };
    let mut paths: Vec<&Path> = text.lines().map(Path::new).collect();
    paths.truncate(20.max(paths.iter().copied().take_while(is_in_time).count()));

    // `a/**` matches `a` for lexpath, and only what is below it here.
    let is_covered = |path: &Path| {
        set.is_match(format!("{}/", path.display())) || path.ancestors().any(|up| set.is_match(up))
    };
    let digit = |path: &&Path| if is_covered(path) { '1' } else { '0' };
    let answers: String = paths.iter().map(digit).collect();
    let mut matches = Vec::new();
    time("is_match", &answers, &paths, |path| set.is_match(path));
    time("matches_into", &answers, &paths, |path| {
        set.matches_into(path, &mut matches);
        !matches.is_empty()
    });
}
