cmake_minimum_required(VERSION 3.22)
project(Hashwood VERSION 0.2.0 LANGUAGES CXX
        DESCRIPTION "Game-tree search and hash tables, made visible")

include(CMakeDependentOption)
include(GNUInstallDirs)
# A project that fetches this one gets only the library, unless it asks for more.
option(HASHWOOD_PROGRAMS "Build the programs, and not only the library" ${PROJECT_IS_TOP_LEVEL})
cmake_dependent_option(HASHWOOD_WINDOW "Build the window, which needs Qt" ON HASHWOOD_PROGRAMS OFF)
set(can_test OFF)
if(HASHWOOD_WINDOW AND PROJECT_IS_TOP_LEVEL)
    find_package(rapidcheck QUIET)
    find_package(Qt6 QUIET COMPONENTS Test)
    if(rapidcheck_FOUND AND Qt6_FOUND)
        set(can_test ON)
    endif()
endif()
option(HASHWOOD_TESTS "Build the tests, which need Qt Test and RapidCheck" ${can_test})
option(HASHWOOD_STRICT "Treat compiler warnings as errors" $ENV{HASHWOOD_STRICT})

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
if(PROJECT_IS_TOP_LEVEL)
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
endif()

include(core/platform/compiler.cmake)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # The base directory lets checkouts share results; the sloppiness allows precompiled headers.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE_PROGRAM})
endif()

# Lists the sources and headers below a folder. A new file needs no line in a CMakeLists.txt.
function(hashwood_sources variable folder)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    set(${variable} ${found} PARENT_SCOPE)
endfunction()

# Compiles the files of each folder as one, since most of the time goes into Qt's headers. Names in
# their unnamed namespaces therefore have to differ.
function(hashwood_compile_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    # g++ takes the joined files for headers, where unnamed namespaces would be a mistake.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    foreach(source IN LISTS ARGN)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# Precompiles heavy headers, in a form that ccache can cache.
function(hashwood_precompile target)
    target_precompile_headers(${target} PRIVATE ${ARGN})
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>)
endfunction()

add_subdirectory(core)
if(HASHWOOD_WINDOW)
    find_package(Qt6 6.4 QUIET COMPONENTS Svg Widgets)
    if(NOT Qt6_FOUND)
        message(FATAL_ERROR "The window needs Qt 6.4 or later, with Widgets and Svg. For the "
                            "library and the command line alone, pass -DHASHWOOD_WINDOW=OFF.")
    endif()
    find_package(Qt6DBus QUIET HINTS ${Qt6_DIR}/..)
    cmake_dependent_option(HASHWOOD_DBUS "Follow a Linux desktop's dark theme, over D-Bus" ON
                           "Qt6DBus_FOUND;NOT WIN32;NOT APPLE" OFF)
    add_subdirectory(ui)
endif()
if(HASHWOOD_PROGRAMS)
    add_subdirectory(app)
endif()
if(PROJECT_IS_TOP_LEVEL)
    include(resources/packaging/install.cmake)
else()
    # The program that has fetched it needs it wherever that is installed.
    install(TARGETS hashwood_core LIBRARY NAMELINK_SKIP)
endif()
if(HASHWOOD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
