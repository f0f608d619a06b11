//! `talk` gives the program a whole input, and returns its whole output.

use chess::Position;
use serde_json::Value;

/// Whether the input asks for much memory, many threads or a perft that cannot be stopped.
fn is_costly(input: &[u8]) -> bool {
    let text = String::from_utf8_lossy(input).to_ascii_lowercase();
    ["hash", "threads", "perft"].iter().flat_map(|word| text.split(word).skip(1)).any(|rest| {
        let number = rest.split(|it: char| !it.is_ascii_digit()).find(|digits| !digits.is_empty());
        number.is_some_and(|digits| !["0", "1", "2"].contains(&digits))
    })
}

/// Whatever came before, the engine still plays.
pub fn uci(input: &[u8], talk: impl FnOnce(&[u8]) -> Vec<u8>) {
    if is_costly(input) || input.windows(4).any(|word| word == b"quit") {
        return;
    }
    let output = talk(&[input, b"\nposition startpos moves h2h3\ngo depth 1\nquit\n"].concat());
    let output = String::from_utf8(output).unwrap();
    assert!(!output.contains(|it: char| it.is_control() && it != '\n'), "{output}");
    let best = output.lines().last().and_then(|line| line.strip_prefix("bestmove ")?.split(' ').next());
    let position = Position::start().play("h2h3".parse().unwrap()).unwrap();
    assert!(best.is_some_and(|best| position.parse_move(best).is_ok()), "{output}");
}

/// Each request gets one last event, unless a fatal error ends the output.
pub fn sei(input: &[u8], talk: impl FnOnce(&[u8]) -> Vec<u8>) {
    if is_costly(input) {
        return;
    }
    let output = String::from_utf8(talk(input)).unwrap();
    let events: Vec<Value> = output.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(events.iter().all(|event| event["code"] != "internal"), "{output}");
    let is_fatal = events.last().is_some_and(|event| event["re"].is_null());
    let answers = events[..events.len() - usize::from(is_fatal)].iter().filter(|event| event["ev"] != "info");
    let mut answered: Vec<u64> = answers.map(|event| event["re"].as_u64().unwrap()).collect();
    // A ping overtakes a running search.
    answered.sort_unstable();
    let requests = input.split(|&byte| byte == b'\n').filter(|line| !line.trim_ascii().is_empty());
    let id = |line| serde_json::from_slice::<Value>(line).unwrap()["id"].as_u64().unwrap();
    let asked: Vec<u64> = requests.take(if is_fatal { answered.len() } else { usize::MAX }).map(id).collect();
    assert_eq!(answered, asked, "{output}");
}
