# PIXMAN_ROOT is an unpacked libpixman-1-dev of the target's architecture.
file(GLOB pixman ${PIXMAN_ROOT}/usr/lib/*/libpixman-1.a)
file(GLOB scenes CONFIGURE_DEPENDS ../scenes/*.c)
add_subdirectory(${PROJECT_SOURCE_DIR}/ports/threads threads)
add_executable(neon-bench main.c ../renderers/weft.c ../renderers/pixman.c ${scenes})
target_include_directories(neon-bench PRIVATE ..)
target_include_directories(neon-bench SYSTEM PRIVATE ${PIXMAN_ROOT}/usr/include/pixman-1)
target_link_libraries(neon-bench PRIVATE weft weft_threads ${pixman} m)
# The rows that need the host's libraries, such as Dear ImGui, are never run here.
target_link_options(neon-bench PRIVATE LINKER:--unresolved-symbols=ignore-in-object-files)
weft_strict(neon-bench)
