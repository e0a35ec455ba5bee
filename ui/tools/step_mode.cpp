#include "ui/panels/run_panel.hpp"
#include "ui/tools/catalog.hpp"

namespace pixelstep::ui {
namespace {

class StepMode final : public Mode {
public:
  using Mode::Mode;

  std::string_view name() const override { return "Step"; }
  void drawPanel() override { panel_.draw(session); }

private:
  RunPanel panel_;
};

const ToolRegistration<StepMode> registration(0);

} // namespace
} // namespace pixelstep::ui
