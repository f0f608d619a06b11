//! Means and correlations.

#[derive(Clone, Copy, Default)]
pub struct Mean {
    sum: f64,
    pub count: usize,
}

impl Mean {
    pub fn add(&mut self, value: impl Into<f64>) {
        (self.sum, self.count) = (self.sum + value.into(), self.count + 1);
    }

    pub fn value(self) -> f64 {
        self.sum / self.count as f64
    }

    pub fn percent(self) -> String {
        format!("{:.1}%", 100.0 * self.value())
    }
}

pub fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}

pub fn correlation(pairs: &[[f64; 2]]) -> f64 {
    let centre = [0, 1].map(|at| mean(pairs.iter().map(|pair| pair[at])));
    let moment = |a: usize, b: usize| mean(pairs.iter().map(|pair| (pair[a] - centre[a]) * (pair[b] - centre[b])));
    moment(0, 1) / (moment(0, 0) * moment(1, 1)).sqrt()
}
