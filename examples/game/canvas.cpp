#include "canvas.hpp"

#include <stdexcept>

Canvas::Canvas(const char *title, int width, int height) {
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || TTF_Init() != 0 || !(font_ = TTF_OpenFont(GAME_FONT, 16)) ||
        SDL_CreateWindowAndRenderer(width, height, 0, &window_, &renderer_) != 0) {
        throw std::runtime_error(SDL_GetError());
    }
    SDL_SetWindowTitle(window_, title);
    SDL_SetRenderDrawBlendMode(renderer_, SDL_BLENDMODE_BLEND);
}

Canvas::~Canvas() {
    SDL_DestroyRenderer(renderer_);
    SDL_DestroyWindow(window_);
    TTF_CloseFont(font_);
    TTF_Quit();
    SDL_Quit();
}

void Canvas::fill(SDL_Rect box, SDL_Color colour) {
    SDL_SetRenderDrawColor(renderer_, colour.r, colour.g, colour.b, colour.a);
    SDL_RenderFillRect(renderer_, &box);
}

void Canvas::convex(const std::vector<SDL_FPoint> &corners, SDL_Color colour) {
    std::vector<SDL_Vertex> triangles;
    for (size_t last = 2; last < corners.size(); last++) {
        for (size_t corner : {size_t(0), last - 1, last}) triangles.push_back({corners[corner], colour, {}});
    }
    SDL_RenderGeometry(renderer_, nullptr, triangles.data(), int(triangles.size()), nullptr, 0);
}

void Canvas::disc(SDL_Point centre, float radius, SDL_Color colour) {
    std::vector<SDL_FPoint> corners;
    for (int step = 0; step < 40; step++) {
        float angle = float(step * M_PI / 20);
        corners.push_back({centre.x + radius * SDL_cosf(angle), centre.y + radius * SDL_sinf(angle)});
    }
    convex(corners, colour);
}

void Canvas::text(const std::string &text, SDL_Point centre, int size, SDL_Color colour, int width) {
    if (text.empty()) return;
    SDL_Texture *&texture = texts_[{text, size, width}];
    if (!texture) {
        TTF_SetFontSize(font_, size);
        SDL_Surface *surface = TTF_RenderUTF8_Blended_Wrapped(font_, text.c_str(), {255, 255, 255, 255}, width);
        texture = SDL_CreateTextureFromSurface(renderer_, surface);
        SDL_FreeSurface(surface);
    }
    SDL_Rect box{};
    SDL_QueryTexture(texture, nullptr, nullptr, &box.w, &box.h);
    box.x = centre.x - box.w / 2;
    box.y = centre.y - box.h / 2;
    SDL_SetTextureColorMod(texture, colour.r, colour.g, colour.b);
    SDL_RenderCopy(renderer_, texture, nullptr, &box);
}

void Canvas::present() { SDL_RenderPresent(renderer_); }
