#include "ui_frame.h"

#include <imgui_impl_weft.h>

#include <random>
#include <vector>

struct ui_frame {
    ImGuiContext *context = ImGui::CreateContext();
    std::vector<ImDrawVert> vertices;
    std::vector<uint32_t> indices;
    std::vector<ui_command> commands;
};

namespace {

// Windows find their scroll bars and tabs over their first frames.
constexpr int settling_frames = 4;

void place_window(const char *name, ImVec2 at, ImVec2 size, std::mt19937 &random) {
    const auto shifted = [&](float value) { return value + static_cast<float>(random() % 16); };
    ImGui::SetWindowPos(name, {shifted(at.x), shifted(at.y)});
    ImGui::SetWindowSize(name, {shifted(size.x), shifted(size.y)});
}

void open_demo_section(const char *label) {
    ImGui::Begin("Dear ImGui Demo");
    ImGui::GetStateStorage()->SetBool(ImGui::GetID(label), true);
    ImGui::End();
}

void lay_out(uint32_t seed) {
    ImGui::NewFrame();
    ImGui::ShowDemoWindow();
    open_demo_section("Window options");
    open_demo_section("Widgets");
    ImGui::Begin("Style editor");
    ImGui::ShowStyleEditor();
    ImGui::End();
    std::mt19937 random(seed);
    place_window("Dear ImGui Demo", {650, 8}, {595, 680}, random);
    place_window("Style editor", {10, 8}, {605, 680}, random);
    ImGui::Render();
}

void append_list(ui_frame &frame, const ImDrawList &list) {
    const auto base = static_cast<uint32_t>(frame.vertices.size());
    frame.vertices.insert(frame.vertices.end(), list.VtxBuffer.begin(), list.VtxBuffer.end());
    for (const ImDrawCmd &command : list.CmdBuffer) {
        const ImVec4 clip = command.ClipRect;
        frame.commands.push_back({{static_cast<int32_t>(clip.x), static_cast<int32_t>(clip.y),
                                   static_cast<int32_t>(clip.z), static_cast<int32_t>(clip.w)},
                                  static_cast<uint32_t>(frame.indices.size()),
                                  command.ElemCount});
        const ImDrawIdx *indices = list.IdxBuffer.Data + command.IdxOffset;
        for (unsigned i = 0; i < command.ElemCount; i++) {
            frame.indices.push_back(base + command.VtxOffset + indices[i]);
        }
    }
}

} // namespace

ui_frame *ui_frame_create(uint32_t seed, int32_t width, int32_t height, weft_renderer *renderer) {
    auto *frame = new ui_frame;
    ImGui::SetCurrentContext(frame->context);
    ImGuiIO &io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.DisplaySize = {static_cast<float>(width), static_cast<float>(height)};
    io.Fonts->Build();
    if (ImGui_ImplWeft_Init(renderer)) ImGui_ImplWeft_NewFrame();
    for (int i = 0; i < settling_frames; i++) lay_out(seed);
    const ImDrawData &data = *ImGui::GetDrawData();
    for (int i = 0; i < data.CmdListsCount; i++) append_list(*frame, *data.CmdLists[i]);
    return frame;
}

void ui_frame_free(void *frame) {
    auto *owned = static_cast<ui_frame *>(frame);
    ImGui::SetCurrentContext(owned->context);
    ImGui_ImplWeft_Shutdown();
    ImGui::DestroyContext(owned->context);
    delete owned;
}

weft_status ui_frame_draw(ui_frame *frame, weft_canvas *canvas) {
    ImGui::SetCurrentContext(frame->context);
    return ImGui_ImplWeft_RenderDrawData(ImGui::GetDrawData(), canvas);
}

ui_geometry ui_frame_geometry(ui_frame *frame) {
    ImGui::SetCurrentContext(frame->context);
    ImFontAtlas &atlas = *ImGui::GetIO().Fonts;
    unsigned char *texels = nullptr;
    int width = 0;
    int height = 0;
    atlas.GetTexDataAsRGBA32(&texels, &width, &height);
    return {reinterpret_cast<const weft_vertex *>(frame->vertices.data()),
            frame->indices.data(),
            frame->commands.data(),
            frame->vertices.size(),
            frame->indices.size(),
            frame->commands.size(),
            {texels, static_cast<size_t>(width) * 4, width, height, WEFT_FORMAT_RGBA8888_STRAIGHT},
            {atlas.TexUvWhitePixel.x, atlas.TexUvWhitePixel.y}};
}
