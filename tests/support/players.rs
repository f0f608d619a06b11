use chess::{Army, Choice, Game, Limits, Position, Strength};

pub const FOOLS_MATE: &str = "f3 e5 g4 Qh4#";

pub fn strength(change: impl FnOnce(&mut Strength)) -> Strength {
    let mut strength = Strength::default();
    change(&mut strength);
    strength
}

pub fn limits(change: impl FnOnce(&mut Limits)) -> Limits {
    let mut limits = Limits::default();
    change(&mut limits);
    limits
}

pub fn at_depth(game: &Game, depth: u32) -> Choice {
    chess::choose(game, &Strength::depth(depth), &Limits::default()).unwrap()
}

/// Games of chess, Chess960 and every pairing of Sanki, after some random moves. Each has a legal move.
pub fn varied_games() -> Vec<Game> {
    let armies = [Army::Chess, Army::Ogi, Army::Xiongqi];
    let sanki = armies.into_iter().flat_map(|white| armies.map(|black| Position::start_sanki(white, black)));
    let starts = sanki.chain([Position::start(), Position::start_chess960(77).unwrap()]);
    let mut random = fastrand::Rng::with_seed(2);
    let mut games: Vec<Game> = starts
        .flat_map(|start| [10, 70].map(|plies| (Game::new(start), plies)))
        .map(|(mut game, plies)| {
            while game.ply() < plies
                && let Some(&mv) = random.choice(game.position().legal_moves().iter())
            {
                game.play(mv).unwrap();
            }
            game
        })
        .collect();
    games.retain(|game| game.outcome().is_none());
    assert!(games.len() >= 18);
    games
}

/// Plays on until the game ends or has this many plies, with a player for each side.
pub fn play_out(game: &mut Game, players: [&Strength; 2], limits: &Limits, plies: usize) {
    while game.outcome().is_none() && game.ply() < plies {
        let player = players[game.position().side_to_move() as usize];
        game.play(chess::choose(game, player, limits).unwrap().mv).unwrap();
    }
}
