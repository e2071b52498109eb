find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

hashwood_sources(option_sources options)
add_library(hashwood_options STATIC ${option_sources})
target_compile_definitions(hashwood_options PRIVATE HASHWOOD_VERSION="${PROJECT_VERSION}")
target_link_libraries(hashwood_options PUBLIC hashwood::core CLI11::CLI11 fmt::fmt)

hashwood_sources(cli_sources cli)
add_executable(hashwood-cli ${cli_sources})
target_link_libraries(hashwood-cli PRIVATE hashwood_options nlohmann_json::nlohmann_json)

add_custom_target(programs)
add_dependencies(programs hashwood-cli)

if(HASHWOOD_WINDOW)
    add_executable(hashwood window/main.cpp)
    target_link_libraries(hashwood PRIVATE hashwood_options hashwood_ui)
    add_dependencies(programs hashwood)
endif()
