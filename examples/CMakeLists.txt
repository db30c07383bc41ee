find_package(PNG REQUIRED)

add_executable(example-first-frame first_frame.c)
target_link_libraries(example-first-frame PRIVATE weft PNG::PNG)

add_executable(example-own-display own_display.c)
target_link_libraries(example-own-display PRIVATE weft)

add_library(coin_hop STATIC game/game.c)
target_include_directories(coin_hop PUBLIC game)
target_link_libraries(coin_hop PUBLIC weft)
weft_bake(coin_hop art game/assets/level.tmx
  --for game/assets/hero.png --grid 16x16
  --for game/assets/coin.png --grid 16x16)

add_executable(example-game game/main.c)
target_link_libraries(example-game PRIVATE coin_hop weft_sdl)

foreach(target example-first-frame example-own-display coin_hop example-game)
  weft_strict(${target})
endforeach()

add_subdirectory(imgui)
