use crate::header::Header;
use crate::model::{Api, Method, Type};

const DECLARATIONS: &str = "
/* A preface; with (punctuation). */
#define CHESS_WHITE 0
#define CHESS_BLACK 1
#define CHESS_TEXT_SIZE 5
#define CHESS_MOOD_CALM 0
#define CHESS_MOOD_WILD 1
typedef struct ChessGame ChessGame;
typedef struct ChessBook ChessBook;
typedef struct ChessMove {
    uint8_t from;
    uint8_t to;
} ChessMove;
void chess_game_free(struct ChessGame *game);
";

fn api(more: &str) -> Api {
    Api::new(Header::parse(&format!("{DECLARATIONS}{more}")))
}

fn method(declaration: &str) -> Method {
    api(declaration).methods.remove(0)
}

#[test]
fn an_export_goes_to_what_it_makes_or_else_to_its_first_handle() {
    for (declaration, class, name, has_receiver) in [
        ("chess_game_undo(struct ChessGame *game)", Some("Game"), "undo", true),
        ("chess_choose(const struct ChessGame *game)", Some("Game"), "choose", true),
        ("chess_game_clone(const struct ChessGame *game, struct ChessGame **out)", Some("Game"), "clone", true),
        ("chess_book_new(const struct ChessGame *game, struct ChessBook **out)", Some("Book"), "new", false),
        ("chess_game_count(uint32_t *out)", None, "game_count", false),
    ] {
        let method = method(&format!("ChessStatus {declaration};"));
        assert_eq!((method.class.as_deref(), &*method.name, method.receiver().is_some()), (class, name, has_receiver));
    }
}

#[test]
fn a_comment_says_what_an_integer_means() {
    let output = |doc: &str| {
        let method =
            method(&format!("/// {doc}\nChessStatus chess_game_x(const struct ChessGame *game,\nint32_t *out);"));
        method.outputs()[0].ty.clone()
    };
    assert!(matches!(output("Whether it is over."), Type::Bool(_)));
    assert!(matches!(output("A file, or -1 if there is none."), Type::Int(_)));
    assert!(matches!(output("Its `CHESS_MOOD_` constant."), Type::Enum(family, _) if family.members.len() == 2));
    assert!(matches!(output("How many moves were played in a `CHESS_MOOD_`."), Type::Int(_)));
}

#[test]
fn a_struct_is_laid_out_as_in_c() {
    let fields = "uint32_t size;\nuint64_t nodes;\nchar text[CHESS_TEXT_SIZE];\nuint32_t line_length;\nstruct ChessMove line[3];";
    let api = api(&format!("typedef struct ChessIdea {{\n{fields}\n}} ChessIdea;"));
    let idea = api.struct_named("Idea").unwrap();
    let offsets: Vec<_> = idea.fields.iter().map(|field| (&*field.name, field.offset)).collect();
    assert_eq!((idea.size, offsets), (40, vec![("nodes", 8), ("text", 16), ("line", 28)]));
    assert_eq!(idea.fields[2].count.as_ref().map(|count| count.offset), Some(24));
}

#[test]
fn an_irregular_export_is_a_fault_that_names_it() {
    for declaration in [
        "ChessStatus chess_odd(const char **texts, size_t count);",
        "ChessStatus chess_odd(float *out);",
        "ChessStatus chess_odd(int32_t *out, int32_t input);",
        "struct ChessMove chess_odd(void);",
    ] {
        let api = api(declaration);
        assert!(api.methods.is_empty() && api.faults[0].starts_with("chess_odd: "), "{declaration}");
    }
}
