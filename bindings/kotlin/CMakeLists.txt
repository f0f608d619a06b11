# The native library of the jar. With Android's toolchain file, it is the one for an app.
cmake_minimum_required(VERSION 3.19)
include(../cmake/oldestSystems.cmake)
project(chess_jni LANGUAGES C)

add_library(chess_jni SHARED native/jni.c)
include(../bridge/bridge.cmake)
chess_link_bridge(chess_jni)
# Java looks for no "lib" on Windows, where MinGW would add it.
if(WIN32)
    set_target_properties(chess_jni PROPERTIES PREFIX "")
endif()

if(ANDROID)
    # Newer devices load only libraries that are aligned to their 16 KB pages.
    target_link_options(chess_jni PRIVATE LINKER:-z,max-page-size=16384)
endif()

# Android's toolchain has its own jni.h. Any other build takes that of the JDK whose javac is found.
if(NOT CMAKE_ANDROID_NDK)
    find_program(CHESS_JAVAC javac HINTS "$ENV{JAVA_HOME}/bin" NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    file(REAL_PATH "${CHESS_JAVAC}" javac)
    get_filename_component(headers "${javac}/../../include" ABSOLUTE)
    file(GLOB system_header "${headers}/*/jni_md.h")
    get_filename_component(system_headers "${system_header}" DIRECTORY)
    target_include_directories(chess_jni PRIVATE "${headers}" "${system_headers}")
endif()

install(TARGETS chess_jni LIBRARY DESTINATION . RUNTIME DESTINATION .)
