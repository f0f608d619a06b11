//! The numbers that `tune search` fits. Margins are in centipawns, reductions in 1024ths of a ply, and weights in 64ths.

pub use super::tunable::Constant;
use super::tunable::tunable;

tunable! {
    // Pruning a whole node.
    far_ahead_base = 33 ~ 14;
    far_ahead_per_ply = 37 ~ 16;
    far_ahead_when_improving = 50 ~ 24;
    far_ahead_after_poor_move = 16 ~ 10;
    poor_move_loss = 15 ~ 12;
    far_ahead_doubt_weight = 43 ~ 28;
    far_behind_base = 139 ~ 60;
    far_behind_per_square_ply = 108 ~ 50;
    pass_margin = 18 ~ 45;
    pass_margin_per_ply = 7 ~ 6;
    pass_reduction = 4182 ~ 1000;
    pass_reduction_per_ply = 382 ~ 130;
    pass_reduction_per_centipawn = 9 ~ 6;
    unguided_depth = 4 ~ 2;

    // Second thoughts on a reduction.
    hindsight_loss = 52 ~ 30;

    // Pruning a move.
    late_base = 183 ~ 56;
    late_per_square_ply = 46 ~ 14;
    late_base_improving = 330 ~ 90;
    late_per_square_ply_improving = 91 ~ 26;
    futile_base = 9 ~ 35;
    futile_per_ply = 39 ~ 24;
    futile_capture_base = 75 ~ 80;
    futile_capture_per_ply = 129 ~ 60;
    bad_record_per_ply = 5071 ~ 1700;
    noisy_loss_per_ply = 108 ~ 40;
    noisy_loss_history_weight = 16 ~ 8;
    quiet_loss_per_square_ply = 27 ~ 12;
    pruning_history_weight = 150 ~ 55;
    quiescence_margin = 118 ~ 55;
    quiescence_affordable_loss = 54 ~ 40;

    // Extending.
    singular_depth = 5 ~ 1;
    singular_margin_per_ply = 35 ~ 20;
    double_extension_margin = 9 ~ 7;
    triple_extension_margin = 52 ~ 30;
    surprising_deficit = 9 ~ 15;
    deeper_lead = 23 ~ 16;
    shallower_lead = 7 ~ 4;

    // Reducing.
    reduction_base = 1143 ~ 400;
    reduction_growth = 195 ~ 60;
    reduction_history_weight = 42 ~ 50;
    reduction_when_cutoff_expected = 1602 ~ 700;
    reduction_when_not_improving = 1060 ~ 500;
    reduction_when_table_move_noisy = 855 ~ 600;
    reduction_after_cutoffs = 901 ~ 550;
    relief_when_principal = 241 ~ 500;
    relief_when_once_principal = 1133 ~ 600;
    relief_when_checking = 1013 ~ 600;
    relief_when_noisy = 1002 ~ 650;
    relief_when_killer = 691 ~ 550;
    relief_per_doubt = 13 ~ 9;

    // Histories, and the order of moves.
    bonus_per_ply = 413 ~ 100;
    bonus_offset = 43 ~ 80;
    bonus_most = 2262 ~ 800;
    malus_per_ply = 277 ~ 120;
    malus_offset = 10 ~ 80;
    malus_most = 1456 ~ 800;
    arrival_bonus_weight = 59 ~ 26;
    gain_bonus_per_centipawn = 13 ~ 9;
    squares_weight = 51 ~ 30;
    last_move_weight = 57 ~ 30;
    second_last_move_weight = 57 ~ 30;
    formation_weight = 44 ~ 34;
    check_bonus = 9713 ~ 5000;
    killer_bonus = 21623 ~ 22000;
    danger_bonus = 12941 ~ 7000;
    victim_weight = 38 ~ 18;
    even_exchange = 14 ~ 35;

    // Correcting the evaluation.
    correction_rate = 26 ~ 9;
    formation_correction = 26 ~ 18;
    pieces_correction = 53 ~ 18;
    moves_correction = 50 ~ 20;
    earlier_moves_correction = 32 ~ 18;

    aspiration_step = 10 ~ 5;
}
