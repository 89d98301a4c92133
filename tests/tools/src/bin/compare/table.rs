//! Timing, and the rows that show it.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

/// Short, so that some samples escape whatever else the machine is doing.
const SAMPLE: Duration = Duration::from_micros(500);

/// Each contender has the CPU to itself for this long. Wide vectors lower some CPUs' clocks for a
/// few milliseconds afterwards, which must not count against the other.
const TURN: Duration = Duration::from_millis(100);

/// Several turns each, so that a busy spell does not fall on one alone.
const TURNS: usize = 6;

pub(crate) struct Table {
    keys: Vec<String>,
    rows: usize,
}

/// What one call of each contender does: this many of this unit.
pub(crate) struct Work(pub(crate) usize, pub(crate) &'static str);

impl Table {
    pub(crate) fn new(keys: Vec<String>) -> Self {
        println!(
            "{:<22}{:<8}{:>11}{:>11}  {:<38}{:>7}",
            "key", "per", "hexcore", "other", "the other", "ratio"
        );
        Self { keys, rows: 0 }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.rows == 0
    }

    pub(crate) fn wants(&self, key: &str) -> bool {
        self.keys.is_empty() || self.keys.iter().any(|part| key.contains(part))
    }

    /// Times both in turn, and prints the best sample of each and the other's time over ours.
    ///
    /// Each runs at least once, so the caller can check the answers that they leave.
    pub(crate) fn row<A, B>(
        &mut self,
        key: &str,
        Work(count, unit): Work,
        mut ours: impl FnMut() -> A,
        other_name: &str,
        mut other: impl FnMut() -> B,
    ) {
        black_box((ours(), other()));
        if !self.wants(key) {
            return;
        }
        let (mut our_best, mut other_best) = (f64::INFINITY, f64::INFINITY);
        for _ in 0..TURNS {
            our_best = our_best.min(best_of_a_turn(&mut ours));
            other_best = other_best.min(best_of_a_turn(&mut other));
        }
        let count = count as f64;
        self.print(key, unit, our_best / count, other_name, other_best / count);
    }

    /// Prints a row of times in seconds. Work that cannot simply be repeated is [`timed`] for this.
    pub(crate) fn print(&mut self, key: &str, unit: &str, ours: f64, other_name: &str, other: f64) {
        let digits = if other < ours { 2 } else { 1 };
        println!(
            "{key:<22}{unit:<8}{:>11}{:>11}  {other_name:<38}{:>6.digits$}x",
            time(ours),
            time(other),
            other / ours
        );
        self.rows += 1;
    }
}

/// The result of one call, and its time in seconds.
pub(crate) fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (black_box(work()), start.elapsed().as_secs_f64())
}

/// Runs a peer on each input. Each answer is freed at once, so that the next finds its memory warm.
pub(crate) fn on_each<I, T>(inputs: &[I], peer: impl Fn(&I) -> T) {
    for input in inputs {
        black_box(peer(input));
    }
}

/// The time of a call in the best sample.
fn best_of_a_turn<T>(work: &mut impl FnMut() -> T) -> f64 {
    let (start, mut best) = (Instant::now(), f64::INFINITY);
    // The first call refills the caches, and shows how many calls make a sample.
    let mut last = seconds(1, work);
    while best.is_infinite() || start.elapsed() < TURN {
        last = seconds((SAMPLE.as_secs_f64() / last.max(1e-8)).ceil() as u32, work);
        best = best.min(last);
    }
    best
}

/// The mean time of a call.
#[inline(never)]
fn seconds<T>(calls: u32, work: &mut impl FnMut() -> T) -> f64 {
    let start = Instant::now();
    for _ in 0..calls {
        black_box(black_box(&mut *work)());
    }
    start.elapsed().as_secs_f64() / f64::from(calls)
}

fn time(seconds: f64) -> String {
    match seconds * 1e9 {
        nanos @ ..1000.0 => format!("{nanos:.3} ns"),
        nanos @ 1e7.. => format!("{:.1} ms", nanos / 1e6),
        nanos => format!("{:.1} us", nanos / 1000.0),
    }
}
