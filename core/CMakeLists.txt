find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(simdjson REQUIRED)
find_package(Threads REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)
find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)

hashwood_sources(sources .)
add_library(hashwood_core STATIC ${sources})
add_library(hashwood::core ALIAS hashwood_core)
target_include_directories(hashwood_core PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(hashwood_core SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR} ${ZSTD_INCLUDE_DIR})
target_link_libraries(hashwood_core PUBLIC Threads::Threads
    PRIVATE fmt::fmt nlohmann_json::nlohmann_json simdjson::simdjson ${ZSTD_LIBRARY})

# The command line has no Qt resources, so the English sample becomes a string.
set(english_file ${PROJECT_SOURCE_DIR}/resources/words/english.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${english_file})
file(READ ${english_file} english)
file(CONFIGURE OUTPUT english_words.inc CONTENT "R\"(@english@)\"\n" @ONLY)
target_include_directories(hashwood_core PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
