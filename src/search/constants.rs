//! The numbers that `tune search` fits. Margins are in centipawns, reductions in 1024ths of a ply, and weights in 64ths.

pub use super::tunable::Constant;
use super::tunable::tunable;

tunable! {
    // Pruning a whole node.
    far_ahead_base = 35 ~ 14;
    far_ahead_per_ply = 36 ~ 16;
    far_ahead_when_improving = 45 ~ 24;
    far_ahead_after_poor_move = 16 ~ 10;
    poor_move_loss = 15 ~ 12;
    far_ahead_doubt_weight = 40 ~ 28;
    far_behind_base = 140 ~ 60;
    far_behind_per_square_ply = 119 ~ 50;
    pass_margin = 25 ~ 45;
    pass_margin_per_ply = 7 ~ 6;
    pass_margin_when_not_improving = 21 ~ 15;
    pass_relief_when_improving = 10 ~ 10;
    pass_static_margin = 42 ~ 25;
    pass_static_margin_per_ply = 6 ~ 4;
    pass_reduction = 4464 ~ 1000;
    pass_reduction_per_ply = 377 ~ 130;
    pass_reduction_per_centipawn = 7 ~ 6;
    unguided_depth = 4 ~ 2;

    // Second thoughts on a reduction.
    hindsight_loss = 47 ~ 30;
    hindsight_gain = 16 ~ 12;

    // Pruning a move.
    late_base = 201 ~ 56;
    late_per_square_ply = 44 ~ 14;
    late_base_improving = 329 ~ 90;
    late_per_square_ply_improving = 92 ~ 26;
    futile_base = 9 ~ 16;
    futile_per_ply = 45 ~ 13;
    futile_hope_per_ply = 30 ~ 15;
    futile_capture_hope = 60 ~ 40;
    hopeless_base = 25 ~ 20;
    hopeless_per_ply = 45 ~ 15;
    futile_doubt_weight = 31 ~ 20;
    futile_capture_base = 97 ~ 80;
    futile_capture_per_ply = 128 ~ 60;
    bad_record_per_ply = 5356 ~ 1700;
    bad_noisy_record_per_ply = 1549 ~ 700;
    noisy_loss_per_ply = 102 ~ 40;
    noisy_loss_history_weight = 18 ~ 8;
    quiet_loss_per_square_ply = 30 ~ 12;
    checking_loss_per_ply = 61 ~ 30;
    pruning_history_weight = 171 ~ 55;
    quiescence_margin = 119 ~ 55;
    quiescence_even_trade_deficit = 50 ~ 30;
    quiescence_affordable_loss = 49 ~ 40;

    // Extending.
    singular_depth = 5 ~ 1;
    singular_margin_per_ply = 38 ~ 20;
    double_extension_margin = 8 ~ 7;
    triple_extension_margin = 47 ~ 30;
    surprising_deficit = 8 ~ 15;
    deeper_lead = 26 ~ 16;
    shallower_lead = 7 ~ 4;

    // Reducing.
    reduction_base = 1193 ~ 400;
    reduction_growth = 204 ~ 60;
    reduction_history_weight = 44 ~ 50;
    reduction_when_cutoff_expected = 1762 ~ 700;
    reduction_when_not_improving = 1007 ~ 500;
    reduction_when_table_move_noisy = 606 ~ 600;
    reduction_after_cutoffs = 1036 ~ 550;
    relief_when_principal = 231 ~ 500;
    relief_when_once_principal = 1147 ~ 600;
    relief_when_checking = 1114 ~ 600;
    relief_when_checking_near_leaves = 682 ~ 500;
    relief_when_in_check = 881 ~ 500;
    relief_when_escaping = 767 ~ 500;
    relief_after_singular_move = 627 ~ 500;
    relief_when_noisy = 828 ~ 650;
    relief_when_killer = 823 ~ 550;
    relief_per_doubt = 15 ~ 9;

    // Histories, and the order of moves.
    bonus_per_ply = 424 ~ 100;
    bonus_offset = 23 ~ 80;
    bonus_most = 2417 ~ 800;
    malus_per_ply = 287 ~ 120;
    malus_offset = 0 ~ 80;
    malus_most = 1227 ~ 800;
    arrival_bonus_weight = 63 ~ 26;
    gain_bonus_per_centipawn = 16 ~ 9;
    squares_weight = 59 ~ 30;
    last_move_weight = 58 ~ 30;
    second_last_move_weight = 62 ~ 30;
    formation_weight = 41 ~ 34;
    check_bonus = 10255 ~ 5000;
    killer_bonus = 21302 ~ 22000;
    danger_bonus = 12497 ~ 7000;
    victim_weight = 40 ~ 18;
    even_exchange = 12 ~ 35;

    // Correcting the evaluation.
    correction_rate = 29 ~ 9;
    formation_correction = 23 ~ 18;
    pieces_correction = 49 ~ 18;
    moves_correction = 54 ~ 20;
    earlier_moves_correction = 34 ~ 18;
    tempo_discount = 6 ~ 6;

    aspiration_step = 11 ~ 5;
}
