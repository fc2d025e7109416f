#include "renderer.hpp"

#include <imgui_impl_opengl3.h>

#include "opengl.hpp"

namespace spar::viewer {

Renderer::Renderer() {
  ImGui::CreateContext();
  if (!ImGui_ImplOpenGL3_Init(kShaderVersion)) throw no_opengl("its functions cannot be loaded");
}

Renderer::~Renderer() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui::DestroyContext();
}

void Renderer::build_frame(Screens& screens, Pixel framebuffer, float density) {
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = Point{framebuffer} * (1 / density);
  io.DisplayFramebufferScale = {density, density};
  ImGui_ImplOpenGL3_NewFrame();
  ImGui::NewFrame();
  screens.draw();
  ImGui::Render();
}

void Renderer::draw_frame(Screens& screens, Pixel framebuffer, float density) {
  build_frame(screens, framebuffer, density);
  glViewport(0, 0, framebuffer.x, framebuffer.y);
  glClearColor(0, 0, 0, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

InputError no_opengl(const std::string& cause) {
  return InputError("OpenGL 3 is not available: " + cause,
                    "install Mesa (on Debian: libgl1-mesa-dri, libegl-mesa0 and libglx-mesa0), or read the trace with "
                    "`spar trace dump`");
}

}  // namespace spar::viewer
