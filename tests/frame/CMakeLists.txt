weft_test(frame-equivalence SOURCES equivalence_test.c script.c fake_display.c
  LIBS weft_test_support weft_threads LABELS threads)
weft_test(frame
  SOURCES main.c rig.c fake_display.c
    test_changes.c test_custom.c test_displays.c test_memory.c test_modes.c test_record.c)
