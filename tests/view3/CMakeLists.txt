add_library(weft_test_solids STATIC solids.c)
target_link_libraries(weft_test_solids PUBLIC weft_test_rig m)
weft_strict(weft_test_solids)

foreach(name IN ITEMS view3 mesh3 queue nodes)
  weft_test(${name} SOURCES test_${name}.c LIBS weft_test_solids)
endforeach()
weft_test(view3-frames SOURCES test_frames.c LIBS weft_test_solids weft_threads LABELS threads)

pkg_check_modules(OSMESA REQUIRED IMPORTED_TARGET osmesa)
weft_test(llvmpipe SOURCES test_llvmpipe.c LIBS weft_test_solids PkgConfig::OSMESA)
set_tests_properties(llvmpipe PROPERTIES ENVIRONMENT "LP_NUM_THREADS=0;LSAN_OPTIONS=detect_leaks=0")
