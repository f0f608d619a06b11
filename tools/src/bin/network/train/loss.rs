//! How wrong predictions are.

use chess::Side;

use super::batch::{Batch, Example};

/// Scores are compared as chances: mostly on a steep curve, and a little on a flat one that still orders large leads.
const CURVES: [(f32, f32); 2] = [(150.0, 1.0), (800.0, 0.6)];
/// A larger error counts in proportion and not squared, since it is often a tactic that no evaluation can see.
const OUTLIER: f32 = 0.08;
/// The share of a family's mean error that is forgiven. It is one fact, which each member would repeat.
const FORGIVEN: f32 = 0.4;

/// The loss of a batch, and its slope along each prediction.
pub fn loss_and_slopes(batch: &Batch, predictions: &[f32]) -> (f32, Vec<f32>) {
    let (mut loss, mut slopes, mut parts, mut first) = (0.0, vec![0.0; predictions.len()], Vec::new(), 0);
    for family in batch.examples.chunk_by(|_, next| next.is_sibling) {
        loss += of_family(family, &predictions[first..], &mut slopes[first..], &mut parts);
        first += family.len();
    }
    (loss, slopes)
}

/// Adds to the slopes. `parts` is only room to work in.
fn of_family(family: &[Example], predictions: &[f32], slopes: &mut [f32], parts: &mut Vec<[f32; 2]>) -> f32 {
    let mut loss = 0.0;
    let forgiven =
        |parts: &[[f32; 2]]| FORGIVEN * parts.iter().map(|[error, _]| error).sum::<f32>() / parts.len() as f32;
    for (scale, share) in CURVES {
        // Each position's error in White's chance, and that chance's slope along the prediction.
        parts.clear();
        parts.extend(family.iter().zip(predictions).map(|(example, &predicted)| {
            let [ours, theirs] = [predicted, example.label].map(|cp| 1.0 / (1.0 + (-cp / scale).exp()));
            let sign = if example.mover == Side::White { 1.0 } else { -1.0 };
            [sign * (ours - theirs), sign * ours * (1.0 - ours) / scale]
        }));
        let common = forgiven(parts);
        for [error, _] in parts.iter_mut() {
            let cut = (*error - common).clamp(-OUTLIER, OUTLIER);
            loss += share * cut * (2.0 * (*error - common) - cut);
            *error = cut;
        }
        let common = forgiven(parts);
        slopes.iter_mut().zip(&*parts).for_each(|(slope, [cut, along])| *slope += 2.0 * share * (cut - common) * along);
    }
    loss
}
