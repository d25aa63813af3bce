# Reads tables, filters and weight rules as people write them. It neither prints nor exits.
polyelicit_require(CSV libcsv-dev csv.h csv)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(polyelicit_input STATIC ${sources})
target_include_directories(polyelicit_input PUBLIC .. ${PROJECT_SOURCE_DIR}/include)
target_include_directories(polyelicit_input SYSTEM PUBLIC ${CSV_INCLUDE_DIR})
target_link_libraries(polyelicit_input PUBLIC ${CSV_LIBRARY} m)
