cmake_minimum_required(VERSION 3.19)

file(STRINGS Cargo.toml version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9.]+" version "${version}")
if(NOT DEFINED PROJECT_NAME)
    include(bindings/cmake/oldestSystems.cmake)
endif()
project(chess VERSION ${version} LANGUAGES C)

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
include(bindings/cmake/chessTargets.cmake)
include(bindings/cmake/rustTarget.cmake)

find_program(CHESS_CARGO cargo HINTS "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin"
    NO_CMAKE_FIND_ROOT_PATH REQUIRED)
set(CHESS_RUST_TARGET "" CACHE STRING "The Rust target to build for, if the toolchain does not imply the right one")
set(CHESS_PROFILE release CACHE STRING "Cargo's profile: release, or quick or dev to build sooner")
string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" is_top_level)
option(CHESS_PROGRAM "Build and install chess-engine too" ${is_top_level})

set(rust_target "${CHESS_RUST_TARGET}")
if(NOT rust_target)
    chess_find_rust_target(rust_target)
endif()
string(REGEX REPLACE "^dev$" debug profile_folder "${CHESS_PROFILE}")
set(built "${PROJECT_BINARY_DIR}/cargo/${rust_target}/${profile_folder}")
set(staged "${PROJECT_BINARY_DIR}/lib")
set(cargo "${CHESS_CARGO}")
set(cargo_flags --profile ${CHESS_PROFILE} --locked --no-default-features --manifest-path "${PROJECT_SOURCE_DIR}/Cargo.toml"
    --target-dir "${PROJECT_BINARY_DIR}/cargo")
if(rust_target)
    message(STATUS "libchess: building for ${rust_target}")
    chess_find_linker_flags(${rust_target} linker_flags)
    list(APPEND cargo_flags --target ${rust_target} ${linker_flags})
endif()
if(CMAKE_OSX_DEPLOYMENT_TARGET AND IOS)
    list(PREPEND cargo "${CMAKE_COMMAND}" -E env IPHONEOS_DEPLOYMENT_TARGET=${CMAKE_OSX_DEPLOYMENT_TARGET})
elseif(CMAKE_OSX_DEPLOYMENT_TARGET)
    list(PREPEND cargo "${CMAKE_COMMAND}" -E env MACOSX_DEPLOYMENT_TARGET=${CMAKE_OSX_DEPLOYMENT_TARGET})
endif()
chess_file_names()

# Naming the crate types leaves out the rlib, with which cargo would drop link-time optimisation.
set(rustc_flags -C strip=debuginfo)
if(CHESS_PROFILE STREQUAL release)
    # They keep the library under 6 MB: see docs/maintainers/contributing.md.
    file(STRINGS bindings/cmake/size-flags size_flags)
    # They are LLVM's own, and a later Rust may have dropped one. A larger library is better than none.
    get_filename_component(rust_folder "${CHESS_CARGO}" DIRECTORY)
    execute_process(COMMAND "${rust_folder}/rustc" ${size_flags} --print target-features
                    RESULT_VARIABLE refused OUTPUT_QUIET ERROR_QUIET)
    if(refused)
        message(WARNING "This rustc does not take bindings/cmake/size-flags, so the library will be about 400 KB larger")
    else()
        list(APPEND rustc_flags ${size_flags})
    endif()
endif()
set(stage "${CMAKE_COMMAND}" -E copy_if_different)
set(runtime_flags "")
if(MSVC)
    # A clean Windows has no Visual C++ runtime. The static library takes whichever its program links.
    set(runtime_flags -C target-feature=+crt-static)
endif()
if(WIN32)
    set(stage_shared ${stage} "${built}/chess.dll" "${built}/${chess_import_library}" "${staged}")
else()
    set(plain_name "libchess${CMAKE_SHARED_LIBRARY_SUFFIX}")
    set(stage_shared ${stage} "${built}/${plain_name}" "${staged}/${chess_shared_library}")
    if(NOT chess_shared_library STREQUAL plain_name)
        list(APPEND stage_shared COMMAND "${CMAKE_COMMAND}" -E create_symlink ${chess_shared_library} "${staged}/${plain_name}")
    endif()
    if(APPLE)
        list(APPEND rustc_flags -C link-arg=-Wl,-install_name,@rpath/${chess_shared_library})
    else()
        list(APPEND rustc_flags -C link-arg=-Wl,-soname,${chess_shared_library})
    endif()
endif()
if(WIN32 OR APPLE)
    set(stage_static ${stage} "${built}/${chess_static_library}" "${staged}")
else()
    set(stage_static "${CMAKE_COMMAND}" "-DINPUT=${built}/libchess.a" "-DOUTPUT=${staged}/libchess.a"
        "-DHEADER=${PROJECT_SOURCE_DIR}/include/chess.h" "-DLD=${CMAKE_LINKER}" "-DOBJCOPY=${CMAKE_OBJCOPY}"
        "-DAR=${CMAKE_AR}" -P "${PROJECT_SOURCE_DIR}/bindings/cmake/hideRustSymbols.cmake")
endif()

set(libraries ${chess_shared_library} ${chess_static_library} ${chess_import_library})
list(TRANSFORM libraries PREPEND "${staged}/")
file(MAKE_DIRECTORY "${staged}")
add_custom_target(chess_libraries ALL
    COMMAND ${cargo} rustc ${cargo_flags} --lib --crate-type cdylib,staticlib -- ${rustc_flags} ${runtime_flags}
    COMMAND ${stage_shared}
    COMMAND ${stage_static}
    BYPRODUCTS ${libraries}
    VERBATIM USES_TERMINAL)
chess_add_targets("${PROJECT_SOURCE_DIR}/include" "${staged}" "${staged}" GLOBAL)
add_dependencies(chess::chess chess_libraries)
add_dependencies(chess::chess_static chess_libraries)

if(CHESS_PROGRAM)
    list(TRANSFORM cargo_flags REPLACE "/cargo$" "/cargo-program")
    # The program has SQLite in it, which is C. Cargo finds Apple's and Microsoft's compilers better by itself.
    if(NOT APPLE AND NOT MSVC)
        list(PREPEND cargo "${CMAKE_COMMAND}" -E env "CC=${CMAKE_C_COMPILER}")
    endif()
    add_custom_target(chess_program ALL
        COMMAND ${cargo} rustc ${cargo_flags} --features cli --bin chess-engine -- -C strip=symbols ${runtime_flags}
        VERBATIM USES_TERMINAL)
    install(PROGRAMS "${PROJECT_BINARY_DIR}/cargo-program/${rust_target}/${profile_folder}/chess-engine${CMAKE_EXECUTABLE_SUFFIX}"
        TYPE BIN)
endif()

# Every path in the package is relative to its own files, so it can be moved.
set(package "${CMAKE_INSTALL_LIBDIR}/cmake/chess")
file(RELATIVE_PATH headers_from_libraries "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
list(JOIN chess_system_libraries " -l" private_libraries)
set(link_flags "")
if(APPLE)
    # The library is named by @rpath, which a program has only if it was linked with one.
    set(link_flags [[ -Wl,-rpath,${libdir}]])
elseif(CMAKE_SYSTEM_NAME STREQUAL "Android")
    set(link_flags " -Wl,-z,max-page-size=16384")
endif()
configure_file(bindings/cmake/chess.pc.in chess.pc @ONLY)
configure_package_config_file(bindings/cmake/chessConfig.cmake.in chessConfig.cmake INSTALL_DESTINATION "${package}"
    PATH_VARS CMAKE_INSTALL_INCLUDEDIR CMAKE_INSTALL_LIBDIR CMAKE_INSTALL_BINDIR)
write_basic_package_version_file(chessConfigVersion.cmake COMPATIBILITY AnyNewerVersion)

install(DIRECTORY "${staged}/" TYPE LIB USE_SOURCE_PERMISSIONS PATTERN "*.dll" EXCLUDE)
if(WIN32)
    install(PROGRAMS "${staged}/chess.dll" TYPE BIN)
endif()
install(DIRECTORY include/ TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)
install(FILES "${PROJECT_BINARY_DIR}/chess.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
install(FILES bindings/cmake/chessTargets.cmake "${PROJECT_BINARY_DIR}/chessConfig.cmake"
    "${PROJECT_BINARY_DIR}/chessConfigVersion.cmake" DESTINATION "${package}")
