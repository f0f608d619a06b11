//! The numbers that `tune search` fits. Margins are in centipawns, reductions in 1024ths of a ply, and weights in 64ths.

pub use super::tunable::Constant;
use super::tunable::tunable;

tunable! {
    // Pruning a whole node.
    far_ahead_base = 23 ~ 14;
    far_ahead_per_ply = 42 ~ 16;
    far_ahead_when_improving = 50 ~ 24;
    far_ahead_doubt_weight = 39 ~ 28;
    far_behind_base = 124 ~ 60;
    far_behind_per_square_ply = 124 ~ 50;
    pass_margin = 33 ~ 45;
    pass_margin_per_ply = 6 ~ 6;
    pass_reduction = 4086 ~ 1000;
    pass_reduction_per_ply = 389 ~ 130;
    pass_reduction_per_centipawn = 7 ~ 6;
    unguided_depth = 4 ~ 2;

    // Second thoughts on a reduction.
    hindsight_loss = 54 ~ 30;

    // Pruning a move.
    late_base = 161 ~ 56;
    late_per_square_ply = 43 ~ 14;
    late_base_improving = 311 ~ 90;
    late_per_square_ply_improving = 82 ~ 26;
    futile_base = 25 ~ 35;
    futile_per_ply = 42 ~ 24;
    futile_capture_base = 93 ~ 80;
    futile_capture_per_ply = 149 ~ 60;
    bad_record_per_ply = 4802 ~ 1700;
    noisy_loss_per_ply = 107 ~ 40;
    quiet_loss_per_square_ply = 25 ~ 12;
    pruning_history_weight = 126 ~ 55;
    quiescence_margin = 105 ~ 55;
    quiescence_affordable_loss = 49 ~ 40;

    // Extending.
    singular_depth = 5 ~ 1;
    singular_margin_per_ply = 39 ~ 20;
    double_extension_margin = 9 ~ 7;
    triple_extension_margin = 54 ~ 30;
    surprising_deficit = 3 ~ 15;
    deeper_lead = 22 ~ 16;
    shallower_lead = 7 ~ 4;

    // Reducing.
    reduction_base = 1066 ~ 400;
    reduction_growth = 207 ~ 60;
    reduction_history_weight = 33 ~ 50;
    reduction_when_cutoff_expected = 1343 ~ 700;
    reduction_when_not_improving = 987 ~ 500;
    reduction_when_table_move_noisy = 775 ~ 600;
    reduction_after_cutoffs = 923 ~ 550;
    relief_when_principal = 485 ~ 500;
    relief_when_once_principal = 1172 ~ 600;
    relief_when_checking = 1080 ~ 600;
    relief_when_noisy = 1139 ~ 650;
    relief_when_killer = 707 ~ 550;
    relief_per_doubt = 11 ~ 9;

    // Histories, and the order of moves.
    bonus_per_ply = 360 ~ 100;
    bonus_offset = 47 ~ 80;
    bonus_most = 2250 ~ 800;
    malus_per_ply = 246 ~ 120;
    malus_offset = 4 ~ 80;
    malus_most = 1452 ~ 800;
    arrival_bonus_weight = 53 ~ 26;
    gain_bonus_per_centipawn = 15 ~ 9;
    squares_weight = 52 ~ 30;
    last_move_weight = 54 ~ 30;
    second_last_move_weight = 52 ~ 30;
    formation_weight = 43 ~ 34;
    check_bonus = 9874 ~ 5000;
    killer_bonus = 14995 ~ 22000;
    foot_threat_bonus = 10915 ~ 7000;
    victim_weight = 36 ~ 18;
    even_exchange = 14 ~ 35;

    // Correcting the evaluation.
    correction_rate = 27 ~ 9;
    formation_correction = 23 ~ 18;
    pieces_correction = 48 ~ 18;
    moves_correction = 53 ~ 20;
    earlier_moves_correction = 31 ~ 18;

    aspiration_step = 10 ~ 5;
}
