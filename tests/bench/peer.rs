//! The Rust peer. On Linux, `std::path` knows only POSIX. Its arguments and output are those of main.c.
use std::collections::hash_map::RandomState;
use std::collections::HashMap;
use std::hash::BuildHasher;
use std::hint::black_box;
use std::path::Path;
use std::time::Instant;

fn time(name: &str, count: usize, pass: impl Fn() -> usize) {
    print!("Rust {} {}", name, pass());
    for _ in 0..5 {
        let start = Instant::now();
        black_box(pass());
        print!(" {:.1}", start.elapsed().as_nanos() as f64 / count as f64);
    }
    println!();
}

fn fill<'a>(keys: &[&'a Path]) -> HashMap<&'a Path, usize> {
    let mut map = HashMap::new();
    for (i, key) in keys.iter().enumerate() {
        map.insert(*key, i + 1);
    }
    map
}

fn main() {
    let file = std::env::args().nth(1).expect("an input file");
    let text = std::fs::read_to_string(file).expect("a readable input");
    let columns: Vec<String> = (0..4)
        .map(|field| {
            text.lines()
                .skip(1)
                .filter_map(|line| line.split('\t').nth(field))
                .collect::<Vec<_>>()
                .join("\n")
        })
        .collect();
    let column = |field: usize| -> Vec<&Path> {
        columns[field]
            .lines()
            .filter(|text| !text.is_empty())
            .map(Path::new)
            .collect()
    };
    let (paths, others, folders, roots) = (column(0), column(1), column(2), column(3));
    let count = paths.len();

    time("equal", count, || {
        paths.iter().zip(&others).filter(|(a, b)| a == b).count()
    });
    let state = RandomState::new();
    let hash_bit = |path: &&Path| state.hash_one(path) as usize & 1;
    time("hash", count, || others.iter().map(hash_bit).sum());
    time("is_within", count, || {
        paths
            .iter()
            .zip(&folders)
            .filter(|(path, root)| path.starts_with(root))
            .count()
    });
    time("insert", count, || fill(&paths).len());
    let all = fill(&paths);
    time("lookup", count, || {
        others.iter().filter(|path| all.contains_key(*path)).count()
    });
    let lines = fill(&roots);
    let nearest = |path: &&Path| path.ancestors().find_map(|up| lines.get(up));
    time("nearest", count, || paths.iter().filter_map(nearest).sum());
}
