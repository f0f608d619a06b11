//! The numbers that `tune search` fits. Margins are in centipawns, reductions in 1024ths of a ply, and weights in 64ths.

pub use super::tunable::Constant;
use super::tunable::tunable;

tunable! {
    // Pruning a whole node.
    far_ahead_base = 36 ~ 14;
    far_ahead_per_ply = 39 ~ 16;
    far_ahead_when_improving = 42 ~ 24;
    far_ahead_after_poor_move = 16 ~ 10;
    poor_move_loss = 15 ~ 12;
    far_ahead_doubt_weight = 39 ~ 28;
    far_behind_base = 145 ~ 60;
    far_behind_per_square_ply = 114 ~ 50;
    pass_margin = 24 ~ 45;
    pass_margin_per_ply = 6 ~ 6;
    pass_margin_when_not_improving = 20 ~ 15;
    pass_relief_when_improving = 10 ~ 10;
    pass_static_margin = 45 ~ 25;
    pass_static_margin_per_ply = 6 ~ 4;
    pass_reduction = 4326 ~ 1000;
    pass_reduction_per_ply = 375 ~ 130;
    pass_reduction_per_centipawn = 7 ~ 6;
    unguided_depth = 4 ~ 2;

    // Second thoughts on a reduction.
    hindsight_loss = 50 ~ 30;
    hindsight_gain = 15 ~ 12;

    // Pruning a move.
    late_base = 199 ~ 56;
    late_per_square_ply = 43 ~ 14;
    late_base_improving = 325 ~ 90;
    late_per_square_ply_improving = 90 ~ 26;
    futile_base = 4 ~ 35;
    futile_per_ply = 42 ~ 24;
    futile_doubt_weight = 32 ~ 20;
    futile_capture_base = 100 ~ 80;
    futile_capture_per_ply = 127 ~ 60;
    bad_record_per_ply = 5081 ~ 1700;
    bad_noisy_record_per_ply = 1500 ~ 700;
    noisy_loss_per_ply = 99 ~ 40;
    noisy_loss_history_weight = 17 ~ 8;
    quiet_loss_per_square_ply = 29 ~ 12;
    checking_loss_per_ply = 60 ~ 30;
    pruning_history_weight = 161 ~ 55;
    quiescence_margin = 116 ~ 55;
    quiescence_even_trade_deficit = 50 ~ 30;
    quiescence_affordable_loss = 52 ~ 40;

    // Extending.
    singular_depth = 5 ~ 1;
    singular_margin_per_ply = 40 ~ 20;
    double_extension_margin = 8 ~ 7;
    triple_extension_margin = 49 ~ 30;
    surprising_deficit = 8 ~ 15;
    deeper_lead = 25 ~ 16;
    shallower_lead = 7 ~ 4;

    // Reducing.
    reduction_base = 1183 ~ 400;
    reduction_growth = 195 ~ 60;
    reduction_history_weight = 44 ~ 50;
    reduction_when_cutoff_expected = 1697 ~ 700;
    reduction_when_not_improving = 971 ~ 500;
    reduction_when_table_move_noisy = 662 ~ 600;
    reduction_after_cutoffs = 946 ~ 550;
    relief_when_principal = 254 ~ 500;
    relief_when_once_principal = 1256 ~ 600;
    relief_when_checking = 1091 ~ 600;
    relief_when_checking_near_leaves = 700 ~ 500;
    relief_when_in_check = 900 ~ 500;
    relief_when_escaping = 800 ~ 500;
    relief_after_singular_move = 600 ~ 500;
    relief_when_noisy = 918 ~ 650;
    relief_when_killer = 881 ~ 550;
    relief_per_doubt = 16 ~ 9;

    // Histories, and the order of moves.
    bonus_per_ply = 421 ~ 100;
    bonus_offset = 29 ~ 80;
    bonus_most = 2415 ~ 800;
    malus_per_ply = 282 ~ 120;
    malus_offset = 0 ~ 80;
    malus_most = 1255 ~ 800;
    arrival_bonus_weight = 62 ~ 26;
    gain_bonus_per_centipawn = 15 ~ 9;
    squares_weight = 54 ~ 30;
    last_move_weight = 54 ~ 30;
    second_last_move_weight = 61 ~ 30;
    formation_weight = 40 ~ 34;
    check_bonus = 9908 ~ 5000;
    killer_bonus = 22247 ~ 22000;
    danger_bonus = 12890 ~ 7000;
    victim_weight = 39 ~ 18;
    even_exchange = 11 ~ 35;

    // Correcting the evaluation.
    correction_rate = 28 ~ 9;
    formation_correction = 23 ~ 18;
    pieces_correction = 49 ~ 18;
    moves_correction = 53 ~ 20;
    earlier_moves_correction = 31 ~ 18;
    tempo_discount = 6 ~ 6;

    aspiration_step = 11 ~ 5;
}
