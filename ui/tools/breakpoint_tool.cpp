#include "core/study/breakpoints.hpp"
#include "ui/look.hpp"
#include "ui/tools/breakpoint_list.hpp"
#include "ui/tools/catalog.hpp"

namespace pixelstep::ui {
namespace {

class BreakpointTool final : public Tool {
public:
  explicit BreakpointTool(Session& shared) : Tool(shared) {
    session.hitsWithin = [this](Int after, Int upTo) {
      return finder_.hits() != nullptr && finder_.hits()->firstAfter(after).value_or(never) <= upTo;
    };
  }

  void addCommands(Commands& commands) override {
    Editor& editor = session.editor;
    const auto any = [&editor] { return !editor.document().breakpoints.empty(); };
    const auto canRun = [&editor, any] { return any() && !editor.horizon; };
    commands.insert(commands.end(),
                    {{.menu = "Run",
                      .label = "Break on this line",
                      .keys = {ImGuiKey_F9},
                      .run = [this] { toggleLine(); },
                      .enabled = [&editor] { return editor.stepper().explanation().line > 0 && !editor.recording(); },
                      .startsGroup = true},
                     {"Run", "Break at a pixel or if…", {ImGuiKey_B}, [this] { togglePixelOrType(); }},
                     {"Run", "Next hit", {ImGuiKey_F8}, [this] { finder_.runTo(1); }, canRun},
                     {"Run", "Previous hit", {ImGuiMod_Shift | ImGuiKey_F8}, [this] { finder_.runTo(-1); }, canRun},
                     {"Run", "Remove all breakpoints", {}, [this] { removeAll(); }, any}});
  }

  void update() override {
    if (const std::string message = finder_.update(); !message.empty()) session.notify(message);
  }
  bool isWorking() const override { return finder_.searching(); }

  void drawOverGrid(Labels& /*labels*/) override {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const Breakpoint& breakpoint : session.editor.document().breakpoints) {
      if (!breakpoint.pixel) continue;
      Rect cell = session.camera.rectOf(justPixel(*breakpoint.pixel));
      cell = cell.grown(std::max(0.0F, px(6) - cell.size().x / 2));
      const float radius = std::clamp(cell.size().x / 7, px(3), px(6));
      const ImVec2 corner{cell.max.x, cell.min.y};
      list.AddRect(cell.min, cell.max, palette().paper, px(2), px(4));
      list.AddRect(cell.min, cell.max, faded(palette().danger, breakpoint.enabled ? 1 : 0.4F), px(2), px(2));
      list.AddCircleFilled(corner, radius + px(1), palette().paper);
      drawBreakpointDot(corner, radius, breakpoint.enabled);
    }
  }

  float heightIn(Dock dock, float room) const override { return dock == Dock::Inputs ? list_.heightIn(room) : 0; }
  void drawIn(Dock /*dock*/, Rect area) override { list_.draw(area); }

private:
  void toggle(const Breakpoint& breakpoint) {
    session.editor.edit([&](Document& document) { toggleBreakpoint(document.breakpoints, breakpoint); });
  }

  void toggleLine() {
    const Stepper& stepper = session.editor.stepper();
    toggle(breakpointOnLine(session.editor.scene(), stepper.stage(), stepper.explanation().line));
  }

  void togglePixelOrType() {
    const Scene& scene = session.editor.scene();
    if (const std::optional<Pixel> sample = session.pointedPixel; sample && scene.buffer().contains(*sample))
      return toggle({.pixel = Pixel{floorDiv(sample->x, scene.samples), floorDiv(sample->y, scene.samples)}});
    session.showsInputs = true;
    list_.beginTyping();
  }

  void removeAll() {
    session.editor.edit([](Document& document) { document.breakpoints.clear(); });
  }

  HitFinder finder_{session.editor};
  BreakpointList list_{session, finder_};
};

const ToolRegistration<BreakpointTool> registration(50);

} // namespace
} // namespace pixelstep::ui
