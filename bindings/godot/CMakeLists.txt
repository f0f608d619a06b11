# The GDExtension, against an installed package. It holds the static library, so it is the add-on's only binary.
cmake_minimum_required(VERSION 3.19)
include(../cmake/oldestSystems.cmake)
project(chess_godot LANGUAGES CXX)
find_package(chess REQUIRED)

set(GODOT_HEADERS "" CACHE PATH "The folder of gdextension_interface.h. By default Godot writes it")
if(NOT GODOT_HEADERS)
    find_program(GODOT godot NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    set(GODOT_HEADERS "${PROJECT_BINARY_DIR}")
    execute_process(COMMAND "${GODOT}" --headless --quiet --dump-gdextension-interface
        WORKING_DIRECTORY "${GODOT_HEADERS}" COMMAND_ERROR_IS_FATAL ANY)
endif()

add_library(chess_godot SHARED
    extension/call.cpp extension/entry.cpp extension/exports.g.cpp extension/handle.cpp extension/types.cpp
    extension/variant.cpp)
set_target_properties(chess_godot PROPERTIES PREFIX lib CXX_STANDARD 17 CXX_VISIBILITY_PRESET hidden
    MSVC_RUNTIME_LIBRARY MultiThreaded)
target_include_directories(chess_godot SYSTEM PRIVATE "${GODOT_HEADERS}")
target_link_libraries(chess_godot PRIVATE chess::chess_static)
# It carries its own C++ runtime, since a player's machine may have an older one, or none.
if(MINGW)
    target_link_options(chess_godot PRIVATE -static)
elseif(NOT APPLE AND NOT WIN32)
    target_link_options(chess_godot PRIVATE -static-libstdc++ LINKER:--exclude-libs,ALL LINKER:--no-undefined)
endif()
install(TARGETS chess_godot RUNTIME DESTINATION . LIBRARY DESTINATION .)
