//! A host's own Fluent text: translations, rewordings, mistakes and excess.

use chess::coach::messages::{MAX_CATALOGUE_LENGTH, MessageKind};
use chess::coach::{Catalogue, Message, describe_move, move_risk};
use chess::{ErrorKind, Position, Side};

use crate::support::{position, uci};

fn risk() -> Message {
    move_risk(&position("6k1/5pp1/7p/8/8/8/5PPP/R3Q1K1 w - - 0 1"), uci("e1e6")).unwrap().unwrap().message()
}

fn said(catalogue: &Catalogue) -> String {
    catalogue.text(&[risk(), describe_move(&Position::start(), uci("g1f3")).unwrap()], None)
}

fn with(base: &str, language: &str, text: &str) -> Catalogue {
    let mut catalogue = Catalogue::new(base).unwrap();
    catalogue.add(language, text).unwrap_or_else(|error| panic!("{error}"));
    catalogue
}

/// The error's message. It runs on the stack that every call must fit in.
fn refusal(text: &str) -> String {
    let refuse = || {
        let mut catalogue = Catalogue::default();
        let error = catalogue.add("en", text).expect_err(text);
        assert_eq!((error.kind(), said(&catalogue)), (ErrorKind::Catalogue, said(&Catalogue::default())));
        error.to_string()
    };
    std::thread::scope(|scope| {
        std::thread::Builder::new().stack_size(256 << 10).spawn_scoped(scope, refuse).unwrap().join().unwrap()
    })
}

#[test]
fn a_rewording_of_a_noun_reaches_every_message() {
    let catalogue = with("en", "en-GB", "piece-knight = horse\npiece-queen = lady\npiece-letters = KLRBH\n");
    assert_eq!(said(&catalogue), "Black can take the lady on e6 with fxe6. horse to f3");
}

#[test]
fn a_message_that_a_translation_lacks_stays_wholly_in_the_base_language() {
    let french = "piece-knight = cavalier\npiece-queen = dame\nrisk-capture = Attention : { NAME($victim) } !";
    let mut catalogue = with("de", "fr", french);
    assert_eq!(said(&catalogue), "Attention : dame ! Springer nach f3");
    catalogue.add("de", "piece-knight = Pferd\nrisk-capture = Achtung!").unwrap();
    assert_eq!(said(&catalogue), "Attention : dame ! Pferd nach f3");
    assert_eq!(catalogue.add("it", "").unwrap_err().kind(), ErrorKind::InvalidArgument);
}

#[test]
fn a_translation_has_the_plural_rules_of_its_language() {
    let text = "fault-kings = { $count ->\n [one] król\n [few] króle\n *[other] królów\n}";
    let (polish, kind) = (with("en", "pl", text), MessageKind::find("fault-kings").unwrap());
    // The examples count 2, 1, 5 and 21.
    let exact =
        with("en", "pt-BR", "fault-kings = { $count ->\n [few] poucos\n [5] cinco\n [one] um\n *[other] { $count }\n}");
    assert_eq!(exact.text(&[0, 1, 2].map(|number| kind.example(number)), None), "2 um cinco");
    assert_eq!(polish.text(&[0, 1, 2, 3].map(|number| kind.example(number)), None), "króle król królów królów");
}

#[test]
fn each_built_in_language_can_be_added_as_a_translation_as_windows_saves_it() {
    let examples: Vec<Message> = MessageKind::all().map(|kind| kind.example(3)).collect();
    for (code, base) in Catalogue::LANGUAGES.into_iter().zip(["ru", "en", "en", "en"]) {
        let built_in = Catalogue::new(code).unwrap();
        let added = with(base, code, &format!("\u{FEFF}{}", built_in.source().unwrap().replace('\n', "\r\n")));
        assert_eq!(added.text(&examples, Some(Side::White)), built_in.text(&examples, Some(Side::White)));
    }
}

#[test]
fn a_mistake_is_refused_with_its_line_and_cause() {
    for (entry, cause) in [
        ("risk-mate = { $reply\nrisk-capture = No.", "Expected a token starting with \"}\""),
        ("risk-mait = Oops.", "risk-mait: there is no such message"),
        ("risk-mate = { $victim }", "$victim is not an argument; risk-mate has $side, $reply"),
        ("risk-mate = { $side ->\n [nobody] { $move }\n *[other] Mate.\n}", "$move is not an argument"),
        ("risk-mate = { SHOUT($side) }", "there is no function SHOUT"),
        ("risk-mate = { THE($side) }", "THE takes a piece or pieces"),
        ("risk-mate = { phrase-lost }", "phrase-lost is not defined"),
        ("risk-mate =\n .title = Mate", "it has no text"),
        ("verdict-blunder = Twice.", "verdict-blunder is defined twice"),
        ("risk-mate = { \"\\u00é\" }", "four hexadecimal digits"),
        ("piece-letters = KKKKK", "different capitals"),
        ("form-the = { $article } { $noun }", "$article"),
        ("    stray words\n# and a comment", "Expected"),
    ] {
        let message = refusal(&format!("verdict-blunder = Ouch.\n# A comment.\n{entry}\n"));
        assert!(message.starts_with("line 3: ") && message.contains(cause), "{entry}: {message}");
    }
}

#[test]
fn deep_nesting_and_reference_bombs_are_refused() {
    let chain = |links: usize, link: &dyn Fn(usize) -> String| {
        let links =
            (0..links).map(|at| format!("phrase-{at} = {}\n", link(at + 1))).chain([format!("phrase-{links} = ha")]);
        format!("risk-mate = {{ phrase-0 }}\n{}", links.collect::<String>())
    };
    for (text, cause) in [
        (format!("risk-mate = {}", "{".repeat(100_000)), "at most 4000 bytes"),
        (format!("risk-mate = {}", "{".repeat(3_000)), "nest at most"),
        (format!("risk-mate = {{ {}", "A(\")}\", ".repeat(400)), "nest at most"),
        (format!("risk-mate = {}", "{ $side ->\n *[a] ) \" ".repeat(150)), "nest at most"),
        (chain(20, &|next| format!("{{ phrase-{next} }}").repeat(10)), "expressions"),
        (chain(2, &|next| format!("{{ {{ phrase-{next} }} }}").repeat(10)), "more than 100 expressions"),
        (chain(90, &|next| format!("{{ A(A(A(A(A(A(A(A(phrase-{next})))))))) }}")), "deep"),
        (chain(5_000, &|next| format!("{{ phrase-{next} }}")), "more than 100 entries"),
        (chain(1, &|_| "{ risk-mate }".into()), "circle"),
        (chain(2, &|next| format!("{} {{ phrase-{next} }}", "ha".repeat(1_500))), "come to more than 4000 bytes"),
        (format!("risk-mate = {{ 1{} ->\n [one] a\n *[other] b\n}}", "0".repeat(30)), "digits"),
    ] {
        let message = refusal(&text);
        assert!(message.starts_with("line 1: ") && message.contains(cause), "{message}");
    }
}

#[test]
fn the_deepest_text_that_is_taken_fits_a_small_stack() {
    let chain = |name: &str, end: &str| {
        let links = (0..20).map(|at| format!("phrase-{name}{at} = {{ phrase-{name}{} }}\n", at + 1));
        format!("{}phrase-{name}20 = {end}\n", links.collect::<String>())
    };
    let nested = format!("{}$noun{}", "{".repeat(12), "}".repeat(12));
    let text = format!(
        "risk-capture = {{ phrase-a0 }}\nform-the = {{ phrase-b0 }}\nform-name = {nested}\n{}{}",
        chain("a", "{ THE($victim) } { NAME($victim) }"),
        chain("b", "{ $noun }"),
    );
    let thread = std::thread::Builder::new().stack_size(256 << 10);
    assert_eq!(
        thread.spawn(move || said(&with("en", "en", &text))).unwrap().join().unwrap(),
        "Queen queen knight to f3"
    );
}

#[test]
fn text_past_the_limit_is_refused() {
    let mut catalogue = with("en", "en", &"#".repeat(MAX_CATALOGUE_LENGTH));
    assert_eq!(catalogue.add("en", "#").unwrap_err().kind(), ErrorKind::LimitExceeded);
}

#[test]
fn an_entry_that_fails_only_for_some_arguments_gives_way_to_the_built_in_one() {
    let catalogue = with("en", "en", "risk-capture = { KIND($victim) ->\n [queen] { THE($side) }\n *[other] Oh.\n}");
    assert_eq!(said(&catalogue), said(&Catalogue::default()));
}
