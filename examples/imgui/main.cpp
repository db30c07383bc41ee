// Dear ImGui in a window, with mouse and keyboard and no GPU. The whole interface is submitted
// every frame; tick "Outline redrawn areas" to see how little of it is drawn.
#include "sdl_input.h"

#include <cstdio>
#include <imgui_impl_weft.h>
#include <weft/sdl.h>

namespace {

constexpr Uint64 frame_ms = 16;

struct Settings {
    char title[64] = "Weft and Dear ImGui";
    ImVec4 background = {0.07F, 0.08F, 0.11F, 1};
    bool outlines = false, demo = true, quit = false;
};

void build_interface(Settings &settings, weft_sdl *window) {
    ImGui::SetNextWindowPos({20, 20}, ImGuiCond_Once);
    ImGui::SetNextWindowSize({340, 180}, ImGuiCond_Once);
    ImGui::Begin("Settings");
    if (ImGui::InputText("Title", settings.title, sizeof settings.title))
        SDL_SetWindowTitle(weft_sdl_window(window), settings.title);
    ImGui::ColorEdit3("Background", &settings.background.x);
    if (ImGui::Checkbox("Outline redrawn areas", &settings.outlines))
        weft_sdl_set_outlines(window, settings.outlines);
    ImGui::Checkbox("Dear ImGui's demo", &settings.demo);
    if (ImGui::Button("Quit")) settings.quit = true;
    ImGui::End();
    if (settings.demo) ImGui::ShowDemoWindow(&settings.demo);
    if (ImGui::GetFrameCount() == 1) { // it places itself for a larger screen
        ImGui::SetWindowPos("Dear ImGui Demo", {380, 20});
        ImGui::SetWindowSize("Dear ImGui Demo", {600, 600});
    }
}

void take_events(Settings &settings, weft_sdl *window) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        weft_sdl_handle_event(window, &event);
        if (event.type == SDL_QUIT) settings.quit = true;
        if (feed_input(event)) return;
    }
}

weft_status draw(const Settings &settings, weft_renderer *renderer) {
    const ImU32 color = ImGui::ColorConvertFloat4ToU32(settings.background);
    weft_canvas *canvas = weft_frame_begin(renderer);
    weft_clear(canvas, weft_rgb(static_cast<uint8_t>(color), static_cast<uint8_t>(color >> 8),
                                static_cast<uint8_t>(color >> 16)));
    const weft_status drawn = ImGui_ImplWeft_RenderDrawData(ImGui::GetDrawData(), canvas);
    const weft_status ended = weft_frame_end(renderer); // draws and sends only what changed
    return drawn != WEFT_OK ? drawn : ended;
}

weft_status run(weft_sdl *window, weft_renderer *renderer) {
    Settings settings;
    weft_status status = WEFT_OK;
    for (Uint64 last = SDL_GetTicks64(); status == WEFT_OK && !settings.quit;) {
        while (SDL_GetTicks64() < last + frame_ms) SDL_Delay(4);
        const Uint64 now = SDL_GetTicks64();
        take_events(settings, window);
        const bool resized = weft_sdl_refresh(window);
        const weft_display display = weft_sdl_display(window);
        if (resized) status = weft_set_display(renderer, &display);

        ImGuiIO &io = ImGui::GetIO();
        io.DisplaySize = {static_cast<float>(display.width), static_cast<float>(display.height)};
        io.DeltaTime = static_cast<float>(now - last) / 1000;
        last = now;
        ImGui_ImplWeft_NewFrame();
        ImGui::NewFrame();
        build_interface(settings, window);
        ImGui::Render();
        if (status == WEFT_OK) status = draw(settings, renderer);
    }
    return status;
}

} // namespace

int main() {
    weft_sdl_config window_config = {};
    window_config.title = "Weft and Dear ImGui";
    window_config.width = 1000;
    window_config.height = 640;
    window_config.format = WEFT_FORMAT_BGRA8888;
    weft_sdl *window = weft_sdl_open(&window_config);
    if (window == nullptr) {
        std::fprintf(stderr, "cannot open a window: %s\n", SDL_GetError());
        return 1;
    }

    const weft_display display = weft_sdl_display(window);
    weft_config config = {};
    config.allocator = weft_system_allocator();
    config.display = &display;
    weft_renderer *renderer = nullptr;
    weft_status status = weft_renderer_create(&config, &renderer);
    if (status == WEFT_OK) {
        ImGui::CreateContext();
        ImGui::GetIO().IniFilename = nullptr;
        ImGui_ImplWeft_Init(renderer);
        start_input();
        status = run(window, renderer);
        ImGui_ImplWeft_Shutdown();
        ImGui::DestroyContext();
    }
    if (status != WEFT_OK) std::fprintf(stderr, "%s\n", weft_status_message(status));
    weft_renderer_free(renderer);
    weft_sdl_close(window);
    SDL_Quit();
    return status == WEFT_OK ? 0 : 1;
}
