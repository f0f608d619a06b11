// A game against the bot, which thinks in slices inside the frame loop. The moves are printed as they are played.
// Usage: game [SEED [--fen FEN | --feen FEEN]]. The same seed repeats the bot's games.
#include <algorithm>
#include <cstdio>
#include <ctime>

#include "view.hpp"

int main(int count, char **arguments) try {
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    Table table(count > 1 ? std::stoull(arguments[1]) : std::time(nullptr));
    if (count > 3) {
        bool is_feen = arguments[2] == std::string("--feen");
        table.start((is_feen ? chess::Position::from_feen(arguments[3]) : chess::Position::from_fen(arguments[3])).value());
    }
    View view(table);
    for (;;) {
        uint32_t next_frame = SDL_GetTicks() + 16;
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (event.type == SDL_QUIT) return 0;
            if (event.type == SDL_MOUSEBUTTONDOWN) view.press({event.button.x, event.button.y});
            if (event.type == SDL_MOUSEBUTTONUP) view.release({event.button.x, event.button.y});
            // A click acts on what was last drawn, and two may come within one frame.
            if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) view.draw();
        }
        table.think();
        view.draw();
        SDL_Delay(std::max(0, int32_t(next_frame - SDL_GetTicks())));
    }
} catch (const std::exception &error) {
    std::fprintf(stderr, "error: %s\n", error.what());
    return 1;
}
