# What launching is measured against: Qt Widgets and nothing else.
add_executable(scarbook_bench_bare EXCLUDE_FROM_ALL bare/main.cpp)
scarbook_sources(scarbook_bench_bare)
target_link_libraries(scarbook_bench_bare PRIVATE Qt6::Widgets)

# The window with the libraries that the program loads, and none of the benchmark's.
add_executable(scarbook_bench_launch EXCLUDE_FROM_ALL launch/main.cpp)
scarbook_sources(scarbook_bench_launch)
target_link_libraries(scarbook_bench_launch PRIVATE scarbook_app)

add_executable(scarbook_bench EXCLUDE_FROM_ALL main.cpp)
scarbook_sources(scarbook_bench .)
target_link_libraries(scarbook_bench PRIVATE scarbook_app Qt6::Network Qt6::Sql Qt6::Test)
target_precompile_headers(scarbook_bench REUSE_FROM scarbook_widgets)
target_compile_definitions(scarbook_bench PRIVATE SCARBOOK_BARE="$<TARGET_FILE:scarbook_bench_bare>"
                                                  SCARBOOK_LAUNCH="$<TARGET_FILE:scarbook_bench_launch>"
                                                  SCARBOOK_PROGRAM="$<TARGET_FILE:scarbook>")
add_dependencies(scarbook_bench scarbook scarbook_bench_bare scarbook_bench_launch)
