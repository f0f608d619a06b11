cmake_minimum_required(VERSION 3.26)
project(libchess_python LANGUAGES C)

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.SABIModule)
python_add_library(_native MODULE USE_SABI 3.11 WITH_SOABI native/call.c native/handle.c native/module.c)
include(../bridge/bridge.cmake)
chess_link_bridge(_native)

install(TARGETS _native DESTINATION libchess COMPONENT python)
# A release writes the notices of the crates in the library beside this file.
file(GLOB notices THIRD-PARTY*)
install(FILES ../../LICENSE ${notices} DESTINATION "${SKBUILD_METADATA_DIR}/licenses" COMPONENT python)
