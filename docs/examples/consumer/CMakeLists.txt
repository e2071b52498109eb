cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES CXX)

if(HASHWOOD_REPOSITORY)
    include(FetchContent)
    FetchContent_Declare(hashwood GIT_REPOSITORY ${HASHWOOD_REPOSITORY} GIT_TAG ${HASHWOOD_TAG})
    FetchContent_MakeAvailable(hashwood)
else()
    find_package(hashwood 0.1 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE hashwood::core)
