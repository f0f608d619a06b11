//! A rate as a smooth function of the rating and the pace, by Poisson regression with a prior.

/// The intercept, then the slopes for the rating and for the pace.
pub type Vector = [f64; 3];

const NEWTON_STEPS: usize = 50;

/// What one player had of a measure in one game.
pub struct Observation {
    pub inputs: Vector,
    pub amount: f64,
    pub occasions: f64,
}

/// A normal distribution for each coefficient.
pub struct Prior {
    pub means: Vector,
    pub deviations: Vector,
}

pub struct Curve {
    /// Of the rate's logarithm.
    pub coefficients: Vector,
    /// A game's variance over its mean.
    pub dispersion: f64,
    /// The inverse of the coefficients' covariance.
    precision: [Vector; 3],
}

pub fn inputs(rating: u32, pace: u32) -> Vector {
    [1.0, (f64::from(rating) - 1500.0) / 1000.0, pace.into()]
}

fn dot(one: Vector, other: Vector) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

/// Solves a symmetric system by Cramer's rule.
fn solve(matrix: [Vector; 3], right: Vector) -> Vector {
    let determinant = |[a, b, c]: [Vector; 3]| {
        dot(a, [b[1] * c[2] - b[2] * c[1], b[2] * c[0] - b[0] * c[2], b[0] * c[1] - b[1] * c[0]])
    };
    std::array::from_fn(|row| {
        let mut replaced = matrix;
        replaced[row] = right;
        determinant(replaced) / determinant(matrix)
    })
}

impl Curve {
    /// The dispersion is taken to be at least `least_dispersion`, since a few events cannot show it.
    pub fn fit(observations: &[Observation], prior: &Prior, least_dispersion: f64) -> Self {
        let sum = |term: &dyn Fn(&Observation) -> f64| observations.iter().map(term).sum::<f64>();
        let mean_rate = (sum(&|it| it.amount) + 0.5) / (sum(&|it| it.occasions) + 1.0);
        let mut curve = Self { coefficients: [mean_rate.ln(), 0.0, 0.0], dispersion: 1.0, precision: [[0.0; 3]; 3] };
        for _ in 0..NEWTON_STEPS {
            let mean = |it: &Observation| it.occasions * curve.rate(it.inputs);
            let dispersion = (sum(&|it| (it.amount - mean(it)).powi(2)) / sum(&mean)).max(least_dispersion);
            let (mut gradient, mut precision) = ([0.0; 3], [[0.0; 3]; 3]);
            for row in 0..3 {
                let weight = prior.deviations[row].powi(-2);
                gradient[row] = sum(&|it| (it.amount - mean(it)) * it.inputs[row]) / dispersion
                    + weight * (prior.means[row] - curve.coefficients[row]);
                precision[row] =
                    std::array::from_fn(|column| sum(&|it| mean(it) * it.inputs[row] * it.inputs[column]) / dispersion);
                precision[row][row] += weight;
            }
            let step = solve(precision, gradient);
            let coefficients = std::array::from_fn(|row| curve.coefficients[row] + step[row].clamp(-1.0, 1.0));
            curve = Self { coefficients, dispersion, precision };
        }
        curve
    }

    pub fn rate(&self, inputs: Vector) -> f64 {
        dot(self.coefficients, inputs).exp()
    }

    /// The variance of the rate's logarithm.
    pub fn variance(&self, inputs: Vector) -> f64 {
        dot(inputs, solve(self.precision, inputs))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_finds_the_rates_that_the_events_were_drawn_with() {
        let (mut random, truth) = (fastrand::Rng::with_seed(1), [-3.0, -0.8, 0.2]);
        let draw = |_| {
            let inputs = inputs(random.u32(700..2500), random.u32(..3));
            let events = (0..30).filter(|_| random.f64() < dot(truth, inputs).exp()).count();
            Observation { inputs, amount: events as f64, occasions: 30.0 }
        };
        let observations: Vec<_> = (0..3000).map(draw).collect();
        let curve = Curve::fit(&observations, &Prior { means: [0.0; 3], deviations: [10.0; 3] }, 0.0);
        assert!(curve.coefficients.iter().zip(truth).all(|(found, truth)| (found - truth).abs() < 0.08));
        assert!((0.8..1.1).contains(&curve.dispersion));
    }
}
