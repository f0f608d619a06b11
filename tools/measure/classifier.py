#!/usr/bin/env python3
"""Prints how well a boosted classifier tells the opponents' games from people's, as its AUC: 0.5 is not at all.

It reads the output of `people measure samples`, and needs pandas and scikit-learn.
"""

# mypy: disable-error-code="import-not-found, import-untyped"

import argparse

import numpy as np
import pandas as pd
from sklearn.ensemble import GradientBoostingClassifier
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupKFold, cross_val_predict

RARE_PPM = 5_000
BLUNDER_CP = 200


def of_moves(moves: pd.DataFrame) -> dict[str, float]:
    surprise = -np.log(moves.ppm / 1e6)
    loss = (moves.best_score.clip(-1000, 1000) - moves.score.clip(-1000, 1000)).clip(lower=0)
    return {
        "rating": moves.rating.mean(),
        "plies": moves.plies.iloc[0],
        "mate": moves.is_mate.iloc[0],
        "last lead": abs(moves.best_score.iloc[-1]),
        "surprise": surprise.mean(),
        "greatest surprise": surprise.max(),
        "rare moves": (moves.ppm < RARE_PPM).mean(),
        "likeliest moves": (moves["rank"] == 0).mean(),
        "loss": loss.mean(),
        "blunders": (loss >= BLUNDER_CP).mean(),
    }


def of_times(moves: pd.DataFrame) -> dict[str, float]:
    time = np.log1p(moves.seconds)
    sides = time.groupby(moves.ply % 2).mean()
    return {
        "clock": moves.start.iloc[0],
        "share of the clock left": moves.left.iloc[-2:].min() / moves.start.iloc[0],
        "time": time.mean(),
        "spread of times": time.std(),
        "longest time": time.max(),
        "instant moves": (moves.seconds == 0).mean(),
        "difference in pace": sides.max() - sides.min(),
        "time with own last": time.autocorr(2),
        "time with the other's last": time.autocorr(1),
        "time with the move's chance": time.corr(np.log(moves.ppm)),
        "time with the likeliest's chance": time.corr(moves.top_ppm),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("samples", help="a CSV file")
    games = list(pd.read_csv(parser.parse_args().samples).groupby(["game", "is_person"]))
    pairs, is_person = np.array([key for key, _ in games]).T
    # A game with hardly a move has no correlations.
    with np.errstate(all="ignore"):
        moves, times = (
            pd.DataFrame([describe(game) for _, game in games]).fillna(0) for describe in (of_moves, of_times)
        )
    both = moves.join(times)
    for name, features in {"Moves": moves, "Times": times, "Both": both}.items():
        model = GradientBoostingClassifier(subsample=0.7, learning_rate=0.05, random_state=0)
        # A person's game and its twin share their ratings and clock, so they stay in one fold.
        chances = cross_val_predict(model, features, is_person, groups=pairs, cv=GroupKFold(5), method="predict_proba")
        print(f"{name}: {roc_auc_score(is_person, chances[:, 1]):.2f}")
    print("| Feature | People / opponents | AUC alone |")
    alone = both.apply(lambda feature: 0.5 + abs(roc_auc_score(is_person, feature) - 0.5))
    for name, auc in alone.nlargest(8).items():
        print(
            f"| {name} | {both[name][is_person == 1].mean():.3f} / {both[name][is_person == 0].mean():.3f} | {auc:.2f} |"
        )


if __name__ == "__main__":
    main()
