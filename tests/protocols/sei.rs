use serde_json::{Value, json};

use crate::process::Process;

const HELLO: &str = r#"{"id":1,"op":"hello","versions":[1]}"#;

fn opened() -> Process {
    let mut engine = Process::start(&["sei"]);
    engine.send(HELLO).until("done");
    engine
}

fn search(id: u64, mut fields: Value) -> String {
    (fields["id"], fields["op"], fields["rules"]) = (id.into(), "search".into(), "sashite.sanki.kernel/1".into());
    fields.as_object_mut().unwrap().entry("position").or_insert("7k^/8/6K^1/8/8/8/8/R7 / W/j".into());
    fields.to_string()
}

fn done(engine: &mut Process) -> Value {
    serde_json::from_str(&engine.until("\"done\"").pop().unwrap()).unwrap()
}

#[test]
fn it_answers_as_the_reference_engine_does() {
    let rows = include_str!("sei-reference-answers.tsv").lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>());
    let differences: Vec<_> = rows
        .filter_map(|row| {
            let mut engine = if row[0] == "open" { opened() } else { Process::start(&["sei"]) };
            let (lines, code) = engine.send(row[1]).finish();
            let event: Value = serde_json::from_str(lines.last().unwrap()).unwrap();
            let text = |name: &str| event[name].as_str().unwrap_or_default();
            let answer = match text("ev") {
                "error" if event.get("re").is_none() && code == 1 => format!("fatal {}", text("code")),
                "error" => format!("error {} {}", text("code"), text("path")),
                _ if event.get("best") == Some(&Value::Null) => "over".to_owned(),
                other => other.to_owned(),
            };
            (answer != row[2]).then(|| format!("{} gave {answer}, not {}", row[1], row[2]))
        })
        .collect();
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

#[test]
fn a_mate_is_counted_in_plies() {
    let mut engine = opened();
    let answer = done(engine.send(search(2, json!({"limits": {"depth": 2}}))));
    assert_eq!(answer["best"], "a1-a8");
    assert_eq!(answer["variations"], json!([{"pv": ["a1-a8"], "score": {"mate": 1, "wdl": [1000, 0, 0]}}]));
    let answer = done(engine.send(search(
        3,
        json!({"moves": ["a1-b1"], "limits": {"depth": 12}, "position": "7k^/R7/8/8/8/8/8/R3K^3 / W/w"}),
    )));
    assert_eq!(answer["variations"][0]["score"]["mate"], -2);
}

#[test]
fn a_ping_disturbs_no_search_and_anything_else_ends_it() {
    let mut engine = opened();
    engine.send(search(2, json!({}))).until("info");
    assert_eq!(done(engine.send(r#"{"id":3,"op":"ping"}"#))["re"], 3);
    engine.send(r#"{"id":4,"op":"cancel"}"#);
    assert_eq!([done(&mut engine)["best"].clone(), done(&mut engine)["re"].clone()], [json!("a1-a8"), json!(4)]);
    let (lines, code) = engine.send(search(5, json!({}))).finish();
    assert!(lines.last().unwrap().contains("\"best\":\"a1-a8\"") && code == 0);
}

#[test]
fn roots_lines_strength_and_clocks_are_heeded() {
    let mut engine = opened();
    let clock = json!({"own": {"deadline": 40, "remaining": 0}, "overhead": 300});
    let answer =
        done(engine.send(search(2, json!({"roots": ["a1-b1", "a1-c1", "a1-d1"], "lines": 2, "clock": clock}))));
    assert!(answer["variations"].as_array().unwrap().len() == 2 && answer["best"] != "a1-a8");
    let weak =
        done(engine.send(search(3, json!({"roots": ["a1-b1"], "strength": {"elo": 800}, "limits": {"depth": 30}}))));
    assert!(weak["nodes"].as_u64().unwrap() < 1000);
}

#[test]
fn a_fresh_search_repeats_itself() {
    let mut engine = opened();
    let request = json!({"position": "4k^3/8/8/8/8/8/8/R3K^3 / W/w", "fresh": true, "limits": {"nodes": 5000}});
    let [first, second] = [2, 3].map(|id| done(engine.send(search(id, request.clone()))));
    assert_eq!((&first["variations"], &first["nodes"]), (&second["variations"], &second["nodes"]));
}
