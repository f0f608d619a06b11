#include "view.hpp"

#include <algorithm>

namespace {
constexpr int SQUARE = 80, HAND = 48;
constexpr SDL_Rect WINDOW{0, 0, 960, 736}, BOARD{44, HAND, 8 * SQUARE, 8 * SQUARE};
constexpr SDL_Color PAPER{245, 242, 234, 255}, INK{32, 30, 28, 255}, FELT{54, 58, 64, 255}, KEY{84, 90, 99, 255};
constexpr SDL_Color LIGHT{234, 219, 190, 255}, DARK{170, 134, 102, 255};
constexpr SDL_Color MARK{236, 214, 64, 110}, HINT{60, 140, 235, 130}, CHECK{225, 55, 45, 150}, DOT{30, 100, 50, 150};
constexpr chess::SquareSet ALL_SQUARES = ~chess::SquareSet();
const char *const ARMIES[] = {"chess", "ōgi", "xiongqi"};

SDL_Point centre(SDL_Rect box) { return {box.x + box.w / 2, box.y + box.h / 2}; }

std::string describe(const Table &table) {
    if (table.game.result() == chess::Outcome::None) return table.is_players_turn() ? "Your move" : "Thinking…";
    std::string reason = to_string(table.game.status());
    std::replace(reason.begin(), reason.end(), '_', ' ');
    if (table.game.result() == chess::Outcome::Draw) return "Draw: " + reason;
    return (table.game.result() == chess::Outcome::WhiteWins ? "White wins: " : "Black wins: ") + reason;
}

std::string advice(const Table &table) {
    if (!table.complaint.empty()) return table.complaint;
    if (std::optional<chess::Hint> hint = table.hint()) return hint->text;
    if (!table.lesson) return "";
    return "Your last move was a " + to_string(table.lesson->move_class) + ". " + table.lesson->text;
}
}  // namespace

SDL_Rect View::box_of(chess::Square square) const {
    chess::Square seen = table_.player == chess::Side::White ? square : chess::Square(63 - int(square));
    return {BOARD.x + file_of(seen) * SQUARE, BOARD.y + (7 - rank_of(seen)) * SQUARE, SQUARE, SQUARE};
}

std::optional<chess::Square> View::square_at(SDL_Point at) const {
    for (chess::Square square : ALL_SQUARES) {
        SDL_Rect box = box_of(square);
        if (SDL_PointInRect(&at, &box)) return square;
    }
    return std::nullopt;
}

void View::press(SDL_Point at) {
    for (auto action = actions_.rbegin(); action != actions_.rend(); ++action) {
        if (SDL_PointInRect(&at, &action->first)) return action->second();
    }
    std::optional<chess::Square> square = square_at(at);
    if (!square) return table_.held.reset();
    std::optional<chess::Piece> piece = table_.game.position().piece_at(*square);
    bool is_own = piece && piece->side == table_.player;
    if (table_.held && (!is_own || table_.targets().contains(*square))) return table_.put_down(*square);
    if (piece) table_.pick_up(*piece, square);
    is_dragging_ = table_.held.has_value();
}

void View::release(SDL_Point at) {
    std::optional<chess::Square> square = square_at(at);
    if (std::exchange(is_dragging_, false) && table_.held && square && square != table_.held->square) {
        table_.put_down(*square);
    }
}

void View::draw() {
    actions_.clear();
    canvas_.fill(WINDOW, FELT);
    int whites = BOARD.h * table_.balance / 1000;
    canvas_.fill({12, BOARD.y, 20, BOARD.h}, INK);
    canvas_.fill({12, BOARD.y + (table_.player == chess::Side::White ? BOARD.h - whites : 0), 20, whites}, PAPER);
    draw_board();
    draw_hand(chess::Side::White);
    draw_hand(chess::Side::Black);
    draw_panel();
    if (table_.promotion) draw_promotion();
    if (is_dragging_ && table_.held) {
        SDL_Point mouse;
        SDL_GetMouseState(&mouse.x, &mouse.y);
        draw_piece(table_.held->piece, {mouse.x - SQUARE / 2, mouse.y - SQUARE / 2, SQUARE, SQUARE});
    }
    canvas_.present();
}

// Chess has figurines, ōgi has wedges and xiongqi has discs. A piece that chess lacks shows its letter.
void View::draw_piece(chess::Piece piece, SDL_Rect box) {
    static const char *const OUTLINES[] = {"", "♙", "♘", "♗", "♖", "♕", "♔"};
    static const char *const SOLIDS[] = {"", "♟", "♞", "♝", "♜", "♛", "♚"};
    bool is_white = piece.side == chess::Side::White, has_figurine = piece.kind <= chess::PieceKind::King;
    chess::Army army = table_.is_sanki ? table_.armies[int(piece.side)] : chess::Army::Chess;
    SDL_Point middle = centre(box);
    if (army == chess::Army::Chess && has_figurine) {
        canvas_.text(SOLIDS[int(piece.kind)], middle, box.w, is_white ? PAPER : INK);
        if (is_white) canvas_.text(OUTLINES[int(piece.kind)], middle, box.w, INK);
        return;
    }
    for (auto [share, colour] : {std::pair{0.44f, INK}, {0.41f, is_white ? PAPER : INK}}) {
        float x = middle.x, y = middle.y, r = box.w * share, up = piece.side == table_.player ? -r : r;
        if (army == chess::Army::Ogi) {
            canvas_.convex({{x, y + up}, {x + .7f * r, y + .65f * up}, {x + .9f * r, y - up}, {x - .9f * r, y - up}, {x - .7f * r, y + .65f * up}}, colour);
        } else {
            canvas_.disc(middle, r, colour);
        }
    }
    std::string face = has_figurine ? SOLIDS[int(piece.kind)] : std::string(1, chess::piece_letter({piece.kind, chess::Side::White}));
    canvas_.text(face, middle, box.w * (has_figurine ? 6 : 5) / 10, is_white ? INK : PAPER);
}

void View::draw_board() {
    chess::Position position = table_.game.position();
    for (chess::Square square : ALL_SQUARES) {
        bool is_light = (file_of(square) + rank_of(square)) % 2;
        SDL_Rect box = box_of(square);
        canvas_.fill(box, is_light ? LIGHT : DARK);
        std::string name = to_string(square);
        if (box.x == BOARD.x) canvas_.text({name[1]}, {box.x + 7, box.y + 9}, 12, is_light ? DARK : LIGHT);
        if (box.y + SQUARE == BOARD.y + BOARD.h) canvas_.text({name[0]}, {box.x + 73, box.y + 71}, 12, is_light ? DARK : LIGHT);
    }
    auto mark = [&](chess::Move move, SDL_Color colour) {
        canvas_.fill(box_of(move.from), colour);
        if (move.to != move.from) canvas_.fill(box_of(move.to), colour);
    };
    if (std::vector<chess::Move> moves = table_.game.moves(); !moves.empty()) mark(moves.back(), MARK);
    if (std::optional<chess::Hint> hint = table_.hint(); hint && table_.hint_step == chess::HintStep::Move) {
        mark(hint->move, HINT);
    } else if (hint && table_.hint_step == chess::HintStep::Piece && hint->square) {
        canvas_.fill(box_of(*hint->square), HINT);
    }
    if (position.is_check()) canvas_.fill(box_of(position.king_square(position.side_to_move())), CHECK);
    chess::SquareSet targets = table_.targets();
    for (chess::Square square : ALL_SQUARES) {
        bool is_held = table_.held && table_.held->square == square;
        if (is_held) canvas_.fill(box_of(square), DOT);
        if (auto piece = position.piece_at(square); piece && !(is_held && is_dragging_)) draw_piece(*piece, box_of(square));
        if (targets.contains(square)) canvas_.disc(centre(box_of(square)), 12, DOT);
    }
}

// Only ōgi may drop what it holds. Another army's tray has its opponent's pieces.
void View::draw_hand(chess::Side side) {
    SDL_Rect box{BOARD.x, side == table_.player ? BOARD.y + BOARD.h : 0, HAND, HAND};
    bool is_hand = table_.armies[int(side)] == chess::Army::Ogi;
    for (uint8_t kind = CHESS_PIECE_PAWN; kind <= CHESS_PIECE_GENERAL; kind++) {
        uint32_t count = table_.game.position().hand_count(side, chess::PieceKind(kind));
        if (count == 0) continue;
        chess::Piece piece{chess::PieceKind(kind), is_hand ? side : chess::Side(1 - int(side))};
        canvas_.fill({box.x, box.y + 2, HAND, HAND - 4}, is_hand ? DARK : KEY);
        draw_piece(piece, box);
        canvas_.text(std::to_string(count), {box.x + HAND + 10, box.y + HAND / 2}, 16, PAPER);
        if (is_hand) {
            actions_.emplace_back(box, [this, piece] {
                table_.pick_up(piece, std::nullopt);
                is_dragging_ = true;
            });
        }
        box.x += HAND + 30;
    }
}

void View::draw_promotion() {
    canvas_.fill(BOARD, {0, 0, 0, 130});
    actions_.emplace_back(BOARD, [this] { table_.promotion.reset(); });
    SDL_Rect box = box_of(table_.promotion->to);
    for (chess::Piece piece : table_.promotion->choices) {
        canvas_.fill(box, LIGHT);
        draw_piece(piece, box);
        actions_.emplace_back(box, [this, piece] { table_.promotion ? table_.promote(piece.kind) : void(); });
        box.y += SQUARE;
    }
}

void View::button(const std::string &label, SDL_Rect box, std::function<void()> action) {
    canvas_.fill(box, KEY);
    canvas_.text(label, centre(box), 16, PAPER);
    actions_.emplace_back(box, std::move(action));
}

void View::draw_panel() {
    Table &table = table_;
    auto row = [](int number) { return SDL_Rect{704, BOARD.y + 48 * number, 240, 40}; };
    button(table.is_sanki ? "Rules: Sanki" : "Rules: chess", row(0), [&] { table.is_sanki ^= true, table.start(); });
    for (int side : {CHESS_WHITE, CHESS_BLACK}) {
        if (!table.is_sanki) break;
        std::string label = std::string(side == CHESS_WHITE ? "White: " : "Black: ") + ARMIES[int(table.armies[side])];
        button(label, row(1 + side), [&, side] { table.armies[side] = chess::Army((int(table.armies[side]) + 1) % 3), table.start(); });
    }
    button(table.player == chess::Side::White ? "You play White" : "You play Black", row(3),
           [&] { table.player = chess::Side(1 - int(table.player)), table.start(); });

    uint32_t elo = chess::level_elo(table.level).value();
    canvas_.text("Level " + std::to_string(table.level) + " (" + std::to_string(elo) + ")", centre(row(4)), 16, PAPER);
    button("−", {704, row(4).y, 40, 40}, [&] { table.level -= table.level > 1; });
    button("+", {904, row(4).y, 40, 40}, [&] { table.level += table.level < CHESS_MAX_LEVEL; });

    button("New game", row(6), [&] { table.start(); });
    button("Undo", row(7), [&] { table.undo(); });
    button(table.hint_step ? "More help" : "Hint", row(8), [&] { table.ask_for_hint(); });
    canvas_.text(describe(table), centre(row(9)), 18, PAPER, 240);
    canvas_.text(advice(table), centre(row(11)), 15, LIGHT, 240);
}
