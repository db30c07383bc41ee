// The Dear ImGui back end, from ImGui's draw lists to pixels.
#include <imgui_impl_weft.h>

#include <array>
#include <csetjmp>
#include <cstdarg>
#include <limits>

extern "C" {
#include <cmocka.h>
}

namespace {

constexpr int width = 320;
constexpr int height = 240;
constexpr ImU32 black = IM_COL32_BLACK;
constexpr ImU32 white = IM_COL32_WHITE;
constexpr ImU32 red = IM_COL32(255, 0, 0, 255);
constexpr ImU32 green = IM_COL32(0, 255, 0, 255);
constexpr ImU32 blue = IM_COL32(0, 0, 255, 255);

using Picture = std::array<weft_color, size_t{width} * height>;

Picture picture;
weft_pixels screen = {picture.data(), sizeof(weft_color) * width, width, height,
                      WEFT_FORMAT_RGBA8888};
weft_renderer *renderer;

int start(void ** /*state*/) {
    const weft_display display = weft_memory_display(&screen);
    weft_config config = {};
    config.allocator = weft_system_allocator();
    config.display = &display;
    config.limits.texture_bytes = size_t{1} << 20;
    assert_int_equal(weft_renderer_create(&config, &renderer), WEFT_OK);
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().DisplaySize = {width, height};
    return ImGui_ImplWeft_Init(renderer) ? 0 : 1;
}

int stop(void ** /*state*/) {
    ImGui_ImplWeft_Shutdown();
    ImGui::DestroyContext();
    weft_renderer_free(renderer);
    return 0;
}

ImDrawList &new_frame() {
    ImGui_ImplWeft_NewFrame();
    ImGui::NewFrame();
    return *ImGui::GetForegroundDrawList();
}

ImDrawData *finish_frame() {
    ImGui::Render();
    return ImGui::GetDrawData();
}

weft_canvas *begin_black_frame() {
    weft_canvas *canvas = weft_frame_begin(renderer);
    weft_clear(canvas, weft_rgb(0, 0, 0));
    return canvas;
}

void render(ImDrawData *data, weft_status expected = WEFT_OK) {
    assert_int_equal(ImGui_ImplWeft_RenderDrawData(data, begin_black_frame()), expected);
    assert_int_equal(weft_frame_end(renderer), expected);
}

ImU32 pixel(int x, int y) {
    const weft_color color = weft_pixel_at(&screen, x, y);
    return IM_COL32(color.r, color.g, color.b, color.a);
}

void assert_color_is_exactly_in(ImU32 color, weft_box box) {
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            const bool inside = x >= box.x0 && x < box.x1 && y >= box.y0 && y < box.y1;
            if ((pixel(x, y) == color) != inside) fail_msg("(%d, %d) is %08x", x, y, pixel(x, y));
        }
    }
}

size_t texture_bytes() {
    return weft_renderer_memory(renderer).texture_bytes;
}

size_t atlas_texels() {
    const ImFontAtlas &atlas = *ImGui::GetIO().Fonts;
    return static_cast<size_t>(atlas.TexWidth) * static_cast<size_t>(atlas.TexHeight);
}

void vertex_colors_have_straight_alpha(void ** /*state*/) {
    ImDrawList &list = new_frame();
    list.AddRectFilled({0, 0}, {width, height}, blue);
    list.AddRectFilled({10, 20}, {30, 50}, IM_COL32(255, 0, 0, 128));
    render(finish_frame());
    assert_color_is_exactly_in(IM_COL32(128, 0, 127, 255), {10, 20, 30, 50});
}

void a_glyph_is_its_texels_in_the_atlas(void ** /*state*/) {
    new_frame().AddText({10, 10}, green, "W");
    render(finish_frame());
    const ImFontAtlas &atlas = *ImGui::GetIO().Fonts;
    const ImFontGlyph &glyph = *atlas.Fonts[0]->FindGlyph('W');
    const int u = static_cast<int>(glyph.U0 * static_cast<float>(atlas.TexWidth));
    const int v = static_cast<int>(glyph.V0 * static_cast<float>(atlas.TexHeight));
    int inked = 0;
    for (int y = 0; y < static_cast<int>(glyph.Y1 - glyph.Y0); y++) {
        for (int x = 0; x < static_cast<int>(glyph.X1 - glyph.X0); x++) {
            const uint8_t alpha = atlas.TexPixelsAlpha8[(v + y) * atlas.TexWidth + u + x];
            assert_int_equal(
                pixel(10 + static_cast<int>(glyph.X0) + x, 10 + static_cast<int>(glyph.Y0) + y),
                IM_COL32(0, alpha, 0, 255));
            inked += alpha > 0;
        }
    }
    assert_true(inked > 10);
    assert_int_equal(texture_bytes(), atlas_texels());
}

void an_atlas_with_painted_icons_keeps_its_colors(void ** /*state*/) {
    ImFontAtlas &atlas = *ImGui::GetIO().Fonts;
    const int icon = atlas.AddCustomRectFontGlyph(atlas.AddFontDefault(), 'a', 1, 1, 1);
    unsigned char *texels = nullptr;
    atlas.GetTexDataAsRGBA32(&texels, nullptr, nullptr);
    const ImFontAtlasCustomRect &place = *atlas.GetCustomRectByIndex(icon);
    atlas.TexPixelsRGBA32[place.Y * atlas.TexWidth + place.X] = red;
    new_frame().AddText({10, 10}, white, "a");
    render(finish_frame());
    assert_color_is_exactly_in(red, {10, 10, 11, 11});
    assert_int_equal(texture_bytes(), 4 * atlas_texels());
}

void user_textures_are_filtered_and_tinted(void ** /*state*/) {
    const std::array<weft_color, 2> texels = {weft_rgb(0, 0, 0), weft_rgb(255, 255, 255)};
    weft_texture_desc desc = {};
    desc.width = 2;
    desc.height = 1;
    desc.data = texels.data();
    desc.size = sizeof texels;
    weft_texture texture;
    assert_int_equal(weft_texture_create(renderer, &desc, &texture), WEFT_OK);
    new_frame().AddImage(ImGui_ImplWeft_TextureID(&texture), {0, 0}, {4, 4}, {0, 0}, {1, 1}, red);
    render(finish_frame());
    assert_int_equal(pixel(0, 1), black);
    assert_int_equal(pixel(1, 1), IM_COL32(64, 0, 0, 255));
    assert_int_equal(pixel(2, 1), IM_COL32(191, 0, 0, 255));
    assert_int_equal(pixel(3, 1), red);
}

void a_bad_texture_is_reported_and_the_rest_is_drawn(void ** /*state*/) {
    const weft_texture never_made = {12345};
    ImDrawList &list = new_frame();
    list.AddImage(ImGui_ImplWeft_TextureID(&never_made), {0, 0}, {4, 4});
    list.AddRectFilled({10, 10}, {20, 20}, red);
    render(finish_frame(), WEFT_ERROR_UNKNOWN_TEXTURE);
    assert_color_is_exactly_in(red, {10, 10, 20, 20});
}

void clips_lie_inside_the_callers_clip(void ** /*state*/) {
    const float huge = std::numeric_limits<float>::max();
    ImDrawList &list = new_frame();
    list.PushClipRect({10, -huge}, {huge, 50});
    list.AddRectFilled({0, 0}, {width, height}, red);
    list.PopClipRect();
    weft_canvas *canvas = begin_black_frame();
    const weft_box outer = {0, 5, 100, 100};
    weft_push_clip(canvas, outer);
    assert_int_equal(ImGui_ImplWeft_RenderDrawData(finish_frame(), canvas), WEFT_OK);
    const weft_box after = weft_canvas_clip(canvas);
    assert_memory_equal(&after, &outer, sizeof outer);
    assert_int_equal(weft_frame_end(renderer), WEFT_OK);
    assert_color_is_exactly_in(red, {10, 5, 100, 50});
}

void position_and_scale_move_vertices_and_clips(void ** /*state*/) {
    ImDrawList &list = new_frame();
    list.PushClipRect({0, 0}, {25, 100});
    list.AddRectFilled({20, 20}, {30, 30}, red);
    list.PopClipRect();
    ImDrawData *data = finish_frame();
    data->DisplayPos = {10, 5};
    data->FramebufferScale = {2, 3};
    render(data);
    assert_color_is_exactly_in(red, {20, 45, 30, 75});
}

void a_list_may_outgrow_16_bit_indices(void ** /*state*/) {
    constexpr int rows = 100;
    ImDrawList &list = new_frame();
    for (int y = 0; y < rows; y++) {
        for (int x = 0; x < width; x++) {
            const ImVec2 at = {static_cast<float>(x), static_cast<float>(y)};
            list.AddRectFilled(at, {at.x + 1, at.y + 1}, red);
        }
    }
    assert_true(list.CmdBuffer.back().VtxOffset > 0);
    render(finish_frame());
    assert_color_is_exactly_in(red, {0, 0, width, rows});
}

void a_command_passes_only_its_own_vertices(void ** /*state*/) {
    ImDrawList &list = new_frame();
    list.AddRectFilled({0, 0}, {std::numeric_limits<float>::infinity(), 5}, green);
    list.AddDrawCmd();
    list.AddRectFilled({10, 10}, {20, 20}, red);
    render(finish_frame(), WEFT_ERROR_NOT_FINITE);
    assert_color_is_exactly_in(red, {10, 10, 20, 20});
}

void an_index_past_the_vertices_is_refused(void ** /*state*/) {
    ImDrawList &list = new_frame();
    list.AddRectFilled({10, 10}, {20, 20}, red);
    list.IdxBuffer.back() = 60000;
    render(finish_frame(), WEFT_ERROR_INDEX_RANGE);
    assert_color_is_exactly_in(black, {0, 0, width, height});
}

void fill_canvas_green(const ImDrawList * /*list*/, const ImDrawCmd * /*command*/) {
    const weft_fill fill = {{0, 0, width, height}, weft_rgb(0, 255, 0), WEFT_BLEND_OVER};
    assert_int_equal(weft_draw_fill(ImGui_ImplWeft_GetCanvas(), &fill), WEFT_OK);
}

void callbacks_draw_in_order_and_clipped(void ** /*state*/) {
    ImDrawList &list = new_frame();
    list.AddRectFilled({0, 0}, {width, height}, blue);
    list.PushClipRect({10, 10}, {40, 40});
    list.AddCallback(fill_canvas_green, nullptr);
    list.AddCallback(ImDrawCallback_ResetRenderState, nullptr); // NOLINT(performance-no-int-to-ptr)
    list.PopClipRect();
    list.AddRectFilled({30, 0}, {50, 50}, red);
    render(finish_frame());
    assert_color_is_exactly_in(green, {10, 10, 30, 40});
    assert_color_is_exactly_in(red, {30, 0, 50, 50});
    assert_null(ImGui_ImplWeft_GetCanvas());
}

void other_draw_data_may_die_before_the_frame_ends(void ** /*state*/) {
    new_frame().AddRectFilled({10, 10}, {20, 20}, red);
    ImDrawData snapshot = *finish_frame();
    ImDrawList *clone = ImGui::GetForegroundDrawList()->CloneOutput();
    snapshot.CmdLists = &clone;
    snapshot.CmdListsCount = 1;
    assert_int_equal(ImGui_ImplWeft_RenderDrawData(&snapshot, begin_black_frame()), WEFT_OK);
    for (ImDrawVert &vertex : clone->VtxBuffer) vertex = {};
    IM_DELETE(clone);
    assert_int_equal(weft_frame_end(renderer), WEFT_OK);
    assert_color_is_exactly_in(red, {10, 10, 20, 20});
}

void render_demo_window() {
    new_frame();
    ImGui::ShowDemoWindow();
    ImGui::SetWindowPos("Dear ImGui Demo", {8, 8});
    render(finish_frame());
}

void the_demo_window_is_the_same_on_a_surface(void ** /*state*/) {
    for (int i = 0; i < 3; i++) render_demo_window();
    assert_int_not_equal(pixel(100, 100), black);
    weft_surface_desc desc = {};
    weft_surface surface;
    weft_canvas *canvas = nullptr;
    assert_int_equal(weft_surface_create(renderer, &desc, &surface), WEFT_OK);
    assert_int_equal(weft_surface_begin(renderer, surface, width, height, &canvas), WEFT_OK);
    weft_clear(canvas, weft_rgb(0, 0, 0));
    assert_int_equal(ImGui_ImplWeft_RenderDrawData(ImGui::GetDrawData(), canvas), WEFT_OK);
    assert_memory_equal(weft_surface_pixels(renderer, surface).data, picture.data(),
                        sizeof picture);
}

void a_still_interface_redraws_nothing(void ** /*state*/) {
    for (int i = 0; i < 6; i++) render_demo_window();
    assert_true(weft_last_frame(renderer).commands_submitted > 1);
    assert_int_equal(weft_last_frame(renderer).pixels_drawn, 0);
    assert_int_equal(weft_last_frame(renderer).bytes_sent, 0);
}

// Returns the bytes sent. The widget that changes is above the others, whose vertices it moves.
uint64_t render_form(bool ticked, int count) {
    new_frame();
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize({width, height});
    ImGui::Begin("Settings");
    ImGui::Checkbox("Sound", &ticked);
    ImGui::Text("Count %d", count);
    for (int i = 0; i < 8; i++) ImGui::ProgressBar(static_cast<float>(i) / 8);
    ImGui::End();
    render(finish_frame());
    return weft_last_frame(renderer).bytes_sent;
}

void assert_little_is_sent_for(bool ticked, int count) {
    assert_in_range(render_form(ticked, count), 1, sizeof picture / 50);
    assert_int_equal(render_form(ticked, count), 0);
    static Picture partial;
    partial = picture;
    assert_int_equal(weft_mark_all_dirty(renderer), WEFT_OK);
    assert_int_equal(render_form(ticked, count), sizeof picture);
    assert_memory_equal(partial.data(), picture.data(), sizeof picture);
}

void one_changed_widget_sends_little(void ** /*state*/) {
    for (int i = 0; i < 3; i++) render_form(false, 9);
    assert_little_is_sent_for(true, 9);
    assert_little_is_sent_for(true, 10);
    assert_little_is_sent_for(false, 10);
}

void the_font_texture_is_made_once_and_given_back(void ** /*state*/) {
    assert_true(ImGui_ImplWeft_CreateFontsTexture());
    assert_true(ImGui_ImplWeft_CreateFontsTexture());
    assert_int_equal(texture_bytes(), atlas_texels());
    ImGui_ImplWeft_Shutdown();
    assert_int_equal(texture_bytes(), 0);
    assert_null(ImGui::GetIO().Fonts->TexID);
    assert_null(ImGui::GetIO().BackendRendererName);
}

void an_atlas_over_the_budget_is_reported(void ** /*state*/) {
    ImGui::GetIO().Fonts->AddCustomRectRegular(2000, 1000);
    ImGui::GetIO().Fonts->TexDesiredWidth = 2048;
    new_frame().AddText({10, 10}, white, "text");
    assert_int_equal(ImGui_ImplWeft_RenderDrawData(finish_frame(), begin_black_frame()),
                     WEFT_ERROR_TEXTURE_BUDGET);
    assert_int_equal(weft_frame_end(renderer), WEFT_OK);
    assert_color_is_exactly_in(black, {0, 0, width, height});
}

void misuse_is_refused(void ** /*state*/) {
    assert_false(ImGui_ImplWeft_Init(renderer));
    new_frame();
    assert_int_equal(ImGui_ImplWeft_RenderDrawData(finish_frame(), nullptr), WEFT_ERROR_NULL);
    assert_int_equal(ImGui_ImplWeft_RenderDrawData(nullptr, begin_black_frame()), WEFT_ERROR_NULL);
    assert_int_equal(weft_frame_end(renderer), WEFT_OK);
    ImGui_ImplWeft_Shutdown();
    assert_false(ImGui_ImplWeft_Init(nullptr));
    assert_false(ImGui_ImplWeft_CreateFontsTexture());
}

} // namespace

#define TEST(name) cmocka_unit_test_setup_teardown(name, start, stop)

int main() {
    const CMUnitTest tests[] = {
        TEST(vertex_colors_have_straight_alpha),
        TEST(a_glyph_is_its_texels_in_the_atlas),
        TEST(an_atlas_with_painted_icons_keeps_its_colors),
        TEST(user_textures_are_filtered_and_tinted),
        TEST(a_bad_texture_is_reported_and_the_rest_is_drawn),
        TEST(clips_lie_inside_the_callers_clip),
        TEST(position_and_scale_move_vertices_and_clips),
        TEST(a_list_may_outgrow_16_bit_indices),
        TEST(a_command_passes_only_its_own_vertices),
        TEST(an_index_past_the_vertices_is_refused),
        TEST(callbacks_draw_in_order_and_clipped),
        TEST(other_draw_data_may_die_before_the_frame_ends),
        TEST(the_demo_window_is_the_same_on_a_surface),
        TEST(a_still_interface_redraws_nothing),
        TEST(one_changed_widget_sends_little),
        TEST(the_font_texture_is_made_once_and_given_back),
        TEST(an_atlas_over_the_budget_is_reported),
        TEST(misuse_is_refused),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
