#include "sdl_input.h"

#include <cfloat>
#include <imgui.h>

namespace {

const struct {
    ImGuiKey key;
    SDL_Keycode code;
} keys[] = {
    {ImGuiKey_Tab, SDLK_TAB},
    {ImGuiKey_LeftArrow, SDLK_LEFT},
    {ImGuiKey_RightArrow, SDLK_RIGHT},
    {ImGuiKey_UpArrow, SDLK_UP},
    {ImGuiKey_DownArrow, SDLK_DOWN},
    {ImGuiKey_PageUp, SDLK_PAGEUP},
    {ImGuiKey_PageDown, SDLK_PAGEDOWN},
    {ImGuiKey_Home, SDLK_HOME},
    {ImGuiKey_End, SDLK_END},
    {ImGuiKey_Insert, SDLK_INSERT},
    {ImGuiKey_Delete, SDLK_DELETE},
    {ImGuiKey_Backspace, SDLK_BACKSPACE},
    {ImGuiKey_Space, SDLK_SPACE},
    {ImGuiKey_Enter, SDLK_RETURN},
    {ImGuiKey_Escape, SDLK_ESCAPE},
    {ImGuiKey_KeyPadEnter, SDLK_KP_ENTER},
    {ImGuiKey_A, SDLK_a},
    {ImGuiKey_C, SDLK_c},
    {ImGuiKey_V, SDLK_v},
    {ImGuiKey_X, SDLK_x},
    {ImGuiKey_Y, SDLK_y},
    {ImGuiKey_Z, SDLK_z},
};

void feed_key(ImGuiIO &io, const SDL_KeyboardEvent &event) {
    for (const auto &entry : keys)
        if (entry.code == event.keysym.sym) io.KeysDown[entry.key] = event.state == SDL_PRESSED;
    io.KeyCtrl = (event.keysym.mod & KMOD_CTRL) != 0;
    io.KeyShift = (event.keysym.mod & KMOD_SHIFT) != 0;
    io.KeyAlt = (event.keysym.mod & KMOD_ALT) != 0;
}

void feed_button(ImGuiIO &io, const SDL_MouseButtonEvent &event) {
    const bool down = event.state == SDL_PRESSED;
    io.MousePos = {static_cast<float>(event.x), static_cast<float>(event.y)};
    if (event.button == SDL_BUTTON_LEFT) io.MouseDown[ImGuiMouseButton_Left] = down;
    if (event.button == SDL_BUTTON_RIGHT) io.MouseDown[ImGuiMouseButton_Right] = down;
    if (event.button == SDL_BUTTON_MIDDLE) io.MouseDown[ImGuiMouseButton_Middle] = down;
}

} // namespace

void start_input() {
    ImGuiIO &io = ImGui::GetIO();
    io.ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
    for (const auto &entry : keys) io.KeyMap[entry.key] = entry.key;
}

bool feed_input(const SDL_Event &event) {
    ImGuiIO &io = ImGui::GetIO();
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: feed_key(io, event.key); return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: feed_button(io, event.button); return true;
    case SDL_TEXTINPUT: io.AddInputCharactersUTF8(event.text.text); return false;
    case SDL_MOUSEMOTION:
        io.MousePos = {static_cast<float>(event.motion.x), static_cast<float>(event.motion.y)};
        return false;
    case SDL_MOUSEWHEEL:
        io.MouseWheel += static_cast<float>(event.wheel.y);
        io.MouseWheelH -= static_cast<float>(event.wheel.x);
        return false;
    case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_LEAVE) io.MousePos = {-FLT_MAX, -FLT_MAX};
        return false;
    default: return false;
    }
}
