/* Ends what avx2_begin.h or avx512_begin.h began. With GCC, the end of the file does. */
#ifdef __clang__
#pragma clang attribute pop
#endif
