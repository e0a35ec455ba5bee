#include "ui/panels/run_panel.hpp"
#include "ui/tools/catalog.hpp"
#include "ui/widgets/controls.hpp"

namespace pixelstep::ui {
namespace {

class StepMode final : public Mode {
public:
  using Mode::Mode;

  std::string_view name() const override { return "Step"; }
  void drawPanel() override { panel_.draw(session); }

  void drawLecturePanel() override {
    const Stage* stage = session.selectedStage();
    const Listing listing = stage != nullptr ? stage->part->listing(session.editor.scene().conventions) : Listing();
    if (listing.columns.empty()) return drawPanel();
    session.pointedRow.reset();
    if (sectionHeading(stage->part->about().title)) table_.draw(session, listing.columns);
  }

private:
  RunPanel panel_;
  TableView table_;
};

const ToolRegistration<StepMode> registration(0);

} // namespace
} // namespace pixelstep::ui
