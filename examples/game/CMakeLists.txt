cmake_minimum_required(VERSION 3.19)
project(chess_game LANGUAGES CXX)

# An installed libchess if there is one, and otherwise this checkout's.
find_package(chess QUIET)
if(NOT chess_FOUND)
    add_subdirectory(../.. libchess)
endif()
find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2>=2.0.18 SDL2_ttf)
find_file(GAME_FONT DejaVuSans.ttf PATHS /usr/share/fonts /Library/Fonts "$ENV{HOME}/Library/Fonts"
    PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts TTF DOC "A font with the chess figurines" REQUIRED)

add_executable(game main.cpp canvas.cpp table.cpp view.cpp)
target_compile_features(game PRIVATE cxx_std_17)
target_compile_options(game PRIVATE -Wall -Wextra -Werror)
target_compile_definitions(game PRIVATE GAME_FONT="${GAME_FONT}")
target_link_libraries(game PRIVATE chess::chess_static PkgConfig::SDL)
