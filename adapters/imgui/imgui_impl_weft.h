// A Dear ImGui renderer back end that draws with Weft. docs/imgui.md is its manual.
#ifndef IMGUI_IMPL_WEFT_H
#define IMGUI_IMPL_WEFT_H

#include <imgui.h>
#include <weft/weft.h>

// False without a renderer or a current context, or if the context has a renderer back end already.
IMGUI_IMPL_API bool ImGui_ImplWeft_Init(weft_renderer *renderer);
// Call it between Weft frames, and before the renderer is freed.
IMGUI_IMPL_API void ImGui_ImplWeft_Shutdown();
IMGUI_IMPL_API void ImGui_ImplWeft_NewFrame();

// Draws all that it can inside the canvas's current clip, and returns the first failure.
// A frame reads the vertices of ImGui::GetDrawData() in place, so end it before the next
// ImGui::NewFrame(). Any other draw data is copied.
IMGUI_IMPL_API weft_status ImGui_ImplWeft_RenderDrawData(ImDrawData *draw_data,
                                                         weft_canvas *canvas);

// After changing fonts, call either between Weft frames.
IMGUI_IMPL_API bool ImGui_ImplWeft_CreateFontsTexture();
IMGUI_IMPL_API void ImGui_ImplWeft_DestroyFontsTexture();

// In a draw callback: the canvas, clipped to the command's rectangle. Null at any other time.
IMGUI_IMPL_API weft_canvas *ImGui_ImplWeft_GetCanvas();

// For ImGui::Image. A handle is wider than a 32-bit pointer, so the ID is its address, and
// `*texture` must last until ImGui_ImplWeft_RenderDrawData returns.
inline ImTextureID ImGui_ImplWeft_TextureID(const weft_texture *texture) {
    return const_cast<weft_texture *>(texture);
}

#endif
