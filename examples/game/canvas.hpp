// A window, and the few shapes that the game draws in it.
#pragma once

#include <SDL.h>
#include <SDL_ttf.h>

#include <map>
#include <string>
#include <tuple>
#include <vector>

class Canvas {
public:
    /// Throws if there is no display or no font.
    Canvas(const char *title, int width, int height);
    Canvas(const Canvas &) = delete;
    ~Canvas();

    void fill(SDL_Rect box, SDL_Color colour);
    void convex(const std::vector<SDL_FPoint> &corners, SDL_Color colour);
    void disc(SDL_Point centre, float radius, SDL_Color colour);
    /// Centred on a point, and wrapped if a width is given.
    void text(const std::string &text, SDL_Point centre, int size, SDL_Color colour, int width = 0);
    void present();

private:
    SDL_Window *window_ = nullptr;
    SDL_Renderer *renderer_ = nullptr;
    TTF_Font *font_ = nullptr;
    std::map<std::tuple<std::string, int, int>, SDL_Texture *> texts_;
};
