cmake_minimum_required(VERSION 3.18)
project(migung VERSION 1.0.0 LANGUAGES C)

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" migung_is_top_level)
option(MIGUNG_TOOLS "Build libmigung-io and the command, which need other libraries"
       ${migung_is_top_level})
option(MIGUNG_TESTS "Build the tests and the examples" OFF)
option(MIGUNG_BENCH "Build the benchmarks, which need libtcod" OFF)
option(MIGUNG_WERROR "Treat warnings as errors" OFF)
set(MIGUNG_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(migung_is_top_level AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes
                      -Wmissing-prototypes -Wvla $<$<BOOL:${MIGUNG_WERROR}>:-Werror>)
endif()
if(MIGUNG_SANITIZE)
  add_compile_options(-fsanitize=${MIGUNG_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${MIGUNG_SANITIZE})
endif()

add_subdirectory(src)
if(MIGUNG_TOOLS)
  find_package(PkgConfig REQUIRED)
  add_subdirectory(io)
  add_subdirectory(cli)
endif()
if(MIGUNG_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
