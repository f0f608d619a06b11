# Rewrites an ELF archive so that only chess_* is global. Otherwise its Rust runtime clashes with another Rust library's.

if(EXISTS "${OUTPUT}" AND NOT "${INPUT}" IS_NEWER_THAN "${OUTPUT}")
    return()
endif()
file(STRINGS "${HEADER}" declarations REGEX "^[A-Za-z].*chess_[a-z0-9_]+\\(")
string(REGEX MATCHALL "chess_[a-z0-9_]+" exports "${declarations}")
list(TRANSFORM exports PREPEND -u)
set(object "${INPUT}.o")
file(REMOVE "${OUTPUT}")
execute_process(COMMAND "${LD}" -r ${exports} "${INPUT}" -o "${object}" COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND "${OBJCOPY}" -w "--keep-global-symbol=chess_*" --strip-debug -R .llvmbc -R .llvmcmd -R .group
    "${object}" COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND "${AR}" rcs "${OUTPUT}" "${object}" COMMAND_ERROR_IS_FATAL ANY)
