//! The source of every random choice.

use proptest::{
    strategy::{Strategy, ValueTree},
    test_runner::{Config, RngAlgorithm, TestRng, TestRunner},
};
use ring::digest::{SHA256, digest};

/// Gives the same choices for the same seed and name, on any machine.
pub fn runner(seed: u64, name: &str) -> TestRunner {
    let seed = digest(&SHA256, format!("{seed} {name}").as_bytes());
    TestRunner::new_with_rng(Config::default(), TestRng::from_seed(RngAlgorithm::ChaCha, seed.as_ref()))
}

pub(super) struct Dice<'r>(pub &'r mut TestRunner);

impl Dice<'_> {
    pub fn draw<S: Strategy>(&mut self, strategy: S) -> S::Value {
        strategy.new_tree(self.0).expect("it filters nothing").current()
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.draw(0..count) == 0
    }

    pub fn one_of<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.draw(0..options.len())].clone()
    }

    pub fn shuffle<T>(&mut self, options: &mut [T]) {
        (1..options.len()).for_each(|place| options.swap(place, self.draw(0..=place)));
    }
}
