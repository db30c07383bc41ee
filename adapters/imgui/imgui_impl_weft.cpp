// Each of ImGui's commands becomes one clipped mesh. Finding its rectangles and flat triangles is
// the core's work, where every caller gains from it.
#include "imgui_impl_weft.h"

#include <algorithm>
#include <cstddef>

static_assert(sizeof(ImDrawVert) == sizeof(weft_vertex) &&
                  offsetof(ImDrawVert, pos) == offsetof(weft_vertex, x) &&
                  offsetof(ImDrawVert, uv) == offsetof(weft_vertex, u) &&
                  offsetof(ImDrawVert, col) == offsetof(weft_vertex, color),
              "Weft reads vertices in place, and needs ImGui's default ImDrawVert");
static_assert(IM_COL32(1, 2, 3, 4) ==
                  (__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? 0x04030201U : 0x01020304U),
              "Weft needs vertex colours as the bytes r, g, b, a: see IM_COL32_R_SHIFT");
static_assert(sizeof(ImDrawIdx) == 2 || sizeof(ImDrawIdx) == 4, "ImDrawIdx has 16 or 32 bits");

namespace {

struct Backend {
    weft_renderer *renderer = nullptr;
    weft_texture font = {};
    weft_status font_status = WEFT_OK;
    weft_canvas *callback_canvas = nullptr;
};

Backend *current_backend() {
    if (!ImGui::GetCurrentContext()) return nullptr;
    return static_cast<Backend *>(ImGui::GetIO().BackendRendererUserData);
}

weft_texture_desc describe_atlas(ImFontAtlas &atlas) {
    if (!atlas.IsBuilt()) atlas.Build();
    // A program that paints its own icons asks for the RGBA pixels, and seldom sets the flag.
    const bool colored = atlas.TexPixelsUseColors || atlas.TexPixelsRGBA32;
    unsigned char *pixels = nullptr;
    int width = 0;
    int height = 0;
    if (colored) atlas.GetTexDataAsRGBA32(&pixels, &width, &height);
    if (!colored) atlas.GetTexDataAsAlpha8(&pixels, &width, &height);

    weft_texture_desc desc = {};
    desc.format = colored ? WEFT_FORMAT_RGBA8888_STRAIGHT : WEFT_FORMAT_A8;
    desc.width = static_cast<uint32_t>(width);
    desc.height = static_cast<uint32_t>(height);
    desc.data = pixels;
    desc.size = size_t{desc.width} * desc.height * (colored ? 4 : 1);
    return desc;
}

// Truncates, as a GPU back end's scissor does. NaN gives 0.
int32_t clip_edge(float position, float origin, float scale, float display_side) {
    const float limit = std::min(float{WEFT_MAX_SURFACE_SIDE}, display_side * scale);
    return static_cast<int32_t>(std::max(0.0F, std::min((position - origin) * scale, limit)));
}

weft_box clip_of(const ImDrawData &data, const ImDrawCmd &command) {
    const ImVec2 origin = data.DisplayPos;
    const ImVec2 scale = data.FramebufferScale;
    return {clip_edge(command.ClipRect.x, origin.x, scale.x, data.DisplaySize.x),
            clip_edge(command.ClipRect.y, origin.y, scale.y, data.DisplaySize.y),
            clip_edge(command.ClipRect.z, origin.x, scale.x, data.DisplaySize.x),
            clip_edge(command.ClipRect.w, origin.y, scale.y, data.DisplaySize.y)};
}

// A mesh is checked whole, so passing the list's whole buffer would cost commands times vertices.
void set_geometry(weft_mesh &mesh, const ImDrawList &list, const ImDrawCmd &command) {
    const ImDrawIdx *indices = list.IdxBuffer.Data + command.IdxOffset;
    ImDrawIdx lowest = indices[0];
    ImDrawIdx highest = indices[0];
    for (unsigned i = 1; i < command.ElemCount; i++) {
        lowest = std::min(lowest, indices[i]);
        highest = std::max(highest, indices[i]);
    }
    const auto available = static_cast<size_t>(list.VtxBuffer.Size);
    const size_t begin = std::min(size_t{command.VtxOffset} + lowest, available);
    const size_t end = std::min(size_t{command.VtxOffset} + highest + 1, available);

    mesh.vertices = reinterpret_cast<const weft_vertex *>(list.VtxBuffer.Data + begin);
    mesh.vertex_count = end - begin;
    mesh.first_vertex = lowest;
    mesh.indices = indices;
    mesh.index_count = command.ElemCount;
    mesh.index_type = sizeof(ImDrawIdx) == 2 ? WEFT_INDEX_16 : WEFT_INDEX_32;
}

weft_status draw_triangles(weft_canvas *canvas, const ImDrawData &data, const ImDrawList &list,
                           const ImDrawCmd &command) {
    if (command.ElemCount == 0) return WEFT_OK;
    const ImVec2 scale = data.FramebufferScale;
    weft_mesh mesh = {};
    set_geometry(mesh, list, command);
    mesh.scale = weft_scale_xy(scale.x, scale.y);
    mesh.offset = {-data.DisplayPos.x * scale.x, -data.DisplayPos.y * scale.y};
    if (command.GetTexID()) mesh.texture = *static_cast<const weft_texture *>(command.GetTexID());
    mesh.filter = WEFT_FILTER_BILINEAR;
    mesh.straight_alpha = true;
    mesh.lasting = &data == ImGui::GetDrawData();
    return weft_draw_mesh(canvas, &mesh);
}

void run_callback(Backend &backend, weft_canvas *canvas, const ImDrawList &list,
                  const ImDrawCmd &command) {
    // Every mesh carries all of its state, so there is nothing to reset.
    // NOLINTNEXTLINE(performance-no-int-to-ptr): ImGui's own marker value
    if (command.UserCallback == ImDrawCallback_ResetRenderState) return;
    backend.callback_canvas = canvas;
    command.UserCallback(&list, &command);
    backend.callback_canvas = nullptr;
}

weft_status first_failure(weft_status earlier, weft_status later) {
    return earlier != WEFT_OK ? earlier : later;
}

weft_status run_command(Backend &backend, weft_canvas *canvas, const ImDrawData &data,
                        const ImDrawList &list, const ImDrawCmd &command) {
    weft_status status = weft_push_clip(canvas, clip_of(data, command));
    if (status != WEFT_OK) return status;
    if (command.UserCallback) {
        run_callback(backend, canvas, list, command);
    } else {
        status = draw_triangles(canvas, data, list, command);
    }
    return first_failure(status, weft_pop_clip(canvas));
}

} // namespace

bool ImGui_ImplWeft_Init(weft_renderer *renderer) {
    if (!renderer || !ImGui::GetCurrentContext() || current_backend()) return false;
    ImGuiIO &io = ImGui::GetIO();
    Backend *backend = IM_NEW(Backend)();
    backend->renderer = renderer;
    io.BackendRendererUserData = backend;
    io.BackendRendererName = "imgui_impl_weft";
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    return true;
}

void ImGui_ImplWeft_Shutdown() {
    Backend *backend = current_backend();
    if (!backend) return;
    ImGui_ImplWeft_DestroyFontsTexture();
    ImGuiIO &io = ImGui::GetIO();
    io.BackendRendererUserData = nullptr;
    io.BackendRendererName = nullptr;
    io.BackendFlags &= ~ImGuiBackendFlags_RendererHasVtxOffset;
    IM_DELETE(backend);
}

void ImGui_ImplWeft_NewFrame() {
    const Backend *backend = current_backend();
    if (backend && backend->font.id == 0) ImGui_ImplWeft_CreateFontsTexture();
}

weft_status ImGui_ImplWeft_RenderDrawData(ImDrawData *draw_data, weft_canvas *canvas) {
    Backend *backend = current_backend();
    if (!backend || !draw_data || !canvas) return WEFT_ERROR_NULL;
    // Without its atlas, every glyph would come out as a solid box.
    if (backend->font.id == 0 && backend->font_status != WEFT_OK) return backend->font_status;
    weft_status status = WEFT_OK;
    for (int i = 0; i < draw_data->CmdListsCount; i++) {
        const ImDrawList &list = *draw_data->CmdLists[i];
        for (const ImDrawCmd &command : list.CmdBuffer) {
            const weft_status result = run_command(*backend, canvas, *draw_data, list, command);
            status = first_failure(status, result);
        }
    }
    return status;
}

bool ImGui_ImplWeft_CreateFontsTexture() {
    Backend *backend = current_backend();
    if (!backend) return false;
    ImGui_ImplWeft_DestroyFontsTexture();
    if (backend->font.id != 0) return false;
    ImFontAtlas &atlas = *ImGui::GetIO().Fonts;
    const weft_texture_desc desc = describe_atlas(atlas);
    backend->font_status = weft_texture_create(backend->renderer, &desc, &backend->font);
    if (backend->font_status != WEFT_OK) return false;
    atlas.SetTexID(ImGui_ImplWeft_TextureID(&backend->font));
    return true;
}

void ImGui_ImplWeft_DestroyFontsTexture() {
    Backend *backend = current_backend();
    if (!backend || backend->font.id == 0) return;
    if (weft_texture_free(backend->renderer, backend->font) == WEFT_ERROR_TEXTURE_IN_USE) return;
    backend->font = {};
    ImGui::GetIO().Fonts->SetTexID(nullptr);
}

weft_canvas *ImGui_ImplWeft_GetCanvas() {
    const Backend *backend = current_backend();
    return backend ? backend->callback_canvas : nullptr;
}
