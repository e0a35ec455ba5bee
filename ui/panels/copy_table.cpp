#include "ui/panels/copy_table.hpp"

#include "core/base/format.hpp"
#include "core/base/text.hpp"
#include "core/export/reports/report.hpp"
#include "ui/widgets/controls.hpp"

#include <sstream>

namespace pixelstep::ui {
namespace {

constexpr Int mostRows = 20'000;

struct Flavor {
  std::string_view label;
  std::string_view command;
  std::unique_ptr<ReportWriter> (*open)(std::ostream& out);
};

constexpr std::array<Flavor, 4> flavors{
    {{"Markdown", "Copy the table as Markdown", markdownReport},
     {"LaTeX", "Copy the table as LaTeX",
      [](std::ostream& out) -> std::unique_ptr<ReportWriter> { return latexReport(out, LatexForm::Fragment); }},
     {"CSV", "Copy the table as CSV", [](std::ostream& out) { return csvReport(out); }},
     {"Spreadsheet cells", "Copy the table as cells", [](std::ostream& out) { return csvReport(out, '\t'); }}}};

bool canCopy(const Session& session) { return !session.editor.horizon && session.selectedStage() != nullptr; }

void copy(Session& session, const Flavor& flavor) {
  const Editor& editor = session.editor;
  const std::size_t stage = editor.shownStage();
  const Int count = editor.stepper().run().extentOf(stage).rows;
  if (count > mostRows)
    return session.notify(
        formatted("The clipboard takes up to {} rows. Export, in the File menu, saves a longer table.",
                  withThousands(mostRows)),
        true);
  ReportTable table(session.selectedStage()->part->listing(editor.scene().conventions).columns,
                    {session.settings.decimals});
  table.hold(rowsOf(editor.stepper(), stage));
  std::ostringstream text;
  const std::unique_ptr<ReportWriter> report = flavor.open(text);
  reportStage(*report, editor.scene(), stage, table);
  report->finish();
  ImGui::SetClipboardText(text.str().c_str());
  session.notify(formatted("Copied {} as {}", counted(count, "row", "rows").text(), flavor.label));
}

} // namespace

ImVec2 drawCopyLink(Session& session, ImVec2 rightMiddle) {
  if (!canCopy(session)) return rightMiddle;
  constexpr const char* name = "Copy as…";
  const ImVec2 size = sizeOf(name, smallText) + px(0, 6);
  const ImVec2 cursor = ImGui::GetCursorScreenPos();
  ImGui::SetCursorScreenPos(rightMiddle - ImVec2(size.x, size.y / 2));
  if (link(name)) ImGui::OpenPopup(name);
  ImGui::SetCursorScreenPos(cursor);
  if (ImGui::IsPopupOpen(name)) {
    ImGui::SetNextWindowPos(rightMiddle + px(0, 14), ImGuiCond_Always, {1, 0});
    ImGui::SetNextWindowSize({px(180), 0});
  }
  if (ImGui::BeginPopup(name)) {
    for (const Flavor& flavor : flavors) {
      if (!listRow("copy as " + std::string(flavor.label), flavor.label, false)) continue;
      copy(session, flavor);
      ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
  }
  return rightMiddle - ImVec2(size.x + px(12), 0);
}

void addCopyCommands(Session& session, Commands& commands) {
  for (const Flavor& flavor : flavors) {
    Command& command = commands.emplace_back("Edit", flavor.command);
    command.run = [&session, &flavor] { copy(session, flavor); };
    command.enabled = [&session] { return canCopy(session); };
    command.startsGroup = &flavor == flavors.data();
    if (command.startsGroup) command.keys = {ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_C};
  }
}

} // namespace pixelstep::ui
