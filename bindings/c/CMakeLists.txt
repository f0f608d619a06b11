# A C project that uses libchess: from the git repository CHESS_GIT if that is set, and otherwise as installed.
cmake_minimum_required(VERSION 3.19)
project(chess_c_example LANGUAGES C)

if(CHESS_GIT)
    include(FetchContent)
    FetchContent_Declare(chess GIT_REPOSITORY "${CHESS_GIT}" GIT_TAG "${CHESS_GIT_TAG}")
    FetchContent_MakeAvailable(chess)
else()
    find_package(chess 0.1 REQUIRED)
endif()

if(NOT MSVC)
    add_compile_options(-Wall -Wextra -Werror)
endif()
add_executable(example example.c)
target_link_libraries(example PRIVATE chess::chess)
add_executable(rules_only rules_only.c)
target_link_libraries(rules_only PRIVATE chess::chess_static)
