use bytemuck::cast_slice_mut;
use chess::Position;
use chess::bot::{Strength, evaluate};
use libchess_tools::labelled::Record;

use super::batch::Batch;
use super::model::Model;
use super::weights::Weights;

const SHIPPED: &[u8] = include_bytes!("../../../../../src/eval/network/chess.bin");
/// Its moves castle, capture, promote, and take each king to other king buckets.
const BUSY: &str = "r3k2r/1P3ppp/8/3p4/4P3/5N2/6PP/R3K2R w KQkq - 0 1";

/// The positions one and two plies on.
fn relatives() -> Vec<Position> {
    let children = |position: &Position| position.legal_moves().iter().map(|&mv| position.play(mv).unwrap()).collect();
    let mut positions: Vec<_> = children(&Position::from_fen(BUSY).unwrap());
    positions.extend::<Vec<_>>(children(&positions[0]));
    positions
}

fn batch(positions: &[Position], family_size: usize) -> [Batch; 1] {
    let labels = [60, -140, 15].into_iter().cycle();
    let records: Vec<_> = positions.iter().zip(labels).map(|(one, label)| Record::from_position(one, label)).collect();
    [Batch::of(records.chunks(family_size))]
}

#[test]
fn predicts_what_the_library_evaluates_in_families_of_any_size() {
    let (mut model, positions) = (Model::new(Weights::read(SHIPPED).unwrap()), relatives());
    for family_size in [1, 2, 7, positions.len()] {
        let predictions = model.predict(&batch(&positions, family_size)).concat();
        assert_eq!(predictions.len(), positions.len());
        for (position, predicted) in positions.iter().zip(predictions) {
            let evaluated = evaluate(position, &Strength::default()).unwrap();
            assert!((predicted - evaluated as f32).abs() < 2.0, "{position}: {predicted} and {evaluated}");
        }
    }
}

#[test]
fn writes_the_file_that_it_read_and_refuses_others() {
    assert!(Weights::read(SHIPPED).unwrap().file() == SHIPPED);
    assert!(Weights::read(&SHIPPED[..SHIPPED.len() - 1]).is_err() && Weights::read(&SHIPPED[1..]).is_err());
}

#[test]
fn the_gradient_is_the_slope_of_the_loss() {
    let (mut rng, batches) = (fastrand::Rng::with_seed(1), batch(&relatives()[..12], 6));
    let mut model = Model::new(Weights::random(&mut rng));
    model.weights.heads[3].outputs = [0.5.into(); _];
    model.learn(&batches);
    let rows: [fn(&mut Weights) -> &mut [f32]; 9] = [
        |weights| &mut weights.strips[0].shared[64 + 18],
        |weights| &mut weights.strips[5].king_buckets[1][64 + 18],
        |weights| &mut weights.strips[2].biases,
        |weights| &mut weights.strips[3].outputs[7][0],
        |weights| &mut weights.strips[6].outputs[6][1],
        |weights| cast_slice_mut(&mut weights.heads[3].weights),
        |weights| cast_slice_mut(&mut weights.heads[3].biases),
        |weights| cast_slice_mut(&mut weights.heads[3].outputs),
        |weights| &mut weights.heads[3].output_bias,
    ];
    for (number, row) in rows.into_iter().enumerate() {
        let slopes = row(&mut model.gradient).to_vec();
        let lane = (0..slopes.len()).max_by(|&a, &b| slopes[a].abs().total_cmp(&slopes[b].abs())).unwrap();
        // The strips' weights count only in whole units, and the sums are rounded too.
        let (step, weight) = (12.0 / 127.0, row(&mut model.weights)[lane]);
        let [below, above, _] = [-step, step, 0.0].map(|change| {
            row(&mut model.weights)[lane] = weight + change;
            model.loss(&batches) * 12.0
        });
        let ratio = (above - below) / (2.0 * step) / slopes[lane];
        assert!((ratio - 1.0).abs() < 0.1, "row {number}: {ratio}");
    }
}
