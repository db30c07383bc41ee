// Dear ImGui's own demo window, with its style editor beside it where there is room.
#include "scene.h"

#include <cfloat>
#include <imgui.h>
#include <imgui_impl_weft.h>

namespace {

const char *const demo_title = "Dear ImGui Demo";
const char *const editor_title = "Dear ImGui Style Editor";

struct State {
    ImGuiContext *context;
    bool has_back_end;
    int32_t width, height; // that the windows are laid out for
};

State &state_of(const demo_stage *stage) {
    return *static_cast<State *>(stage->state);
}

bool has_editor(const demo_stage *stage) {
    return stage->width >= 640;
}

void place(const char *title, ImVec2 position, ImVec2 size) {
    ImGui::SetWindowPos(title, position);
    ImGui::SetWindowSize(title, size);
}

void lay_out(const demo_stage *stage) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const float gap = has_editor(stage) ? 16 : 4;
    const float width = has_editor(stage) ? (screen.x - 3 * gap) / 2 : screen.x - 2 * gap;
    const ImVec2 size(width, screen.y - 2 * gap);
    place(demo_title, ImVec2(gap, gap), size);
    place(editor_title, ImVec2(2 * gap + width, gap), size);
}

// The demo starts as a list of closed headers, which leaves a tall window empty.
void unfold_widgets() {
    ImGui::Begin(demo_title);
    ImGui::GetStateStorage()->SetBool(ImGui::GetID("Widgets"), true);
    ImGui::GetStateStorage()->SetBool(ImGui::GetID("Basic"), true);
    ImGui::End();
}

void feed_input(const demo_stage *stage) {
    const demo_pointer &pointer = stage->pointer;
    ImGuiIO &io = ImGui::GetIO();
    io.DisplaySize = ImVec2(static_cast<float>(stage->width), static_cast<float>(stage->height));
    io.DeltaTime = 1.0F / DEMO_FRAMES_PER_SECOND;
    io.MousePos = pointer.present ? ImVec2(pointer.at.x, pointer.at.y) : ImVec2(-FLT_MAX, -FLT_MAX);
    io.MouseWheel = pointer.wheel;
    for (int i = 0; i < IM_ARRAYSIZE(pointer.buttons); i++) io.MouseDown[i] = pointer.buttons[i];
}

void update(const demo_stage *stage) {
    State &state = state_of(stage);
    ImGui::SetCurrentContext(state.context);
    feed_input(stage);
    ImGui_ImplWeft_NewFrame();
    ImGui::NewFrame();
    if (has_editor(stage)) {
        if (ImGui::Begin(editor_title)) ImGui::ShowStyleEditor();
        ImGui::End();
    }
    ImGui::ShowDemoWindow();
    if (state.width == 0 && stage->height >= 400) unfold_widgets();
    if (state.width != stage->width || state.height != stage->height) lay_out(stage);
    state.width = stage->width;
    state.height = stage->height;
    ImGui::Render();
}

demo_needs needs(const demo_stage * /*stage*/) {
    demo_needs result = {};
    result.state_bytes = sizeof(State);
    return result;
}

weft_status open_scene(const demo_stage *stage) {
    State &state = state_of(stage);
    state.context = ImGui::CreateContext();
    ImGui::SetCurrentContext(state.context);
    ImGui::GetIO().IniFilename = nullptr;
    state.has_back_end = ImGui_ImplWeft_Init(stage->renderer);
    if (!state.has_back_end) return WEFT_ERROR_OUT_OF_MEMORY;
    // Windows, tabs and scroll bars each take a frame to learn their size.
    for (int i = 0; i < 4; i++) update(stage);
    return WEFT_OK;
}

void draw(const demo_stage *stage, weft_canvas *canvas) {
    ImGui::SetCurrentContext(state_of(stage).context);
    weft_clear(canvas, weft_rgb(58, 72, 104));
    ImGui_ImplWeft_RenderDrawData(ImGui::GetDrawData(), canvas);
}

void close_scene(const demo_stage *stage) {
    const State &state = state_of(stage);
    ImGui::SetCurrentContext(state.context);
    if (state.has_back_end) ImGui_ImplWeft_Shutdown();
    ImGui::DestroyContext(state.context);
}

} // namespace

extern "C" const demo_scene demo_imgui = {
    "imgui",    "Dear ImGui's demo window, and its style editor from 640 pixels wide",
    needs,      open_scene,
    update,     draw,
    close_scene};
