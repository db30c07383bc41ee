// SDL's mouse and keyboard, as Dear ImGui 1.86 takes them. ImGui's own imgui_impl_sdl.cpp does this
// and more, but Debian's library is built without it.
#ifndef SDL_INPUT_H
#define SDL_INPUT_H

#include <SDL.h>

void start_input();

// Feeds ImGui one event. Returns true if a frame must see it before the next is fed: ImGui only
// samples keys and buttons, and would miss a press and a release within one frame.
bool feed_input(const SDL_Event &event);

#endif
