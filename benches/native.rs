//! Benchmarks of the simulation step, the link search and the pixel painter. They run natively, and
//! so without SIMD.

use divan::Bencher;
use divan::counter::ItemsCount;
use particle_sandbox::bench::Workload;

/// The numbers of particles at which the step and the painter are timed.
const COUNTS: [usize; 3] = [3_000, 30_000, 300_000];

fn main() {
    divan::main();
}

/// Returns a workload of `count` particles that has already taken `steps` steps.
#[expect(clippy::expect_used, reason = "a benchmark with no memory has nothing to report")]
fn after_steps(count: usize, steps: usize) -> Workload {
    let mut workload = Workload::new(count).expect("memory for the field");
    workload.step(steps);
    workload
}

/// Times one simulation step.
#[divan::bench(args = COUNTS)]
fn step(bencher: Bencher, count: usize) {
    let mut workload = after_steps(count, 0);
    bencher.counter(ItemsCount::new(count)).bench_local(|| workload.step(1));
}

/// Times the link search. After no steps the particles are spread out, and after 1,200 they are in
/// a clump.
#[divan::bench(args = [0, 1_200])]
fn links_after_steps(bencher: Bencher, steps: usize) {
    let mut workload = after_steps(3_000, steps);
    bencher.bench_local(|| workload.find_links());
}

/// Times the drawing of one frame.
#[divan::bench(args = COUNTS)]
fn paint(bencher: Bencher, count: usize) {
    let mut workload = after_steps(count, 30);
    bencher.bench_local(|| workload.paint()[0]);
}
