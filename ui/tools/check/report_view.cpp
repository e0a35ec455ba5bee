#include "ui/tools/check/report_view.hpp"

#include "core/check/variations.hpp"
#include "ui/tools/check/answer_overlay.hpp"
#include "ui/widgets/controls.hpp"

#include <cctype>
#include <ranges>

namespace pixelstep::ui::checking {
namespace {

struct Passage {
  std::string text;
  ImU32 color;
  TextStyle style;
};

void drawPassages(const std::vector<Passage>& passages, ImU32 fill, ImU32 border) {
  const float width = ImGui::GetContentRegionAvail().x;
  const float wrap = width - px(24);
  float height = px(16);
  for (const Passage& passage : passages) height += sizeOf(passage.text, passage.style, wrap).y + px(4);
  ImGui::Dummy({width, height});
  drawCard(lastItemRect(), fill, border);
  ImVec2 at = lastItemRect().min + px(12, 10);
  for (const Passage& passage : passages) {
    drawText(at, passage.text, passage.color, passage.style, {0, 0}, wrap);
    landmark("report: " + passage.text);
    at.y += sizeOf(passage.text, passage.style, wrap).y + px(4);
  }
}

void drawVerdict(const Report& report) {
  const bool right = report.result == Report::Result::Right;
  const bool otherBook = !report.causes.empty() && report.causes[0].isOnlyConvention && !report.causes[0].upToRow;
  const ImU32 color = right ? palette().result : otherBook ? palette().window : palette().danger;
  const char* title = right                                    ? "Right"
                      : otherBook                              ? "Right by another book"
                      : report.result == Report::Result::Wrong ? "Not right"
                                                               : "It cannot be checked";
  std::string summary = report.summary + (report.summary.ends_with('.') ? "" : ".");
  summary[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(summary[0])));
  std::vector<Passage> passages{{title, color, titleText}, {summary, palette().ink, bodyText}};
  if (report.result == Report::Result::Wrong)
    passages.push_back({report.causeText(), palette().ink, report.causes.empty() ? bodyText : boldText});
  if (!report.causes.empty() && !report.causes[0].advice.empty())
    passages.push_back({report.causes[0].advice, palette().ink, smallText});
  for (const Cause& other : report.causes | std::views::drop(1))
    passages.push_back({"It could also be " + other.text + ".", palette().muted, smallText});
  for (const std::string& note : report.notes | std::views::take(6))
    passages.push_back({note, palette().muted, smallText});
  drawPassages(passages, mixed(palette().paper, color, 0.09F), mixed(palette().paper, color, 0.4F));
}

/// A row of a list, with a sign, a name and a remark.
bool signedRow(const std::string& name, const std::string& label, const std::string& remark, std::optional<Flaw> flaw,
               bool onEdge, bool selected, bool wraps) {
  const float width = ImGui::GetContentRegionAvail().x;
  const TextStyle bold{Face::Bold, 15};
  const TextStyle plain{Face::Regular, 15};
  const std::string shown = shortened(label, width * 0.55F, bold);
  const float indent = px(40) + sizeOf(shown, bold).x;
  const float room = width - indent - px(6);
  const bool clicked = hotspot(name, {width, std::max(px(28), wraps ? sizeOf(remark, plain, room).y + px(10) : 0)});
  if (!ImGui::IsItemVisible()) return clicked;
  const Rect box = lastItemRect();
  if (selected || ImGui::IsItemHovered())
    ImGui::GetWindowDrawList()->AddRectFilled(box.min, box.max, selected ? palette().primaryWash : palette().control,
                                              px(6));
  if (flaw)
    drawFlaw(Rect{box.min + px(6, 6), box.min + px(22, 22)}.grown(flaw == Flaw::None ? px(5) - 1 : 0), *flaw, onEdge);
  const float top = box.min.y + (px(28) - sizeOf(shown, bold).y) / 2;
  drawText({box.min.x + px(30), top}, shown, palette().ink, bold);
  drawText({box.min.x + indent, top}, wraps ? remark : shortened(remark, room, plain), palette().muted, plain, {0, 0},
           wraps ? room : 0);
  return clicked;
}

void drawDifferences(Session& session, Marking& marking, const Report& report) {
  if (report.differences.empty() || !sectionHeading("Differences")) return;
  drawText({ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x, lastItemRect().center().y},
           "Click one to go to its step", palette().muted, smallText, {1, 0.5F});
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
  for (std::size_t i = 0; i < report.differences.size(); ++i) {
    const Difference& one = report.differences[i];
    if (signedRow("difference " + std::to_string(i), replaced(one.place, "-", "−"), one.text, one.flaw, one.onEdge,
                  false, true))
      marking.goTo(one);
    if (ImGui::IsItemHovered() && one.pixel)
      session.pointedRow = Row{{}, justPixel(*one.pixel).scaled(session.editor.scene().samples)};
  }
  ImGui::PopStyleVar();
  if (const Int rest = report.differenceCount - std::ssize(report.differences); rest > 0)
    paragraph("and " + withThousands(rest) + " more", palette().muted, smallText);
}

} // namespace

void drawReport(Session& session, Marking& marking) {
  if (!marking.report()) return;
  const Report& report = *marking.report();
  drawVerdict(report);
  if (!report.causes.empty() && !report.causes[0].settings.empty()) {
    const std::vector<std::string>& settings = report.causes[0].settings;
    const float width = ImGui::GetContentRegionAvail().x;
    const std::string label = "Use " + joined(settings, " and ");
    if (button((sizeOf(label).x < width - px(16) ? label : "Use these conventions") + "##check", Emphasis::Normal,
               width))
      session.editor.edit(
          [&](Document& document) { document.conventions = withSettings(document.conventions, settings); });
  }
  if (!report.working.empty() && sectionHeading("Working for " + report.differences.at(0).place)) {
    std::vector<Passage> lines;
    lines.reserve(report.working.size());
    for (const std::string& line : report.working) lines.push_back({line, palette().ink, {Face::Regular, 15}});
    drawPassages(lines, palette().paper, palette().border);
  }
  drawDifferences(session, marking, report);
}

void drawFolderList(Marking& marking) {
  const std::vector<std::filesystem::path>& files = marking.files();
  const std::vector<Report>& reports = marking.folderReports();
  const ImVec2 size{ImGui::GetContentRegionAvail().x,
                    px(28) * std::min(5.5F, static_cast<float>(files.size())) + px(8)};
  drawCard({ImGui::GetCursorScreenPos(), ImGui::GetCursorScreenPos() + size}, palette().paper, palette().border);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(4, 4));
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
  beginPane("answers", size, ImGuiChildFlags_AlwaysUseWindowPadding);
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(files.size()), px(28));
  while (clipper.Step()) {
    for (auto i = static_cast<std::size_t>(clipper.DisplayStart); std::cmp_less(i, clipper.DisplayEnd); ++i) {
      std::optional<Flaw> flaw;
      std::string remark;
      if (i < reports.size()) {
        const Report& report = reports[i];
        flaw = report.result == Report::Result::Right ? Flaw::None : Flaw::Wrong;
        const bool hasCause = !report.causes.empty() && !report.causes[0].upToRow;
        remark = flaw == Flaw::None                            ? "right"
                 : report.result == Report::Result::Unreadable ? "cannot be read"
                 : hasCause                                    ? report.causes[0].name
                                                               : "wrong";
      }
      const std::string name = files[i].lexically_relative(marking.folder()).generic_string();
      if (signedRow("answer " + name, name, remark, flaw, false, files[i] == marking.file(), false)) marking.choose(i);
    }
  }
  ImGui::PopStyleVar(2);
  ImGui::EndChild();
}

} // namespace pixelstep::ui::checking
