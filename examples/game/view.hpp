// Draws the table, and turns the mouse into what the player means.
#pragma once

#include <functional>

#include "canvas.hpp"
#include "table.hpp"

class View {
public:
    explicit View(Table &table) : table_(table) {}
    void draw();
    void press(SDL_Point at);
    void release(SDL_Point at);

private:
    SDL_Rect box_of(chess::Square square) const;
    std::optional<chess::Square> square_at(SDL_Point at) const;
    void draw_piece(chess::Piece piece, SDL_Rect box);
    void draw_board();
    void draw_hand(chess::Side side);
    void draw_promotion();
    void draw_panel();
    void button(const std::string &label, SDL_Rect box, std::function<void()> action);

    Table &table_;
    Canvas canvas_{"libchess", 960, 736};
    /// What a click does in each box of the last frame, the topmost last.
    std::vector<std::pair<SDL_Rect, std::function<void()>>> actions_;
    bool is_dragging_ = false;
};
