//! The search's parameters, which `tune search` fits by SPSA. Each line is `name = value ~ step`.
//!
//! Margins are in centipawns and reductions in 1024ths of a ply. Move counts and most weights are in 64ths. `per_ply`
//! is multiplied by the depth, and `per_square_ply` by its square.

pub use super::tunable::Constant;
use super::tunable::tunable;

tunable! {
    // Reverse futility pruning, razoring, null move pruning and internal iterative reduction.
    reverse_futility_base = 35 ~ 14;
    reverse_futility_per_ply = 36 ~ 16;
    reverse_futility_when_improving = 45 ~ 24;
    reverse_futility_after_poor_move = 16 ~ 10;
    poor_move_loss = 15 ~ 12;
    reverse_futility_correction_weight = 40 ~ 28;
    razoring_base = 140 ~ 60;
    razoring_per_square_ply = 119 ~ 50;
    null_move_margin = 25 ~ 45;
    null_move_margin_per_ply = 7 ~ 6;
    null_move_margin_when_not_improving = 21 ~ 15;
    null_move_relief_when_improving = 10 ~ 10;
    null_move_static_margin = 42 ~ 25;
    null_move_static_margin_per_ply = 6 ~ 4;
    null_move_reduction = 4464 ~ 1000;
    null_move_reduction_per_ply = 377 ~ 130;
    null_move_reduction_per_centipawn = 7 ~ 6;
    iterative_reduction_depth = 4 ~ 2;

    // Hindsight adjustment of a reduction.
    hindsight_loss = 47 ~ 30;
    hindsight_gain = 16 ~ 12;

    // Late move, futility, history, SEE and delta pruning.
    late_move_count_base = 201 ~ 56;
    late_move_count_per_square_ply = 44 ~ 14;
    late_move_count_base_improving = 329 ~ 90;
    late_move_count_per_square_ply_improving = 92 ~ 26;
    futility_base = 9 ~ 16;
    futility_per_ply = 45 ~ 13;
    futility_value_per_ply = 30 ~ 15;
    capture_futility_value_base = 60 ~ 40;
    all_quiets_futility_base = 25 ~ 20;
    all_quiets_futility_per_ply = 45 ~ 15;
    futility_correction_weight = 31 ~ 20;
    capture_futility_base = 97 ~ 80;
    capture_futility_per_ply = 128 ~ 60;
    history_pruning_per_ply = 5356 ~ 1700;
    capture_history_pruning_per_ply = 1549 ~ 700;
    see_noisy_per_ply = 102 ~ 40;
    see_noisy_history_weight = 18 ~ 8;
    see_quiet_per_square_ply = 30 ~ 12;
    see_check_per_ply = 61 ~ 30;
    lmr_depth_history_weight = 171 ~ 55;
    delta_pruning_margin = 119 ~ 55;
    quiescence_even_trade_deficit = 50 ~ 30;
    quiescence_see_margin = 49 ~ 40;

    // Singular extensions.
    singular_depth = 5 ~ 1;
    singular_margin_per_ply = 38 ~ 20;
    double_extension_margin = 8 ~ 7;
    triple_extension_margin = 47 ~ 30;
    low_depth_singular_margin = 8 ~ 15;

    // Late move reductions.
    lmr_base = 1193 ~ 400;
    lmr_growth = 204 ~ 60;
    lmr_history_weight = 44 ~ 50;
    lmr_more_at_cut_node = 1762 ~ 700;
    lmr_more_when_not_improving = 1007 ~ 500;
    lmr_more_when_tt_move_captures = 606 ~ 600;
    lmr_more_after_cutoffs = 1036 ~ 550;
    lmr_less_at_pv_node = 231 ~ 500;
    lmr_less_when_tt_pv = 1147 ~ 600;
    lmr_less_when_checking = 1114 ~ 600;
    lmr_less_when_checking_near_leaves = 682 ~ 500;
    lmr_less_when_in_check = 881 ~ 500;
    lmr_less_when_escaping = 767 ~ 500;
    lmr_less_after_singular_move = 627 ~ 500;
    lmr_less_when_noisy = 828 ~ 650;
    lmr_less_when_killer = 823 ~ 550;
    lmr_less_per_correction = 15 ~ 9;
    research_deeper_margin = 26 ~ 16;
    research_shallower_margin = 7 ~ 4;

    // History heuristics and move ordering.
    bonus_per_ply = 424 ~ 100;
    bonus_offset = 23 ~ 80;
    bonus_max = 2417 ~ 800;
    malus_per_ply = 287 ~ 120;
    malus_offset = 0 ~ 80;
    malus_max = 1227 ~ 800;
    last_move_bonus_weight = 63 ~ 26;
    gain_bonus_per_centipawn = 16 ~ 9;
    butterfly_weight = 59 ~ 30;
    countermove_weight = 58 ~ 30;
    follow_up_weight = 62 ~ 30;
    pawn_history_weight = 41 ~ 34;
    check_bonus = 10255 ~ 5000;
    killer_bonus = 21302 ~ 22000;
    escape_bonus = 12497 ~ 7000;
    victim_weight = 40 ~ 18;
    good_capture_see_margin = 12 ~ 35;

    // Correction history.
    correction_rate = 29 ~ 9;
    pawn_correction = 23 ~ 18;
    non_pawn_correction = 49 ~ 18;
    countermove_correction = 54 ~ 20;
    follow_up_correction = 34 ~ 18;
    // Taken off every static evaluation, so that having the move counts for less.
    tempo_discount = 6 ~ 6;

    // Half the width of the first aspiration window.
    aspiration_step = 11 ~ 5;
}
