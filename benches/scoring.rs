//! Scores 20,000 two-decimal numbers from text, exactly and in f64, and prints the two median
//! times in milliseconds.

use std::hint::black_box;
use std::time::Instant;

use engine::rules::{Entry, Rules, Score};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

const PLAYERS: usize = 20_000;
const RUNS: usize = 301;

fn exact_points(texts: &[String], rules: &Rules) -> Vec<i32> {
    let entries: Vec<Entry> = texts.iter().map(|text| Entry::One(rules.read(text).expect("legal"))).collect();
    let score = Score::of(rules, entries.iter()).expect("there are players");
    entries.iter().map(|entry| score.points_at(entry, 0).hundredths() / 100).collect()
}

fn float_points(texts: &[String]) -> Vec<i32> {
    let numbers: Vec<f64> = texts.iter().map(|text| text.parse().expect("legal")).collect();
    let g = 0.618 * numbers.iter().sum::<f64>() / numbers.len() as f64;
    let distances = || numbers.iter().map(|number| (number - g).abs());
    let (least, most) = distances().fold((f64::MAX, 0.0f64), |(least, most), d| (least.min(d), most.max(d)));
    let points = |distance: f64| match distance {
        _ if distance == least => numbers.len() as i32,
        _ if distance == most => -2,
        _ => 0,
    };
    distances().map(points).collect()
}

fn milliseconds(job: impl FnOnce() -> Vec<i32>) -> f64 {
    let start = Instant::now();
    black_box(job());
    start.elapsed().as_secs_f64() * 1000.0
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

fn main() {
    let mut random = Pcg32::seed_from_u64(1);
    let rules = Rules::default();
    let two_decimals = |_| format!("{:.2}", f64::from(1 + random.next_u32() % 9999) / 100.0);
    let texts: Vec<String> = (0..PLAYERS).map(two_decimals).collect();
    assert_eq!(exact_points(&texts, &rules), float_points(&texts), "both do the same job");

    let both = |_| {
        let exact = milliseconds(|| exact_points(black_box(&texts), &rules));
        (exact, milliseconds(|| float_points(black_box(&texts))))
    };
    let (exact, float) = (0..RUNS).map(both).unzip();
    println!("{} {}", median(exact), median(float));
}
