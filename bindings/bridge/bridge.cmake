# Builds a host's native module: its own sources, the bridge, and the library.

set(CHESS_LIBRARY "" CACHE FILEPATH "A library that was built from this tree already, static or shared, to link in place of a new one")

function(chess_link_bridge target)
    set(bridge "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
    get_filename_component(root "${bridge}/../.." ABSOLUTE)
    target_sources(${target} PRIVATE "${bridge}/bridge.c" "${bridge}/exports.g.c")
    target_include_directories(${target} PRIVATE "${bridge}" "${root}/include")
    set_target_properties(${target} PROPERTIES C_STANDARD 11 C_VISIBILITY_PRESET hidden
        MSVC_RUNTIME_LIBRARY MultiThreaded)
    if(CHESS_LIBRARY)
        include("${root}/bindings/cmake/chessTargets.cmake")
        chess_file_names()
        target_link_libraries(${target} PRIVATE "${CHESS_LIBRARY}" ${chess_system_libraries})
        set_target_properties(${target} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
    else()
        add_subdirectory("${root}" libchess EXCLUDE_FROM_ALL)
        target_link_libraries(${target} PRIVATE chess::chess_static)
    endif()
    if(NOT APPLE AND NOT WIN32)
        # The library's own names stay inside, so that another copy in the process cannot take their place.
        target_link_options(${target} PRIVATE LINKER:--exclude-libs,ALL LINKER:--gc-sections)
    endif()
endfunction()
